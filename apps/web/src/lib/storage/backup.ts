import * as v from 'valibot';
import { refuse, SET_ASIDE, type Opened } from './envelope';
import { largeKeys, readLarge, removeLarge, writeLarge, type LargeValue } from './large';
import { localKeys, readLocal, removeLocal, writeLocal } from './local';

const FORMAT = 'parlour-backup';
const VERSION = 1;
const MAX_MEGABYTES = 300;
/** A login is a secret, and belongs to one device. */
const isLogin = (key: string): boolean => key === 'login' || key.endsWith(':login');

const base64 = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text)),
);
const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const itemSchema = v.variant('store', [
  v.object({ store: v.literal('local'), key: v.string(), value: v.string() }),
  v.object({
    store: v.literal('large'),
    key: v.string(),
    value: v.union([v.string(), v.object({ type: v.string(), base64 })]),
  }),
]);
const backupSchema = v.object({ items: v.array(itemSchema) });

export type BackupItem = v.InferOutput<typeof itemSchema>;

function toBase64(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  let binary = '';
  // In slices, because a call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}

function toStored(value: BackupItem['value']): LargeValue {
  if (typeof value === 'string') return value;
  const bytes = Uint8Array.from(atob(value.base64), (character) => character.charCodeAt(0));
  return { type: value.type, bytes: bytes.buffer };
}

async function storedItems(prefix = ''): Promise<BackupItem[]> {
  const items: BackupItem[] = localKeys()
    .filter((key) => key.startsWith(prefix) && !isLogin(key))
    .map((key) => ({ store: 'local', key, value: readLocal(key)! }));
  for (const key of await largeKeys(prefix)) {
    const stored = await readLarge(key);
    if (stored === undefined) continue;
    const value =
      typeof stored === 'string' ? stored : { type: stored.type, base64: toBase64(stored.bytes) };
    items.push({ store: 'large', key, value });
  }
  return items;
}

/** Saves, photos, statistics and settings, with whatever has been set aside. */
export async function exportBackup(): Promise<string> {
  return JSON.stringify({ format: FORMAT, version: VERSION, items: await storedItems() });
}

/** An editor may have saved the file again in another encoding. */
function decode(bytes: Uint8Array): string {
  // JSON starts with ASCII, so UTF-16 shows in the first two bytes, with a mark or without.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readBackup(file: Blob): Promise<Opened<BackupItem[]>> {
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(`A backup is at most ${MAX_MEGABYTES} MB.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('This file is not JSON, so it is no Parlour backup, or one that was cut short.');
  }
  if (!v.is(headerSchema, json)) return refuse('This file is not a Parlour backup.');
  if (json.version > VERSION)
    return refuse('A newer release of Parlour made this backup. Update first.');
  const parsed = v.safeParse(backupSchema, json);
  if (!parsed.success)
    return refuse(`This backup is damaged at ${v.getDotPath(parsed.issues[0])}.`);
  return { ok: true, value: parsed.output.items.filter(({ key }) => !isLogin(key)) };
}

/** The items that would replace something different on this device. */
export async function findClashes(items: readonly BackupItem[]): Promise<Set<BackupItem>> {
  const place = ({ store, key }: BackupItem): string => `${store}:${key}`;
  const here = new Map(
    (await storedItems()).map((item) => [place(item), JSON.stringify(item.value)]),
  );
  return new Set(
    items.filter(
      (item) => here.has(place(item)) && here.get(place(item)) !== JSON.stringify(item.value),
    ),
  );
}

/** Tells whether every item was stored. */
export async function restore(items: readonly BackupItem[]): Promise<boolean> {
  let isWhole = true;
  for (const { store, key, value } of items) {
    const stored =
      store === 'local' ? writeLocal(key, value) : await writeLarge(key, toStored(value));
    isWhole &&= stored;
  }
  return isWhole;
}

export function setAsideItems(): Promise<BackupItem[]> {
  return storedItems(SET_ASIDE);
}

export async function discard(items: readonly BackupItem[]): Promise<void> {
  for (const { store, key } of items) {
    if (store === 'local') removeLocal(key);
    else await removeLarge(key);
  }
}
