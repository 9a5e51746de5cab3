// Each coral grows upward from the origin, to a height of about 100.
import { mix, shade, tint } from '../studio/colour';
import {
  blade,
  blob,
  around,
  oval,
  polar,
  polyline,
  seedHead,
  spread,
  stem,
  times,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';

export type Coral = (p: Painter, colour: string) => void;

/** The limbs of a forking growth, by generation. */
function forks(p: Painter, generations: number, length: number, fanOut: number): string[] {
  const limbs = times(generations).map(() => '');
  const grow = (from: Point, angle: number, generation: number): void => {
    if (generation === generations) return;
    const reach = length * 0.86 ** generation * p.between(0.75, 1.2);
    const to = polar(angle, reach, from);
    limbs[generation] += `M${from}Q${polar(angle + p.jitter(0.5), reach / 2, from)} ${to}`;
    for (const side of [-1, 1]) {
      if (generation < 2 || p.chance(0.85))
        grow(to, angle * 0.88 + side * fanOut * p.between(0.6, 1.3), generation + 1);
    }
  };
  for (const angle of [-0.75, 0, 0.75]) grow([0, 0], angle, 0);
  return limbs;
}

export const staghorn: Coral = (p, colour) => {
  const limbs = forks(p, 4, 34, 0.42);
  limbs.forEach((shape, age) => p.stroke(shape, shade(colour, 0.5), 11.5 - age * 1.5));
  limbs.forEach((shape, age) =>
    p.stroke(shape, mix(shade(colour, 0.25), tint(colour, 0.3), age / 3), 9.5 - age * 1.5),
  );
  p.context.setLineDash([0.1, 4.5]);
  p.stroke(limbs.join(''), tint(colour, 0.7), 1.8);
  p.context.setLineDash([]);
};

export const seaFan: Coral = (p, colour) => {
  forks(p, 7, 27, 0.36).forEach((shape, age) =>
    p.stroke(shape, tint(shade(colour, 0.2), age * 0.06), 4.6 * 0.76 ** age),
  );
};

export const tubeSponge: Coral = (p, colour) => {
  for (const lean of [0.1, -0.22, 0.36, -0.5, 0.62, -0.05]) {
    const height = lean === -0.05 ? 48 : p.between(80, 108) - Math.abs(lean) * 60;
    p.at([lean * 20, 0], { angle: lean * 0.7 }, () => {
      const tube = `M-5 0C-14 ${-height * 0.4} -13 ${-height * 0.8} -11 ${-height}H11C13 ${-height * 0.8} 14 ${-height * 0.4} 5 0z`;
      p.raised(tube, p.fade([-13, 0], [13, 0], tint(colour, 0.35), colour, shade(colour, 0.45)), 8);
      p.within(tube, () => {
        for (const point of p.scatter([-12, -height, 24, height], 7))
          p.disc(point, p.between(0.6, 1.4), shade(colour, 0.3));
      });
      p.outlined(oval(0, -height, 10, 4.5), shade(colour, 0.7), tint(colour, 0.5), 2.6);
    });
  }
};

export const brainCoral: Coral = (p, colour) => {
  const dome = 'M-52 0C-58-76 58-76 52 0Q0 16-52 0z';
  p.raised(dome, shade(colour, 0.45), 14);
  p.within(dome, () => {
    for (const radius of spread(6, 70, 7)) {
      const folds = Math.round(radius / 4.2) * 2 + 4;
      const ridge = blob(
        around(folds * 2).map((angle, at) =>
          polar(angle, radius + (at % 2 ? 6.5 : -6.5) + p.jitter(2), [-8, -30]),
        ),
      );
      p.stroke(ridge, colour, 5.2);
      p.stroke(ridge, tint(colour, 0.55), 1.4);
    }
    p.box([-60, -70, 120, 90], p.radial([-16, -44], 80, '#ffffff22', '#1d0f3800', '#1d0f3899'));
  });
};

export const anemone: Coral = (p, colour) => {
  p.fill('M-20 4Q-12-12-22-30H22Q12-12 20 4z', shade(colour, 0.35));
  for (const [layer, length] of [66, 54, 40, 24].entries()) {
    for (const angle of p.shuffled(spread(-1.7, 1.7, 19 - layer * 3))) {
      const arm = stem(
        [angle * 9, -26],
        angle,
        length * p.between(0.85, 1.1),
        p.jitter(0.7) - angle * 0.3,
        8,
      ).map(({ point }) => point);
      p.line(arm, shade(colour, 0.45), 6.2);
      p.line(arm, tint(colour, layer * 0.12), 4.8);
      p.disc(arm.at(-1)!, 3.2, tint(colour, 0.75));
    }
  }
};

export const plateCoral: Coral = (p, colour) => {
  p.fill('M-12 4-5-60H5L12 4z', shade(colour, 0.5));
  for (const [tier, radius] of [58, 50, 40, 27].entries()) {
    p.at([p.jitter(14), -12 - tier * 19], { stretch: 0.36, angle: p.jitter(0.16) }, () => {
      const plate = blob(
        around(26).map((angle, at) => polar(angle, radius * (at % 2 ? 1.08 : 0.9) + p.jitter(3))),
      );
      p.raised(
        plate,
        p.radial([0, 0], radius, shade(colour, 0.4), colour, tint(colour, 0.2)),
        14,
        0.6,
      );
      for (const angle of around(36))
        p.line([polar(angle, radius * 0.3), polar(angle, radius * 0.9)], shade(colour, 0.25), 1);
      p.stroke(plate, tint(colour, 0.65), 3.4);
    });
  }
};

export const polyps: Coral = (p, colour) => {
  const heart = p.pick(['#b8f04a', '#ffe03a', '#4fe8e0']);
  for (const [x, y] of seedHead(17, 44).sort((a, b) => a[1] - b[1])) {
    p.at([x, y * 0.66 - 24], { scale: p.between(0.85, 1.2), stretch: 0.85 }, () => {
      p.raised(oval(0, 0, 9), shade(colour, 0.3), 8, 0.6);
      p.fill(
        around(16)
          .map((angle) => blade(polar(angle, 5), angle, 9, 2.4))
          .join(''),
        tint(colour, 0.25),
      );
      p.outlined(oval(0, 0, 3.4), heart, shade(colour, 0.5), 1.6);
    });
  }
};

export const seaGrass: Coral = (p, colour) => {
  for (const angle of p.shuffled(spread(-0.6, 0.6, 11))) {
    const [height, phase] = [p.between(70, 125), p.between(0, 6)];
    const edge = (side: number): Point[] =>
      spread(0, 1, 16).map((up) => [
        angle * (14 + 60 * up) +
          9 * up * Math.sin(up * 7 + phase) +
          side * 4.2 * Math.sin(0.5 + up * 2.64),
        -height * up,
      ]);
    p.fill(
      polyline([...edge(-1), ...edge(1).reverse()]),
      p.fade([0, 0], [0, -height], shade(colour, 0.5), p.vary(colour, 0.2), tint(colour, 0.4)),
    );
  }
};

export function kelp(p: Painter, root: Point, height: number, curl: number, colour: string): void {
  const joints = stem(root, -curl / 2, height, curl, height / 34);
  p.line(
    joints.map(({ point }) => point),
    shade(colour, 0.2),
    7,
  );
  joints.forEach(({ point, angle, along }, index) => {
    const heading = angle + (index % 2 ? 0.7 : -0.7) + p.jitter(0.2);
    const length = 150 - along * 60;
    p.fill(blade(point, heading, length, 34), p.vary(tint(colour, along * 0.3), 0.2));
    p.line([point, polar(heading, length * 0.8, point)], shade(colour, 0.25), 2);
    p.disc(polar(heading, 10, point), 7, tint(colour, 0.5));
  });
}
