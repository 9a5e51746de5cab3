import { CREAM, INK, palette, shade, tint } from '../studio/colour';
import {
  around,
  blade,
  oval,
  polar,
  seedHead,
  spread,
  star,
  times,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRASS, glass, rounded, solid, type Exhibit } from './materials';

const GLAZES = palette('#e8485a #f2b134 #2fa89a #4a6fd8 #b06ad8 #f28a4a');

function paintedFlower(
  p: Painter,
  centre: Point,
  radius: number,
  colour: string,
  leaves: string,
): void {
  for (const angle of [1.2, 1.9, -1.2, -1.9])
    p.fill(blade(centre, angle, radius * 2, radius * 0.4), leaves);
  for (const angle of around(6))
    p.outlined(
      oval(...polar(angle, radius * 0.6, centre), radius * 0.4),
      colour,
      tint(colour, 0.7),
      1,
    );
  p.disc(centre, radius * 0.3, '#ffd23f');
}

export const teapot: Exhibit = (p) => {
  const [china, cobalt] = ['#f4f4ee', '#234fb0'];
  p.stroke('M70-128C150-160 150-40 74-44', china, 15);
  p.raised('M-70-34C-130-44-108-116-146-140l22-4C-90-130-100-92-70-92z', china, 12);
  const pot = 'M-48 0C-110-40-100-130-46-152H46C100-130 110-40 48 0z';
  solid(p, pot, china, 150);
  p.within(pot, () => {
    for (const x of spread(-80, 80, 9)) for (const y of [-146, -4]) p.disc([x, y], 14, cobalt);
    paintedFlower(p, [0, -76], 34, cobalt, '#5f8fe0');
  });
  p.fill(`M-48-152C-40-186 40-186 48-152z${oval(0, -186, 11)}`, rounded(p, cobalt, 50));
  p.stroke('M-48-152H48', BRASS, 5);
};

export const teacups: Exhibit = (p) => {
  const glaze = p.deck(GLAZES);
  for (const level of times(5)) {
    const colour = glaze();
    p.at(
      [p.jitter(7), -level * 64],
      { angle: level && p.jitter(0.08), mirror: level % 2 === 1 },
      () => {
        p.raised('M-66-11H66Q40 4 0 1-40 4-66-11z', tint(colour, 0.55), 8);
        p.stroke('M44-54C80-62 74-22 36-24', BRASS, 6);
        solid(p, 'M-52-64H52C52-30 36-14 20-10H-20C-36-14-52-30-52-64z', colour, 60);
        p.stroke('M-52-63H52', BRASS, 4);
        if (level % 2)
          for (const x of spread(-36, 36, 5)) p.disc([x, -44 + (x % 36 ? 12 : 0)], 5, CREAM);
        else paintedFlower(p, [0, -38], 15, CREAM, '#1f6b45');
      },
    );
  }
};

export function plate(colour: string): Exhibit {
  return (p) =>
    p.at([0, -104], {}, () => {
      p.raised(oval(0, 0, 100), CREAM, 14, 0.6);
      p.stroke(oval(0, 0, 82), colour, 28);
      for (const angle of around(16)) p.fill(blade(polar(angle, 71), angle, 23, 8), CREAM);
      p.fill(star(8, 60, 30), tint(colour, 0.5));
      paintedFlower(p, [0, 0], 26, colour, '#2f8a5a');
    });
}

export function doll(scale: number, colour: string, scarf: string): Exhibit {
  return (p) =>
    p.at([0, 0], { scale }, () => {
      const figure = 'M-44 0C-84-50-72-120-50-156-64-262 64-262 50-156 72-120 84-50 44 0z';
      solid(p, figure, colour, 84);
      p.fill(oval(0, -66, 46, 56), CREAM);
      paintedFlower(p, [0, -62], 23, colour, '#2f8a5a');
      p.within(figure, () => {
        p.fill('M-80-150Q-30-122 0-126 30-122 80-150V-260H-80z', rounded(p, scarf, 70));
        for (const point of p.scatter([-60, -240, 120, 84], 19)) p.disc(point, 3, CREAM);
      });
      p.disc([0, -178], 34, '#ffe2c4');
      p.bothSides(() => {
        p.fill(blade([0, -128], 2.1, 36, 12), shade(scarf, 0.2));
        p.fill('M0-212A34 34 0 0 1 34-180Q10-186 0-206z', '#7a3d1f');
        p.disc([12, -180], 3.6, INK);
        p.disc([19, -167], 7, '#f79a9a');
      });
      p.stroke('M-6-160q6 6 12 0', '#d9203a', 3.4);
    });
}

const BOTTLES = {
  flask: { shape: 'M-26 0C-84-30-70-110-16-124v-60h32v60C70-110 84-30 26 0z', height: 184 },
  tall: { shape: 'M-38 0v-180q0-30 25-44v-66h26v66q25 14 25 44V0z', height: 290 },
  cone: { shape: 'M-54 0Q-64 0-58-16L-14-150v-66h28v66L58-16Q64 0 54 0z', height: 216 },
};

export function potion(kind: keyof typeof BOTTLES, colour: string): Exhibit {
  const { shape, height } = BOTTLES[kind];
  return (p) => {
    p.glow([0, -height * 0.3], 120, colour, 0.6);
    p.box([-12, -height - 20, 24, 34], '#c9905a', 4);
    p.within(shape, () => {
      p.box(
        [-80, -height * 0.58, 160, height],
        p.fade([0, -height * 0.58], [0, 0], tint(colour, 0.35), colour, shade(colour, 0.3)),
      );
      for (const point of p.scatter([-50, -height * 0.8, 100, height * 0.8], 26))
        p.disc(point, p.between(1.5, 5), '#ffffff88');
    });
    glass(p, shape, `M-7 ${18 - height}v30`);
    p.outlined(oval(0, -height * 0.27, 25, 21), CREAM, BRASS, 3);
    p.fill(star(p.whole(4, 7), 14, 6, [0, -height * 0.27]), shade(colour, 0.3));
  };
}

export const marbles: Exhibit = (p) => {
  const jar = 'M-52 0q-12 0-12-14v-140q0-16 18-24v-14h92v14q18 8 18 24v140q0 14-12 14z';
  for (const row of times(7)) {
    for (const column of times(5 - (row % 2))) {
      const [x, y, colour] = [column * 24 - 48 + (row % 2) * 12, -15 - row * 21, p.pick(GLAZES)];
      p.disc([x, y], 12, p.radial([x - 4, y - 4], 17, '#ffffff', colour, shade(colour, 0.3)));
    }
  }
  glass(p, jar, 'M-52-150v60');
  solid(p, 'M-52-188v-22H52v22z', BRASS, 52);
};

export function yarn(colours: readonly string[]): Exhibit {
  return (p) => {
    p.stroke('M-10-120-64-262M10-120 30-276', '#e8d0a0', 6);
    p.fill(oval(-64, -262, 9) + oval(30, -276, 9), '#e8485a');
    seedHead(colours.length, 76).forEach(([x, y], at) => {
      p.at([x * 1.1, y * 0.7 - 116], { angle: p.jitter(3) }, () => {
        p.raised(oval(0, 0, 44), colours[at]!, 10, 0.6);
        p.within(oval(0, 0, 44), () => {
          for (const radius of spread(20, 100, 11))
            p.stroke(oval(-50, 20, radius), shade(colours[at]!, 0.3), 2);
          for (const radius of spread(14, 46, 5))
            p.stroke(oval(42, -26, radius), tint(colours[at]!, 0.3), 6);
        });
      });
    });
    const basket = 'M-88 0-112-84H112L88 0z';
    p.raised(basket, '#8a5426', 12);
    for (const row of times(6)) {
      for (const x of spread(
        -94 + row * 4 + (row % 2) * 8,
        94 - row * 4 - (row % 2) * 8,
        8 - (row % 2),
      ))
        p.box([x - 12, -82 + row * 13.5, 24, 12], p.vary('#e0aa5a', 0.15), 6);
    }
  };
}
