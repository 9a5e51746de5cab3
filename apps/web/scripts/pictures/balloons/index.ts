import { balloon, PATTERNS } from '../motifs/balloon';
import { brushwork, cloud, flock } from '../motifs/sky';
import { mix, palette, ramp, tint } from '../studio/colour';
import { around, blade, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { canyon } from './canyon';

const DAWN = palette('#fff0b0 #ffcf87 #fba58f #d9a0c4 #86b8e0 #3f97d1 #2667b5');
const SUN: Point = [520, 1200];

const CLOTHS = {
  rainbow: palette('#e63946 #f77f2a #ffc93c #4cb85c #1f9fd1 #5b4bc4'),
  circus: palette('#d92b3a #fff3dc #1f3f8f #ffc233'),
  lagoon: palette('#0f4c81 #fff3dc #14a8a8 #8fe0cf'),
  ember: palette('#7a1740 #ffd23f #ee4b2b #ff9a2e'),
  orchid: palette('#4a2585 #ffe3ee #d1388c #f78fb8'),
  meadow: palette('#17694a #fff0a8 #5cb849 #f2c230'),
  night: palette('#1b1f4f #ffd23f #3a5fd1 #fff3dc'),
  sorbet: palette('#ff6f61 #fff3dc #19b3a6 #ffc233'),
};

/** The nearest balloons. Each cell of a 3 × 3 board, cut from the middle, gets its own. */
const NEAREST = [
  [1030, 990, 44, 'spiral', 'circus'],
  [2210, 1010, 150, 'stairs', 'meadow'],
  [150, 850, 135, 'harlequin', 'orchid'],
  [860, 1130, 120, 'stars', 'night'],
  [1590, 1130, 150, 'peaks', 'sorbet'],
  [950, 90, 125, 'spiral', 'meadow'],
  [90, 170, 150, 'peaks', 'ember'],
  [2300, 250, 175, 'spiral', 'circus'],
  [1480, 130, 120, 'stripes', 'orchid'],
  [1860, 560, 235, 'harlequin', 'ember'],
  [530, 430, 250, 'stars', 'lagoon'],
  [1200, 610, 320, 'chevrons', 'rainbow'],
] as const;

function air([x, y]: Point): string {
  return ramp(DAWN, Math.hypot((x - SUN[0]) * 0.48, y - SUN[1]) / 1450);
}

/** Fills the gaps between the near balloons with smaller and smaller ones. */
function distantBalloons(p: Painter): void {
  const taken = NEAREST.map(([x, y, radius]) => ({
    x: Number(x),
    y: Number(y),
    radius: Number(radius),
  }));
  const [pattern, cloth] = [p.deck(Object.values(PATTERNS)), p.deck(Object.values(CLOTHS))];
  // A basket hangs well below its envelope, and needs room of its own.
  taken.push(...taken.map(({ x, y, radius }) => ({ x, y: y + radius * 1.6, radius: radius / 5 })));
  for (const radius of [88, 66, 48, 36, 28, 22]) {
    for (const [x, y] of p.scatter([0, 40, WIDTH, 1220], radius > 40 ? 130 : 70)) {
      const crowds = (other: (typeof taken)[number]): boolean =>
        Math.hypot(x - other.x, (y + radius * 0.4 - other.y - other.radius * 0.4) / 1.4) <
        radius + other.radius * (y - other.y > other.radius * 0.6 ? 0.8 : 0.95) + 22;
      if (
        y > 1300 - radius ||
        Math.hypot(x - SUN[0], y - SUN[1]) < 130 + radius ||
        taken.some(crowds)
      )
        continue;
      taken.push({ x, y, radius });
      p.at([x, y], { scale: radius / 100 }, () =>
        balloon(p, pattern(), cloth(), air([x, y]), 6 / radius),
      );
    }
  }
}

export function paintBalloons(p: Painter): void {
  brushwork(p, [0, 0, WIDTH, 1400], air, 0.35);
  p.glow(SUN, 480, '#fffbe0', 0.9);
  for (const angle of around(28)) p.fill(blade(SUN, angle, p.between(260, 420), 16), '#fffdf088');
  for (const [radius, colour] of [
    [96, '#ffb84d'],
    [80, '#ffd970'],
    [58, '#fff0a8'],
    [32, '#fffdf0'],
  ] as const)
    p.disc(SUN, radius, colour);
  for (const point of p.scatter([0, 130, WIDTH, 1000], 330).sort((a, b) => b[1] - a[1])) {
    const sky = air(point);
    cloud(p, point, p.between(280, 520), tint(sky, 0.92), mix(sky, '#e08fb0', 0.5));
  }
  flock(p, [280, 1040, 440, 130], 9, 40, '#6b3a62');
  flock(p, [1700, 20, 500, 220], 9, 44, '#fff6e0');
  canyon(p);
  distantBalloons(p);
  flock(p, [1690, 850, 90, 100], 4, 44, '#6b3a62');
  for (const [x, y, radius, pattern, cloth] of NEAREST) {
    p.at([x, y], { scale: radius / 100 }, () =>
      balloon(p, PATTERNS[pattern], CLOTHS[cloth], air([x, y]), 0),
    );
  }
}
