import {
  createMatch,
  matchStatus,
  matchView,
  resolveRules,
  unwrap,
  type RoomGame,
} from 'bigtwo-core';
import { chooseMove, type BotLevel } from 'bigtwo-core/bot';
import { ok } from '../../result';
import type { GamePlugin } from '../plugin';
import { applyInput, withScores } from './moves';
import { nextDue, timerOf } from './schedule';
import { parseSettings, type Settings } from './settings';
import { loadTable, saveTable, seedForDeal, type TableState } from './table';

/** Big Two in a room: the server shuffles, and checks every move. */
export const bigtwo: GamePlugin<Settings, TableState, RoomGame['view'], RoomGame['event']> = {
  id: 'bigtwo',
  usesDeck: false,
  botLevels: ['normal', 'expert', 'greedy', 'random'] satisfies BotLevel[],
  settings: parseSettings,

  policy({ rules }) {
    const { players } = unwrap(resolveRules(rules));
    return { classic: false, minPlayers: 1, maxPlayers: players, fillTo: players };
  },

  create({ settings: { rules, deals }, seed: secret, now }) {
    const match = createMatch({ rules, deals, seed: seedForDeal(secret, 1) });
    if (!match.ok) return match;
    const events: RoomGame['event'][] = [{ type: 'dealt', number: 1 }];
    const { winner, result } = matchView(match.value).game;
    // A dragon wins before anyone moves.
    if (winner !== null && result) events.push({ type: 'deal-won', seat: winner, result });
    return ok(
      withScores({ match: match.value, secret, step: 0, stepStartedAt: now, ready: [] }, events),
    );
  },

  apply: applyInput,

  view(table, { seat }, { settings }) {
    const seen = matchView(table.match, seat);
    // New keys go before a spread: after one, V8 makes a new hidden class on every call.
    return { timer: timerOf(table, seen.status, settings), ready: table.ready, ...seen };
  },

  turn: (table) => table.step,
  isOver: (table) => matchStatus(table.match) === 'over',
  due: nextDue,

  chooseMove({ view, level, seed, hurried }) {
    const tooSlow = hurried && level === 'expert';
    const playing = level === null || tooSlow ? 'normal' : (level as BotLevel);
    return unwrap(chooseMove(view.game, { level: playing, seed }));
  },

  save: saveTable,
  load: loadTable,
};
