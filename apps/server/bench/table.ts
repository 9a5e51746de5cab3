import { legalMoves, type MatchView, type Move } from 'bigtwo-core';

export const SEATS = 4;
/** Long enough that no match ends while it is measured. */
export const DEALS = 50;

export type TableMove = Move | { readonly type: 'deal' };

/** One scripted player's connection, to either server. */
export interface Player {
  view(): MatchView;
  /** Resolves when the server next sends this player a new view. */
  nextView(): Promise<void>;
  /** Rejects if the server refuses the move. */
  send(move: TableMove): Promise<void>;
  close(): void;
}

/** Makes the table's next move, and resolves once all four players have seen it. */
export async function playOneMove(players: readonly Player[]): Promise<void> {
  const { status, game } = players[0]!.view();
  const mover = players[game.turn ?? 0]!;
  const moves = legalMoves(mover.view().game);
  const move = moves.find(({ type }) => type === 'play') ?? moves[0];
  const seen = players.map((player) => player.nextView());
  await Promise.all([
    ...seen,
    status === 'playing' ? mover.send(move!) : players[0]!.send({ type: 'deal' }),
  ]);
}
