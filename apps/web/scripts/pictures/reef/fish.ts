import { CREAM, INK, shade, tint, translucent } from '../studio/colour';
import { blade, oval, spread, times, TURN, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';

/** A kind of fish. It faces right, and its body runs from -100 to 100. */
interface Species {
  /** Half the depth of its body. */
  readonly depth: number;
  readonly back: string;
  readonly belly: string;
  readonly fins: string;
  readonly forked?: boolean;
  /** How far its back fin stands out. */
  readonly sail?: number;
  readonly markings: (p: Painter) => void;
}

function bars(
  p: Painter,
  places: readonly number[],
  width: number,
  colour: string,
  edge = colour,
): void {
  for (const x of places) {
    const bar = `M${x - 10} -90Q${x + 2} -30 ${x + 6} 0T${x - 8} 90`;
    p.stroke(bar, edge, width + 7);
    p.stroke(bar, colour, width);
  }
}

function lines(p: Painter, count: number, colour: string, width: number): void {
  for (const y of spread(-66, 66, count))
    p.stroke(`M-100 ${y * 0.5 - 8}Q-10 ${y * 1.35} 56 ${y * 0.8 + 6}`, colour, width);
}

function spots(p: Painter, spacing: number, colour: string, top = -70): void {
  for (const point of p.scatter([-90, top, 150, 70 - top], spacing))
    p.disc(point, spacing * p.between(0.16, 0.3), colour);
}

export const SPECIES = {
  clown: {
    depth: 46,
    back: '#f2560f',
    belly: '#ffa030',
    fins: '#f76b15',
    markings: (p) => bars(p, [-78, -14, 46], 20, '#ffffff', INK),
  },
  tang: {
    depth: 56,
    back: '#1747d9',
    belly: '#3f8cff',
    fins: '#ffd21f',
    forked: true,
    markings: (p) =>
      p.stroke('M66-20C20-46-50-36-96 0-50-4-20 16 8 0 14-14 4-26-6-30', '#10123f', 15),
  },
  butterfly: {
    depth: 70,
    back: '#ffcf1f',
    belly: '#fffbe6',
    fins: '#ffb81f',
    markings: (p) => {
      lines(p, 11, '#e07b1a', 2.5);
      bars(p, [64], 9, INK);
      p.outlined(oval(-48, -20, 12), INK, '#ffffff', 4);
    },
  },
  emperor: {
    depth: 66,
    back: '#1b2a9e',
    belly: '#3158d9',
    fins: '#ffc21f',
    markings: (p) => {
      lines(p, 12, '#ffe03a', 4.5);
      bars(p, [52], 14, '#10123f', '#6fe0ff');
      p.disc([104, 12], 24, '#e8f6ff');
    },
  },
  idol: {
    depth: 72,
    back: '#fffbe6',
    belly: '#ffffff',
    fins: '#ffe27a',
    sail: 84,
    markings: (p) => {
      bars(p, [-22], 34, '#ffd93a');
      bars(p, [-62, 36], 24, '#1d1530');
    },
  },
  parrot: {
    depth: 44,
    back: '#0fb8a0',
    belly: '#8ff0c0',
    fins: '#f268b0',
    forked: true,
    markings: (p) => {
      for (const column of times(9)) {
        for (const y of spread(-48, 48, 7))
          p.stroke(`M${column * 15 - 80} ${y + (column % 2) * 8 - 7}q-11 7 0 14`, '#f268b0', 2.6);
      }
      p.stroke('M100 6Q74 0 58 20M84-18Q66-30 54-20', '#ffb03a', 5);
    },
  },
  grouper: {
    depth: 46,
    back: '#d91f3d',
    belly: '#ff7a4d',
    fins: '#b8174a',
    markings: (p) => spots(p, 15, '#8fe8ff'),
  },
  trigger: {
    depth: 54,
    back: '#23204a',
    belly: '#151230',
    fins: '#bfe86a',
    markings: (p) => {
      spots(p, 27, '#ffffff', 8);
      p.fill(oval(-8, -50, 48, 26), '#ffd21f');
      bars(p, [90], 9, '#ff9a1f');
    },
  },
  gramma: {
    depth: 36,
    back: '#a82ad9',
    belly: '#e055e0',
    fins: '#ffc21f',
    markings: (p) =>
      p.box([-100, -50, 130, 100], p.fade([-30, 0], [30, 0], '#ffc21f', '#ffc21f00')),
  },
  anthias: {
    depth: 36,
    back: '#ff6a3d',
    belly: '#ffc08a',
    fins: '#ff8fa8',
    forked: true,
    markings: (p) => p.stroke('M72-2 24 16', '#c850e0', 5),
  },
  snapper: {
    depth: 38,
    back: '#ffd21f',
    belly: '#fff8c8',
    fins: '#ffc21f',
    forked: true,
    markings: (p) => lines(p, 8, '#4fb8f0', 4),
  },
  sardine: {
    depth: 24,
    back: '#4f9fe0',
    belly: '#ffffff',
    fins: '#bfe6f7',
    forked: true,
    sail: 12,
    markings: (p) => p.stroke('M-90 0Q0-10 60-4', '#1b4f9e', 4),
  },
} satisfies Record<string, Species>;

function fin(p: Painter, shape: string, root: Point, colour: string): void {
  p.fill(shape, p.radial(root, 130, shade(colour, 0.15), colour, tint(colour, 0.45)));
  p.within(shape, () => {
    for (const angle of spread(0, TURN, 44))
      p.fill(blade(root, angle, 260, 2.6), translucent(shade(colour, 0.6), 0.4));
  });
}

export function fish(
  p: Painter,
  species: Species,
  at: Point,
  length: number,
  facesLeft: boolean,
  angle = p.jitter(0.25),
): void {
  const { depth, back, belly, fins, forked, sail = 26 } = species;
  p.at(at, { scale: length / 250, mirror: facesLeft, angle }, () => {
    fin(
      p,
      forked
        ? 'M-86 0Q-110-40-158-50-130-14-128 0-130 14-158 50-110 40-86 0z'
        : 'M-84 0Q-110-34-140-38-156 0-140 38-110 34-84 0z',
      [-80, 0],
      fins,
    );
    fin(
      p,
      `M50 ${-depth * 0.7}Q10 ${-depth - sail * 1.4} -74 ${-depth * 0.6 - sail}Q${sail * 0.7 - 84} ${-depth * 0.7} -70 -12z`,
      [30, 0],
      fins,
    );
    fin(
      p,
      `M8 ${depth * 0.8}Q-30 ${depth + 34} -78 ${depth * 0.6 + 18}L-70 10zM42 ${depth * 0.7}q-6 30-30 38l4-40z`,
      [20, 0],
      fins,
    );
    const body = `M104 6C84-12 64 ${-depth} 6 ${-depth}S-72-18-98-12V12C-72 18-52 ${depth} 6 ${depth}S84 24 104 6z`;
    p.raised(body, p.fade([0, -depth * 0.6], [0, depth], back, belly), length / 18, 0.3);
    p.within(body, () => {
      species.markings(p);
      p.box(
        [-100, -depth, 210, 2 * depth],
        p.fade([0, -depth], [0, depth], '#ffffff40', '#ffffff00', '#0a1a5000', '#0a1a5048'),
      );
      p.stroke('M48-20Q36 2 48 26M104 7l-13 3', '#1d153066', 2.5);
    });
    fin(p, 'M34 10Q10-6-8 4-6 26 10 32z', [36, 10], fins);
    p.disc([70, -7], 9, CREAM);
    p.disc([71, -7], 6, INK);
    p.disc([73, -9.5], 2, '#ffffff');
  });
}
