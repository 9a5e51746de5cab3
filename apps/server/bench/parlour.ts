import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RoomGame } from 'bigtwo-core';
import { RoomClient, unwrap } from 'foilmaker-protocol/rooms';
import WebSocket from 'ws';
import { startProcess, type Contender } from './server-process';
import { DEALS, SEATS, type Player } from './table';

const MAIN = new URL('../dist/main.js', import.meta.url);
/** Everything else is the default. One address stands in for thousands here, and nobody stops to think. */
const FLAGS = [
  ...['--port', '0', '--tcp-port', 'off', '--log-level', 'warn'],
  ...['connections-per-address', 'creations', 'messages-per-second'].flatMap((limit) => [
    `--max-${limit}`,
    '1000000',
  ]),
];

function asPlayer(client: RoomClient<RoomGame>): Player {
  let onView = (): void => undefined;
  client.onUpdate(({ view }) => view && onView());
  return {
    view: () => client.state.current!.view!,
    nextView: () => new Promise((resolve) => (onView = resolve)),
    send: async (move) => void unwrap(await client.move(move)),
    close: () => client.close(),
  };
}

/** With several nodes, every table is spread over all of them, which is the costliest case. */
async function openTable(ports: readonly number[]): Promise<Player[]> {
  const clients = Array.from({ length: SEATS }, (_, seat) => {
    const url = `ws://127.0.0.1:${ports[seat % ports.length]}/api/rooms`;
    return new RoomClient<RoomGame>({ url, WebSocket });
  });
  await Promise.all(
    clients.map(async (client, seat) => unwrap(await client.guest(`Player ${seat}`))),
  );
  const [host, ...guests] = clients as [RoomClient<RoomGame>, ...RoomClient<RoomGame>[]];
  const { room } = unwrap(
    await host.create('bigtwo', { settings: { deals: DEALS, turnSeconds: 600 } }),
  );
  for (const guest of guests) unwrap(await guest.join(room.code));
  const players = clients.map(asPlayer);
  await Promise.all([...players.map((player) => player.nextView()), host.start().then(unwrap)]);
  return players;
}

/** The built server on a new SQLite database, or two nodes of it on PostgreSQL. */
export async function startParlour(databaseUrl?: string): Promise<Contender> {
  const data = await mkdtemp(join(tmpdir(), 'parlour-bench-'));
  const start = (): ReturnType<typeof startProcess> =>
    startProcess(MAIN, [...FLAGS, '--data', data], { DATABASE_URL: databaseUrl });
  const processes = await Promise.all(databaseUrl ? [start(), start()] : [start()]);
  return {
    name: databaseUrl ? 'Parlour, two nodes on PostgreSQL' : 'Parlour on SQLite',
    processes,
    openTable: () => openTable(processes.map(({ port }) => port)),
    async stop() {
      await Promise.all(processes.map((node) => node.stop()));
      await rm(data, { recursive: true });
    },
  };
}
