import * as v from 'valibot';
import { GAME_IDS, type GameId } from '$lib/site/games';
import { schemaFormat } from './envelope';
import { localKeys } from './local';
import { StoredRecord } from './record';

const PREFIX = 'unfinished:';

const entrySchema = v.object({
  game: v.picklist(GAME_IDS),
  summary: v.string(),
  query: v.string(),
  playedAt: v.number(),
});

/** What the home page says about a game in progress, without loading that game's code. */
export type UnfinishedGame = v.InferOutput<typeof entrySchema>;

function recordAt(key: string): StoredRecord<UnfinishedGame> {
  return new StoredRecord(key, schemaFormat('A note about an unfinished game', entrySchema));
}

/** `query`, such as `shelf=3`, is what the game's page needs to find this game among several. */
export function markUnfinished(game: GameId, summary: string, query = ''): void {
  recordAt(`${PREFIX}${game}?${query}`).write({ game, summary, query, playedAt: Date.now() });
}

export function clearUnfinished(game: GameId, query = ''): void {
  recordAt(`${PREFIX}${game}?${query}`).clear();
}

/** The most recently played first. */
export function listUnfinished(): UnfinishedGame[] {
  return localKeys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => recordAt(key).read() ?? [])
    .sort((a, b) => b.playedAt - a.playedAt);
}
