import { holdsPoint } from '../geometry';
import { outlineBox, type Cut } from './cut';
import { shapeTab, TAB_POINTS } from './tab';

/** The part of a canvas path that outlines need. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  closePath(): void;
}

const CHORDS_PER_CURVE = 24;
const points = /* @__PURE__ */ new Float64Array(2 * TAB_POINTS);

export function moveToVertex({ vertices }: Cut, vertex: number, pen: Pen): void {
  pen.moveTo(vertices[2 * vertex]!, vertices[2 * vertex + 1]!);
}

/** Draws one side of a piece, clockwise, from where the pen is. */
export function traceSide(cut: Cut, piece: number, side: number, pen: Pen): void {
  if (!shapeTab(cut, piece, side, points)) {
    const end = 2 * cut.sideEnd[side]!;
    pen.lineTo(cut.vertices[end]!, cut.vertices[end + 1]!);
    return;
  }
  const step = piece < cut.across[side]! ? 2 : -2;
  let at = step > 0 ? 0 : points.length - 2;
  for (let drawn = 1; drawn < TAB_POINTS; drawn += 3) {
    const a = at + step;
    const b = a + step;
    at = b + step;
    // prettier-ignore
    pen.bezierCurveTo(points[a]!, points[a + 1]!, points[b]!, points[b + 1]!, points[at]!, points[at + 1]!);
  }
}

export function traceOutline(cut: Cut, piece: number, pen: Pen): void {
  const { firstSide, sideStart } = cut;
  moveToVertex(cut, sideStart[firstSide[piece]!]!, pen);
  for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
    traceSide(cut, piece, side, pen);
  }
  pen.closePath();
}

/** Tests a point of the picture against a piece's true outline, by counting crossings. */
export function outlineContains(cut: Cut, piece: number, x: number, y: number): boolean {
  if (!holdsPoint(outlineBox(cut, piece), x, y)) return false;
  let inside = false;
  let [penX, penY] = [0, 0];
  const moveTo = (toX: number, toY: number): void => {
    penX = toX;
    penY = toY;
  };
  const lineTo = (toX: number, toY: number): void => {
    if (penY > y !== toY > y && x < penX + ((y - penY) * (toX - penX)) / (toY - penY)) {
      inside = !inside;
    }
    moveTo(toX, toY);
  };
  traceOutline(cut, piece, {
    moveTo,
    lineTo,
    bezierCurveTo(ax, ay, bx, by, toX, toY) {
      const [fromX, fromY] = [penX, penY];
      for (let chord = 1; chord <= CHORDS_PER_CURVE; chord++) {
        const t = chord / CHORDS_PER_CURVE;
        lineTo(cubic(fromX, ax, bx, toX, t), cubic(fromY, ay, by, toY, t));
      }
    },
    closePath() {},
  });
  return inside;
}

function cubic(from: number, a: number, b: number, to: number, t: number): number {
  const u = 1 - t;
  return u * u * u * from + 3 * u * t * (u * a + t * b) + t * t * t * to;
}
