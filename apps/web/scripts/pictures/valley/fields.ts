import { broadleaf, foliage } from '../motifs/trees';
import { CREAM, palette, shade, tint } from '../studio/colour';
import { blade, HEIGHT, lerp, oval, polyline, spread, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { cow, haystack, sheep } from './farm';

export interface Hill {
  readonly crest: (x: number) => number;
  /** How far down its fields reach. */
  readonly depth: number;
  /** How large things are at its distance. */
  readonly scale: number;
}

/** A field's ground: `across` runs from its left hedge to its right, and `down` from its top. */
type Ground = (across: number, down: number) => Point;
type Crop = (p: Painter, ground: Ground, scale: number) => void;

function outline(ground: Ground): Point[] {
  const steps = spread(0, 1, 16);
  return [
    ...steps.map((at) => ground(at, 0)),
    ...steps.map((at) => ground(1, at)),
    ...steps.map((at) => ground(1 - at, 1)),
    ...steps.map((at) => ground(0, 1 - at)),
  ];
}

function soil(p: Painter, ground: Ground, colour: string): void {
  p.fill(
    polyline(outline(ground)),
    p.fade(ground(0.3, 0), ground(0.6, 1), tint(colour, 0.25), colour, shade(colour, 0.14)),
  );
}

function grid(ground: Ground, columns: number, rows: number): Point[] {
  return spread(0.5 / rows + 0.06, 1 - 0.4 / rows, rows).flatMap((down) =>
    spread(0.6 / columns, 1 - 0.6 / columns, columns).map((across) => ground(across, down)),
  );
}

function furrows(earth: string, ...stripes: string[]): Crop {
  return (p, ground, scale) => {
    soil(p, ground, earth);
    const level = p.chance(0.5);
    spread(0.05, 0.95, level ? 8 : 13).forEach((row, at) => {
      const furrow = spread(0, 1, 16).map((along) =>
        level ? ground(along, row) : ground(row, along),
      );
      const colour = stripes[at % stripes.length]!;
      p.line(furrow, colour, 9 * scale);
      for (const [x, y] of furrow)
        p.disc(
          [x + p.jitter(4), y + p.jitter(4)],
          p.between(1.5, 4) * scale,
          p.chance(0.5) ? tint(colour, 0.45) : shade(colour, 0.3),
        );
    });
  };
}

function rowsOf(earth: string, plant: string, columns: number, rows: number): Crop {
  return (p, ground, scale) => {
    soil(p, ground, earth);
    for (const point of grid(ground, columns, rows))
      foliage(p, point, (110 / rows) * scale * 0.75, plant, 16);
  };
}

function grass(p: Painter, ground: Ground, scale: number, colour: string): void {
  soil(p, ground, colour);
  for (const [x, y] of grid(ground, 13, 8)) {
    const root: Point = [x + p.jitter(10 * scale), y + p.jitter(8 * scale)];
    p.fill(
      [-0.5, 0, 0.5].map((angle) => blade(root, angle, 15 * scale, 2.4 * scale)).join(''),
      p.chance(0.5) ? shade(colour, 0.22) : tint(colour, 0.45),
    );
  }
}

function dotted(colour: string, thing: (p: Painter) => void): Crop {
  return (p, ground, scale) => {
    grass(p, ground, scale, colour);
    for (const [x, y] of grid(ground, 3, 2)) {
      if (p.chance(0.85))
        p.at(
          [x + p.jitter(22 * scale), y + p.jitter(12 * scale)],
          { scale, mirror: p.chance(0.5) },
          () => thing(p),
        );
    }
  };
}

function meadow(colour: string, petals: string, heart: string): Crop {
  return (p, ground, scale) => {
    grass(p, ground, scale, colour);
    for (const [x, y] of grid(ground, 12, 7)) {
      p.outlined(
        oval(x + p.jitter(8 * scale), y + p.jitter(8 * scale), 4.4 * scale),
        heart,
        p.vary(petals, 0.15),
        5 * scale,
      );
    }
  };
}

function orchard(colour: string, leaves: string): Crop {
  return (p, ground, scale) => {
    grass(p, ground, scale, colour);
    for (const [x, y] of grid(ground, 4, 3)) broadleaf(p, [x, y + 12 * scale], 66 * scale, leaves);
  };
}

const CROPS: readonly Crop[] = [
  furrows('#8a4a2a', '#b8743f'),
  furrows('#f2c03a', '#d9922a', '#ffe27a'),
  furrows('#4f8a3f', '#e8402f', '#ffd23f', '#f78fb0'),
  furrows('#a8c84a', '#4f9a45'),
  furrows('#d9702f', '#f2a54a', '#a8432a'),
  rowsOf('#c9b06a', '#8a62d0', 11, 7),
  rowsOf('#9a5a34', '#7fc05a', 8, 5),
  rowsOf('#e8c870', '#b8353a', 9, 5),
  dotted('#6fb048', sheep),
  dotted('#3f9a6a', cow),
  dotted('#f0cc5a', haystack),
  meadow('#4f9040', '#ffc81f', '#6b3418'),
  meadow('#a8b845', '#e8302a', '#2a1430'),
  meadow('#2f8a7a', CREAM, '#f2b134'),
  orchard('#b8c850', '#e8622a'),
  orchard('#5fa070', '#f2b82a'),
];

/** Divides a hill into hedged fields that bend with its slope. */
export function patchwork(p: Painter, { crest, depth, scale }: Hill): void {
  const crop = p.deck(CROPS);
  const skyline = spread(0, WIDTH, 120).map((x): Point => [x, crest(x)]);
  p.raised(`${polyline(skyline)}V${HEIGHT}H0z`, '#4f8a48', 40, 0.5);

  const rows = Math.round(depth / (150 * scale));
  for (let row = 0; row < rows; row++) {
    for (let left = -p.between(150, 300); left < WIDTH + 200;) {
      const [start, width] = [left, p.between(270, 390) * scale];
      const ground: Ground = (across, down) => {
        const [x, drop] = [lerp(start, start + width, across), ((row + down) / rows) * depth];
        const bent =
          x +
          drop *
            (0.4 * Math.tanh((crest(x + 220) - crest(x - 220)) / 160) + (x - WIDTH / 2) / 2600);
        // Lower fields lie flatter than the crest.
        const level = (crest(bent - 260) + crest(bent) + crest(bent + 260)) / 3;
        return [bent, lerp(crest(bent), level, drop / depth) + drop];
      };
      p.within(polyline(outline(ground)), () => crop()(p, ground, scale));
      const hedge = p.pick(palette('#2a6b45 #3f7a38 #1f5c50 #7a7a2a'));
      p.line(outline(ground), shade(hedge, 0.2), 5 * scale);
      for (const point of outline(ground).slice(row === 0 ? 48 : 0)) {
        if (p.chance(0.55)) foliage(p, point, p.between(7, 12) * scale, hedge, 9);
      }
      left += width;
    }
  }
}
