import type { Box, Point, Size } from '../geometry';

/** The ways to cut a picture. Each gives `columns × rows` pieces. */
export const CUTS = /* @__PURE__ */ Object.freeze([
  'tabs',
  'square',
  'hexagonal',
  'hexagonal-tabs',
  'voronoi',
  'voronoi-tabs',
] as const);

/** The name of a cut. Later releases may add more. */
export type CutName = (typeof CUTS)[number];

/** The newest cut generator. Saves and links name theirs, so an old one must never change. */
export const GENERATOR = 1;

/** All that decides a cut. */
export interface CutSpec extends Size {
  readonly name: CutName;
  readonly columns: number;
  readonly rows: number;
  readonly seed: string;
  readonly generator: number;
}

/** Convex cells that tile the picture, before any tab is added. */
export interface Mesh {
  /** x and y of each vertex. */
  readonly vertices: Float64Array;
  /** Piece p owns the sides from `firstSide[p]` up to `firstSide[p + 1]`, clockwise. */
  readonly firstSide: Uint32Array;
  /** The vertex at which each side starts. */
  readonly sideStart: Uint32Array;
  /** x and y of a point well inside each piece. */
  readonly centers: Float64Array;
}

export const BORDER = -1;

export interface Cut extends CutSpec, Mesh {
  readonly count: number;
  /** The shorter side of a grid cell: the unit for tabs, snapping and bevels. */
  readonly pieceSize: number;
  readonly sideEnd: Uint32Array;
  /** The piece across each side, or BORDER. */
  readonly across: Int32Array;
  /** The random bits that shape each side's tab, the same from both sides; 0 for no tab. */
  readonly tabs: Uint32Array;
  /** Left, top, right and bottom of each outline. */
  readonly boxes: Float64Array;
  /** No outline goes farther from its centre, along either axis. */
  readonly reach: number;
}

export function centerOf({ centers }: Mesh, piece: number): Point {
  return { x: centers[2 * piece]!, y: centers[2 * piece + 1]! };
}

export function vertexAt({ vertices }: Mesh, vertex: number): Point {
  return { x: vertices[2 * vertex]!, y: vertices[2 * vertex + 1]! };
}

export function outlineBox({ boxes }: Cut, piece: number): Box {
  const at = 4 * piece;
  return { left: boxes[at]!, top: boxes[at + 1]!, right: boxes[at + 2]!, bottom: boxes[at + 3]! };
}

export function neighborsOf({ across, firstSide }: Cut, piece: number): number[] {
  const sides = across.subarray(firstSide[piece], firstSide[piece + 1]);
  return Array.from(sides).filter((other) => other !== BORDER);
}

export function isEdgePiece({ across, firstSide }: Cut, piece: number): boolean {
  for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
    if (across[side] === BORDER) return true;
  }
  return false;
}

/** The position of line `index` among `parts` equal parts, exact at both ends. */
export function gridLine(index: number, parts: number, length: number): number {
  return index === parts ? length : (index * length) / parts;
}
