import { CREAM, INK, palette, shade, tint } from '../studio/colour';
import {
  arch,
  around,
  blob,
  oval,
  polar,
  rectangle,
  spread,
  star,
  times,
} from '../studio/geometry';
import { BRASS, glass, plank, rounded, solid, WALNUT, type Exhibit } from './materials';

const PEDESTAL = 'M-62 0Q-56-18-12-24-20-40-7-62H7Q20-40 12-24 56-18 62 0z';

export const globe: Exhibit = (p) => {
  solid(p, PEDESTAL, WALNUT, 60);
  p.at([0, -200], { angle: 0.4 }, () => {
    p.stroke('M0-136A136 136 0 0 1 0 136M0-148V148', BRASS, 11);
    const sphere = oval(0, 0, 120);
    p.raised(sphere, '#3fa8c9', 18, 0.55);
    p.within(sphere, () => {
      const land = p.deck(palette('#f2c85a #8fc05a #f29a6a #e8e0a0 #d98aa8'));
      for (const centre of p.scatter([-110, -100, 200, 200], 88)) {
        p.outlined(
          blob(around(16).map((angle) => polar(angle, p.between(14, 54), centre))),
          land(),
          '#6b4a2a',
          1.4,
        );
      }
      for (const size of [1, 44, 86])
        p.stroke(
          `${oval(0, 0, size, 120)}M-120 ${size}q120 22 240 0M-120 ${-size}q120 22 240 0`,
          '#fff6e088',
          1.4,
        );
      p.fill(sphere, p.radial([-50, -30], 180, '#ffffff55', '#ffffff00', '#12061f99'));
    });
  });
};

export const clock: Exhibit = (p) => {
  p.fill(star(8, 20, 9, [0, -340]), BRASS);
  solid(p, arch([-100, -324, 200, 310]), '#8f2f2a', 150);
  p.stroke(arch([-90, -314, 180, 284]), BRASS, 2.5);
  plank(p, [-114, -24, 228, 24], WALNUT);
  p.outlined(arch([-44, -126, 88, 88]), '#2a1420', BRASS, 4);
  p.stroke('M0-124 12-68', BRASS, 4);
  p.disc([13, -62], 15, tint(BRASS, 0.2));
  p.at([0, -220], {}, () => {
    p.outlined(oval(0, 0, 74), CREAM, rounded(p, BRASS, 90), 12);
    p.fill(star(12, 34, 20), '#f2d9a0');
    around(60).forEach((angle, at) =>
      p.line([polar(angle, at % 5 ? 60 : 48), polar(angle, 64)], INK, at % 5 ? 1 : 4),
    );
    p.stroke('M-30-20 0 0 42-30', INK, 5);
    p.disc([0, 0], 6, BRASS);
  });
};

export const hourglass: Exhibit = (p) => {
  const bulbs =
    'M-42-18C-52-80-6-100-5-122-6-144-52-164-42-226H42C52-164 6-144 5-122 6-100 52-80 42-18z';
  p.within(bulbs, () =>
    p.fill('M-50-176q50 12 100 0v54H1.5v46L50-40v22H-50v-22L-1.5-76v-46H-50z', '#ffc85a'),
  );
  glass(p, bulbs, 'M-32-208q0 22 8 34M-33-40q0-20 8-32');
  p.bothSides(() => {
    p.box([52, -228, 8, 212], BRASS);
    for (const y of [-190, -122, -54]) p.disc([56, y], 8, shade(BRASS, 0.15));
  });
  for (const y of [-18, -244]) plank(p, [-68, y, 136, 18], WALNUT);
};

export const telescope: Exhibit = (p) => {
  p.stroke('M-76-4 0-190 76-4M0-190 10-4', '#a8642f', 11);
  p.stroke('M-48-74H48', BRASS, 4);
  p.at([0, -215], { angle: 1.12 }, () => {
    for (const [half, top, length, colour] of [
      [11, 100, 60, BRASS],
      [18, 40, 70, BRASS],
      [25, -110, 160, '#8f2430'],
      [32, -150, 48, BRASS],
    ] as const) {
      solid(p, rectangle([-half, top, 2 * half, length]), colour, half);
      p.box([-half - 3, top + length - 8, 2 * half + 6, 8], tint(BRASS, 0.3), 3);
    }
    for (const y of [-76, -40, -4]) p.fill(star(5, 11, 4.5, [0, y]), BRASS);
  });
  p.outlined(oval(0, -188, 13), WALNUT, BRASS, 7);
};

export const orrery: Exhibit = (p) => {
  solid(p, PEDESTAL, BRASS, 60);
  p.fill(star(22, 54, 46, [0, -66]), shade(BRASS, 0.2));
  const planets = [
    [-136, 20, '#d9573a'],
    [128, 25, '#e8c088'],
    [-88, 17, '#3f9fe0'],
    [72, 12, '#8fe0c0'],
  ] as const;
  planets.forEach(([x, radius, colour], at) => {
    const top = -200 - (at % 2) * 50 + (at > 1 ? 44 - (at % 2) * -34 : 0);
    p.stroke(`M0 ${-76 - at * 13}H${x}V${top}`, BRASS, 5);
    p.at([x, top], {}, () => solid(p, oval(0, 0, radius), colour, radius));
    if (at === 1) p.stroke(oval(x, top, 42, 8), CREAM, 4);
  });
  p.stroke('M0-60v-200', BRASS, 9);
  p.glow([0, -278], 130, '#ffd070', 0.8);
  p.raised(star(14, 66, 42, [0, -278]), '#ff9a1f', 10);
  p.disc([0, -278], 42, p.radial([-12, -292], 56, '#fffbd0', '#ffc21f'));
};

export const ship: Exhibit = (p) => {
  p.stroke('M-70-4l16-30M70-4 54-34M-90-4H90', BRASS, 8);
  p.stroke('M-170-110-100-286 0-346 96-296 226-116M0-346-60-84M0-346 60-84', '#f2e2c0', 1.5);
  p.raised('M104-276Q170-190 212-124L118-122Q132-200 104-276z', '#f2e2c0', 8);
  for (const [x, height] of [
    [-100, 290],
    [96, 300],
    [0, 350],
  ] as const) {
    p.stroke(`M${x}-70V${-height}`, '#5c3420', 6);
    p.fill(`M${x} ${-height - 6}q20-6 44 8-24 0-44 10z`, '#e8352f');
    for (const tier of times(3)) {
      const [half, depth] = [50 - tier * 10, (height - 130) / 3];
      const foot = -108 - tier * depth;
      const sail = `M${x - half} ${foot}q${half} -16 ${2 * half} 0q8 ${-depth / 2} -8 ${8 - depth}h${16 - 2 * half}q4 ${depth / 2} -8 ${depth - 8}z`;
      p.raised(sail, p.fade([x - half, 0], [x + half, 0], '#e0c898', '#fffbee', '#fff0d0'), 8);
      if (tier === 0) p.fill(star(4, 18, 6, [x + 2, foot - depth / 2 - 2]), '#c9302a');
    }
  }
  p.stroke('M150-88l78-30', '#5c3420', 6);
  const hull = 'M-178-122h62v26Q20-76 172-102 150-36 100-28H-126Q-170-50-178-122z';
  p.raised(hull, '#8a4420', 14);
  p.within(hull, () => {
    p.stroke('M-180-76Q0-52 180-78', '#1d2a5a', 22);
    p.stroke('M-180-90Q0-66 180-92M-180-62Q0-38 180-64M-180-120h64', BRASS, 4);
  });
  for (const x of spread(-130, 120, 8)) p.box([x - 5, -69 - (x * x) / 2600, 10, 10], '#ffe08a');
};

export const violin: Exhibit = (p) => {
  p.at([0, 0], { angle: 0.06 }, () => {
    const half = 'M-1 0C60 2 82-34 68-76L56-92C36-96 36-126 52-132 70-176 44-204-1-204z';
    p.bothSides(() => p.raised(half, p.radial([0, -96], 120, '#f2a03a', '#c9581f', '#6b2410'), 12));
    p.bothSides(() => p.stroke('M20-124c14-8 0 40 16 46', INK, 4));
    p.fill('M-12-128-7-310H7L12-128zM-14-70h28L5-8H-5z', INK);
    p.stroke('M-22-320h44M-20-336h40', INK, 7);
    p.box([-9, -344, 18, 38], '#a8481f');
    p.outlined(oval(0, -352, 11), '#6b2410', '#d9782a', 7);
    p.box([-17, -96, 34, 5], CREAM);
    for (const x of spread(-9, 9, 4)) p.stroke(`M${x} -68 ${x * 0.5} -310`, '#fff6e0', 1);
  });
};
