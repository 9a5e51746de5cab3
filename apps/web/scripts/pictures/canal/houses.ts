import { CREAM, INK, palette, shade, tint, translucent } from '../studio/colour';
import { arch, blade, oval, rectangle, spread, times, type Box } from '../studio/geometry';
import type { Painter } from '../studio/painter';

export const BRIGHTS = palette('#e2483d #f7c548 #f48fb1 #fff6e0 #ff8a3d #b678e0');
const WOODWORK = palette('#1d5c4d #22386b #8f2430 #2b2438 #1f7a8c #c9552c');
const FLOOR = 142;
const SHOP = 200;

/** The left half of each gable, 100 wide, up to the middle. */
const GABLES = [
  'M-100 0v-34h20v-34h20v-34h20v-34h18v-34H1V0z',
  'M-100 0v-14C-62-20-58-60-54-110-50-150-28-172 1-174V0z',
  'M-100 0v-16C-100-44-70-30-66-58-64-76-56-80-46-80v-62h-9L1-184V0z',
  'M-100 0v-12L-18-150v-26H1V0z',
  'M-104 0v-22h22C-82-70-66-84-44-86v-26C-44-150-20-156 1-156V0z',
];

function brickwork(p: Painter, [left, top, width, height]: Box, colour: string): void {
  for (const row of times(height / 13)) {
    for (const column of times(width / 30 + 1)) {
      if (p.chance(0.55)) continue;
      const brick = p.chance(0.5)
        ? tint(colour, p.between(0.05, 0.2))
        : shade(colour, p.between(0.05, 0.2));
      p.box([left + (column - (row % 2) / 2) * 30, top + row * 13, 27, 10], brick, 2);
    }
  }
}

/** What is seen in a lit window, standing on its sill. */
const SIGHTS: readonly ((p: Painter) => void)[] = [
  (p) =>
    p.fill(
      'M-12 0C-14-14-8-22-6-26L-9-42-2-37H3L9-42 8-26C14-18 14-8 12-4 20-4 22-14 19-20 28-14 24 0 12 0z',
      INK,
    ),
  (p) => {
    for (const angle of spread(-1, 1, 5)) p.fill(blade([0, -10], angle, 32, 8), '#2f6b45');
    p.box([-8, -13, 16, 13], '#b5482f', 2);
  },
  (p) => p.fill('M-2-24h4V0h-4zM-8-44H8l7 22h-30z', p.pick(WOODWORK)),
  (p) => p.fill(`${oval(0, -38, 9, 10)}M-17 0C-17-34 17-34 17 0z`, '#6b3530'),
  (p) => times(5).forEach((at) => p.box([at * 7 - 18, 0, 6, -p.between(16, 28)], p.pick(WOODWORK))),
];

function windowPane(p: Painter, box: Box, arched: boolean): void {
  const [x, y, width, height] = box;
  const shape = arched ? arch(box) : rectangle(box);
  const lit = p.chance(0.68);
  const glass = lit
    ? ['#fff0a8', p.pick(['#ffb347', '#ff9f45', '#ffd166'])]
    : ['#8f86c9', '#27305e'];
  if (lit) p.glow([x + width / 2, y + height / 2], height, '#ffc866', 0.5);
  p.raised(shape, p.fade([x, y], [x, y + height], ...glass), 6);
  p.within(shape, () =>
    p.at([x + width / 2, y + height], {}, () => {
      if (lit && p.chance(0.6)) p.pick(SIGHTS)(p);
      const curtain = translucent(p.pick([...BRIGHTS, '#5aa9a0']), 0.85);
      if (p.chance(0.55))
        p.bothSides(() =>
          p.fill(
            `M0 ${-height}Q-4 ${-height / 2} ${-width / 2} ${-height / 4}V${-height}z`,
            curtain,
          ),
        );
      else if (p.chance(0.5))
        p.box([-width / 2, -height, width, height * p.between(0.15, 0.4)], curtain);
    }),
  );
  p.stroke(`M${x} ${y + height * 0.4}h${width}M${x + width / 2} ${y}v${height * 0.4}`, CREAM, 3);
  p.stroke(shape, CREAM, 6);
  p.raised(rectangle([x - 7, y + height, width + 14, 7]), CREAM, 4);
}

export function flowerBox(p: Painter, [x, y, width, height]: Box, wood: string): void {
  const bloom = p.pick(BRIGHTS);
  p.box([x, y, width, height], wood, 2);
  for (const left of spread(x, x + width, width / 4)) {
    p.fill(blade([left, y + 2], p.jitter(2.6), 18, 7), p.vary('#3f8f4f', 0.35));
  }
  for (const left of spread(x, x + width, width / 5)) {
    p.disc([left, y - p.between(-2, 14)], p.between(3, 5), p.vary(bloom, 0.3));
  }
}

function awning(p: Painter, left: number, width: number, colour: string): void {
  const stripes = Math.round(width / 17);
  const step = width / stripes;
  p.raised(rectangle([left, -SHOP + 36, width, 42]), colour, 14, 0.6);
  for (const at of times(stripes)) {
    const x = left + at * step;
    const flare = (at / stripes - 0.5) * 20;
    const cloth = at % 2 ? CREAM : colour;
    p.fill(`M${x} ${-SHOP + 34}h${step}l${flare + 20 / stripes} 38H${x + flare}z`, cloth);
    p.fill(
      `M${x + flare} ${-SHOP + 72}h${step + 1.5}v6a${step / 2} ${step / 2} 0 0 1 ${-step - 1.5} 0z`,
      shade(cloth, 0.14),
    );
  }
}

function shopFront(p: Painter, width: number, wood: string): void {
  const left = -width / 2;
  p.raised(rectangle([left + 5, -SHOP, width - 10, SHOP]), wood, 6);
  p.box([left, -SHOP - 4, width, 10], CREAM);
  for (const x of spread(left + 26, -left - 26, 9))
    p.fill(blade([x, -SHOP + 28], 0, 16, 7), '#f2c866');

  const display: Box = [left + 18, -150, width - 98, 116];
  p.box(display, p.fade([0, -150], [0, -34], '#fff3b8', '#ffab4a'), 3);
  for (const shelf of [-98, -66, -36]) {
    const goods = p.pick(BRIGHTS.concat(WOODWORK));
    const corner = p.pick([1, 8]);
    for (const x of spread(left + 23, -left - 100, (width - 98) / 19))
      p.box([x, shelf - 20, 15, 20], p.vary(goods, 0.4), corner);
    p.box([display[0], shelf, display[2], 4], '#7a4a2b');
  }
  p.outlined(arch([-left - 66, -152, 48, 150]), tint(p.pick(WOODWORK), 0.15), CREAM, 5);
  p.fill(arch([-left - 57, -140, 30, 62]), '#ffd987');
  p.stroke(rectangle([-left - 56, -60, 28, 42]), translucent(INK, 0.4), 2.5);
  p.disc([-left - 60, -70], 3, '#f7c548');
  if (p.chance(0.75))
    awning(p, left + 12, width - 24, p.pick(palette('#e2483d #1f8a70 #2f5fb8 #e8912d #c2427e')));
}

/** A gabled house, with the middle of its doorstep at the origin. */
export function house(
  p: Painter,
  width: number,
  floors: number,
  colour: string,
  gableIndex: number,
): void {
  const eaves = -SHOP - floors * FLOOR - 14;
  const wall: Box = [-width / 2, eaves, width, -eaves];
  const wood = p.pick(WOODWORK);

  p.box([width * 0.26, eaves - 150, 26, 150], '#5a3140');
  p.box([width * 0.26 - 4, eaves - 158, 34, 10], '#c9a28f');
  p.at([0, eaves], { scale: width / 200 }, () => {
    const gable = GABLES[gableIndex % GABLES.length]!;
    p.bothSides(() => p.stroke(gable, CREAM, 13));
    p.bothSides(() => p.fill(gable, colour));
    p.bothSides(() => p.within(gable, () => brickwork(p, [-104, -190, 104, 190], colour)));
    windowPane(p, [-19, -84, 38, 66], true);
    p.outlined(oval(0, -119, 10), '#ffd987', CREAM, 4);
  });
  p.raised(rectangle(wall), colour, 8);
  p.within(rectangle(wall), () => brickwork(p, wall, colour));
  p.box(wall, p.fade([0, eaves], [0, 0], '#ffd9a000', '#2a145040'));
  p.raised(rectangle([-width / 2 - 2, eaves - 4, width + 4, 9]), CREAM, 5);

  const columns = width > 212 ? 3 : 2;
  const arched = p.chance(0.35);
  for (const floor of times(floors)) {
    for (const column of times(columns)) {
      const x = ((column + 0.5) / columns - 0.5) * (width - 16) - 22;
      const y = eaves + 32 + floor * FLOOR;
      if (columns === 2) {
        for (const side of [-21, 48]) {
          p.box([x + side, y, 17, 90], wood, 2);
          for (const slat of spread(8, 82, 9))
            p.box([x + side + 3, y + slat, 11, 2], tint(wood, 0.3));
        }
      }
      if (!arched) p.fill(`M${x - 2} ${y - 4}l-5-12h58l-5 12z`, tint(colour, 0.5));
      windowPane(p, [x, y, 44, 90], arched);
      if (p.chance(0.35)) flowerBox(p, [x - 5, y + 90, 54, 15], wood);
    }
  }
  p.at([0, 0], { mirror: p.chance(0.5) }, () => shopFront(p, width, wood));
}
