import {
  applyMove,
  createGame,
  pieceShapes,
  unwrap,
  type CutName,
  type GameState,
} from 'puzzle-core';

/** Grids of square pieces. */
export const GRIDS = { 100: [10, 10], 1000: [40, 25], 10_000: [125, 80] } as const;
export type Count = keyof typeof GRIDS;
export const PIECE = 32;

export function newGame(count: Count, cut: CutName = 'tabs'): GameState {
  const [columns, rows] = GRIDS[count];
  const size = { width: PIECE * columns, height: PIECE * rows };
  return unwrap(createGame({ columns, rows, ...size, cut, seed: 1 }));
}

/** Joins the chosen pieces in the table's corner, away from the frame. */
export function assemble(state: GameState, chosen: (id: number) => boolean): GameState {
  for (const { id, center } of pieceShapes(state)) {
    if (!chosen(id)) continue;
    state = unwrap(applyMove(state, { type: 'drop', piece: id, ...center })).state;
  }
  return state;
}

export function percentile(samples: readonly number[], part: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(part * samples.length) - 1]!;
}

export function rounded(milliseconds: number): number {
  return Number(milliseconds.toPrecision(2));
}
