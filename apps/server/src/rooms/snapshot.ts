import { unwrap } from 'foilmaker-protocol/rooms';
import type { GamePlugin } from '../games/plugin';
import { seatsOf, type Room } from './room';

/** Raise it with any change to `Room`, and teach `readSnapshot` to upgrade the older ones. */
const FORMAT = 1;

type Snapshot = Omit<Room, 'seats' | 'state'> & { format: number; state: string | null };

export function writeSnapshot(game: GamePlugin, { seats, ...room }: Room): string {
  const state = room.phase === 'lobby' ? null : game.save(room.state);
  return JSON.stringify({ format: FORMAT, ...room, state } satisfies Snapshot);
}

/** Throws if the snapshot cannot be read. */
export function readSnapshot(game: GamePlugin, text: string): Room {
  const { format, state, ...room } = JSON.parse(text) as Snapshot;
  if (format !== FORMAT) throw new Error(`The snapshot has the unknown format ${format}.`);
  return {
    ...room,
    seats: seatsOf(room.members),
    state: state === null ? null : unwrap(game.load(state)),
  };
}
