import { applyMatchMove, createMatch, matchView, unwrap } from 'bigtwo-core';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

/**
 * The same rules, in the way that costs boardgame.io least: no undo history, no turn flow of its own,
 * and the match behind a class so that Immer neither drafts nor freezes it.
 */
class Held {
  /** @param {import('bigtwo-core').MatchState} match */
  constructor(match) {
    this.match = match;
  }
}

/**
 * @param {number} deals
 * @returns {import('boardgame.io').Game}
 */
export const bigTwo = (deals) => ({
  name: 'bigtwo',
  disableUndo: true,
  setup: () => ({ held: new Held(unwrap(createMatch({ deals }))) }),
  turn: { activePlayers: ActivePlayers.ALL },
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
