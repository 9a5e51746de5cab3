import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../database';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN_HOME = '/usr/lib/postgresql';

function locate(program: string) {
  if (!existsSync(DEBIAN_HOME)) return program;
  const newest = Math.max(...readdirSync(DEBIAN_HOME).map(Number));
  return join(DEBIAN_HOME, String(newest), 'bin', program);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL on loopback that this test alone uses, and so may crash. */
export async function startOwnPostgres() {
  const [folder, port, user] = [temporaryFolder(), await freePort(), unprivilegedUser()];
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(locate(program), ['-D', 'data', ...args], { ...user, cwd: folder });
  const start = () =>
    run('pg_ctl', '-w', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  const stop = (mode: 'fast' | 'immediate') => run('pg_ctl', '-w', '-m', mode, 'stop');

  await run('initdb', '-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  // It is down already if the test failed in mid-outage.
  onTestFinished(() => stop('immediate').then(undefined, () => undefined));
  return { databaseUrl: `postgres://postgres@127.0.0.1:${port}/postgres`, start, stop };
}
