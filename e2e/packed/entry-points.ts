import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARIES, run } from '../../scripts/workspace';
import { expect } from '../fixtures';
import { test } from './project';

const SPECIFIERS = LIBRARIES.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));
/** These have npm dependencies, or need Node. Every other entry point loads in a browser as it is. */
const NEED_A_BUNDLER = [
  'mahjong-tiles/layouts',
  'foilmaker-protocol/deck',
  'foilmaker-protocol/game',
  'foilmaker-protocol/node',
  'foilmaker-protocol/rooms',
];

export function entryPointTests() {
  test('publint and attw find nothing in the tarballs', ({ project }) => {
    expect(project.tarballs).toHaveLength(LIBRARIES.length);
    for (const tarball of project.tarballs) {
      run('pnpm', ['exec', 'publint', 'run', tarball, '--strict']);
      run('pnpm', ['exec', 'attw', tarball]);
    }
    for (const { name } of LIBRARIES) {
      const files = readdirSync(join(project.folder, 'node_modules', name));
      expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));
    }
  });

  test('every entry point gives the same exports to import, require and tsc', ({ project }) => {
    const listing = (load: string) =>
      `console.log(JSON.stringify([${SPECIFIERS.map((name) => `Object.keys(${load}('${name}')).sort()`)}]))`;
    project.write('list.mjs', listing('await import'));
    project.write('list.cjs', listing('require'));
    const exported: string[][] = JSON.parse(project.node(['list.mjs']));
    expect(exported.filter((names) => names.length === 0)).toEqual([]);
    expect(JSON.parse(project.node(['--no-experimental-require-module', 'list.cjs']))).toEqual(
      exported,
    );

    const uses = SPECIFIERS.map(
      (name, index) =>
        `import * as entry${index} from '${name}';\n` +
        `export const names${index}: (keyof typeof entry${index})[] = ${JSON.stringify(exported[index])};`,
    );
    for (const file of ['uses.mts', 'uses.cts']) project.write(file, uses.join('\n'));
    const tsc = ['node_modules/typescript/bin/tsc', '--strict', '--noEmit', '--types', 'node'];
    project.node([...tsc, '--module', 'node16', 'uses.mts', 'uses.cts']);
  });

  test('a plain page loads a package from one URL', async ({ project, page }) => {
    project.write('blank.html', '<!doctype html><title>Blank</title>');
    await page.goto(`${project.url}blank.html`);
    for (const { name, entries } of LIBRARIES) {
      for (const { file } of entries.filter(
        ({ specifier }) => !NEED_A_BUNDLER.includes(specifier),
      )) {
        const url = `${project.url}node_modules/${name}/dist/${file}.js`;
        const count = await page.evaluate(
          `import('${url}').then((all) => Object.keys(all).length)`,
        );
        expect(count, url).toBeGreaterThan(0);
      }
    }
  });
}
