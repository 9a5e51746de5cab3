import { createRequire } from 'node:module';
import { GRIDS, PIECE, type Count } from './games';

const require = createRequire(import.meta.url);
// The package names a file of types that it does not ship.
const { Manufacturer, generators, dragMode } = require('headbreaker');

interface PeerPuzzle {
  readonly pieces: readonly { dragAndDrop(dx: number, dy: number): void }[];
  dragMode: unknown;
  shuffle(width: number, height: number): void;
  autoconnect(): void;
}

function build(count: Count): PeerPuzzle {
  const manufacturer = new Manufacturer();
  manufacturer.withDimensions(...GRIDS[count]);
  manufacturer.withStructure({ pieceRadius: PIECE / 2, proximity: PIECE / 4 });
  manufacturer.withInsertsGenerator(generators.random);
  return manufacturer.build();
}

export function peerScattered(count: Count): PeerPuzzle {
  const [columns, rows] = GRIDS[count];
  const puzzle = build(count);
  puzzle.shuffle(2 * PIECE * columns, 2 * PIECE * rows);
  return puzzle;
}

export function peerAssembled(count: Count): PeerPuzzle {
  const puzzle = build(count);
  puzzle.autoconnect();
  puzzle.dragMode = dragMode.ForceConnection;
  return puzzle;
}
