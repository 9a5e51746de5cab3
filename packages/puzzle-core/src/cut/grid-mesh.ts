import type { Random } from '@parlour/game-kit';
import { gridLine, type CutSpec, type Mesh } from './cut';

/** How far a corner may stray, in piece sizes. Real dies are never quite regular. */
const WOBBLE = 0.04;

/** Rows of rectangles. With a generator, the corners stray a little. */
export function gridMesh({ columns, rows, width, height }: CutSpec, random?: Random): Mesh {
  const wobble = WOBBLE * Math.min(width / columns, height / rows);
  const stray = (index: number, parts: number): number =>
    random && index > 0 && index < parts ? (2 * random.float() - 1) * wobble : 0;

  const vertices = new Float64Array(2 * (columns + 1) * (rows + 1));
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      vertices[at++] = gridLine(column, columns, width) + stray(column, columns);
      vertices[at++] = gridLine(row, rows, height) + stray(row, rows);
    }
  }

  const count = columns * rows;
  const firstSide = new Uint32Array(count + 1);
  const sideStart = new Uint32Array(4 * count);
  const centers = new Float64Array(2 * count);
  for (let piece = 0; piece < count; piece++) {
    const row = Math.floor(piece / columns);
    const topLeft = piece + row;
    firstSide[piece + 1] = 4 * piece + 4;
    sideStart[4 * piece] = topLeft;
    sideStart[4 * piece + 1] = topLeft + 1;
    sideStart[4 * piece + 2] = topLeft + columns + 2;
    sideStart[4 * piece + 3] = topLeft + columns + 1;
    centers[2 * piece] = ((piece % columns) + 0.5) * (width / columns);
    centers[2 * piece + 1] = (row + 0.5) * (height / rows);
  }
  return { vertices, firstSide, sideStart, centers };
}
