// Each plant grows upward from the origin, to a height of about 100.
import { mix, shade, tint } from '../studio/colour';
import { blade, oval, polar, spread, stem } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { floret } from './flowers';

export type Plant = (p: Painter, colour: string) => void;

const STALK = '#6fa85a';

function stalk(p: Painter, joints: number, colour: string): ReturnType<typeof stem> {
  const spine = stem([0, 0], 0, 100, p.jitter(0.9), joints);
  p.line(
    spine.map(({ point }) => point),
    colour,
    1.2,
  );
  return spine;
}

export const broadLeaf: Plant = (p, colour) => {
  const leaf = 'M0 0C-40-12-34-62 0-100 34-62 40-12 0 0z';
  p.raised(
    leaf,
    p.fade([0, 0], [0, -100], shade(colour, 0.35), colour, tint(colour, 0.2)),
    12,
    0.55,
  );
  p.fill('M0 0C-40-12-34-62 0-100z', '#06202a30');
  p.within(leaf, () => {
    for (const y of spread(-4, -74, 7))
      p.bothSides(() => p.stroke(`M0 ${y}q14-6 30-26`, tint(colour, 0.4), 0.8));
  });
  p.fill(blade([0, 6], 0, 102, 1.8), tint(colour, 0.55));
};

export const fern: Plant = (p, colour) => {
  for (const { point, angle, along } of stalk(p, 17, colour).slice(2)) {
    const length = 27 * Math.sin(0.7 + along * 2.2);
    const pinnae = [-1, 1].map((side) => blade(point, angle + side, length, 4));
    p.raised(pinnae.join(''), mix(colour, '#8fe0a0', along * 0.25), 3, 0.6);
  }
};

export const sprig: Plant = (p, colour) => {
  stalk(p, 10, tint(colour, 0.2)).forEach(({ point, angle, along }, at) => {
    const heading = angle + (along === 1 ? 0 : at % 2 ? 0.75 : -0.75);
    p.raised(
      blade(point, heading, 31 - along * 8, 11),
      mix(colour, '#a8e87f', along * p.between(0.1, 0.35)),
      5,
    );
    p.line([point, polar(heading, 20, point)], shade(colour, 0.3), 0.5);
  });
};

export const berries: Plant = (p, colour) => {
  stalk(p, 13, '#8a6a45')
    .slice(3)
    .forEach(({ point, angle }, at) => {
      const [x, y] = polar(angle + (at % 2 ? 0.9 : -0.9), p.between(8, 15), point);
      p.line([point, [x, y]], '#8a6a45', 0.9);
      p.raised(
        oval(x, y, 5.2),
        p.radial([x - 2, y - 2], 8, tint(colour, 0.6), colour, shade(colour, 0.35)),
        4,
      );
    });
};

export const forgetMeNot: Plant = (p, colour) => {
  stalk(p, 14, STALK)
    .slice(4)
    .forEach(({ point, angle, along }, at) => {
      const tip = polar(angle + (at % 2 ? 0.9 : -0.9), p.between(12, 24) * (1.3 - along), point);
      p.line([point, tip], STALK, 0.8);
      p.at(tip, { scale: 0.105 - along * 0.035, angle: at }, () => floret(p, colour));
    });
};

export const delphinium: Plant = (p, colour) => {
  for (const { point, angle, along } of stalk(p, 11, STALK).slice(2).reverse()) {
    for (const side of along > 0.85 ? [0] : [-1.4, 1.4]) {
      const centre = polar(angle + side + p.jitter(0.5), 10 - along * 7, point);
      p.at(centre, { scale: 0.125 - along * 0.085, angle: p.jitter(3) }, () =>
        floret(p, p.vary(colour, 0.2)),
      );
    }
  }
};

export const foxglove: Plant = (p, colour) => {
  stalk(p, 13, STALK)
    .slice(3)
    .forEach(({ point, angle, along }, at) => {
      p.at(point, { angle: angle + (at % 2 ? 0.7 : -0.7), scale: 1.3 - along * 0.85 }, () => {
        p.raised(
          'M-2 0C-7 6-5 14-8 21H8C5 14 7 6 2 0z',
          p.fade([-7, 0], [7, 0], tint(colour, 0.45), colour, shade(colour, 0.2)),
          4,
        );
        p.outlined(oval(0, 21, 7.5, 4), shade(colour, 0.4), tint(colour, 0.7), 1.5);
        for (const x of [-3, 0, 3]) p.disc([x, 22 + p.jitter(1)], 0.8, '#fff6e0');
      });
    });
};
