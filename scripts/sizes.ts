// Measures each entry point against size-budgets.json, and writes the table in its README.
// With --check, it compares the table instead.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { format } from 'prettier';
import budgets from '../size-budgets.json' with { type: 'json' };
import { LIBRARIES } from './workspace';

const SECTION = /^## Size\n[^]*?(?=^## )/m;
const problems: string[] = [];

/** What a user's bundler adds for the whole entry point, its dependencies included. */
function kilobytesOf(path: string): number {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['node:*'],
    write: false,
  });
  return Math.ceil(gzipSync(outputFiles[0]!.contents, { level: 9 }).length / 1000);
}

for (const { folder, name, entries } of LIBRARIES) {
  const rows = entries.map(({ specifier, file }) => {
    const size = kilobytesOf(join(folder, 'dist', `${file}.js`));
    const budget = (budgets as Record<string, number>)[specifier] ?? 0;
    console.log(`${specifier}: ${size} kB of ${budget}`);
    if (size > budget) problems.push(`${specifier} is over its budget in size-budgets.json.`);
    return `| \`${specifier}\` | ${size} kB |`;
  });
  const section = await format(
    [
      '## Size\n',
      'Each entry point alone, with its dependencies, minified, gzipped and rounded up.\n',
      '| Import | Size |\n| --- | --: |',
      ...rows,
    ].join('\n'),
    { parser: 'markdown' },
  );
  const path = join(folder, 'README.md');
  const readme = readFileSync(path, 'utf8');
  const updated = readme.replace(SECTION, `${section}\n`);
  if (!SECTION.test(readme)) problems.push(`The README of ${name} has no Size section.`);
  else if (!process.argv.includes('--check')) writeFileSync(path, updated);
  else if (updated !== readme)
    problems.push(`The sizes of ${name} are out of date. Run pnpm sizes.`);
}
for (const problem of problems) console.error(problem);
process.exitCode = Number(problems.length > 0);
