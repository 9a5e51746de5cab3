import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { unwrap } from 'foilmaker-protocol/rooms';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { migrate, MIGRATIONS } from '../src/db/migrations';
import { openDatabase } from '../src/db/open';
import type { Queries } from '../src/db/schema';
import { connect } from './clients';
import { inspect, newDatabase } from './database';
import { runCommand } from './installation';
import { startTestServer } from './server';

const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url));
const names = readdirSync(FIXTURES).flatMap((file) => /^(.*)\.db$/.exec(file)?.[1] ?? []);

it('has a fixture of the current schema', async () => {
  const db = await inspect(await newDatabase());
  const { version } = await db.selectFrom('schema_version').selectAll().executeTakeFirstOrThrow();
  expect(names).toContain(`schema-${version}`);
});

it.each(names)('opens %s, and replays its games to what their players saw', async (name) => {
  const location = await newDatabase();
  await runCommand('restore', location, `${FIXTURES}${name}.db`);
  const server = await startTestServer({
    ...location,
    sweepEveryMs: 600_000,
    outageGraceMs: 600_000,
  });

  const players = JSON.parse(readFileSync(`${FIXTURES}${name}.json`, 'utf8'));
  const clients = [];
  for (const { name, room } of players) {
    const client = connect(server);
    unwrap(await client.login(name, 'password'));
    unwrap(await client.join(room.code));
    clients.push(client);
  }
  expect(clients).toHaveLength(10);
  for (const [index, client] of clients.entries()) {
    const { name, version, ...seen } = players[index];
    // A later release may show more, but nothing different.
    await expect.poll(() => client.state.current).toMatchObject(seen);
  }
});

it('migrates wholly or not at all, and only when asked to', async () => {
  const database = await openDatabase(await newDatabase(), { owner: true });
  onTestFinished(() => database.close());
  const addTable = async (db: Queries) =>
    void (await sql`create table novelty (id text)`.execute(db));
  const fail = () => Promise.reject(new Error('Power cut'));
  await expect(migrate(database, false, [...MIGRATIONS, addTable])).rejects.toThrow(
    'older release',
  );
  await expect(migrate(database, true, [...MIGRATIONS, addTable, fail])).rejects.toThrow(
    'Power cut',
  );
  await migrate(database, true, [...MIGRATIONS, addTable]);
  expect((await sql`select * from novelty`.execute(database.queries)).rows).toEqual([]);
});
