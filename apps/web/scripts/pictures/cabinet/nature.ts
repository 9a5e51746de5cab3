import { butterfly } from '../motifs/butterfly';
import { foliage } from '../motifs/trees';
import { CREAM, INK, mix, palette, shade, tint } from '../studio/colour';
import {
  arch,
  around,
  blade,
  oval,
  polar,
  rectangle,
  spread,
  stem,
  times,
  type Box,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRASS, glass, plank, solid, WALNUT, type Exhibit } from './materials';

const LEAF = '#4fa84f';

function pot(p: Painter, colour: string): void {
  solid(p, 'M-42 0-56-76h-6v-20H62v20h-6L42 0z', colour, 64);
  p.stroke(`M-48-44${'l8-12 8 12'.repeat(6)}M-55-76H55`, CREAM, 3.5);
  for (const x of spread(-32, 32, 5)) p.disc([x, -26], 3.5, CREAM);
}

export const cactus: Exhibit = (p) => {
  for (const [x, y, angle, scale] of [
    [-52, -236, -0.5, 0.55],
    [38, -240, 0.2, 0.62],
    [-18, -176, -0.6, 0.75],
    [16, -180, 0.45, 0.75],
    [0, -84, 0, 1.05],
  ] as const) {
    p.at([x, y], { angle, scale }, () => {
      solid(p, 'M0 4C-62-30-52-110 0-110S62-30 0 4z', LEAF, 60);
      for (const point of p.scatter([-20, -88, 30, 56], 19)) p.disc(point, 2.4, CREAM);
      if (scale < 0.7)
        for (const lean of spread(-1.1, 1.1, 6))
          p.fill(blade([0, -104], lean, 48, 13), p.vary('#ff4f8a', 0.3));
    });
  }
  pot(p, '#d9683a');
};

export function pottedPlant(glaze: string, bloom: string): Exhibit {
  return (p) => {
    for (const angle of p.shuffled(spread(-0.6, 0.6, 7))) {
      const joints = stem(
        [0, -90],
        angle * 0.5,
        p.between(190, 250) - Math.abs(angle) * 90,
        angle * 1.4,
        7,
      );
      p.line(
        joints.map(({ point }) => point),
        shade(LEAF, 0.2),
        4,
      );
      joints
        .slice(1, -1)
        .forEach((joint, at) =>
          p.raised(
            blade(joint.point, joint.angle + (at % 2 ? 0.9 : -0.9), 50, 20),
            p.vary(LEAF, 0.3),
            6,
          ),
        );
      const head = joints.at(-1)!.point;
      p.raised(
        around(9)
          .map((turn) => blade(head, turn, 32, 13))
          .join(''),
        p.vary(bloom, 0.2),
        6,
      );
      p.disc(head, 8, '#7a3d1f');
    }
    pot(p, glaze);
  };
}

export const bonsai: Exhibit = (p) => {
  p.stroke('M-6-40C-50-100 50-120 0-200', '#6b4028', 24);
  p.stroke('M6-134Q50-150 80-170M-8-104Q-50-130-80-160', '#6b4028', 10);
  for (const centre of [
    [-86, -176],
    [86, -190],
    [-38, -250],
    [40, -256],
    [0, -290],
    [0, -226],
  ] as const)
    foliage(p, centre, 42, '#f78fb8', 130);
  solid(p, 'M-76 0v-8l-18-38H94L76-8V0z', '#1f7a8c', 100);
  p.stroke(`M-66-22${'q11-14 22 0'.repeat(6)}`, CREAM, 3);
};

export const toadstools: Exhibit = (p) => {
  for (const [x, scale, angle] of [
    [6, 1.25, 0.04],
    [-44, 0.72, -0.16],
    [48, 0.52, 0.2],
  ] as const) {
    p.at([x, -26], { scale, angle }, () => {
      solid(p, 'M-15 0Q-6-60-9-120H9Q8-60 17 0z', '#f7e8c8', 24);
      solid(p, 'M-56-112C-50-186 50-186 56-112Q0-98-56-112z', '#e8302a', 70);
      for (const [left, top] of [
        [-36, -124],
        [-16, -148],
        [-6, -120],
        [14, -152],
        [22, -128],
        [42, -120],
      ] as const)
        p.fill(oval(left, top, 7, 5), CREAM);
    });
  }
  for (const x of spread(-66, 66, 7)) foliage(p, [x, -30], 17, LEAF, 26);
  glass(p, arch([-92, -290, 184, 270]) + oval(0, -304, 14), 'M-74-130v-66q2-50 44-70');
  plank(p, [-104, -22, 208, 22], WALNUT);
};

export function crystals(colour: string): Exhibit {
  return (p) => {
    p.glow([0, -80], 150, colour, 0.6);
    for (const [angle, length] of [
      [0.05, 210],
      [-0.36, 160],
      [0.42, 150],
      [-0.8, 100],
      [0.85, 96],
      [-0.1, 90],
    ] as const) {
      p.at([angle * 14, -10], { angle }, () => {
        p.raised(`M-14 0-24 ${36 - length} 0 ${-length} 24 ${36 - length} 14 0z`, colour, 10);
        p.fill(`M-14 0-24 ${36 - length} 0 ${-length}-7 ${42 - length}-4 0z`, tint(colour, 0.55));
        p.fill(`M14 0 24 ${36 - length} 0 ${-length} 10 ${42 - length} 6 0z`, shade(colour, 0.3));
      });
    }
    solid(p, 'M-66 0l12-24 30-8 40 4 36-2L68 0z', '#7a7088', 66);
  };
}

export const ammonite: Exhibit = (p) => {
  p.stroke('M-44-3H44M0-3v-30', BRASS, 7);
  for (const along of spread(0, 1, 96)) {
    const radius = 62 * Math.exp(-3 * (1 - along));
    const angle = along * 19 - 2.6;
    p.at(polar(angle, radius, [8, -108]), { angle, scale: radius / 62 }, () =>
      p.outlined(
        oval(0, 0, 13, 31),
        mix('#fbe8c4', '#d9772f', Math.round(along * 95) % 3 ? 0.1 : 0.9),
        '#8a4a26',
        1.4,
      ),
    );
  }
};

function frame(p: Painter, box: Box, ground: string): void {
  p.raised(rectangle(box), ground, 18, 0.6);
  p.stroke(rectangle(box), shade(BRASS, 0.25), 16);
  p.stroke(rectangle(box), BRASS, 9);
  p.context.setLineDash([0.1, 9]);
  p.stroke(rectangle(box), tint(BRASS, 0.7), 5);
  p.context.setLineDash([]);
}

export const butterflies: Exhibit = (p) => {
  frame(p, [-160, -340, 320, 328], '#f7ecd0');
  const wings = p.deck(palette('#2f9fff #ff8a1f #3fd0a0 #ffd23f #f2609f'));
  for (const [x, y, scale] of [
    [-78, -276, 0.62],
    [78, -276, 0.62],
    [0, -182, 0.85],
    [-82, -84, 0.58],
    [82, -84, 0.58],
  ] as const) {
    p.at([x, y], { scale }, () => butterfly(p, wings(), CREAM));
  }
};

export const beetles: Exhibit = (p) => {
  frame(p, [-96, -336, 192, 324], '#e8f0dc');
  const shell = p.deck(palette('#1fa86a #2f6cf0 #e8402a #e8a81f #8a3fd0 #19b0c0'));
  for (const at of times(6)) {
    const [centre, colour]: [Point, string] = [
      [at % 2 ? 44 : -44, -276 + Math.floor(at / 2) * 102],
      shell(),
    ];
    const girth = p.between(17, 25);
    p.at(centre, {}, () =>
      p.bothSides(() => {
        p.stroke('M10-14l16-8 4-12M14 2l18 0 5 10M12 16l16 10 0 14M3-30q4-12 13-14', INK, 2.4);
        p.fill(oval(0, -26, 8) + oval(0, -15, 14, 10), shade(colour, 0.45));
        p.outlined(
          `M0-10H${girth - 6}C${girth + 4} 0 ${girth} 34 0 36z`,
          p.radial([8, 2], 34, tint(colour, 0.6), colour, shade(colour, 0.4)),
          INK,
          1.2,
        );
        if (at % 3 === 0) p.fill(oval(10, 4, 3.5) + oval(8, 20, 3), INK);
      }),
    );
  }
};

export const goldfish: Exhibit = (p) => {
  const bowl = 'M-56 0C-140-50-126-170-66-204l-8-14H74l-8 14C126-170 140-50 56 0z';
  p.within(bowl, () => {
    p.box([-130, -168, 260, 170], p.fade([0, -168], [0, 0], '#8fe8f0', '#1f8fc0'));
    for (const x of [-64, -44, 52, 70])
      p.stroke(`M${x} 0q-14-26 0-48t0-${p.between(30, 60)}`, p.vary('#1f8a4f', 0.3), 8);
    for (const point of p.scatter([-80, -20, 160, 20], 13))
      p.disc(point, 8, p.pick([CREAM, '#f2b134', '#e8687a', '#6b5fb0']));
  });
  for (const angle of [-1.1, -1.55, -2]) p.fill(blade([-20, -100], angle, 58, 18), '#ffb04a');
  p.fill(`${blade([-30, -100], 1.57, 92, 50)}M-4-118q10-26 34-4z`, '#ff6a14');
  p.outlined(oval(42, -104, 4), INK, CREAM, 2);
  for (const y of [-124, -140, -158]) p.stroke(oval(72 + p.jitter(5), y, 4), CREAM, 2);
  glass(p, bowl, 'M-96-90q-4-50 26-86');
};
