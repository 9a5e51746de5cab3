// Times the rules beside headbreaker's, in milliseconds of CPU. Build the package first.
import {
  applyMove,
  loadGame,
  pieceAt,
  saveGame,
  unwrap,
  view,
  type GameState,
  type Move,
} from 'puzzle-core';
import { assemble, GRIDS, newGame, percentile, PIECE, rounded, type Count } from './games';
import { peerAssembled, peerScattered } from './headbreaker';

const BATCHES = 5;
const BATCH_MILLISECONDS = 60;
const COUNTS: readonly Count[] = [100, 1000, 10_000];
/** The peer's work grows with the square of the pieces: 10,000 would take minutes. */
const PEER_LIMIT = 1000;

type Work = (run: number) => unknown;

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median of several batches' means, after one batch to warm up. */
function time(work: Work): number {
  let run = 0;
  const batch = (): number => {
    const [start, firstRun] = [cpuMilliseconds(), run];
    for (let size = 1; cpuMilliseconds() - start < BATCH_MILLISECONDS; size *= 2) {
      for (let step = 0; step < size; step++) work(run++);
    }
    return (cpuMilliseconds() - start) / (run - firstRun);
  };
  batch();
  return rounded(percentile(Array.from({ length: BATCHES }, batch), 0.5));
}

function playing(state: GameState, move: (run: number) => Move): Work {
  return (run) => unwrap(applyMove(state, move(run)));
}

function ours(count: Count): Record<string, Work> {
  const [columns] = GRIDS[count];
  const scattered = newGame(count);
  const { table } = view(scattered);
  const allButOne = assemble(scattered, (id) => id > 0);
  // A comb has the most neighbours that a group can have.
  const comb = assemble(scattered, (id) => id < columns || (id % columns) % 3 === 1);
  const save = saveGame(scattered);
  const somewhere = (run: number) => ({
    x: (run * 131) % table.width,
    y: (run * 71) % table.height,
  });
  return {
    'create and scatter': () => newGame(count),
    'create and scatter, Voronoi with tabs': () => newGame(count, 'voronoi-tabs'),
    'drop one piece': playing(scattered, (run) => ({
      type: 'drop',
      piece: run % count,
      ...somewhere(run),
    })),
    'drop the largest group': playing(allButOne, (run) => ({
      type: 'drop',
      piece: 1,
      ...somewhere(run),
    })),
    'drop a comb of a third': playing(comb, (run) => ({
      type: 'drop',
      piece: 1,
      ...somewhere(run),
    })),
    'join the last piece': playing(allButOne, () => ({
      type: 'drop',
      piece: 0,
      x: PIECE / 2,
      y: PIECE / 2,
    })),
    'hit test': (run) => pieceAt(scattered, somewhere(run).x, somewhere(run).y),
    view: () => view(scattered),
    save: () => saveGame(scattered),
    load: () => unwrap(loadGame(save)),
  };
}

function theirs(count: Count): Record<string, Work> {
  const [scattered, assembled] = [peerScattered(count), peerAssembled(count)];
  const step = (run: number): number => (run % 2 ? PIECE : -PIECE);
  return {
    'create and scatter': () => peerScattered(count),
    'drop one piece': (run) => scattered.pieces[run % count]!.dragAndDrop(step(run), 3),
    'drop the largest group': (run) => assembled.pieces[0]!.dragAndDrop(step(run), 0),
  };
}

const results: Record<string, Record<string, number>> = {};
for (const count of COUNTS) {
  const contenders = {
    'puzzle-core': ours(count),
    headbreaker: count <= PEER_LIMIT ? theirs(count) : {},
  };
  for (const [name, works] of Object.entries(contenders)) {
    for (const [label, work] of Object.entries(works))
      (results[label] ??= {})[`${name} ${count}`] = time(work);
  }
}
console.table(results);
