import { notify } from '$lib/ui/notices.svelte';

const PREFIX = 'parlour:';

/** What could not be written, kept so that play goes on until the tab closes. */
const unsaved = new Map<string, string>();
let hasWarned = false;

export function warnStorageFailed(): void {
  if (hasWarned) return;
  hasWarned = true;
  notify('Storage in this browser is full or blocked. Play on, but progress will not be kept.', {
    tone: 'problem',
  });
}

export function readLocal(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the text reached the browser's storage. */
export function writeLocal(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    warnStorageFailed();
    return false;
  }
}

export function removeLocal(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function localKeys(): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (let index = 0; index < localStorage.length; index++) {
      const key = localStorage.key(index)!;
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage holds nothing to list.
  }
  return [...keys];
}
