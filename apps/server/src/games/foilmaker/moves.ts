import type { Move, PlayerOptions, Rules } from 'foilmaker-protocol/game';
import { ok, refuse, type Result } from '../../result';
import type { Actor, GameInput, Seat, SeatChange } from '../plugin';

export function playerOf({ seat, name, kind, totals }: Seat): PlayerOptions & { seat: number } {
  const { score = 0, fooled = 0, fooledBy = 0 } = totals;
  return { seat, name, bot: kind === 'bot', totals: { score, fooled, fooledBy } };
}

/** Decides who may make a move. Its fields are left to the rules, which check them all. */
function memberMove(actor: Actor, sent: unknown, rules: Rules): Result<Move> {
  const move = { ...(typeof sent === 'object' ? sent : null) } as Move;
  switch (move.type) {
    case 'suggest':
    case 'lie-for-me':
    case 'choose':
      if (actor.seat === null) return refuse('not-your-turn', 'Only a player can do that.');
      // A TCP client cannot retry a refused suggestion, and checks for the answer itself.
      return ok({ ...move, seat: actor.seat, strict: actor.via !== 'tcp' });
    case 'strike':
      return actor.presiding
        ? ok(move)
        : refuse('not-host', 'Only a host who presides without playing can strike a lie.');
    case 'pause':
    case 'resume':
    case 'extend':
    case 'advance':
    case 'end':
      if (!actor.host) return refuse('not-host', 'Only the host can do that.');
      // Old clients cannot cope with a refusal, or with a round that moves on without them.
      return rules === 'party' || move.type === 'end'
        ? ok(move)
        : refuse('invalid-move', 'A classic game has no timers, and cannot be paused or hurried.');
    default:
      return refuse('invalid-move', 'FoilMaker has no such move.');
  }
}

function seatMove(seat: Seat, change: SeatChange): Move {
  // A new TCP connection has missed this round's lines, so it waits for the next round.
  if (change === 'joined' || (change === 'back' && seat.via === 'tcp')) {
    return { type: 'join', ...playerOf(seat) };
  }
  return { type: change === 'left' ? 'leave' : change, seat: seat.seat };
}

/** Puts what happened in the room into the rules' terms. */
export function moveFor(input: GameInput, seats: readonly Seat[], rules: Rules): Result<Move> {
  switch (input.type) {
    case 'move':
      return memberMove(input.actor, input.move, rules);
    case 'seat':
      return ok(seatMove(seats[input.seat]!, input.change));
    case 'timeout':
      return ok({ type: 'tick' });
  }
}
