import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { unwrap } from '../index';
import { connect } from './index';

async function listen(onSocket?) {
  const server = createServer({ allowHalfOpen: true }, onSocket).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

test('logs in over TCP, and logs out without waiting for a reply', async () => {
  const { server, port } = await listen();
  const [[socket], connected] = await Promise.all([once(server, 'connection'), connect({ port })]);
  const client = unwrap(connected);
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  const login = client.login('Zoë', 'pässword');
  expect((await lines.next()).value).toBe('LOGIN--Zoë--pässword');
  socket.write('RESPONSE--LOGIN--SUCCESS--token\r\n');
  expect((await login).ok).toBe(true);
  client.close();
  expect([(await lines.next()).value, (await lines.next()).done]).toEqual(['LOGOUT--', true]);
  socket.destroy();
  server.close();
});

test('a reset connection is a refusal, not a crash', async () => {
  const { server, port } = await listen((socket) =>
    socket.on('data', () => socket.resetAndDestroy()),
  );
  const client = unwrap(await connect({ port }));
  expect(await client.login('Bob', 'pw')).toMatchObject({ error: { code: 'closed' } });
  server.close();
});

test('says why it could not connect', async () => {
  const { server, port } = await listen();
  await once(server.close(), 'close');
  expect((await connect({ port })).error).toEqual({
    code: 'connection-failed',
    message: `Could not connect to 127.0.0.1 on port ${port} (ECONNREFUSED). Is the server running?`,
  });
  expect((await connect({ port: NaN })).error.code).toBe('invalid-options');
});
