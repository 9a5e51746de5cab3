import type { GamePlugin, Timing } from '../games/plugin';
import type { Change } from './entry';
import { isAttended, type Room } from './room';
import { hostOf, successorOf } from './roster';

/** Either a change to make, or a seat to choose a move for. */
export type Duty = { readonly at: number } & (
  { readonly change: Change; readonly seat?: undefined } | { readonly seat: number }
);

export interface Clock extends Timing {
  readonly outageGraceMs: number;
}

function gameDuty(game: GamePlugin, room: Room, timing: Timing): Duty | undefined {
  if (room.phase !== 'playing') return undefined;
  const { settings, seats, turnStartedAt } = room;
  const due = game.due(room.state, { settings, seats, timing, turnStartedAt });
  if (!due) return undefined;
  const at = Math.ceil(due.at);
  return due.seat === undefined ? { at, change: { type: 'timeout' } } : { at, seat: due.seat };
}

function hostDuty(room: Room, timing: Timing): Duty | undefined {
  const host = hostOf(room);
  if (!host || host.absentSince === null || host.role === 'presider') return undefined;
  const at = host.absentSince + timing.awayGraceMs;
  const successor = successorOf(room);
  if (successor?.presence === 'here') {
    return { at, change: { type: 'make-host', member: successor.id } };
  }
  // Classic clients can neither start a game nor stop waiting for one.
  const stranded = room.members.some(({ via, presence }) => via === 'tcp' && presence === 'here');
  if (!successor && stranded && room.phase === 'lobby') return { at, change: { type: 'close' } };
  return undefined;
}

/**
 * The next thing that the server must do for a room unasked. A room that nobody attends stands
 * still, and nobody loses a turn or the host's role until they have had time to act since it woke,
 * or since `resumedAt`, the end of this node's last outage.
 */
export function nextDuty(
  game: GamePlugin,
  room: Room,
  clock: Clock,
  resumedAt: number,
): Duty | undefined {
  if (room.closed || !isAttended(room)) return undefined;
  const interruptedAt = Math.max(room.wokeAt, resumedAt);
  const withGrace = (duty: Duty | undefined, since: number): Duty | undefined =>
    duty && since < interruptedAt
      ? { ...duty, at: Math.max(duty.at, interruptedAt + clock.outageGraceMs) }
      : duty;

  let forGame = gameDuty(game, room, clock);
  const isBotsOwnTurn = forGame?.seat !== undefined && room.seats[forGame.seat]?.kind === 'bot';
  if (!isBotsOwnTurn) forGame = withGrace(forGame, room.turnStartedAt);
  const forHost = withGrace(hostDuty(room, clock), hostOf(room)?.absentSince ?? 0);
  return forHost && (!forGame || forHost.at < forGame.at) ? forHost : forGame;
}
