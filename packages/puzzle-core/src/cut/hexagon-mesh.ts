import { gridLine, type CutSpec, type Mesh } from './cut';
import { polygonMesh } from './polygon-mesh';

/**
 * A honeycomb. Rows are parted by zigzags of two vertices per column, and odd rows sit half a
 * piece to the right. The pieces at both ends stretch or shrink to meet the border.
 */
export function hexagonMesh({ columns, rows, width, height }: CutSpec): Mesh {
  const perLine = 2 * columns;
  const last = perLine - 1;
  const vertices = new Float64Array(2 * perLine * (rows + 1));
  for (let line = 0, at = 0; line <= rows; line++) {
    const swing = line === 0 || line === rows ? 0 : height / rows / 6;
    for (let step = 0; step < perLine; step++) {
      const quarter = step === 0 ? 0 : step === last ? 4 * columns : 2 * step + 1;
      vertices[at++] = gridLine(quarter, 4 * columns, width);
      vertices[at++] = gridLine(line, rows, height) + ((step + line) % 2 ? swing : -swing);
    }
  }

  const loops: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const from = column === 0 ? 0 : 2 * column - 1 + (row % 2);
      const to = column === columns - 1 ? last : 2 * column + 1 + (row % 2);
      const loop: number[] = [];
      for (let step = from; step <= to; step++) {
        if (row > 0 || step === from || step === to) loop.push(row * perLine + step);
      }
      for (let step = to; step >= from; step--) {
        if (row < rows - 1 || step === from || step === to) loop.push((row + 1) * perLine + step);
      }
      loops.push(loop);
    }
  }
  return polygonMesh(vertices, loops);
}
