import { lerp, spread, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';

/** Draws a sagging string, and returns the points along it from which things can hang. */
export function garland(p: Painter, from: Point, to: Point, sag: number, spacing: number): Point[] {
  const count = Math.abs(to[0] - from[0]) / spacing;
  const points = spread(0, 1, count).map((along): Point => [
    lerp(from[0], to[0], along),
    lerp(from[1], to[1], along) + 4 * sag * along * (1 - along),
  ]);
  p.line(points, '#2b2038', spacing / 14);
  return points;
}

export function bunting(
  p: Painter,
  from: Point,
  to: Point,
  size: number,
  colours: readonly string[],
): void {
  const colour = p.deck(colours);
  const points = garland(p, from, to, Math.abs(to[0] - from[0]) * 0.12, size);
  points.slice(1).forEach(([x, y], index) => {
    const [startX, startY] = points[index]!;
    p.fill(`M${startX + 1} ${startY}L${x - 1} ${y}L${(x + startX) / 2} ${y + size}z`, colour());
  });
}
