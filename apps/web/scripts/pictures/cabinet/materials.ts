import { shade, tint, translucent } from '../studio/colour';
import { rectangle, spread, type Box } from '../studio/geometry';
import type { Paint, Painter } from '../studio/painter';

/** Draws something that stands on the origin. A shelf is about 390 high. */
export type Exhibit = (p: Painter) => void;

export const BRASS = '#e8b23f';
export const WALNUT = '#7a4424';

/** The shading of something round that is `half` wide on each side of the origin. */
export function rounded(p: Painter, colour: string, half: number): Paint {
  return p.fade(
    [-half, 0],
    [half, 0],
    colour,
    tint(colour, 0.4),
    colour,
    shade(colour, 0.2),
    shade(colour, 0.45),
  );
}

/** Fills a round thing, with its shadow on the wall behind. */
export function solid(p: Painter, shape: string, colour: string, half: number): void {
  p.raised(shape, rounded(p, colour, half), 16, 0.55);
}

export function glass(p: Painter, shape: string, glint: string): void {
  p.outlined(shape, '#d8f6ff2e', '#eafcffcc', 3);
  p.stroke(glint, '#ffffffaa', 6);
}

export function plank(p: Painter, box: Box, colour: string): void {
  const [left, top, width, height] = box;
  p.raised(rectangle(box), colour, 8, 0.5);
  p.within(rectangle(box), () => {
    for (const across of spread(0, 1, Math.min(width, height) / 4 + 1)) {
      const grain =
        width > height
          ? `M${left} ${top + height * across}q${width / 4} ${p.jitter(9)} ${width / 2} 0t${width / 2} 0`
          : `M${left + width * across} ${top}q${p.jitter(9)} ${height / 4} 0 ${height / 2}t0 ${height / 2}`;
      p.stroke(
        grain,
        translucent(p.chance(0.5) ? shade(colour, 0.4) : tint(colour, 0.3), 0.45),
        p.between(0.8, 2.4),
      );
    }
    p.stroke(`M${left} ${top + height}V${top}h${width}`, translucent(tint(colour, 0.5), 0.7), 5);
  });
}
