import { loadGame, type GameState } from 'puzzle-core';
import * as v from 'valibot';
import { schemaFormat } from '$lib/storage/envelope';
import { LargeCollection } from '$lib/storage/large';
import { clearUnfinished, markUnfinished } from '$lib/storage/unfinished';

const NAME = 'puzzle';
const label = 'A puzzle on your shelf';

const entrySchema = v.object({
  title: v.string(),
  /** Such as "300 pieces". */
  kind: v.string(),
  /** A photo's; a built-in picture has its own. */
  thumbnail: v.optional(v.pipe(v.string(), v.startsWith('data:image/'))),
  percent: v.number(),
  ms: v.number(),
  playedAt: v.number(),
  save: v.string(),
});

export type ShelfEntry = v.InferOutput<typeof entrySchema>;
/** The id is the recipe's query. */
export type ShelfItem = Omit<ShelfEntry, 'save'> & { readonly id: string };
export type Resumed = ShelfEntry & { readonly state: GameState };

/** Two readings of the same records: a listing need not cut every puzzle again. */
const entries = new LargeCollection(NAME, schemaFormat(label, entrySchema));
const games = new LargeCollection<Resumed>(NAME, {
  label,
  open(data) {
    const entry = v.parse(entrySchema, data);
    const loaded = loadGame(entry.save);
    return loaded.ok ? { ok: true, value: { ...entry, state: loaded.value } } : loaded;
  },
});

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take several steps each, and must not overtake one another. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {});
  return done;
}

/** The puzzle played last comes first. */
export async function listShelf(): Promise<ShelfItem[]> {
  await lastChange;
  const items: ShelfItem[] = [];
  for (const id of await entries.ids()) {
    const entry = await entries.read(id);
    if (!entry) continue;
    const { save, ...summary } = entry;
    items.push({ id, ...summary });
  }
  return items.sort((a, b) => b.playedAt - a.playedAt);
}

export async function takeFromShelf(id: string): Promise<Resumed | undefined> {
  await lastChange;
  const resumed = await games.read(id);
  if (!resumed) clearUnfinished('puzzle', id);
  return resumed;
}

/** A puzzle's photo comes with its first entry. */
export function putOnShelf(id: string, entry: ShelfEntry, photo?: Blob): Promise<void> {
  return inTurn(async () => {
    if (photo) await entries.writeFile(id, photo);
    if (!(await entries.write(id, entry))) return;
    markUnfinished('puzzle', `${entry.title}, ${entry.kind}, ${entry.percent}% done`, id);
  });
}

export function removeFromShelf(id: string): Promise<void> {
  return inTurn(async () => {
    await entries.remove(id);
    clearUnfinished('puzzle', id);
  });
}

export function readShelvedPhoto(id: string): Promise<Blob | undefined> {
  return entries.readFile(id);
}
