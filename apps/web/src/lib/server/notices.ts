import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Svelte and its kit are build tools, but their run-time parts are in every page. */
const RUNTIMES = ['svelte', '@sveltejs/kit'];

function locate(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return locate(name, dirname(from));
}

function dependenciesOf(folder: string): string[] {
  return Object.keys(
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies ?? {},
  );
}

/** The licence and notice files of everything that the site sends to a browser. */
export function thirdPartyNotices(): string {
  const folders = new Map(RUNTIMES.map((name) => [name, locate(name, process.cwd())]));
  const addDependencies = (folder: string): void => {
    for (const name of dependenciesOf(folder)) {
      if (folders.has(name)) continue;
      folders.set(name, locate(name, folder));
      addDependencies(folders.get(name)!);
    }
  };
  addDependencies(process.cwd());
  return [...folders]
    .flatMap(([name, folder]) =>
      readdirSync(folder)
        .filter((file) => /^(licen[cs]e|notice)/i.test(file))
        .map((file) => `${name}: ${file}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`),
    )
    .join(`\n${'='.repeat(80)}\n\n`);
}
