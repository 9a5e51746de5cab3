import { sql } from 'kysely';
import { addToTotals, type TotalRow } from '../accounts/totals';
import { chunks } from '../db/chunks';
import type { Queries } from '../db/schema';
import type { Room } from './room';

/** New entries for one room, and everything that must change with them or not at all. */
export interface Append {
  readonly before: Room;
  readonly room: Room;
  /** As JSON, one for each version after `before`. */
  readonly entries: readonly string[];
  readonly deadline: number | null;
  readonly snapshot: string | undefined;
  readonly totals: readonly TotalRow[];
}

/** Entries kept behind a snapshot, for nodes that are a little behind. */
const ENTRIES_KEPT = 512;

const nodesOf = (room: Room): Set<string> => new Set(room.members.flatMap(({ nodes }) => nodes));

/** Advances each room that is still at the version that its append was made from. */
async function advanceRooms(db: Queries, appends: readonly Append[]): Promise<Append[]> {
  const rows = appends.map(({ before, room, deadline }) => {
    const phase = room.closed ? 'closed' : room.phase;
    return sql`(${room.id}, ${before.version}, ${room.version}, ${phase}, ${deadline}, ${room.changedAt})`;
  });
  const advanced = await sql<{ id: string }>`
    update rooms set
      version = cast(next.column3 as bigint),
      phase = next.column4,
      deadline = cast(next.column5 as bigint),
      changed_at = cast(next.column6 as bigint)
    from (values ${sql.join(rows)}) as next
    where rooms.id = next.column1 and rooms.version = cast(next.column2 as bigint)
    returning id`.execute(db);
  const ids = new Set(advanced.rows.map(({ id }) => id));
  return appends.filter(({ room }) => ids.has(room.id));
}

async function storeSnapshot(db: Queries, { id, version }: Room, snapshot: string): Promise<void> {
  await db.updateTable('room_snapshots').set({ snapshot }).where('room_id', '=', id).execute();
  if (version <= ENTRIES_KEPT) return;
  await db
    .deleteFrom('room_log')
    .where('room_id', '=', id)
    .where('version', '<=', version - ENTRIES_KEPT)
    .execute();
}

async function storeNodes(db: Queries, { before, room }: Append): Promise<void> {
  const [had, has] = [nodesOf(before), nodesOf(room)];
  if (had.size === has.size && [...had].every((node) => has.has(node))) return;
  await db.deleteFrom('room_nodes').where('room_id', '=', room.id).execute();
  if (has.size === 0) return;
  const rows = [...has].map((node) => ({ room_id: room.id, node_id: node }));
  await db.insertInto('room_nodes').values(rows).execute();
}

/** Writes appends inside a transaction. Returns those that no other node got in ahead of. */
export async function writeAppends(
  db: Queries,
  appends: readonly Append[],
  clustered: boolean,
): Promise<Append[]> {
  if (clustered && appends.length > 1) {
    // Nodes that lock rooms in one order cannot deadlock.
    const ids = appends.map(({ room }) => room.id);
    await db
      .selectFrom('rooms')
      .select('id')
      .where('id', 'in', ids)
      .orderBy('id')
      .forUpdate()
      .execute();
  }
  const won = await advanceRooms(db, appends);
  const logRows = won.flatMap(({ before, entries }) =>
    entries.map((entry, index) => ({
      room_id: before.id,
      version: before.version + index + 1,
      entry,
    })),
  );
  for (const rows of chunks(logRows)) await db.insertInto('room_log').values(rows).execute();
  for (const append of won) {
    if (append.snapshot !== undefined) await storeSnapshot(db, append.room, append.snapshot);
    if (append.room.members !== append.before.members) await storeNodes(db, append);
  }
  await addToTotals(
    db,
    won.flatMap(({ totals }) => totals),
  );
  return won;
}
