import type { Move, RoomGame } from 'bigtwo-core';
import type { Member, Notice, RoomSnapshot, RoomUpdate } from 'foilmaker-protocol/rooms';
import type { Connection } from '$lib/online/connection.svelte';
import { Table, type Player } from '../table/table.svelte';

type Snapshot = RoomSnapshot<RoomGame>;

const NOTICES: Partial<Record<Notice['type'], string>> = {
  joined: 'has joined.',
  left: 'has left.',
  kicked: 'was removed by the host.',
  away: 'has lost the connection.',
  back: 'is back.',
  'became-host': 'is now the host.',
};

function toPlayer({ id, name, kind, presence }: Member, you: number | null): Player {
  const note = id === you ? 'you' : presence === 'here' ? '' : presence;
  return { name, avatar: id, isBot: kind === 'bot' || presence !== 'here', note };
}

/** A match in a room on the server. */
export class OnlineTable extends Table {
  /** The last snapshot with a game in it, which outlives the game while the page turns away. */
  #snapshot: Snapshot;
  #matchesBegun = $state(0);

  readonly match = $derived.by(() => this.#snapshot.view!);
  readonly players = $derived.by(() => {
    const { room, you } = this.#snapshot;
    return this.match.totals.map((_, seat) =>
      toPlayer(
        room.members.find((member) => member.seat === seat)!,
        you,
      ),
    );
  });
  readonly dealKey = $derived(`${this.#matchesBegun} ${this.match.number}`);

  constructor(
    readonly connection: Connection<RoomGame>,
    snapshot: Snapshot,
  ) {
    super();
    this.#snapshot = $state.raw(snapshot);
    this.recap();
  }

  /** Follows the room until the returned function is called. */
  follow(): () => void {
    const { client } = this.connection;
    let narrated = this.#snapshot.version;
    const stopHearing = client.onUpdate((update) => {
      narrated = update.version;
      this.#hear(update);
    });
    const stopWatching = client.subscribe(({ current }) => {
      if (!current?.view || current === this.#snapshot) return;
      this.#snapshot = current;
      // A snapshot that no update explains comes after a lost connection.
      queueMicrotask(() => {
        if (narrated >= current.version) return;
        narrated = current.version;
        this.recap();
      });
    });
    return () => {
      stopHearing();
      stopWatching();
    };
  }

  protected async send(move: Move): Promise<string | undefined> {
    const reply = await this.connection.client.move(move);
    return reply.ok ? undefined : reply.error.message;
  }

  #hear({ events = [], notices = [] }: RoomUpdate<RoomGame>): void {
    for (const notice of notices) {
      if ('name' in notice && NOTICES[notice.type])
        this.say(`${notice.name} ${NOTICES[notice.type]}`);
      if (notice.type !== 'started') continue;
      this.#matchesBegun++;
      this.messages = [];
    }
    for (const event of events) {
      if (event.type === 'covered') this.say(`A bot moves for ${this.names[event.seat]}.`);
      else this.narrate(event);
    }
    if (events.length > 0 && this.canMove) this.say('Your turn.');
  }
}
