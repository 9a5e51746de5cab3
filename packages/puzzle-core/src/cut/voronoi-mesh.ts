import type { Random } from '@parlour/game-kit';
import Delaunator from 'delaunator';
import { gridLine, type CutSpec, type Mesh } from './cut';
import { polygonMesh } from './polygon-mesh';

/** How far a site may stray from the middle of its grid cell. More would give slivers. */
const STRAY = 0.34;
/** Only sites this many cells from a border can own a part of it. */
const MIRRORED_DEPTH = 2;
/** Vertices are rounded to this many steps per cell, which welds those that coincide. */
const STEPS = 2 ** 18;

/** One site per grid cell, then mirror images, which make the border itself a Voronoi edge. */
function placeSites({ columns, rows }: CutSpec, random: Random): Float64Array {
  const sites: number[] = [];
  const mirrored: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = column + 0.5 + (2 * random.float() - 1) * STRAY;
      const y = row + 0.5 + (2 * random.float() - 1) * STRAY;
      sites.push(x, y);
      if (x < MIRRORED_DEPTH) mirrored.push(-x, y);
      if (y < MIRRORED_DEPTH) mirrored.push(x, -y);
      if (x > columns - MIRRORED_DEPTH) mirrored.push(2 * columns - x, y);
      if (y > rows - MIRRORED_DEPTH) mirrored.push(x, 2 * rows - y);
    }
  }
  return new Float64Array(sites.concat(mirrored));
}

function circumcenter(sites: Float64Array, a: number, b: number, c: number): [number, number] {
  const x = sites[2 * a]!;
  const y = sites[2 * a + 1]!;
  const bx = sites[2 * b]! - x;
  const by = sites[2 * b + 1]! - y;
  const cx = sites[2 * c]! - x;
  const cy = sites[2 * c + 1]! - y;
  const toB = bx * bx + by * by;
  const toC = cx * cx + cy * cy;
  const scale = 0.5 / (bx * cy - by * cx);
  return [x + (cy * toB - by * toC) * scale, y + (bx * toC - cx * toB) * scale];
}

/** Irregular convex cells, worked out on a grid of unit squares and stretched to the picture. */
export function voronoiMesh(spec: CutSpec, random: Random): Mesh {
  const { columns, rows, width, height } = spec;
  const sites = placeSites(spec, random);
  const { triangles, halfedges } = new Delaunator(sites);

  const vertices: number[] = [];
  const vertexByPlace = new Map<number, number>();
  const vertexByTriangle = new Int32Array(triangles.length / 3).fill(-1);
  const addVertex = (first: number): number => {
    const [a, b, c] = [triangles[first]!, triangles[first + 1]!, triangles[first + 2]!];
    const [x, y] = circumcenter(sites, a, b, c);
    const [stepX, stepY] = [Math.abs(Math.round(x * STEPS)), Math.abs(Math.round(y * STEPS))];
    const place = stepY * (columns * STEPS + 1) + stepX;
    const known = vertexByPlace.get(place);
    if (known !== undefined) return known;
    vertexByPlace.set(place, vertices.length / 2);
    vertices.push(gridLine(stepX, columns * STEPS, width), gridLine(stepY, rows * STEPS, height));
    return vertices.length / 2 - 1;
  };

  const leaving = new Uint32Array(sites.length / 2);
  triangles.forEach((site, edge) => (leaving[site] = edge));
  const loops = Array.from({ length: columns * rows }, (_, site) => {
    const loop: number[] = [];
    let edge = leaving[site]!;
    do {
      const triangle = Math.floor(edge / 3);
      if (vertexByTriangle[triangle]! < 0) vertexByTriangle[triangle] = addVertex(3 * triangle);
      if (!loop.includes(vertexByTriangle[triangle]!)) loop.push(vertexByTriangle[triangle]!);
      const twin = halfedges[edge]!;
      edge = twin % 3 === 2 ? twin - 2 : twin + 1;
    } while (edge !== leaving[site]);
    return startAtTopLeft(loop, vertices);
  });
  return polygonMesh(new Float64Array(vertices), loops);
}

/** Keeps a seed's cut independent of the order in which the triangulator lists its triangles. */
function startAtTopLeft(loop: number[], vertices: readonly number[]): number[] {
  const rank = (corner: number): number =>
    vertices[2 * loop[corner]!]! + vertices[2 * loop[corner]! + 1]!;
  let first = 0;
  for (let corner = 1; corner < loop.length; corner++) {
    if (rank(corner) < rank(first)) first = corner;
  }
  return loop.map((_, corner) => loop[(first + corner) % loop.length]!);
}
