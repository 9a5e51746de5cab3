import * as v from 'valibot';
import type { GameId } from '$lib/site/games';
import { schemaFormat } from '$lib/storage/envelope';
import { StoredRecord } from '$lib/storage/record';

/** The player's own date, as `2031-04-09`. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export interface DailyChallenge {
  readonly date: string;
  readonly seed: string;
  /** Counts up by one a day, to rotate through layouts or pictures. */
  readonly day: number;
}

/** The challenge that `?daily=2031-04-09` asks for. A bare `?daily` is today's. */
export function dailyChallenge(query: URLSearchParams): DailyChallenge | undefined {
  const asked = query.get('daily');
  if (asked === null) return undefined;
  const date = /^2\d{3}-\d\d-\d\d$/.test(asked) && Date.parse(asked) ? asked : today();
  return { date, seed: `daily-${date}`, day: Date.parse(date) / 86_400_000 };
}

function datesWon(game: GameId): StoredRecord<string[]> {
  return new StoredRecord(`daily:${game}`, schemaFormat('Your daily record', v.array(v.string())));
}

export function markDailyWon(game: GameId, date: string): void {
  const record = datesWon(game);
  record.write([...new Set(record.read()).add(date)]);
}

export function isDailyWon(game: GameId, date: string): boolean {
  return datesWon(game).read()?.includes(date) ?? false;
}
