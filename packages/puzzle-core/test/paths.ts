// Reads SVG path data with none of the library's own geometry, as an independent check on it.

export type Pair = [number, number];

/** Each command as its points, the starting point included. */
export function segments(path: string): Pair[][] {
  const found: Pair[][] = [];
  let pen: Pair = [NaN, NaN];
  for (const [, command, text] of path.matchAll(/([MLC])([^MLCZ]*)/g)) {
    const numbers = text.split(' ').map(Number);
    const points = numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]] as Pair]));
    if (command !== 'M') found.push([pen, ...points]);
    pen = points.at(-1);
  }
  return found;
}

function deCasteljau(points: Pair[], t: number): Pair {
  if (points.length === 1) return points[0];
  const between = points
    .slice(1)
    .map(([x, y], at): Pair => [points[at][0] * (1 - t) + x * t, points[at][1] * (1 - t) + y * t]);
  return deCasteljau(between, t);
}

export function polygon(path: string, chords = 8): Pair[] {
  return segments(path).flatMap((points) =>
    points.length === 2
      ? [points[0]]
      : Array.from({ length: chords }, (_, chord) => deCasteljau(points, chord / chords)),
  );
}

/** Positive for a loop that runs clockwise on a screen. */
export function area(loop: Pair[]): number {
  return loop.reduce((sum, point, at) => sum + cross(loop[0], loop.at(at - 1), point) / 2, 0);
}

function cross([x, y]: Pair, [ax, ay]: Pair, [bx, by]: Pair): number {
  return (ax - x) * (by - y) - (ay - y) * (bx - x);
}

export function crossesItself(loop: Pair[]): boolean {
  for (let i = 0; i < loop.length; i++) {
    const [a, b] = [loop.at(i - 1), loop[i]];
    for (let j = i + 2; j < loop.length; j++) {
      const [c, d] = [loop[j - 1], loop[j]];
      if (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) return true;
    }
  }
  return false;
}

export function windsAround(loop: Pair[], [x, y]: Pair): boolean {
  const angle = loop.reduce((sum, b, at) => {
    const a = loop.at(at - 1);
    const dot = (a[0] - x) * (b[0] - x) + (a[1] - y) * (b[1] - y);
    return sum + Math.atan2(cross([x, y], a, b), dot);
  }, 0);
  return Math.abs(angle) > Math.PI;
}
