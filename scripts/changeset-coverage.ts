import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './workspace';

const BUNDLED_INTO_ALL = ['packages/game-kit/src', 'tsup.base.ts'];
const NOT_SHIPPED = /\.test\.ts$|\/(fixtures|test|testing)\//;

function shippedFields(manifest: string): string {
  const { devDependencies, scripts, ...shipped } = JSON.parse(manifest);
  return JSON.stringify(shipped);
}

/**
 * The changed files that ship in a package, unless a changeset covers them. With `since`, any
 * changeset written after that commit covers them; without, it must be as recent as the change.
 * Unlike `changeset status`, this knows that game-kit is bundled into every package.
 */
export function uncoveredChanges(root: string, name: string, since?: string): string[] {
  const git = (...args: string[]): string => run('git', args, { cwd: root }).trim();
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const folder = `packages/${name}`;
  const namesPackage = new RegExp(`^['"]?${name}['"]?: *(major|minor|patch)`, 'm');
  const notes = readdirSync(join(root, '.changeset'))
    .map((file) => `.changeset/${file}`)
    .filter((path) => path.endsWith('.md') && namesPackage.test(read(path)))
    .concat(`${folder}/CHANGELOG.md`);

  const base = since
    ? git('merge-base', since, 'HEAD')
    : git('log', '-1', '--format=%H', '--', ...notes) ||
      git('rev-list', '--max-parents=0', '-1', 'HEAD');
  const changed = (paths: string[]): string[] =>
    [
      git('diff', '--name-only', base, '--', ...paths),
      git('ls-files', '--others', '--exclude-standard', '--', ...paths),
    ].flatMap((list) => list.split('\n').filter(Boolean));

  if (changed(notes).length > 0) return [];
  const manifest = `${folder}/package.json`;
  const isNew = git('ls-tree', base, manifest) === '';
  const manifestChanged =
    isNew || shippedFields(git('show', `${base}:${manifest}`)) !== shippedFields(read(manifest));
  return changed([`${folder}/src`, `${folder}/tsup.config.ts`, ...BUNDLED_INTO_ALL])
    .filter((path) => !NOT_SHIPPED.test(path))
    .concat(manifestChanged ? manifest : []);
}
