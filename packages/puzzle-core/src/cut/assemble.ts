import type { Random } from '@parlour/game-kit';
import { BORDER, type Cut, type CutSpec, type Mesh } from './cut';
import { shapeTab, TAB_POINTS } from './tab';

type Links = Pick<Cut, 'sideEnd' | 'across' | 'tabs'>;

/** Pairs each side with the one that runs the other way, and draws one tab for the two. */
function linkSides({ vertices, firstSide, sideStart }: Mesh, random?: Random): Links {
  const sides = sideStart.length;
  const sideEnd = new Uint32Array(sides);
  const across = new Int32Array(sides).fill(BORDER);
  const tabs = new Uint32Array(sides);
  const owner = new Uint32Array(sides);
  // A linked list per vertex, of the sides seen so far that start there.
  const latestFrom = new Int32Array(vertices.length / 2).fill(-1);
  const earlier = new Int32Array(sides);

  for (let piece = 0; piece + 1 < firstSide.length; piece++) {
    const stop = firstSide[piece + 1]!;
    for (let side = firstSide[piece]!; side < stop; side++) {
      const start = sideStart[side]!;
      const end = (sideEnd[side] = sideStart[side + 1 < stop ? side + 1 : firstSide[piece]!]!);
      let twin = latestFrom[end]!;
      while (twin >= 0 && sideEnd[twin] !== start) twin = earlier[twin]!;
      if (twin >= 0) {
        across[side] = owner[twin]!;
        across[twin] = piece;
        if (random) tabs[side] = tabs[twin] = random.uint32() | 1;
      }
      owner[side] = piece;
      earlier[side] = latestFrom[start]!;
      latestFrom[start] = side;
    }
  }
  return { sideEnd, across, tabs };
}

function include(boxes: Float64Array, piece: number, x: number, y: number): void {
  const at = 4 * piece;
  if (x < boxes[at]!) boxes[at] = x;
  if (y < boxes[at + 1]!) boxes[at + 1] = y;
  if (x > boxes[at + 2]!) boxes[at + 2] = x;
  if (y > boxes[at + 3]!) boxes[at + 3] = y;
}

/** Fills in `cut.boxes` from corners and control points, and returns the reach. */
function measureOutlines(cut: Cut): number {
  const { boxes, centers, vertices, firstSide, sideStart, across } = cut;
  for (let at = 0; at < boxes.length; at++) boxes[at] = at & 2 ? -Infinity : Infinity;
  const points = new Float64Array(2 * TAB_POINTS);
  let reach = 0;
  for (let piece = 0; piece < cut.count; piece++) {
    for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
      include(boxes, piece, vertices[2 * sideStart[side]!]!, vertices[2 * sideStart[side]! + 1]!);
      if (across[side]! < piece || !shapeTab(cut, piece, side, points)) continue;
      for (let at = 2; at < points.length - 2; at += 2) {
        include(boxes, piece, points[at]!, points[at + 1]!);
        include(boxes, across[side]!, points[at]!, points[at + 1]!);
      }
    }
    for (let limit = 0; limit < 4; limit++) {
      const center = centers[2 * piece + (limit & 1)]!;
      reach = Math.max(reach, Math.abs(boxes[4 * piece + limit]! - center));
    }
  }
  return reach;
}

/** Turns a mesh into a cut. With a generator, the inner sides get tabs. */
export function assembleCut(spec: CutSpec, mesh: Mesh, random?: Random): Cut {
  const { name, columns, rows, width, height, seed, generator } = spec;
  const { vertices, firstSide, sideStart, centers } = mesh;
  const { sideEnd, across, tabs } = linkSides(mesh, random);
  const count = columns * rows;
  // Listed in full: spreading gives objects of varying shapes, which slows every loop over them.
  const cut = {
    name,
    columns,
    rows,
    width,
    height,
    seed,
    generator,
    count,
    vertices,
    firstSide,
    sideStart,
    centers,
    sideEnd,
    across,
    tabs,
    pieceSize: Math.min(width / columns, height / rows),
    boxes: new Float64Array(4 * count),
    reach: NaN,
  };
  cut.reach = measureOutlines(cut);
  return cut;
}
