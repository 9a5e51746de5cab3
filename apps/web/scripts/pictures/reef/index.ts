import { brushwork } from '../motifs/sky';
import { mix, palette, ramp, translucent } from '../studio/colour';
import {
  around,
  blob,
  HEIGHT,
  polar,
  polyline,
  spread,
  TURN,
  WHOLE,
  WIDTH,
  type Box,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';
import {
  anemone,
  brainCoral,
  kelp,
  plateCoral,
  polyps,
  seaFan,
  seaGrass,
  staghorn,
  tubeSponge,
} from './corals';
import { bubbles, jellyfish, octopus, seahorse, starfish, turtle, urchin } from './creatures';
import { fish, SPECIES } from './fish';

const SEA = palette('#c8fbe8 #4fdcd6 #16aed0 #0f7cc0 #12509e #172f78');
const CORAL = palette('#ff5d73 #ff9a3d #ffd23f #c85ae0 #f27fc0 #8a6cf0 #5fd68a #f2482f #3fd0c9');

const SWIMMERS = [
  ['clown', 930, 780, 110, false],
  ['idol', 2250, 400, 100, true],
  ['tang', 1030, 320, 130, false],
  ['gramma', 440, 420, 130, false],
  ['snapper', 1600, 560, 120, true],
  ['anthias', 1770, 410, 110, true],
  ['emperor', 660, 800, 340, false],
  ['butterfly', 1750, 800, 250, true],
  ['butterfly', 1930, 660, 190, true],
  ['idol', 1190, 1070, 250, true],
  ['idol', 1400, 960, 190, true],
  ['tang', 850, 1090, 250, false],
  ['parrot', 1700, 1090, 340, true],
  ['trigger', 1130, 1370, 260, false],
  ['grouper', 330, 1010, 280, false],
  ['clown', 620, 1440, 210, false],
  ['clown', 830, 1530, 150, true],
  ['clown', 440, 1560, 130, false],
  ['tang', 2210, 1010, 200, true],
  ['gramma', 1440, 1600, 170, true],
  ['gramma', 150, 1330, 160, false],
  ['parrot', 1030, 150, 240, false],
  ['butterfly', 800, 400, 170, false],
  ['gramma', 2040, 820, 150, true],
  ['grouper', 1480, 690, 170, true],
  ['tang', 570, 1000, 150, false],
  ['trigger', 1800, 560, 190, true],
  ['emperor', 2250, 1660, 210, true],
] as const;

function water([x, y]: Point): string {
  return ramp(SEA, Math.hypot((x - 1350) * 0.62, y + 60) / 1500);
}

/** The reef is a bowl, highest at the sides. */
function reefTop(x: number): number {
  return 1380 - 640 * Math.abs((x - 1230) / 1200) ** 1.7;
}

function openWater(p: Painter): void {
  brushwork(p, WHOLE, water, 0.4);
  for (const angle of spread(-0.8, 0.8, 12)) {
    const sun: Point = [1350, -500];
    const ends = [0, p.between(0.03, 0.08)].map((width) =>
      polar(TURN / 2 + angle + width, 1900, sun),
    );
    p.fill(polyline([sun, ...ends]), p.radial(sun, 1800, '#ffffff77', '#f0fff040', '#ffffff00'));
  }
  for (const y of spread(6, 110, 6)) {
    const swell = p.wave(240 + y);
    p.line(
      spread(0, WIDTH, 300).map((x) => [x, y + 15 * swell(x)]),
      translucent('#eafffa', 0.6 - y / 240),
      8 - y / 20,
    );
  }
  for (const [lift, depth] of [
    [250, 0.2],
    [110, 0.42],
  ] as const) {
    for (const x of spread(0, WIDTH, 20)) {
      const root: Point = [x + p.jitter(40), reefTop(x) - lift + 130];
      p.faintly(0.6, () =>
        p.at(root, { scale: p.between(1.8, 2.8) }, () =>
          p.pick([seaFan, seaGrass])(p, mix(water(root), '#2a2a8a', depth)),
        ),
      );
    }
  }
}

function reef(p: Painter): void {
  const growth = p.deck([
    staghorn,
    staghorn,
    tubeSponge,
    brainCoral,
    anemone,
    plateCoral,
    polyps,
    seaFan,
    seaGrass,
  ]);
  const colour = p.deck(CORAL);
  const isReef = ([x, y]: Point): boolean => y > reefTop(x) + 90;
  const bed: Box = [0, 700, WIDTH, HEIGHT - 620];

  for (const centre of p.scatter(bed, 80).filter(isReef)) {
    const rock = p.pick(palette('#2c2466 #3d2a70 #1f3570 #4a2a66'));
    p.raised(blob(around(8).map((angle) => polar(angle, p.between(60, 95), centre))), rock, 12);
    for (const angle of around(12))
      p.disc(polar(angle, p.between(10, 60), centre), p.between(3, 9), mix(rock, colour(), 0.5));
  }
  for (const root of p
    .scatter(bed, 148)
    .filter(isReef)
    .sort((a, b) => a[1] - b[1])) {
    const coral = growth();
    const scale = p.between(1.6, 2.2) * (coral === seaFan ? 1.2 : 1);
    const hue = coral === seaGrass ? p.pick(['#4fc85a', '#a8d93a']) : colour();
    p.at(root, { scale, angle: (1230 - root[0]) / 4200 + p.jitter(0.12) }, () => coral(p, hue));
  }
}

function school(
  p: Painter,
  species: keyof typeof SPECIES,
  [left, top, width, height]: Box,
  length: number,
  slope: number,
  facesLeft: boolean,
): void {
  for (const [x, y] of p.scatter([-width / 3.6, -height / 2, width / 1.8, height], length * 0.56)) {
    if (Math.hypot((x * 3.6) / width, (y * 2) / height) > 1.05) continue;
    const bend = x * 1.8 * slope + (x * x) / 900;
    fish(
      p,
      SPECIES[species],
      [left + width / 2 + x * 1.8, top + height / 2 + y + bend],
      length * p.between(0.8, 1.05),
      facesLeft,
      slope + x / 900,
    );
  }
}

export function paintReef(p: Painter): void {
  openWater(p);
  kelp(p, [60, 950], 900, 0.5, '#3fa85a');
  kelp(p, [210, 1000], 640, -0.5, '#8fbf3a');
  kelp(p, [2350, 950], 880, -0.4, '#5fb84a');
  school(p, 'sardine', [1150, 90, 900, 230], 84, 0.08, true);
  school(p, 'sardine', [820, 760, 800, 170], 70, -0.08, false);
  school(p, 'snapper', [240, 70, 660, 260], 125, -0.12, false);
  school(p, 'anthias', [250, 480, 600, 180], 92, 0.1, false);
  school(p, 'anthias', [1250, 1160, 420, 140], 84, -0.1, true);
  reef(p);

  p.at([620, 1835], { scale: 3.7 }, () => anemone(p, '#f27fc0'));
  for (const [x, y] of [
    [130, 1690],
    [1080, 1700],
    [2260, 1330],
    [330, 1270],
    [1620, 1740],
  ] as const) {
    p.at([x, y], { scale: p.between(1.5, 1.9), angle: p.jitter(1) }, () =>
      starfish(p, p.pick(['#ff4d2e', '#ffb01f', '#2f6cf0'])),
    );
  }
  for (const [x, y] of [
    [300, 1750],
    [1290, 1750],
    [2090, 1160],
  ] as const)
    p.at([x, y], { scale: 1.2 }, () => urchin(p, '#5a2a9e'));
  p.at([1900, 1460], { scale: 1.45, angle: 0.12 }, () => octopus(p, '#f2582f'));
  p.at([1230, 500], { scale: 1.5, angle: -0.2 }, () => turtle(p));
  p.at([2120, 190], { scale: 1.35, angle: 0.25 }, () => jellyfish(p, '#f77fc8'));
  p.at([1900, 370], { scale: 0.75, angle: 0.3 }, () => jellyfish(p, '#ffb070'));
  p.at([2200, 560], { scale: 0.8, angle: -0.2 }, () => jellyfish(p, '#c08ff7'));
  p.at([170, 600], { scale: 1.35 }, () => seahorse(p, '#ffb01f'));
  p.at([1530, 1380], { scale: 1, mirror: true }, () => seahorse(p, '#ff7fa8'));
  for (const [species, x, y, length, facesLeft] of SWIMMERS)
    fish(p, SPECIES[species], [x, y], length, facesLeft);
  for (const [x, y] of [
    [1660, 340],
    [860, 700],
    [1560, 900],
    [1020, 1260],
    [330, 480],
    [2060, 900],
    [910, 420],
    [640, 1250],
  ] as const)
    bubbles(p, [x, y], 7);
}
