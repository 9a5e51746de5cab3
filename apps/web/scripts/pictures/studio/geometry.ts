// Angles are in radians, clockwise from straight up. Shapes are SVG path data.

export const WIDTH = 2400;
export const HEIGHT = 1800;
export const TURN = 2 * Math.PI;

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, width: number, height: number];

export const WHOLE: Box = [0, 0, WIDTH, HEIGHT];

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function times(count: number): number[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => index);
}

/** `count` evenly spaced values, with both ends. */
export function spread(from: number, to: number, count: number): number[] {
  return times(count).map((index) => lerp(from, to, index / (Math.ceil(count) - 1)));
}

export function around(count: number, start = 0): number[] {
  return times(count).map((index) => start + (TURN * index) / count);
}

export function polar(angle: number, distance: number, [x, y]: Point = [0, 0]): Point {
  return [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
}

/** Points that fill a disc as the seeds of a sunflower do, from the middle out. */
export function seedHead(count: number, radius: number): Point[] {
  return times(count).map((index) => polar(index * 2.39996, radius * Math.sqrt(index / count)));
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** A smooth closed shape that follows the points. */
export function blob(points: readonly Point[]): string {
  const halfway = (index: number): string => {
    const [a, b] = [points.at(index - 1)!, points[index % points.length]!];
    return `${(a[0] + b[0]) / 2} ${(a[1] + b[1]) / 2}`;
  };
  return `M${halfway(0)}${points.map(([x, y], index) => `Q${x} ${y} ${halfway(index + 1)}`).join('')}z`;
}

export function rectangle([x, y, width, height]: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;
}

/** A box whose top is a half circle. */
export function arch([x, y, width, height]: Box): string {
  return `M${x} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}z`;
}

export function star(points: number, outer: number, inner: number, centre?: Point): string {
  return `${polyline(around(2 * points).map((angle, at) => polar(angle, at % 2 ? inner : outer, centre)))}z`;
}

/** A pointed leaf or brush mark. */
export function blade(base: Point, angle: number, length: number, width: number): string {
  const middle = polar(angle, length * 0.45, base);
  const [left, right] = [-1, 1].map((side) => polar(angle + (side * TURN) / 4, width, middle));
  return `M${base}Q${left} ${polar(angle, length, base)}Q${right} ${base}z`;
}

/** The spine of a stem that turns by `curl` over its length, with its heading at each point. */
export function stem(
  base: Point,
  angle: number,
  length: number,
  curl: number,
  count: number,
): { point: Point; angle: number; along: number }[] {
  let point = base;
  return spread(0, 1, count).map((along) => {
    const joint = { point, angle: angle + curl * along, along };
    point = polar(joint.angle, length / (count - 1), point);
    return joint;
  });
}
