import { applyMatchMove, createMatch, matchView, unwrap } from 'bigtwo-core';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

/** Immer neither drafts nor freezes a class, so the rules run as fast here as anywhere. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class Held {
  /** @param {import('bigtwo-core').MatchState} match */
  constructor(match) {
    this.match = match;
  }
}

/** @param {{ G: { held: Held } }} context */
const seatToMove = ({ G }) => matchView(G.held.match).game.turn ?? 0;

/**
 * The same rules as a boardgame.io game. As usual, the framework runs the turns. `stripped` turns off
 * all that can be: it leaves turns to the rules and keeps no undo history.
 * @param {number} deals
 * @param {string} style
 * @returns {import('boardgame.io').Game}
 */
export const bigTwo = (deals, style) => ({
  name: 'bigtwo',
  setup: () => ({ held: new Held(unwrap(createMatch({ deals }))) }),
  ...(style === 'stripped'
    ? { disableUndo: true, turn: { activePlayers: ActivePlayers.ALL } }
    : { turn: { maxMoves: 1, order: { first: seatToMove, next: seatToMove } } }),
  moves: {
    act: {
      client: false,
      move({ G, playerID }, move) {
        const applied = applyMatchMove(G.held.match, { ...move, seat: Number(playerID) });
        return applied.ok ? { held: new Held(applied.value.state) } : INVALID_MOVE;
      },
    },
  },
  playerView: ({ G, playerID }) => (G.held ? matchView(G.held.match, Number(playerID)) : G),
});
