import { balloon, PATTERNS } from '../motifs/balloon';
import { brushwork, cloud, flock } from '../motifs/sky';
import { broadleaf, fir, poplar } from '../motifs/trees';
import { CREAM, mix, palette, ramp, shade } from '../studio/colour';
import { around, blade, polyline, spread, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { barn, castle, church, cottage, tractor } from './farm';
import { patchwork, type Hill } from './fields';
import { river, sailingBoat, viaduct } from './river';

const SKY = palette('#fff2b8 #ffd98f #bfe6d0 #6fc4d9 #3f97c9');
const AUTUMN = palette('#e8622a #f2b02a #c9352f #6fa03f #2f7a55 #e88a2a');
const SUN: Point = [430, 170];

function sky(p: Painter): void {
  brushwork(
    p,
    [0, 0, WIDTH, 480],
    ([x, y]) => ramp(SKY, Math.hypot(x - SUN[0], y - SUN[1]) / 1900),
    0.3,
  );
  around(24).forEach((angle, at) =>
    p.fill(blade(SUN, angle, at % 2 ? 250 : 340, 30), at % 2 ? '#f79a3a' : '#ffc83f'),
  );
  for (const [radius, colour] of [
    [104, '#fff3c0'],
    [92, '#f7862a'],
    [68, '#ffb02f'],
    [40, '#ffdc5f'],
  ] as const)
    p.disc(SUN, radius, colour);
  for (const [x, y, width] of [
    [70, 110, 300],
    [900, 110, 340],
    [1330, 150, 380],
    [1740, 90, 300],
    [2050, 190, 360],
    [2340, 90, 320],
  ] as const) {
    cloud(p, [x, y], width, '#ffffff', '#e0b8c0');
  }
  flock(p, [10, 130, 110, 90], 3, 44, '#4a3050');
  for (const [x, y, scale, pattern] of [
    [900, 150, 0.5, 'chevrons'],
    [1740, 150, 0.56, 'stripes'],
    [1290, 190, 0.3, 'spiral'],
  ] as const) {
    p.at([x, y], { scale }, () =>
      balloon(p, PATTERNS[pattern], p.shuffled(AUTUMN.slice(0, 3).concat(CREAM)), CREAM, 0),
    );
  }
  flock(p, [700, 20, 500, 170], 9, 44, '#4a3050');
  flock(p, [1480, 10, 800, 130], 12, 40, '#24305e');
}

function mountain(p: Painter, [x, y]: Point, colour: string): void {
  const flank = (side: number, reach: number): Point[] =>
    spread(0, 1, 8).map((down) => [
      x + side * reach * down + (down && p.jitter(20)),
      y + down * 420,
    ]);
  const [west, ridge, east] = [flank(-1, 470), flank(1, 70), flank(1, 470)];
  const shape = polyline([...[...west].reverse(), ...east]);
  p.fill(shape, p.fade([0, y], [0, y + 380], colour, mix(colour, '#ffe6c0', 0.55)));
  p.within(shape, () => {
    p.fill(
      polyline([
        [x, y - 60],
        ...spread(-190, 190, 13).map((dx, at): Point => [
          x + dx,
          y + 62 + (at % 2) * 42 + p.jitter(14),
        ]),
      ]),
      '#fffaf0',
    );
    for (const point of p.scatter([x - 300, y + 120, 600, 200], 46))
      p.fill(
        blade(point, Math.PI - (point[0] - x) / 420, p.between(40, 80), 6),
        shade(colour, 0.14),
      );
    p.fill(polyline([...ridge, ...[...east].reverse()]), '#2a2a7a44');
  });
}

function hill(
  level: number,
  relief: number,
  length: number,
  peak: number,
  depth: number,
  scale: number,
): Hill {
  const crest = (x: number): number => {
    const phase = ((x - peak) / length) * 2 * Math.PI;
    return level - relief * (Math.cos(phase) + 0.18 * Math.sin(phase * 2.3));
  };
  return { crest, depth, scale };
}

function trees(p: Painter, { crest, scale }: Hill, from: number, to: number): void {
  for (const x of p.shuffled(spread(from, to, (to - from) / (52 * scale)))) {
    const tree = p.pick([broadleaf, broadleaf, poplar, fir]);
    tree(
      p,
      [x + p.jitter(12), crest(x) + 14 * scale],
      p.between(100, 160) * scale,
      tree === fir ? '#2a7058' : p.pick(AUTUMN),
    );
  }
}

function build(
  p: Painter,
  { crest, scale }: Hill,
  x: number,
  drop: number,
  building: (p: Painter) => void,
): void {
  p.at([x, crest(x) + drop * scale], { scale: scale * 1.1 }, () => building(p));
}

function village(p: Painter, on: Hill, middle: number, rows: number): void {
  trees(p, on, middle - 300 * on.scale, middle + 330 * on.scale);
  build(p, on, middle - 30, 22, church);
  for (let row = 0; row < rows; row++) {
    for (const offset of spread(-1, 1, 4 - (row % 2))) {
      build(
        p,
        on,
        middle + (offset * (230 - (row % 2) * 75) + p.jitter(14)) * on.scale,
        56 + row * 52 + p.jitter(8),
        cottage,
      );
    }
  }
}

export function paintValley(p: Painter): void {
  sky(p);
  for (const [x, y] of [
    [1080, 170],
    [1880, 190],
    [60, 250],
    [1520, 140],
    [2290, 170],
    [760, 250],
  ] as const)
    mountain(p, [x, y], p.vary('#7a86c9', 0.15));

  const far = hill(450, 45, 1300, 250, 280, 0.48);
  patchwork(p, far);
  p.box([0, 380, WIDTH, 400], p.fade([0, 380], [0, 780], '#e8f0ff00', '#e8f0ff30', '#e8f0ff30'));
  for (const [from, to] of [
    [0, 330],
    [640, 1000],
    [1900, 2400],
  ] as const)
    trees(p, far, from, to);
  village(p, far, 1480, 1);

  const high = hill(630, 75, 1500, 700, 400, 0.64);
  patchwork(p, high);
  trees(p, high, 430, 980);
  p.at([700, high.crest(700) + 34], { scale: 0.95 }, () => castle(p));
  village(p, high, 2130, 2);

  const bank = hill(835, 50, 1400, 1450, 300, 0.76);
  patchwork(p, bank);
  trees(p, bank, 0, 240);
  trees(p, bank, 2150, 2400);
  village(p, bank, 1680, 3);
  river(p, [0, 1030, WIDTH, 420]);
  viaduct(p, [-40, 960, 1200, 420]);
  for (const [x, y, scale, colour] of [
    [1640, 1140, 0.85, '#e8402f'],
    [1820, 1250, 1.25, '#f2b134'],
    [2130, 1160, 0.8, '#8a4fc7'],
    [2010, 1285, 0.9, '#19a08a'],
    [2300, 1140, 0.85, '#f272a8'],
  ] as const) {
    sailingBoat(p, [x, y], scale, colour);
  }

  sailingBoat(p, [190, 1240], 0.7, '#e8402f');
  sailingBoat(p, [485, 1170], 0.6, '#24478f');

  const shore = hill(1290, 50, 2000, 1020, 740, 0.98);
  // A headland rises from the near shore, and carries the end of the viaduct.
  const near: Hill = {
    ...shore,
    crest: (x) => shore.crest(x) - 330 * Math.exp(-(Math.abs((x - 1150) / 400) ** 2.4)),
  };
  patchwork(p, near);
  trees(p, near, 1090, 1280);
  trees(p, near, 2200, 2400);
  build(p, near, 1130, 120, cottage);
  build(p, near, 1270, 170, cottage);
  build(p, near, 1060, 200, cottage);

  const front = hill(1580, 95, 1900, 250, 380, 1.25);
  patchwork(p, front);
  trees(p, front, -20, 200);
  build(p, front, 390, 50, barn);
  build(p, front, 900, 24, tractor);
  trees(p, front, 1850, 2080);
  build(p, front, 2200, 50, cottage);
}
