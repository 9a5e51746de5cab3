import * as idb from 'idb-keyval';
import { notify } from '$lib/ui/notices.svelte';
import { seal, setAsideKey, unseal, type StoredFormat } from './envelope';
import { warnStorageFailed } from './local';

/** Bytes rather than a Blob, which Safari refuses to store in a private window. */
export interface StoredFile {
  readonly type: string;
  readonly bytes: ArrayBuffer;
}

export type LargeValue = string | StoredFile;

let store: idb.UseStore | undefined;

/** Gives undefined where IndexedDB is blocked or full. */
async function attempt<T>(work: (store: idb.UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    return await work((store ??= idb.createStore('parlour', 'records')));
  } catch {
    warnStorageFailed();
    return undefined;
  }
}

export async function largeKeys(prefix = ''): Promise<string[]> {
  const keys = (await attempt((store) => idb.keys<string>(store))) ?? [];
  return keys.filter((key) => key.startsWith(prefix));
}

export function readLarge(key: string): Promise<LargeValue | undefined> {
  return attempt((store) => idb.get<LargeValue>(key, store));
}

/** Tells whether the value was stored. */
export async function writeLarge(key: string, value: LargeValue): Promise<boolean> {
  return (await attempt((store) => idb.set(key, value, store).then(() => true))) ?? false;
}

export async function removeLarge(key: string): Promise<void> {
  await attempt((store) => idb.del(key, store));
}

/** Versioned values in IndexedDB, each with an optional file. What cannot be read is set aside. */
export class LargeCollection<T> {
  constructor(
    private readonly name: string,
    private readonly format: StoredFormat<T>,
  ) {}

  async ids(): Promise<string[]> {
    const prefix = this.#key('');
    return (await largeKeys(prefix)).map((key) => key.slice(prefix.length));
  }

  async read(id: string): Promise<T | undefined> {
    const text = await readLarge(this.#key(id));
    if (text === undefined) return undefined;
    const opened = unseal(this.format, String(text));
    if (opened.ok) return opened.value;
    if (await writeLarge(setAsideKey(this.#key(id)), text)) await removeLarge(this.#key(id));
    notify(opened.error.message, { tone: 'problem' });
    return undefined;
  }

  /** `data` is JSON. */
  write(id: string, data: unknown): Promise<boolean> {
    return writeLarge(this.#key(id), seal(this.format, data));
  }

  async readFile(id: string): Promise<Blob | undefined> {
    const file = await readLarge(`file:${this.#key(id)}`);
    return typeof file === 'object' ? new Blob([file.bytes], { type: file.type }) : undefined;
  }

  async writeFile(id: string, file: Blob): Promise<boolean> {
    return writeLarge(`file:${this.#key(id)}`, {
      type: file.type,
      bytes: await file.arrayBuffer(),
    });
  }

  async remove(id: string): Promise<void> {
    await Promise.all([removeLarge(this.#key(id)), removeLarge(`file:${this.#key(id)}`)]);
  }

  #key(id: string): string {
    return `${this.name}:${id}`;
  }
}
