import { Random } from '@parlour/game-kit';
import { assembleCut } from './assemble';
import type { Cut, CutSpec, Mesh } from './cut';
import { gridMesh } from './grid-mesh';
import { hexagonMesh } from './hexagon-mesh';
import { voronoiMesh } from './voronoi-mesh';

function createMesh(spec: CutSpec, random: Random): Mesh {
  switch (spec.name) {
    case 'square':
      return gridMesh(spec);
    case 'tabs':
      return gridMesh(spec, random);
    case 'hexagonal':
    case 'hexagonal-tabs':
      return hexagonMesh(spec);
    case 'voronoi':
    case 'voronoi-tabs':
      return voronoiMesh(spec, random);
  }
}

export function createCut(spec: CutSpec): Cut {
  const random = Random.fromSeed(spec.seed, 'cut');
  const mesh = createMesh(spec, random);
  return assembleCut(spec, mesh, spec.name.endsWith('tabs') ? random : undefined);
}
