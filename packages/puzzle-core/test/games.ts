import * as fc from 'fast-check';
import { applyMove, createGame, CUTS, pieceShapes, unwrap, view } from '../src';
import type { GameEvent, GameState, JigsawOptions, Move } from '../src';

/** By default 4 × 3 pieces of 100 × 100. */
export function game(options: Partial<JigsawOptions> = {}): GameState {
  return unwrap(createGame({ columns: 4, rows: 3, width: 400, height: 300, seed: 1, ...options }));
}

export function play(state: GameState, ...moves: Move[]) {
  const events: GameEvent[] = [];
  for (const move of moves) {
    const outcome = unwrap(applyMove(state, move));
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events, types: events.map((event) => event.type) };
}

/** Drops that put pieces where they would lie with the picture's corner at (x, y). */
export function dropsAt(state: GameState, x: number, y: number, pieces?: number[]): Move[] {
  const shapes = pieceShapes(state);
  return (pieces ?? shapes.map(({ id }) => id)).map((piece) => {
    const { center } = shapes[piece];
    return { type: 'drop', piece, x: x + center.x, y: y + center.y };
  });
}

export function dropsHome(state: GameState, pieces?: number[]): Move[] {
  const { frame } = view(state);
  return dropsAt(state, frame.x, frame.y, pieces);
}

/** Outlines' bounds on the table, worked out from the view and the shapes alone. */
export function boundsOnTable(state: GameState) {
  const shapes = pieceShapes(state);
  return view(state).pieces.map(({ id, x, y, rotation }) => {
    const { bounds, center } = shapes[id];
    let [left, top] = [bounds.x - center.x, bounds.y - center.y];
    let { width, height } = bounds;
    for (let turned = 0; turned < rotation; turned += 90) {
      [left, top, width, height] = [-top - height, left, height, width];
    }
    return { x: x + left, y: y + top, width, height };
  });
}

/** How many pairs of pieces, or of a piece and the frame, overlap. */
export function countOverlaps(state: GameState): number {
  const all = [view(state).frame, ...boundsOnTable(state)].sort((a, b) => a.x - b.x);
  let overlaps = 0;
  all.forEach((a, at) => {
    for (let next = at + 1; all[next]?.x < a.x + a.width; next++) {
      if (all[next].y < a.y + a.height && a.y < all[next].y + all[next].height) overlaps++;
    }
  });
  return overlaps;
}

export const anyJigsaw = fc
  .record({
    cut: fc.constantFrom(...CUTS),
    columns: fc.integer({ min: 1, max: 7 }),
    rows: fc.integer({ min: 1, max: 7 }),
    width: fc.integer({ min: 30, max: 3000 }),
    height: fc.integer({ min: 30, max: 3000 }),
    rotation: fc.boolean(),
    seed: fc.nat(),
  })
  .filter(({ columns, rows }) => columns * rows > 1);
