import {
  applyMove,
  chooseMove,
  createGame,
  formatResults,
  LIMITS,
  loadGame,
  nextDeadline,
  saveGame,
  status,
  unwrap,
  view,
  type GameEvent,
  type GameState,
  type RoomGame,
  type RoomSettings,
} from 'foilmaker-protocol/game';
import { ok } from '../../result';
import type { Due, GamePlugin, Outcome } from '../plugin';
import { moveFor, playerOf } from './moves';
import { parseSettings, timersFor } from './settings';

function scoresIn(events: readonly GameEvent[]): Outcome<GameState, GameEvent>['scores'] {
  return events
    .flatMap((event) => (event.type === 'round-scored' ? event.gains : []))
    .filter(({ score, fooled, fooledBy }) => score + fooled + fooledBy > 0)
    .map(({ seat, ...add }) => ({ seat, add }));
}

/** Bots answer one after another, as people do. */
function botsDue(state: GameState, delayMs: number): Due[] {
  const { phase, round, pausedAt, startedAt, players } = view(state);
  if (pausedAt !== null || (phase !== 'suggesting' && phase !== 'choosing')) return [];
  return players
    .filter((one) => one.bot && !one.done && one.presence === 'here' && one.firstRound <= round)
    .map(({ seat }) => ({ seat, at: startedAt + delayMs * (1 + ((seat + round) % 3)) }));
}

/** FoilMaker in a room. The state is the library's own, so the TCP gateway can `view` it too. */
export const foilmaker: GamePlugin<RoomSettings, GameState, RoomGame['view'], GameEvent> = {
  id: 'foilmaker',
  usesDeck: true,
  botLevels: ['normal'],
  settings: parseSettings,
  policy: ({ rules }) => ({
    classic: rules === 'classic',
    minPlayers: 2,
    maxPlayers: LIMITS.players,
  }),

  create({ settings, seats, cards, rounds, seed, now, timing, host }) {
    const created = createGame({
      rules: settings.rules,
      players: seats.map(playerOf),
      deck: cards,
      rounds: settings.rounds ?? rounds,
      timers: {
        ...timersFor(settings, host.presiding),
        grace: Math.min(timing.awayGraceMs / 1000, LIMITS.timerSeconds),
      },
      seed,
      at: now,
    });
    if (!created.ok) return created;
    let state = created.value;
    for (const { seat, presence } of seats) {
      if (presence !== 'here') state = unwrap(applyMove(state, { type: 'away', seat })).state;
    }
    return ok({ state, events: [{ type: 'phase-started', phase: 'suggesting', round: 1 }] });
  },

  apply(state, input, { settings, seats, now }) {
    const move = moveFor(input, seats, settings.rules);
    if (!move.ok) return move;
    const applied = applyMove(state, { ...move.value, at: now });
    return applied.ok ? ok({ ...applied.value, scores: scoresIn(applied.value.events) }) : applied;
  },

  view: (state, { seat, host, presiding }) => ({
    ...view(state, presiding ? 'presider' : (seat ?? undefined)),
    resultsCsv: host && status(state) === 'over' ? formatResults(state) : null,
  }),

  // Within a round the rules tell the phases apart, and a strike may well cross from one to the next.
  turn: (state) => view(state).round,
  isOver: (state) => status(state) === 'over',

  due(state, { timing }) {
    const at = nextDeadline(state);
    const pending = [...botsDue(state, timing.botDelayMs), ...(at === null ? [] : [{ at }])];
    return pending.sort((one, other) => one.at - other.at)[0];
  },

  chooseMove: ({ view, seed }) => unwrap(chooseMove(view, { seed })),
  save: saveGame,
  load: loadGame,
};
