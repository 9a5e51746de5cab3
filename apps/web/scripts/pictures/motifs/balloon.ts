import { mix, shade, tint } from '../studio/colour';
import { lerp, oval, polyline, spread, star, times, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { person } from './people';

const GORES = 12;

/** How the cloth is sewn: the number of bands, how far a seam is shifted, and each panel's colour. */
interface Pattern {
  readonly bands: number;
  readonly shift: (seam: number, band: number) => number;
  readonly colour: (gore: number, band: number) => number;
  readonly emblem?: (size: number) => string;
}

export const PATTERNS = {
  chevrons: { bands: 11, shift: (seam) => (seam % 2) * 0.9, colour: (_, band) => band + 2 },
  stairs: { bands: 13, shift: () => 0, colour: (gore, band) => gore + band + 2 },
  spiral: { bands: 8, shift: (seam) => (seam - GORES / 2) * 0.45, colour: (_, band) => band + 8 },
  stripes: {
    bands: 9,
    shift: () => 0,
    colour: (gore, band) => (band === 4 ? 2 : band === 7 ? 3 : gore % 2),
    emblem: (size) => oval(0, 0, size * 0.6),
  },
  harlequin: {
    bands: 12,
    shift: (seam, band) => ((seam + band) % 2 === 0 ? 0.5 : -0.5),
    colour: (_, band) => (band % 2 === 0 ? 0 : 1 + (Math.floor(band / 2 + 3) % 3)),
  },
  stars: {
    bands: 9,
    shift: (seam) => (seam % 2) * 0.15,
    colour: (gore, band) =>
      band === 4
        ? 0
        : band === 3 || band === 5
          ? 1 + (gore % 2) * 2
          : band === 1 || band === 7
            ? gore % 2
            : 2 + (gore % 2),
    emblem: (size) => star(5, size, size * 0.45),
  },
  peaks: {
    bands: 14,
    shift: () => 0,
    colour: (gore, band) => Math.floor((band + 4 + Math.abs((gore % 6) - 3)) / 2),
  },
} satisfies Record<string, Pattern>;

/** A point on an envelope of radius 100. `down` runs from its crown at 0 to its mouth at 1. */
function surface(seam: number, down: number): Point {
  const t = Math.min(1, Math.max(0, down));
  const [shoulder, sweep] = [0.66, 2.2];
  const taper = (t - shoulder) / (1 - shoulder);
  const radius = t < shoulder ? 100 * Math.sin((t / shoulder) * sweep) : lerp(80.85, 19, taper);
  const y = t < shoulder ? -96 * Math.cos((t / shoulder) * sweep) : lerp(56.5, 132, taper);
  const turn = (seam / GORES - 0.5) * Math.PI;
  return [radius * Math.sin(turn), y - radius * 0.1 * Math.cos(turn) * Math.min(1, t * 3)];
}

function seamLine(seam: number, from: number, to: number): Point[] {
  return spread(from, to, 4 + Math.abs(to - from) * 36).map((down) => surface(seam, down));
}

function basket(p: Painter): void {
  p.stroke('M-18 131-13 166M18 131 13 166M-7 130-5 166M7 130 5 166', '#43293a', 0.9);
  p.glow([0, 136], 30, '#ffd070', 0.9);
  p.fill('M0 148C-7 142-2 136 0 126 2 136 7 142 0 148z', '#fff3b0');
  for (const x of [-8, 0, 8]) person(p, [x, 177], 24);
  p.box([-14, 165, 28, 20], p.fade([-14, 0], [14, 0], '#d9a05b', '#8a5430'), 3);
  for (const y of spread(170, 182, 4)) p.stroke(`M-13 ${y}h26`, '#6b3d24', 0.7);
  for (const x of spread(-10, 10, 6)) p.stroke(`M${x} 167v17`, '#6b3d2480', 0.6);
  p.box([-15.5, 164, 31, 4], '#5c3222', 2);
}

/** A balloon about the origin. Far ones take on the colour of the air. */
export function balloon(
  p: Painter,
  pattern: Pattern,
  cloth: readonly string[],
  air: string,
  haze: number,
): void {
  const colours = cloth.map((colour) => mix(colour, air, haze));
  basket(p);
  p.fill(oval(0, 132, 19, 3.5), '#ffb54d');
  for (const gore of times(GORES)) {
    for (let band = -4; band < pattern.bands + 4; band++) {
      const level = (seam: number, edge: number): number =>
        (edge + pattern.shift(seam, edge)) / pattern.bands;
      const panel = polyline([
        ...seamLine(gore, level(gore, band), level(gore, band + 1)),
        ...seamLine(gore + 1, level(gore + 1, band + 1), level(gore + 1, band)),
      ]);
      const colour = colours.at(pattern.colour(gore, band) % colours.length)!;
      const lit =
        gore < 5
          ? tint(colour, (5 - gore) * 0.03)
          : shade(colour, (gore - 5) ** 1.5 * 0.02 * (1 - haze));
      p.outlined(`${panel}z`, lit, lit, 0.25);
    }
    const [[left], [right]] = [surface(gore, 0.5), surface(gore + 1, 0.5)];
    const { emblem } = pattern;
    if (emblem) {
      const narrowing = (right - left) / 26;
      p.at(surface(gore + 0.5, 0.505), { scale: narrowing, stretch: 1 / narrowing }, () =>
        p.fill(emblem(10), colours[1]!),
      );
    }
    const outline = polyline([...seamLine(gore, 0, 1), ...seamLine(gore + 1, 1, 0)]);
    p.fill(outline, p.fade([left, 0], [right, 0], '#ffffff1c', '#ffffff00', '#2a104026'));
    p.line(seamLine(gore, 0, 1), '#2a104030', 0.5);
  }
  p.within(polyline([...seamLine(0, 0, 1), ...seamLine(GORES, 1, 0)]), () => {
    p.glow([-42, -48], 90, '#fffbe6', 0.38);
    p.glow([0, 128], 75, '#ffc04d', 0.7);
  });
}
