import { createHmac } from 'node:crypto';
import { loadMatch, saveMatch, type MatchState } from 'bigtwo-core';
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result';

/** A match, and what an online table adds to it. */
export interface TableState {
  readonly match: MatchState;
  /** The source of every shuffle. */
  readonly secret: string;
  /** Counts moves and deals, and so names the turn. */
  readonly step: number;
  readonly stepStartedAt: number;
  readonly ready: readonly number[];
}

/**
 * A finished deal is shown to all, which may give its own seed away. A one-way function keeps that
 * from saying anything about the next.
 */
export function seedForDeal(secret: string, number: number): string {
  return createHmac('sha256', secret).update(`deal ${number}`).digest('hex').slice(0, 32);
}

const savedTable = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    match: v.string(),
    secret: v.string(),
    step: v.number(),
    stepStartedAt: v.number(),
    ready: v.array(v.number()),
  }),
);

export function saveTable(table: TableState): string {
  return JSON.stringify({ version: 1, ...table, match: saveMatch(table.match) });
}

export function loadTable(text: string): Result<TableState> {
  const parsed = v.safeParse(savedTable, text);
  if (!parsed.success) {
    return refuse('invalid-save', 'This Big Two table is damaged, or from a newer server.');
  }
  const { version, ...table } = parsed.output;
  const match = loadMatch(table.match);
  return match.ok ? ok({ ...table, match: match.value }) : match;
}
