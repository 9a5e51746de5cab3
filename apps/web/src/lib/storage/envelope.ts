import * as v from 'valibot';

/** The same shape as the libraries' results, so that `loadGame` can be returned as it is. */
export type Opened<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: { readonly message: string } };

export function refuse(message: string): Opened<never> {
  return { ok: false, error: { message } };
}

/** How one kind of stored data is read. */
export interface StoredFormat<T> {
  /** Names the data in a message, such as "Your saved Mahjong game". */
  readonly label: string;
  /** The version that is written, and the newest that is read. 1 unless given. */
  readonly version?: number;
  /** Checks the data, and migrates it if `version` is old. It may throw, as `v.parse` does. */
  open(data: unknown, version: number): Opened<T>;
}

const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });

export function seal(format: StoredFormat<unknown>, data: unknown): string {
  return JSON.stringify({ version: format.version ?? 1, data });
}

/** On failure the message is ready to show to the player. */
export function unseal<T>(format: StoredFormat<T>, text: string): Opened<T> {
  const failure = (reason: string): Opened<T> =>
    refuse(`${format.label} could not be opened, and is set aside. ${reason}`);
  try {
    const { version, data } = v.parse(envelopeSchema, JSON.parse(text));
    if (version > (format.version ?? 1)) return failure('A newer release of Parlour wrote it.');
    const opened = format.open(data, version);
    return opened.ok ? opened : failure(opened.error.message);
  } catch {
    return failure('It is damaged.');
  }
}

export function schemaFormat<T>(
  label: string,
  schema: v.GenericSchema<unknown, T>,
): StoredFormat<T> {
  return { label, open: (data) => ({ ok: true, value: v.parse(schema, data) }) };
}

export const SET_ASIDE = 'set-aside:';

export function setAsideKey(key: string): string {
  return `${SET_ASIDE}${Date.now()}:${key}`;
}

/** Where a value stood before it was set aside. */
export function originalKey(key: string): string {
  return key.slice(key.indexOf(':', SET_ASIDE.length) + 1);
}
