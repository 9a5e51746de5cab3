import { butterfly } from '../motifs/butterfly';
import { palette, ramp, shade } from '../studio/colour';
import { around, polar, TURN, WHOLE, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import {
  cosmos,
  dahlia,
  daisy,
  floret,
  hydrangea,
  lily,
  morningGlory,
  passionFlower,
  peony,
  poppy,
  rose,
  sunflower,
  type Flower,
} from './flowers';
import { berries, broadLeaf, fern, forgetMeNot, foxglove, delphinium, sprig } from './greenery';
import { bee, ladybird, songbird } from './visitors';

type Bloom = readonly [flower: Flower, x: number, y: number, radius: number, colour: string];

const GREENS = palette('#2f8a5a #4fa84f #1f7a6e #7fb04a #5fa890 #2a6b48');

const SHOWPIECES: readonly Bloom[] = [
  [peony, 1190, 900, 270, '#f2608f'],
  [sunflower, 330, 330, 250, '#ffc21f'],
  [dahlia, 2030, 1430, 245, '#f2602a'],
  [hydrangea, 380, 1440, 215, '#5f86f0'],
  [poppy, 2080, 330, 205, '#ec2f2a'],
  [lily, 1330, 270, 205, '#ff8a2a'],
  [rose, 1230, 1560, 190, '#ffb54a'],
  [dahlia, 130, 900, 175, '#b83ad0'],
  [passionFlower, 2260, 880, 175, '#5a45e0'],
  [rose, 830, 150, 160, '#d91f4a'],
  [lily, 790, 1330, 175, '#f2508f'],
  [hydrangea, 1690, 560, 160, '#b07ae8'],
];

const COMPANIONS: readonly (readonly [Flower, string])[] = [
  [daisy, '#c8a8e8'],
  [cosmos, '#f26fb8'],
  [morningGlory, '#3f6cf0'],
  [poppy, '#ff9a2a'],
  [rose, '#ff8f8a'],
  [dahlia, '#ffd23f'],
  [cosmos, '#9a6cf0'],
  [peony, '#ffb890'],
  [poppy, '#7a4fe0'],
  [daisy, '#ffd23f'],
  [dahlia, '#e82a5a'],
  [lily, '#ffd23f'],
  [cosmos, '#ff6a3d'],
];

const BIRDS = [
  {
    at: [690, 740],
    mirror: false,
    plumage: { head: '#2f7fe0', breast: '#ffd23f', wing: '#2f6cc8', flash: '#bfe6ff' },
  },
  {
    at: [1740, 1030],
    mirror: true,
    plumage: { head: '#19b0b8', breast: '#ff7a2e', wing: '#127f9e', flash: '#7ff0e0' },
  },
] as const;

const BUTTERFLIES = [
  [1730, 150, '#3fa8ff'],
  [1620, 1420, '#ffd23f'],
  [420, 1060, '#ff8a1f'],
  [960, 470, '#3fe0c8'],
  [2290, 1700, '#6f9cff'],
  [740, 1690, '#ff6f9f'],
] as const;

/** Packs smaller and smaller flowers into the room that the showpieces and the visitors leave. */
function arrange(p: Painter): Bloom[] {
  const blooms = [...SHOWPIECES];
  const companion = p.deck(COMPANIONS);
  const isClear = ([x, y]: Point, radius: number): boolean =>
    blooms.every(([, left, top, size]) => Math.hypot(x - left, y - top) > size + radius * 0.72) &&
    BIRDS.every(({ at }) => Math.hypot((x - at[0]) * 0.85, y - at[1]) > 170 + radius) &&
    BUTTERFLIES.every(([left, top]) => Math.hypot(x - left, y - top) > 80 + radius * 0.8);
  for (const [radius, spacing] of [
    [128, 70],
    [96, 70],
    [66, 70],
    [46, 130],
  ] as const) {
    for (const point of p.scatter(WHOLE, spacing)) {
      if (!isClear(point, radius)) continue;
      const [flower, colour] = companion();
      blooms.push([flower, ...point, radius, colour]);
    }
  }
  return blooms;
}

function undergrowth(p: Painter): void {
  const night = palette('#16204a #0c2f3a #10302a #2a1a40');
  p.box(WHOLE, p.fade([0, 0], [WIDTH, 900], ...night));
  for (const [spacing, depth] of [
    [150, 0.6],
    [210, 0.3],
  ] as const) {
    for (const root of p.scatter(WHOLE, spacing)) {
      const colour = shade(ramp(GREENS, p.between(0, 1)), depth);
      p.at(root, { scale: p.between(2.2, 3.4), angle: p.between(0, TURN) }, () =>
        p.pick([fern, sprig])(p, colour),
      );
    }
  }
  for (const point of p.scatter(WHOLE, 120))
    p.at(point, { scale: p.between(0.08, 0.14) }, () =>
      floret(p, p.pick(['#fff6e0', '#9fc8ff', '#ffc8dc'])),
    );
}

export function paintGarden(p: Painter): void {
  undergrowth(p);
  const blooms = arrange(p);
  for (const [, x, y, radius] of blooms) {
    for (const angle of around(radius > 150 ? 5 : 2, p.jitter(3))) {
      p.at(
        polar(angle, radius * 0.6, [x, y]),
        { angle: angle + p.jitter(0.4), scale: 0.7 + radius / 190 },
        () => broadLeaf(p, p.pick(GREENS)),
      );
    }
  }
  const spray = p.deck([
    [berries, '#f2352a'],
    [berries, '#ffb02a'],
    [forgetMeNot, '#6fb0ff'],
    [forgetMeNot, '#ffffff'],
    [delphinium, '#7a55f0'],
    [delphinium, '#ff8fb0'],
    [foxglove, '#f27fc0'],
    [sprig, '#a8d0b0'],
  ] as const);
  for (const [, x, y, radius] of blooms.filter((bloom) => bloom[3] > 80)) {
    for (const angle of around(radius > 150 ? 4 : 1, p.jitter(3))) {
      const [plant, colour] = spray();
      p.at(polar(angle, radius * 0.62, [x, y]), { angle, scale: p.between(2.1, 2.7) }, () =>
        plant(p, colour),
      );
    }
  }
  for (const [flower, x, y, radius, colour] of blooms.reverse()) {
    p.glow([x + 8, y + 14], radius * 1.5, '#06061a', 1);
    p.at([x, y], { scale: radius / 100, angle: p.jitter(3), stretch: p.between(0.9, 1) }, () =>
      flower(p, colour),
    );
  }

  for (const { at, mirror, plumage } of BIRDS) {
    p.glow(at, 280, '#06061a', 0.7);
    p.at(at, { scale: 2.15, mirror }, () => songbird(p, plumage));
  }
  for (const [x, y, colour] of BUTTERFLIES)
    p.at([x, y], { scale: 1.3, angle: p.jitter(0.7) }, () => butterfly(p, colour, '#fff0a8'));
  SHOWPIECES.forEach(([, x, y, radius], at) =>
    p.at(polar(at * 2.4, radius * 0.66, [x, y]), { angle: at }, () =>
      at % 2 ? bee(p) : ladybird(p),
    ),
  );
}
