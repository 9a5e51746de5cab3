import type { Bots } from '../bots/pool';
import { LiveRoom } from './live-room';
import type { Storage } from './room-writer';

/** The rooms that this node holds in memory. */
export class LiveRooms {
  readonly #rooms = new Map<string, LiveRoom>();

  constructor(
    private readonly storage: Storage,
    private readonly bots: Bots,
  ) {}

  get ids(): string[] {
    return [...this.#rooms.keys()];
  }

  /** Use the result at once: a room with nothing to do is dropped. */
  open(id: string): LiveRoom {
    const known = this.#rooms.get(id);
    if (known) return known;
    const room: LiveRoom = new LiveRoom(id, this.storage, this.bots, () => {
      if (this.#rooms.get(id) === room) this.#rooms.delete(id);
    });
    this.#rooms.set(id, room);
    return room;
  }

  /** Takes note of the version that a room has in the database; undefined if it is gone. */
  heard(id: string, version: number | undefined): void {
    const room = this.#rooms.get(id);
    if (room && (version === undefined || version > (room.version ?? -1))) void room.refresh();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.stop()));
  }
}
