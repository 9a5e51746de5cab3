import { sql } from 'kysely';
import { StartupError } from '../startup-error';
import type { Database, Queries, Tables } from './schema';

/**
 * Each table's key, parents before children. Nodes and TCP logins describe running processes and
 * stay behind; `room_nodes` goes along, so that the next server marks those members as away.
 */
const KEYS = {
  accounts: ['id'],
  tokens: ['hash'],
  totals: ['account_id', 'game', 'stat'],
  decks: ['id'],
  rooms: ['id'],
  room_snapshots: ['room_id'],
  room_log: ['room_id', 'version'],
  room_nodes: ['room_id', 'node_id'],
} satisfies Record<Exclude<keyof Tables, 'schema_version' | 'nodes' | 'tcp_logins'>, string[]>;

type Table = keyof typeof KEYS;
type Row = Record<string, unknown>;
export type RowCounts = Record<Table, number>;

const TABLES = Object.keys(KEYS) as Table[];

async function readPage(db: Queries, table: Table, after: Row | undefined): Promise<Row[]> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  const from = after
    ? sql`where (${key}) > (${sql.join(KEYS[table].map((column) => after[column]))})`
    : sql``;
  // A deck can be a megabyte.
  const size = table === 'decks' ? 10 : 500;
  const page =
    await sql<Row>`select * from ${sql.table(table)} ${from} order by ${key} limit ${size}`.execute(
      db,
    );
  return page.rows;
}

async function copyTables(from: Queries, to: Queries): Promise<RowCounts> {
  for (const table of TABLES) {
    if ((await readPage(to, table, undefined)).length === 0) continue;
    throw new StartupError(
      `The target database already holds ${table}. Use an empty one, so that nothing is overwritten.`,
    );
  }
  const counts = {} as RowCounts;
  for (const table of TABLES) {
    counts[table] = 0;
    let page = await readPage(from, table, undefined);
    while (page.length > 0) {
      await to.insertInto(table).values(page).execute();
      counts[table] += page.length;
      page = await readPage(from, table, page.at(-1));
    }
  }
  return counts;
}

/** Copies one instant of a database into an empty one of either kind: all of it or nothing. */
export function copyDatabase(from: Database, to: Database): Promise<RowCounts> {
  const reading = from.queries.transaction();
  return (from.shared ? reading.setIsolationLevel('repeatable read') : reading).execute((source) =>
    to.queries.transaction().execute((target) => copyTables(source, target)),
  );
}
