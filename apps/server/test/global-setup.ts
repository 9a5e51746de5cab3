import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from '../scripts/bundle';

/** Bundles the current source for the tests that run it as a process or a worker thread. */
export default async function setup() {
  const cache = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, 'bundle-'));
  await build(bundleOptions(folder));
  process.env.TEST_BUNDLE = folder;
  return () => rm(folder, { recursive: true });
}
