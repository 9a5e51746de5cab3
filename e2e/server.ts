import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { freePort } from '../scripts/free-port';

export const SITE_BUILD = fileURLToPath(new URL('../apps/web/build', import.meta.url));
const SERVER_MAIN = fileURLToPath(new URL('../apps/server/dist/main.js', import.meta.url));

export interface Server {
  url: string;
  tcpPort: number;
}

/** The built server, with the built site and an empty database. */
export async function startServer(
  flags: string[] = [],
): Promise<Server & { stop(): Promise<void> }> {
  const data = await mkdtemp(join(tmpdir(), 'parlour-e2e-'));
  const [port, tcpPort] = await Promise.all([freePort(), freePort()]);
  const child = spawn(
    process.execPath,
    [
      SERVER_MAIN,
      '--port',
      `${port}`,
      '--tcp-port',
      `${tcpPort}`,
      '--data',
      data,
      '--log-level',
      'warn',
      ...flags,
    ],
    { stdio: ['ignore', 'ignore', 'inherit'], env: { ...process.env, DATABASE_URL: undefined } },
  );
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
    await rm(data, { recursive: true });
  };
  try {
    await expect(async () => expect((await fetch(`${url}/healthz`)).status).toBe(200)).toPass({
      intervals: [100],
      timeout: 60_000,
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, tcpPort, stop };
}
