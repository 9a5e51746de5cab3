import { isRecord, ok, refuse, type Refusal, type Result } from '@parlour/game-kit';
import type { DeckCard, DeckInfo } from './model';

export interface DeckUpload {
  readonly name: string;
  readonly cards: readonly DeckCard[];
}

/** A deck is too big for a socket's message, so it goes by HTTP to `decks` beside the socket. */
export async function postDeck(
  socketUrl: string,
  token: string,
  deck: DeckUpload,
  timeoutMs: number,
): Promise<Result<DeckInfo>> {
  try {
    const response = await fetch(new URL('decks', socketUrl.replace(/^ws/, 'http')), {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(deck),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const body: unknown = await response.json();
    if (response.ok) return ok(body as DeckInfo);
    if (isRecord(body) && isRecord(body.error)) {
      return { ok: false, error: body.error as unknown as Refusal };
    }
  } catch {
    // A network failure and a proxy's error page call for the same remedy.
  }
  return refuse('unavailable', 'The deck did not reach the server. Try again.');
}
