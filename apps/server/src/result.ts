import type { Refusal } from 'foilmaker-protocol/rooms';

export type { Refusal, Result } from 'foilmaker-protocol/rooms';

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

export function ok<T>(value: T): { readonly ok: true; readonly value: T } {
  return { ok: true, value };
}

/** The message is shown to players, so it names the cause and the remedy. */
export function refuse(code: string, message: string): Refused {
  return { ok: false, error: { code, message } };
}

export const UNAVAILABLE = refuse(
  'unavailable',
  'The server cannot store anything right now, so nothing was changed. Try again in a moment.',
);

export const UNCONFIRMED = refuse(
  'unconfirmed',
  'The server cannot tell yet whether that was stored. Send it again with the same id.',
);
