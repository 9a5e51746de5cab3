import type { Cut } from '../../cut/cut';
import { moveToVertex, traceSide } from '../../cut/outline';
import { piecePath } from './brush';

/**
 * The outline of several joined pieces as one shape, holes included. Filling them one by one would
 * let the table shine through wherever two smoothed edges meet.
 */
export function contourPath(cut: Cut, members: readonly number[]): Path2D {
  if (members.length === 1) return piecePath(cut, members[0]!);
  const { firstSide, sideStart, sideEnd, across } = cut;
  const inside = new Set(members);
  const leaving = new Map<number, [piece: number, side: number][]>();
  for (const piece of members) {
    for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
      if (inside.has(across[side]!)) continue;
      const vertex = sideStart[side]!;
      leaving.set(vertex, [...(leaving.get(vertex) ?? []), [piece, side]]);
    }
  }

  const path = new Path2D();
  for (const [vertex, sides] of leaving) {
    if (sides.length === 0) continue;
    moveToVertex(cut, vertex, path);
    for (let next = sides.pop(); next; next = leaving.get(sideEnd[next[1]]!)!.pop()) {
      traceSide(cut, ...next, path);
    }
    path.closePath();
  }
  return path;
}

/** The edges along which these pieces are joined to each other. */
export function jointsPath(cut: Cut, members: readonly number[]): Path2D {
  const { firstSide, sideStart, across } = cut;
  const inside = new Set(members);
  const path = new Path2D();
  for (const piece of members) {
    for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
      if (across[side]! < piece || !inside.has(across[side]!)) continue;
      moveToVertex(cut, sideStart[side]!, path);
      traceSide(cut, piece, side, path);
    }
  }
  return path;
}
