import { matchView, type MatchStatus, type RoomGame } from 'bigtwo-core';
import type { Due, Schedule, Seat } from '../plugin';
import type { Settings } from './settings';
import type { TableState } from './table';

/** Long enough to read the scores and step through the replay. */
const PAUSE_BETWEEN_DEALS_MS = 60_000;

export function timerOf(
  { stepStartedAt: from }: TableState,
  status: MatchStatus,
  { turnSeconds }: Settings,
): RoomGame['view']['timer'] {
  if (turnSeconds === null || status === 'over') return null;
  const allowed = status === 'playing' ? turnSeconds * 1000 : PAUSE_BETWEEN_DEALS_MS;
  return { from, until: from + allowed };
}

export function seatsNotReady(ready: readonly number[], seats: readonly Seat[]): Seat[] {
  return seats.filter(
    ({ seat, kind, presence }) => kind !== 'bot' && presence !== 'left' && !ready.includes(seat),
  );
}

/** When the table stops waiting for a seat. */
export function nextDue(table: TableState, schedule: Schedule<Settings>): Due | undefined {
  const { seats, settings, timing } = schedule;
  const { status, game } = matchView(table.match);
  if (status === 'over') return undefined;
  const soonest = table.stepStartedAt + timing.botDelayMs;
  const latest = timerOf(table, status, settings)?.until ?? Infinity;
  const patienceFor = ({ kind, presence, absentSince }: Seat): number => {
    if (kind === 'bot' || presence === 'left') return soonest;
    if (absentSince === null) return latest;
    return Math.min(latest, Math.max(soonest, absentSince + timing.awayGraceMs));
  };
  const due: Due =
    game.turn === null
      ? { at: Math.max(soonest, ...seatsNotReady(table.ready, seats).map(patienceFor)) }
      : { at: patienceFor(seats[game.turn]!), seat: game.turn };
  return due.at === Infinity ? undefined : due;
}
