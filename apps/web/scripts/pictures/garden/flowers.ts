// Each flower faces the viewer from the origin, with a radius of about 100.
import { CREAM, INK, mix, shade, tint, translucent } from '../studio/colour';
import { around, blade, blob, oval, polar, seedHead, spread } from '../studio/geometry';
import type { Painter } from '../studio/painter';

export type Flower = (p: Painter, colour: string) => void;

/** Petals that point up, 100 long and 100 wide. */
const PETALS = {
  pointed: 'M0 0C-70-40-56-76 0-100 56-76 70-40 0 0z',
  round: 'M0 0C-60-30-76-100 0-100S60-30 0 0z',
  notched: 'M0 0C-30-24-62-62-44-92Q-30-100-20-93 0-106 20-93 30-100 44-92C62-62 30-24 0 0z',
  ruffled:
    'M0 0C-40-14-62-56-48-80-44-94-28-90-20-97-10-104-2-96 6-99 22-104 26-92 36-92 66-76 50-16 0 0z',
};

interface Whorl {
  readonly shape: keyof typeof PETALS;
  readonly count: number;
  readonly length: number;
  readonly width: number;
  /** From the base of a petal to its tip. */
  readonly colours: readonly string[];
  readonly veins?: number;
  readonly start?: number;
}

function whorl(
  p: Painter,
  { shape, count, length, width, colours, veins = 0, start = p.jitter(3) }: Whorl,
): void {
  for (const angle of p.shuffled(around(count, start))) {
    const stretch = (length / width) * p.between(0.94, 1.05);
    p.at([0, 0], { angle: angle + p.jitter(0.4 / count), scale: width / 100, stretch }, () => {
      p.raised(PETALS[shape], p.fade([0, -10], [0, -100], ...colours), 4 + width / 12, 0.45);
      for (const x of veins > 1 ? spread(-30, 30, veins) : veins === 1 ? [0] : []) {
        p.stroke(
          `M0-8Q${x * 0.8} -44 ${x} ${Math.abs(x) * 0.3 - p.between(72, 88)}`,
          translucent(shade(colours[0]!, 0.1), 0.35),
          110 / width,
        );
      }
    });
  }
}

function seeds(p: Painter, radius: number, inner: string, outer: string): void {
  p.raised(oval(0, 0, radius), shade(outer, 0.55), 6);
  const count = Math.round(radius * 4.5);
  seedHead(count, radius * 0.95).forEach((point, at) =>
    p.disc(point, (radius * 0.72) / Math.sqrt(count), mix(inner, outer, at / count)),
  );
}

function stamens(p: Painter, count: number, length: number, thread: string, pollen: string): void {
  for (const angle of around(count)) {
    const tip = polar(angle + p.jitter(0.1), length * p.between(0.75, 1.05));
    p.line([[0, 0], tip], thread, 1.2);
    p.disc(tip, 2.3, pollen);
  }
}

export const dahlia: Flower = (p, colour) => {
  for (const [ring, length] of [100, 85, 69, 53, 38, 24].entries()) {
    const colours = [
      shade(colour, 0.5),
      shade(colour, ring * 0.04),
      tint(colour, 0.55 - ring * 0.07),
    ];
    whorl(p, {
      shape: 'pointed',
      count: 18 - ring * 2,
      length,
      width: 36 - ring * 3.4,
      colours,
      veins: 1,
    });
  }
  seeds(p, 8, '#ffe08a', colour);
};

export const peony: Flower = (p, colour) => {
  for (const [ring, length] of [100, 84, 66, 49, 33].entries()) {
    const colours = [
      shade(colour, 0.4),
      shade(colour, 0.25),
      shade(colour, 0.1),
      tint(colour, 0.8 - ring * 0.06),
    ];
    whorl(p, {
      shape: 'ruffled',
      count: ring < 3 ? 8 : 6,
      length,
      width: length * 0.82,
      colours,
      veins: 4,
    });
  }
  stamens(p, 22, 16, '#f2a81f', '#ffe066');
};

export const rose: Flower = (p, colour) => {
  for (const turn of spread(0, 1, 27)) {
    const size = 1 - turn ** 0.85 * 0.9;
    p.at([0, 0], { angle: turn * 26 * 2.4, scale: size }, () => {
      const petal = 'M-62-20C-84-64-44-96-12-95Q0-103 12-95C44-96 84-64 62-20 30 16-30 16-62-20z';
      p.raised(
        petal,
        p.radial([0, 0], 100, shade(colour, 0.6), shade(colour, 0.15), tint(colour, 0.32)),
        7,
        0.5,
      );
      p.stroke(
        'M-66-46C-60-82-30-95-12-95Q0-103 12-95C30-95 60-82 66-46',
        tint(colour, 0.6),
        1.6 / size,
      );
    });
  }
};

export const poppy: Flower = (p, colour) => {
  whorl(p, {
    shape: 'ruffled',
    count: 4,
    length: 100,
    width: 132,
    colours: [shade(colour, 0.6), shade(colour, 0.1), colour],
    veins: 9,
    start: 0,
  });
  whorl(p, {
    shape: 'ruffled',
    count: 4,
    length: 82,
    width: 104,
    colours: [INK, colour, colour, tint(colour, 0.3)],
    veins: 9,
    start: 0.8,
  });
  stamens(p, 44, 32, INK, '#fff0c0');
  p.raised(oval(0, 0, 14), '#a8c878', 5);
  for (const angle of around(9)) p.fill(blade([0, 0], angle, 14, 2), '#3a3050');
};

export const sunflower: Flower = (p) => {
  for (const length of [102, 90])
    whorl(p, {
      shape: 'pointed',
      count: 21,
      length,
      width: 25,
      colours: ['#a8400f', '#f29a12', '#ffdd45'],
      veins: 1,
    });
  seeds(p, 43, '#9aa83a', '#c9792a');
};

export const daisy: Flower = (p, colour) => {
  for (const length of [100, 90])
    whorl(p, {
      shape: 'round',
      count: 15,
      length,
      width: 22,
      colours: [colour, CREAM, '#ffffff'],
      veins: 1,
    });
  seeds(p, 25, '#f28a12', '#ffd93a');
};

export const cosmos: Flower = (p, colour) => {
  whorl(p, {
    shape: 'notched',
    count: 8,
    length: 100,
    width: 66,
    colours: [shade(colour, 0.45), colour, tint(colour, 0.55)],
    veins: 5,
  });
  seeds(p, 19, '#c9600f', '#ffd93a');
};

export const lily: Flower = (p, colour) => {
  for (const [start, width] of [
    [0, 46],
    [Math.PI / 3, 58],
  ] as const) {
    whorl(p, {
      shape: 'pointed',
      count: 3,
      length: 116,
      width,
      colours: ['#e8f08a', colour, colour, tint(colour, 0.85)],
      veins: 3,
      start,
    });
  }
  for (const angle of around(6)) {
    for (const distance of spread(28, 70, 12))
      p.disc(polar(angle + p.jitter(0.24), distance), p.between(0.9, 2), shade(colour, 0.65));
    const tip = polar(angle + 0.5, 46);
    p.stroke(`M0 0Q${polar(angle + 0.15, 28)} ${tip}`, '#eaf5c0', 2.2);
    p.at(tip, { angle }, () => p.raised(oval(0, 0, 8, 3), '#8a3010', 3));
  }
};

export const hydrangea: Flower = (p, colour) => {
  p.raised(oval(0, 0, 88), shade(colour, 0.5), 14);
  for (const [x, y] of seedHead(44, 88).reverse()) {
    const floret = p.vary(tint(colour, Math.max(0, 0.3 - (x + y) / 330)), 0.22);
    p.at([x, y], {}, () =>
      whorl(p, {
        shape: 'pointed',
        count: 4,
        length: 21,
        width: 23,
        colours: [tint(floret, 0.6), floret, floret],
      }),
    );
    p.disc([x, y], 2.2, '#fff3b0');
  }
};

export const passionFlower: Flower = (p, colour) => {
  whorl(p, {
    shape: 'round',
    count: 10,
    length: 100,
    width: 40,
    colours: ['#9fc88a', '#e8f0d0', '#ffffff'],
    veins: 3,
  });
  const corona = around(64).map((angle) => blade([0, 0], angle, p.between(70, 80), 2.6));
  p.raised(corona.join(''), p.radial([0, 0], 78, INK, '#5a1050', '#ffffff', colour, colour), 4);
  p.disc([0, 0], 15, '#c8dc7a');
  for (const angle of around(5))
    p.at([0, 0], { angle }, () => p.raised('M-2 0v-22h-9v-7h22v7h-9V0z', '#e8e060', 3));
  for (const angle of around(3)) p.line([[0, 0], polar(angle, 17)], '#5a1050', 5.5);
};

export const morningGlory: Flower = (p, colour) => {
  const trumpet = blob(
    around(20).map((angle, at) => polar(angle, [104, 98, 86, 98][at % 4]! + p.jitter(2))),
  );
  p.raised(
    trumpet,
    p.radial([0, 0], 100, '#ffe066', '#ffffff', tint(colour, 0.2), colour, shade(colour, 0.1)),
    12,
  );
  for (const angle of around(5, Math.PI / 5))
    p.fill(blade(polar(angle, 30), angle, 60, 6), translucent(shade(colour, 0.5), 0.4));
  for (const angle of around(40))
    p.fill(blade(polar(angle, 18), angle, p.between(30, 62), 1.4), '#ffffff66');
  for (const angle of around(5))
    p.fill(blade(polar(angle, 20), angle, 78, 8), translucent('#c9308c', 0.55));
  stamens(p, 5, 9, CREAM, '#ffffff');
};

/** A small five-petalled flower, for sprays. */
export const floret: Flower = (p, colour) => {
  p.raised(
    around(5)
      .map((angle) => oval(...polar(angle, 56), 42))
      .join(''),
    p.radial([0, 0], 100, tint(colour, 0.8), colour, colour),
    4,
  );
  p.disc([0, 0], 24, '#ffc21f');
};
