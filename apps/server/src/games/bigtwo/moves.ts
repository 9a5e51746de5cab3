import {
  applyMatchMove,
  matchStatus,
  matchView,
  type MatchMove,
  type Move,
  type RoomGame,
} from 'bigtwo-core';
import { ok, refuse, type Result } from '../../result';
import type { Actor, GameInput, Outcome, Seat } from '../plugin';
import { seatsNotReady } from './schedule';
import { seedForDeal, type TableState } from './table';

export type TableOutcome = Outcome<TableState, RoomGame['event']>;

interface Context {
  readonly seats: readonly Seat[];
  readonly now: number;
}

const NO_SEAT = refuse('not-seated', 'You are watching this match. Take a seat in the next one.');

export function withScores(state: TableState, events: TableOutcome['events']): TableOutcome {
  const ending = events.find((event) => event.type === 'deal-won');
  const scores = ending?.result.points.map((score, seat) => ({
    seat,
    add: { score, deals: 1, dealsWon: Number(seat === ending.seat) },
  }));
  return { state, events, scores };
}

function advance(table: TableState, move: MatchMove, now: number): Result<TableOutcome> {
  const applied = applyMatchMove(table.match, move);
  if (!applied.ok) return applied;
  const { state: match, events } = applied.value;
  const next = { match, secret: table.secret, step: table.step + 1, stepStartedAt: now, ready: [] };
  return ok(withScores(next, events));
}

function dealAgain(table: TableState, now: number): Result<TableOutcome> {
  const seed = seedForDeal(table.secret, matchView(table.match).number + 1);
  return advance(table, { type: 'deal', seed }, now);
}

function markReady(table: TableState, seat: number, { seats, now }: Context): Result<TableOutcome> {
  if (matchStatus(table.match) !== 'between-deals') {
    return refuse('deal-not-over', 'No deal is waiting to start.');
  }
  const ready = [...new Set(table.ready).add(seat)];
  if (seatsNotReady(ready, seats).length === 0) return dealAgain(table, now);
  return ok({ state: { ...table, ready }, events: [] });
}

function applyFrom(
  actor: Actor,
  table: TableState,
  move: unknown,
  context: Context,
): Result<TableOutcome> {
  const { type, cards, seat: claimed = actor.seat } = Object(move) as Record<string, unknown>;
  if (type === 'deal') {
    if (actor.host) return dealAgain(table, context.now);
    return refuse('not-host', 'Only the host can deal early. Say that you are ready instead.');
  }
  const { seat } = actor;
  if (seat === null) return NO_SEAT;
  if (claimed !== seat) return refuse('not-your-turn', 'You can move only for your own seat.');
  if (type === 'ready') return markReady(table, seat, context);
  const outcome = advance(table, { type, seat, cards } as Move, context.now);
  if (!outcome.ok || actor.via !== 'bot' || context.seats[seat]!.kind === 'bot') return outcome;
  return ok({ ...outcome.value, events: [{ type: 'covered', seat }, ...outcome.value.events] });
}

export function applyInput(
  table: TableState,
  input: GameInput,
  context: Context,
): Result<TableOutcome> {
  if (input.type === 'move') return applyFrom(input.actor, table, input.move, context);
  if (input.type === 'timeout') return dealAgain(table, context.now);
  if (input.seat < matchView(table.match).totals.length) return ok({ state: table, events: [] });
  return refuse('game-started', 'This match has begun. Watch it, and take a seat in the next one.');
}
