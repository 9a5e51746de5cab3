// Each of these stands on the origin.
import { CREAM, INK, palette, shade, tint } from '../studio/colour';
import { arch, around, oval, polar, rectangle, spread } from '../studio/geometry';
import type { Painter } from '../studio/painter';

const WALLS = palette('#fff3dc #fff3dc #ffd98a #f7b8a0 #cfe6e8');
const ROOFS = palette('#c9402a #d9682f #4a5a8f #8f3040');

export function sheep(p: Painter): void {
  p.stroke('M-10-8v10M10-8v10', INK, 3);
  p.raised(
    around(9)
      .map((angle) => oval(polar(angle, 13)[0], polar(angle, 7)[1] - 16, 8))
      .join(''),
    '#fffbf0',
    4,
  );
  p.fill(oval(21, p.pick([-21, -8]), 7.5, 5.5), INK);
}

export function cow(p: Painter): void {
  const hide = p.pick([INK, '#a8502a']);
  p.stroke('M-18-12V2M-11-12V2M11-12V2M17-12V2M-23-28l-4 16', CREAM, 3.6);
  p.box([-23, -33, 46, 24], CREAM, 8);
  p.fill(oval(-10, -26, 9, 7) + oval(9, -17, 7, 6), hide);
  p.box([19, -39, 15, 17], hide, 5);
  p.box([25, -29, 12, 9], '#f7b0a8', 4);
}

export function haystack(p: Painter): void {
  p.raised(
    'M-22 0C-24-26-8-40 0-46 8-40 24-26 22 0q-22 6-44 0z',
    p.fade([-22, 0], [22, 0], '#ffe08a', '#e09a2a', '#a85f1f'),
    6,
  );
  for (const x of spread(-15, 15, 5)) p.stroke(`M${x * 0.2} -38Q${x} -24 ${x} -3`, '#a85f1f', 1);
}

export function cottage(p: Painter): void {
  const [wall, roof, length, height] = [
    p.pick(WALLS),
    p.pick(ROOFS),
    p.between(52, 78),
    p.pick([44, 66]),
  ];
  p.box([length - 26, -height - 50, 11, 30], '#8a4a3a');
  p.raised(`M-50 0V${-height}l25-36 25 36H${length}V0z`, shade(wall, 0.2), 8);
  p.fill(`M-50 0V${-height}l25-36 25 36V0z`, wall);
  const slope = `M-25 ${-height - 38}H${length - 18}l25 41H2z`;
  p.fill(slope, roof);
  p.within(slope, () => {
    for (const y of spread(-30, 0, 5))
      p.stroke(`M-30 ${y - height}${'q4 5 8 0'.repeat(15)}`, shade(roof, 0.3), 1.2);
  });
  p.stroke(`M-54 ${3 - height}l29-41 28 41`, shade(roof, 0.35), 4);
  p.fill(arch([-33, -28, 16, 28]), p.pick(ROOFS));
  for (const y of height > 50 ? [-30, -55] : [-32]) {
    for (const x of spread(10, length - 20, 2))
      p.outlined(rectangle([x, y, 12, 15]), '#34507f', CREAM, 2.4);
  }
  p.outlined(oval(-25, -height - 4, 6), '#34507f', shade(wall, 0.2), 2);
}

export function church(p: Painter): void {
  p.at([70, 0], { scale: 1.2 }, () => cottage(p));
  p.raised(rectangle([-26, -170, 52, 170]), p.fade([-26, 0], [26, 0], CREAM, CREAM, '#d9bfa8'), 8);
  p.fill('M-32-168Q-8-200 0-280 8-200 32-168z', p.fade([-20, 0], [24, 0], '#5fb8a8', '#1f5f66'));
  p.disc([0, -282], 5, '#ffc233');
  p.fill(arch([-9, -158, 18, 32]) + arch([-13, -42, 26, 42]), '#5c3040');
  p.outlined(oval(0, -98, 14), '#ffffff', '#c9922a', 3);
  p.stroke('M0-107v9l7 4', INK, 2);
}

export function barn(p: Painter): void {
  p.raised(arch([62, -150, 46, 150]), p.fade([62, 0], [108, 0], '#e8eef0', '#7a8aa0'), 8);
  for (const y of spread(-124, -16, 7)) p.stroke(`M63 ${y}h44`, '#5a6a85', 1.4);
  const gable = 'M-66 0V-66L-46-108 0-130 46-108 66-66V0z';
  p.raised(gable, '#c9302a', 10);
  p.within(gable, () =>
    spread(-66, 66, 14).forEach((x) => p.stroke(`M${x} 0v-130`, '#8f1f28', 1.4)),
  );
  p.stroke('M-71-60-47-110 0-133 47-110 71-60', '#4a3a4f', 9);
  p.stroke('M-32-2v-54h64v54zM-32-2 0-56V-2L-32-56M32-2 0-56M0-2 32-56', CREAM, 3.4);
  p.outlined(rectangle([-11, -100, 22, 24]), '#f2c85a', CREAM, 3.4);
}

export function castle(p: Painter): void {
  const stone = '#f2dcc0';
  for (const [x, half, height] of [
    [10, 26, 190],
    [0, 90, 76],
    [-88, 20, 120],
    [92, 22, 136],
    [-36, 15, 150],
  ] as const) {
    p.raised(
      rectangle([x - half, -height, 2 * half, height]),
      p.fade([x - half, 0], [x + half, 0], tint(stone, 0.4), stone, shade(stone, 0.3)),
      8,
    );
    if (half > 50) {
      for (const left of spread(-84, 72, 9)) p.box([left, -height - 10, 12, 11], stone);
      continue;
    }
    p.fill(
      `M${x - half - 6} ${-height}l${half + 6} ${-half * 2.6}l${half + 6} ${half * 2.6}z`,
      '#c9402a',
    );
    p.fill(`M${x} ${-height - half * 2.6}v-20l22 6-20 7v7z`, '#24478f');
    p.fill(arch([x - 5, 16 - height, 10, 22]), '#4a3050');
  }
  p.fill(arch([4, -48, 36, 48]), '#4a3050');
}

export function tractor(p: Painter): void {
  p.stroke('M-30-40v-34H0l6 34M34-44v-20', INK, 4);
  p.box([-38, -80, 46, 8], CREAM, 4);
  p.raised('M-36-18v-28H50q6 0 6 8v20z', '#1f6fc9', 8);
  for (const [x, radius] of [
    [-24, 22],
    [40, 12],
  ] as const)
    p.outlined(oval(x, -radius, radius * 0.8), '#ffc233', INK, radius * 0.5);
}
