import { notify } from '$lib/ui/notices.svelte';
import { seal, setAsideKey, unseal, type StoredFormat } from './envelope';
import { readLocal, removeLocal, writeLocal } from './local';

/** Keys whose unreadable text could not be copied elsewhere, and so must stay as they are. */
const untouchable = new Set<string>();

/** One versioned value in localStorage. What cannot be read is set aside, never overwritten. */
export class StoredRecord<T> {
  /** The text that this tab last read or wrote, and so knows to be sound. */
  #knownText: string | undefined;

  constructor(
    private readonly key: string,
    private readonly format: StoredFormat<T>,
  ) {}

  read(): T | undefined {
    const text = untouchable.has(this.key) ? undefined : readLocal(this.key);
    if (text === undefined) return undefined;
    const opened = unseal(this.format, text);
    if (opened.ok) {
      this.#knownText = text;
      return opened.value;
    }
    if (writeLocal(setAsideKey(this.key), text)) removeLocal(this.key);
    else untouchable.add(this.key);
    notify(opened.error.message, { tone: 'problem' });
    return undefined;
  }

  write(data: unknown): void {
    if (!this.#makeWay()) return;
    this.#knownText = seal(this.format, data);
    writeLocal(this.key, this.#knownText);
  }

  clear(): void {
    if (this.#makeWay()) removeLocal(this.key);
  }

  /** Another tab, perhaps of a newer release, may have written since this one looked. */
  #makeWay(): boolean {
    if (readLocal(this.key) !== this.#knownText) this.read();
    return !untouchable.has(this.key);
  }
}
