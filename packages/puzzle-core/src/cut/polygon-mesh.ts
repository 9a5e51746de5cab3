import type { Mesh } from './cut';

/** Packs clockwise loops of vertex numbers into a mesh, with each centroid as the centre. */
export function polygonMesh(vertices: Float64Array, loops: readonly (readonly number[])[]): Mesh {
  const firstSide = new Uint32Array(loops.length + 1);
  loops.forEach((loop, piece) => (firstSide[piece + 1] = firstSide[piece]! + loop.length));
  const sideStart = new Uint32Array(firstSide[loops.length]!);
  const centers = new Float64Array(2 * loops.length);

  loops.forEach((loop, piece) => {
    sideStart.set(loop, firstSide[piece]);
    const x = vertices[2 * loop[0]!]!;
    const y = vertices[2 * loop[0]! + 1]!;
    let area = 0;
    let momentX = 0;
    let momentY = 0;
    for (let corner = 2; corner < loop.length; corner++) {
      const ax = vertices[2 * loop[corner - 1]!]! - x;
      const ay = vertices[2 * loop[corner - 1]! + 1]! - y;
      const bx = vertices[2 * loop[corner]!]! - x;
      const by = vertices[2 * loop[corner]! + 1]! - y;
      const part = ax * by - ay * bx;
      area += part;
      momentX += part * (ax + bx);
      momentY += part * (ay + by);
    }
    centers[2 * piece] = x + momentX / (3 * area);
    centers[2 * piece + 1] = y + momentY / (3 * area);
  });
  return { vertices, firstSide, sideStart, centers };
}
