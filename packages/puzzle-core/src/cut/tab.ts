import type { Cut } from './cut';

/** A tab is four cubic curves in a row: 13 points. */
export const TAB_POINTS = 13;
const LAST = 2 * (TAB_POINTS - 1);

const SHRINK = 0.9;
/** A side with no room for a tab of this scale, in piece sizes, stays straight. */
const SMALLEST_TAB = 0.36;

/** Points 2 to 10, as distances along the side from the tab's middle and out from the side. */
const ALONG = [0.03, -0.092, -0.185, -0.105, 0, 0.105, 0.185, 0.092, -0.03];
const OUT = [-0.095, 0.07, 0.196, 0.255, 0.255, 0.255, 0.196, 0.07, -0.095];

/** The `index`th five bits of a tab's shape, as a number from -1 to 1. */
function trait(bits: number, index: number): number {
  return ((bits >>> (2 + 5 * index)) & 31) / 15.5 - 1;
}

/** Whether the inner points all lie to the right of the line from a to b. */
function staysRightOf(
  points: Float64Array,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): boolean {
  for (let at = 2; at < LAST; at += 2) {
    if ((bx - ax) * (points[at + 1]! - ay) <= (by - ay) * (points[at]! - ax)) return false;
  }
  return true;
}

/**
 * Writes the points of a side's tab, or returns false for a straight side. Both pieces get the very
 * same numbers, running the way the lower-numbered piece sees them.
 *
 * A tab shrinks until its control points lie within the kite formed by the side's ends and the two
 * centres. Those kites tile the picture, so no two tabs can ever cross.
 */
export function shapeTab(cut: Cut, piece: number, side: number, points: Float64Array): boolean {
  const bits = cut.tabs[side]!;
  if (bits === 0) return false;
  const { vertices, centers, pieceSize } = cut;
  const other = cut.across[side]!;
  const from = 2 * (piece < other ? cut.sideStart : cut.sideEnd)[side]!;
  const to = 2 * (piece < other ? cut.sideEnd : cut.sideStart)[side]!;
  const x = (points[0] = vertices[from]!);
  const y = (points[1] = vertices[from + 1]!);
  const endX = (points[LAST] = vertices[to]!);
  const endY = (points[LAST + 1] = vertices[to + 1]!);
  const rightX = centers[2 * Math.min(piece, other)]!;
  const rightY = centers[2 * Math.min(piece, other) + 1]!;
  const leftX = centers[2 * Math.max(piece, other)]!;
  const leftY = centers[2 * Math.max(piece, other) + 1]!;

  // Math.hypot is not the same on every engine; the square root is.
  const length = Math.sqrt((endX - x) * (endX - x) + (endY - y) * (endY - y));
  const alongX = (endX - x) / length;
  const alongY = (endY - y) / length;
  const outX = bits & 2 ? alongY : -alongY;
  const outY = bits & 2 ? -alongX : alongX;
  const middle = length * (0.5 + 0.06 * trait(bits, 0));
  const lean = 0.16 * trait(bits, 1);
  const breadth = 1 + 0.1 * trait(bits, 2);
  let scale = Math.min(pieceSize, 1.2 * length) * (0.98 + 0.06 * trait(bits, 3));

  for (; scale >= SMALLEST_TAB * pieceSize; scale *= SHRINK) {
    for (let point = 1; point < TAB_POINTS - 1; point++) {
      let along: number;
      let out: number;
      if (point === 1 || point === TAB_POINTS - 2) {
        along = point === 1 ? 0.45 * middle : length - 0.45 * (length - middle);
        out = scale * (0.005 + 0.035 * trait(bits, point === 1 ? 4 : 5));
      } else {
        out = scale * OUT[point - 2]!;
        along = middle + scale * breadth * ALONG[point - 2]! + lean * out;
      }
      points[2 * point] = x + along * alongX + out * outX;
      points[2 * point + 1] = y + along * alongY + out * outY;
    }
    if (
      staysRightOf(points, x, y, leftX, leftY) &&
      staysRightOf(points, leftX, leftY, endX, endY) &&
      staysRightOf(points, endX, endY, rightX, rightY) &&
      staysRightOf(points, rightX, rightY, x, y)
    ) {
      return true;
    }
  }
  return false;
}
