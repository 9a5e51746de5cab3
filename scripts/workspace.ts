import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports: Record<string, unknown>;
  readonly devDependencies: Record<string, string>;
}

export interface Library {
  readonly name: string;
  readonly folder: string;
  /** Each as it is imported, with the name of its built files. */
  readonly entries: readonly { readonly specifier: string; readonly file: string }[];
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** The published packages. */
export const LIBRARIES: readonly Library[] = readdirSync(join(ROOT, 'packages')).flatMap((name) => {
  const folder = join(ROOT, 'packages', name);
  const manifest = readManifest(folder);
  const entries = Object.keys(manifest.exports)
    .filter((subpath) => subpath !== './package.json')
    .map((subpath) => ({ specifier: name + subpath.slice(1), file: subpath.slice(2) || 'index' }));
  return manifest.private ? [] : [{ name, folder, entries }];
});

/** Runs a program to its end and gives what it printed. Throws, with all its output, if it fails. */
export function run(
  command: string,
  args: readonly string[],
  options: SpawnSyncOptions = {},
): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    timeout: 600_000,
    maxBuffer: 64 * 2 ** 20,
    ...options,
  });
  if (status === 0) return String(stdout);
  throw new Error(`${[command, ...args].join(' ')} failed.\n${stdout}${stderr}`, { cause: error });
}

/** A folder outside the checkout, removed when this process ends. */
export function scratchFolder(purpose: string): string {
  const folder = mkdtempSync(join(tmpdir(), `parlour-${purpose}-`));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
