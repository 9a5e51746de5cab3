// Checks `parseLayouts` against a folder of other people's layout files and its `expected.json`.
// Their licences keep those files out of this repository, so the folder is read where it lies.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unwrap } from '@parlour/game-kit';
import { Pile } from '../src/board/pile';
import { formatKMahjongg, formatMah, parseLayouts } from '../src/layouts';
import { createGame, TURTLE, view, type Cover, type Layout } from '../src/solitaire';
import { solve } from '../src/solver';

interface ExpectedFile {
  readonly format: string;
  readonly sha256: string;
  readonly layouts: readonly { readonly name?: string }[];
}

function countFree({ slots }: Layout, cover: Cover): number {
  const pile = new Pile(slots, cover, () => true);
  pile.listFree();
  return pile.freedCount;
}

function measure(layout: Layout): object {
  const { slots } = layout;
  const [left, top] = [0, 1].map((axis) => Math.min(...slots.map((slot) => slot[axis]!)));
  const shifted = slots.map(([x, y, z]) => [x - left!, y - top!, z] as const);
  const layers = [...new Set(slots.map(([, , z]) => z))];
  const unsupported = slots.filter(
    ([x, y, z]) =>
      z > 0 &&
      !slots.some(([u, v, w]) => w === z - 1 && Math.abs(u - x) < 2 && Math.abs(v - y) < 2),
  );
  return {
    tiles: slots.length,
    layers: layers.length,
    free: countFree(layout, 'next'),
    freeIfAnyHigherLayerCovers: countFree(layout, 'any'),
    width: Math.max(...shifted.map(([x]) => x)) + 2,
    height: Math.max(...shifted.map(([, y]) => y)) + 2,
    tilesPerLayer: layers.map((layer) => slots.filter(([, , z]) => z === layer).length),
    unsupported: unsupported.length,
    isStandardTurtle: JSON.stringify(shifted) === JSON.stringify(TURTLE.slots),
  };
}

function checkWritingAndDealing(layout: Layout): void {
  for (const format of [formatKMahjongg, formatMah]) {
    assert.deepEqual(unwrap(parseLayouts(unwrap(format(layout)))), [layout]);
  }
  const game = createGame({ layout, seed: 1 });
  if (layout.slots.length % 2 === 1) assert.equal(!game.ok && game.error.code, 'odd-tile-count');
  else assert.ok(unwrap(solve(view(unwrap(game)))).winnable);
}

const folder = resolve(process.argv[2] ?? '../../../shared/layouts');
const index = resolve(folder, 'expected.json');
if (!existsSync(index)) {
  console.error(`${index} is missing. Pass the folder that holds it and the layout files.`);
  process.exit(1);
}
const files: Record<string, ExpectedFile> = JSON.parse(readFileSync(index, 'utf8')).files;
assert.notEqual(Object.keys(files).length, 0, `${index} lists no files.`);

for (const [path, expected] of Object.entries(files)) {
  process.stdout.write(`${path}: `);
  const bytes = readFileSync(resolve(folder, path));
  assert.equal(createHash('sha256').update(bytes).digest('hex'), expected.sha256);
  const layouts = unwrap(parseLayouts(bytes));
  assert.equal(layouts.length, expected.layouts.length);
  layouts.forEach((layout, at) => {
    const { name = layout.name, ...figures } = expected.layouts[at]!;
    assert.deepEqual({ name: layout.name, ...measure(layout) }, { name, ...figures });
    assert.equal(layout.cover, expected.format === 'gnome' ? 'any' : undefined);
    checkWritingAndDealing(layout);
  });
  console.log(`${layouts.length} as expected`);
}
