// Each creature is drawn about the origin.
import { CREAM, INK, shade, tint, translucent } from '../studio/colour';
import {
  around,
  blade,
  blob,
  oval,
  polar,
  polyline,
  seedHead,
  spread,
  stem,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';

function scalySkin(p: Painter, shape: string, colour: string): void {
  p.raised(shape, tint(colour, 0.6), 16, 0.35);
  p.within(shape, () => {
    for (const centre of p.scatter([-250, -190, 540, 410], 19)) {
      p.fill(
        blob(around(5, p.jitter(1)).map((angle) => polar(angle, p.between(8, 11), centre))),
        p.vary(shade(colour, 0.15), 0.25),
      );
    }
  });
  p.stroke(shape, shade(colour, 0.4), 2);
}

function scute(p: Painter, centre: Point, width: number, height: number): void {
  p.at(centre, { scale: width / 100, stretch: height / width, angle: centre[0] / 520 }, () => {
    const plate = `${polyline(around(6).map((angle) => polar(angle, 57)))}z`;
    p.outlined(plate, p.radial([0, -10], 60, '#f2b84a', '#b8601f', '#5c2a1f'), '#ffe6a8', 5);
    for (const angle of around(14))
      p.fill(blade([0, -6], angle, p.between(30, 48), 3.5), '#5c2a1f66');
  });
}

export function turtle(p: Painter): void {
  const skin = '#4f9a62';
  scalySkin(p, 'M110-20C130-90 80-160-20-182 20-140 44-100 50-40z', shade(skin, 0.25));
  scalySkin(p, 'M-130 20C-180 20-230 50-244 84-200 96-140 76-104 40z', skin);
  scalySkin(
    p,
    'M110-22C150-30 170-62 216-62 252-62 280-38 280-20 276 0 240 10 206 12 176 16 160 40 116 46z',
    skin,
  );
  p.stroke('M279-18Q250-8 226-16', INK, 3);
  p.outlined(oval(234, -37, 10), INK, CREAM, 3);
  p.disc([237, -40], 3, '#ffffff');
  p.fill('M-160 20C-90 84 80 84 146 16z', p.fade([0, 20], [0, 70], '#fff0b8', '#c9a35a'));
  const shell = 'M-186 18C-140-60-70-104 10-100 90-96 136-50 152 6 60 48-90 50-186 18z';
  p.raised(shell, '#7a3d1f', 12);
  p.within(shell, () => {
    for (const x of spread(-110, 110, 4)) scute(p, [x, -88 + (x * x) / 420], 74, 60);
    for (const x of spread(-146, 140, 5)) scute(p, [x, -26 + (x * x) / 1100], 73, 76);
    for (const x of spread(-176, 150, 12)) scute(p, [x, 30 - ((x + 15) * (x + 15)) / 1300], 30, 26);
  });
  scalySkin(p, 'M112 30C136 90 80 160-50 204-20 160 20 120 36 84 44 60 50 44 60 38z', skin);
}

export function jellyfish(p: Painter, colour: string): void {
  p.glow([0, 0], 170, tint(colour, 0.4), 0.55);
  const trail = (x: number, length: number, sway: number): Point[] => {
    const phase = p.between(0, 6);
    return spread(0, 1, 44).map((down) => [
      x * (1 - down * 0.3) + sway * down * Math.sin(down * 9 + phase),
      14 + length * down,
    ]);
  };
  for (const x of spread(-60, 60, 11))
    p.line(trail(x, p.between(150, 260), 14), translucent(tint(colour, 0.7), 0.8), 2);
  for (const x of [-22, 22, 0]) {
    trail(x, p.between(140, 190), 20).forEach(([left, top], at) =>
      p.disc(
        [left + 5 * Math.sin(at * 1.3), top],
        11 - at * 0.21,
        translucent(tint(colour, 0.2 + (at % 3) * 0.15), 0.8),
      ),
    );
  }
  const bell = `M-70 14C-78-84 78-84 70 14${'q-10 20-20 0'.repeat(7)}z`;
  p.outlined(
    bell,
    p.radial([-14, -34], 100, tint(colour, 0.85), colour, shade(colour, 0.15)),
    tint(colour, 0.7),
    2.5,
  );
  for (const x of spread(-50, 50, 6))
    p.stroke(`M${x * 0.15} -56Q${x * 1.1} -40 ${x} 12`, translucent(shade(colour, 0.25), 0.5), 3);
  for (const x of spread(-60, 60, 7)) p.disc([x, 8], 3.5, '#ffffff');
}

export function octopus(p: Painter, colour: string): void {
  for (const side of [-1, 1, -0.72, 0.72, -0.42, 0.42, -0.14, 0.14]) {
    let [point, angle]: [Point, number] = [[side * 34, 24], Math.PI - side * 1.5];
    const curl = Math.sign(side) * p.between(0.3, 0.42);
    const joints = spread(0, 1, 70).map((along) => {
      angle -= curl * (along ** 3 - 0.07 * Math.cos(along * 5));
      point = polar(angle, 4.6 - along * 2.2, point);
      return { point, angle, radius: 18 - along * 15.5 };
    });
    for (const joint of joints) p.disc(joint.point, joint.radius + 2, shade(colour, 0.5));
    joints.forEach((joint, at) => p.disc(joint.point, joint.radius, tint(colour, at / 260)));
    for (const joint of joints.filter((_, at) => at > 8 && at % 4 === 0)) {
      const [x, y] = polar(joint.angle + Math.sign(side) * 1.57, joint.radius * 0.6, joint.point);
      p.outlined(
        oval(x, y, joint.radius * 0.3),
        shade(colour, 0.1),
        '#ffe9d0',
        joint.radius * 0.22,
      );
    }
  }
  const mantle =
    'M-50 30C-56 4-44-10-54-34-96-150 80-176 64-46 58-16 48-6 50 30 24 52-24 52-50 30z';
  p.fill(mantle, p.radial([-18, -84], 130, tint(colour, 0.4), colour, colour));
  p.within(mantle, () => {
    for (const point of p.scatter([-70, -140, 140, 100], 19))
      p.disc(point, p.between(2, 6), tint(colour, 0.55));
  });
  p.bothSides(() => {
    p.outlined(oval(28, -4, 13), '#fff3c0', shade(colour, 0.3), 4);
    p.box([19, -8, 18, 9], INK, 4);
  });
}

export function seahorse(p: Painter, colour: string): void {
  p.fill(
    spread(-2.1, -1, 6)
      .map((angle) => blade([-14, 6], angle, 42, 7))
      .join(''),
    tint(colour, 0.55),
  );
  const tail = stem([-6, 36], 3.3, 50, -0.5, 12).concat(stem([-3, 86], 2.9, 70, -6.4, 22));
  tail.forEach(({ point }, at) =>
    p.disc(point, 12 - at * 0.28, at % 2 ? colour : shade(colour, 0.2)),
  );
  const body =
    'M-18 44C-30 4-10-20-20-50-26-84 16-94 26-66L56-52 52-40 14-48C4-40 34-20 32 6 30 28 10 34 6 46z';
  for (const angle of spread(-1.7, 0.2, 6))
    p.fill(blade([-2, -62], angle, 36, 8), shade(colour, 0.2));
  p.raised(body, p.fade([-20, 0], [32, 0], colour, tint(colour, 0.55)), 8);
  p.within(body, () => {
    for (const y of spread(-36, 40, 9)) p.stroke(`M-30 ${y}q30 9 66 0`, shade(colour, 0.25), 2);
  });
  p.outlined(oval(10, -64, 4.5), INK, CREAM, 2.4);
}

export function starfish(p: Painter, colour: string): void {
  const shape = blob(around(10).map((angle, at) => polar(angle + p.jitter(0.08), at % 2 ? 8 : 84)));
  p.raised(shape, p.radial([0, 0], 50, tint(colour, 0.3), colour), 8, 0.6);
  for (const angle of around(5)) {
    for (const distance of spread(7, 39, 5))
      p.disc(polar(angle, distance), 3.2 - distance / 24, CREAM);
  }
}

export function urchin(p: Painter, colour: string): void {
  for (const angle of around(46))
    p.fill(blade([0, 0], angle, p.between(38, 58), 3.4), p.vary(colour, 0.35));
  p.disc([0, 0], 20, shade(colour, 0.5));
  for (const point of seedHead(22, 17)) p.disc(point, 1.6, tint(colour, 0.6));
}

export function bubbles(p: Painter, [x, y]: Point, count: number): void {
  for (const rise of spread(0, 1, count)) {
    const [left, top, radius] = [
      x + p.jitter(12 + rise * 26),
      y - rise * count * 30,
      p.between(4, 8) + rise * 9,
    ];
    p.outlined(oval(left, top, radius), '#ffffff26', '#eaffffbb', 2);
    p.disc([left - radius * 0.35, top - radius * 0.35], radius * 0.24, '#ffffff');
  }
}
