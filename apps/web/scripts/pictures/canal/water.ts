import { bunting } from '../motifs/bunting';
import { person } from '../motifs/people';
import { CREAM, INK, palette, ramp, shade, tint, translucent } from '../studio/colour';
import { blade, HEIGHT, oval, spread, times, TURN, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRIGHTS, flowerBox } from './houses';
import { WATERLINE } from './quay';

/** The water is foreshortened, so that it has room to mirror the upper floors. */
const FORESHORTENING = 1.7;

export function reflection(p: Painter): void {
  const depth = HEIGHT - WATERLINE;
  const town = new Uint32Array(p.context.getImageData(0, 0, WIDTH, WATERLINE).data.buffer);
  const water = p.context.createImageData(WIDTH, depth);
  const pixels = new Uint32Array(water.data.buffer);
  const [ripple, drift] = [p.wave(30), p.wave(420)];
  const drifts = times(WIDTH).map((x) => 9 * drift(x));
  for (const y of times(depth)) {
    const row = (WATERLINE - 1 - Math.floor(y * FORESHORTENING)) * WIDTH;
    for (let x = 0; x < WIDTH; x++) {
      const source = Math.round(x + (5 + y / 24) * ripple(y + drifts[x]!));
      pixels[y * WIDTH + x] = town[row + Math.min(WIDTH - 1, Math.max(0, source))]!;
    }
  }
  p.context.putImageData(water, 0, WATERLINE);
  p.box(
    [0, WATERLINE, WIDTH, depth],
    p.fade([0, WATERLINE], [0, HEIGHT], '#1b2f8a40', '#1466b080'),
  );
  for (const [x, y] of p.scatter([-60, WATERLINE + 20, WIDTH, depth], 46)) {
    const glint = ramp(palette('#6fb7e0 #7fd6d0 #f5a9b8 #ffd08a'), x / WIDTH + p.jitter(0.2));
    p.fill(
      blade([x, y], TURN / 4, p.between(40, 130), p.between(2, 6)),
      translucent(p.chance(0.5) ? glint : '#12305e', 0.55),
    );
  }
}

function hull(p: Painter, half: number, colour: string): void {
  p.fill(oval(0, 8, half * 1.02, 24), '#0d1a3a99');
  const shape = `M${-half} -52Q0-36 ${half + 16} -66Q${half} -8 ${half - 50} 6H${28 - half}Q${-half} -8 ${-half} -52z`;
  p.fill(shape, p.fade([0, -56], [0, 6], tint(colour, 0.12), shade(colour, 0.35)));
  p.within(shape, () => {
    for (const y of [-22, -8, 6])
      p.stroke(`M${-half} ${y - 14}Q0 ${y + 2} ${half + 16} ${y - 26}`, shade(colour, 0.45), 2);
  });
  p.stroke(`M${-half} -52Q0-36 ${half + 16} -66`, CREAM, 8);
  for (const x of spread(-half, half - 60, half / 30))
    p.fill(blade([x, p.between(6, 16)], TURN / 4, 90, 4), '#cdeaf0aa');
}

export function houseboat(p: Painter, at: Point, colour: string, cabin: string): void {
  p.at(at, {}, () => {
    p.box([-190, -190, 14, 70], INK);
    p.box([-215, -132, 370, 95], cabin, 8);
    for (const x of spread(-205, 145, 26)) p.box([x, -130, 1.5, 90], shade(cabin, 0.2));
    for (const x of spread(-170, 110, 5)) {
      p.glow([x, -90], 55, '#ffc866', 0.6);
      p.outlined(oval(x, -90, 19), '#ffe08f', '#a8702a', 6);
    }
    p.box([-226, -142, 392, 13], shade(colour, 0.2), 6);
    for (const x of [-150, -50, 60]) flowerBox(p, [x, -158, 70, 16], '#b5482f');
    person(p, [205, -44], 112);
    p.stroke('M268-60V-215', CREAM, 5);
    bunting(p, [-183, -190], [268, -212], 22, BRIGHTS);
    hull(p, 280, colour);
  });
}

export function flowerBarge(p: Painter, at: Point, colour: string): void {
  p.at(at, { scale: 1.25 }, () => {
    const bloom = p.deck(BRIGHTS);
    for (const left of spread(-150, 130, 6)) {
      const petals = bloom();
      for (const [x, y] of p.scatter([left, -108, 42, 40], 13).sort((a, b) => a[1] - b[1])) {
        p.fill(blade([x, y + 44], p.jitter(0.4), 42, 8), p.vary('#3f8f4f', 0.3));
        p.outlined(
          `M${x - 6} ${y - 9}l3 4 3-5 3 5 3-4c3 20-15 20-12 0z`,
          p.vary(petals, 0.2),
          shade(petals, 0.3),
          1,
        );
      }
    }
    person(p, [-190, -36], 120);
    hull(p, 225, colour);
    p.stroke('M-165-130-262 26', '#d9a66b', 5);
  });
}

export function rowingBoat(p: Painter, at: Point, colour: string): void {
  p.at(at, { mirror: true }, () => {
    for (const x of [-60, 40]) person(p, [x, -4], 132);
    p.stroke('M122-60v-90h20', INK, 4);
    p.glow([142, -130], 70, '#ffe2a0', 0.9);
    p.box([133, -146, 18, 28], '#fff0b8', 6);
    hull(p, 135, colour);
    p.stroke('M-50-62 30 26', '#d9a66b', 7);
  });
}

export function swan(p: Painter, at: Point, scale: number, mirror: boolean): void {
  p.at(at, { scale, mirror }, () => {
    p.stroke(oval(0, 2, 66, 9), '#cdeaf088', 2);
    p.fill(
      'M-56-34C-30-24 0-40 26-22 34-40 12-58 20-76 28-92 50-84 48-68L38-70C28-72 34-56 42-42 56-14 44 4 20 4H-20C-42 4-50-14-56-34z',
      p.fade([0, -60], [0, 6], '#ffffff', '#fff6e8', '#b9b8dc'),
    );
    for (const angle of [-1.5, -1.25, -1])
      p.outlined(blade([16, -10], angle, 62, 16), '#fffdf6', '#c4bfdc', 1.2);
    p.fill('M46-76 62-64 44-67z', '#f07a2e');
    p.disc([41, -76], 2.2, INK);
  });
}
