import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { newDatabase } from '../database';
import { spawnServer } from '../process';
import { Crowd, PATIENCE, PATIENT } from './crowd';

type Loss = 'request' | 'reply';

/** Stands between a node and PostgreSQL, and cuts the connection at a commit of log entries. */
async function startFaultyLink(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const [host, port] = [url.hostname, Number(url.port || 5432)];
  const losses: Loss[] = [];
  const link = createServer({ noDelay: true }, (node) => {
    const database = connect({ host, port, noDelay: true });
    const cut = () => [node, database].forEach((socket) => socket.destroy());
    for (const socket of [node, database]) socket.on('error', cut).on('close', cut);
    let isAppending = false;
    let loss: Loss | undefined;
    node.on('data', (chunk) => {
      if (chunk.includes('begin\0')) isAppending = false;
      if (chunk.includes('insert into "room_log"')) isAppending = true;
      if (isAppending && chunk.includes('commit\0')) loss = losses.shift();
      if (loss === 'request') cut();
      else database.write(chunk);
    });
    database.on('data', (chunk) => (loss ? cut() : node.write(chunk)));
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void link.close());
  url.host = `127.0.0.1:${(link.address() as AddressInfo).port}`;
  return { databaseUrl: url.href, losses };
}

test.each<Loss>(['reply', 'request'])(
  'a commit whose %s is lost counts once, and is acknowledged',
  async (loss) => {
    const location = await newDatabase();
    const { databaseUrl, losses } = await startFaultyLink(location.databaseUrl);
    const server = await spawnServer({ ...location, ...PATIENT, databaseUrl });
    const crowd = await Crowd.gather([server]);
    for (let cuts = 0; cuts < 12; cuts++) {
      await crowd.progress(3);
      losses.push(loss);
      await expect.poll(() => losses, PATIENCE).toEqual([]);
    }
    await crowd.finish();
    expect(crowd.refusals).toEqual([]);
    expect(await (await fetch(`${server.url}/metrics`)).text()).toMatch(
      /outcome="unknown"\} [1-9]/,
    );
    await crowd.audit(await spawnServer(location));
  },
);
