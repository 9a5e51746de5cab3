import { loadGame, saveGame, type GameState } from 'minesweeper-core';
import * as v from 'valibot';
import { SavedGame } from '$lib/storage/saved-game';

const factsSchema = v.object({
  name: v.string(),
  origin: v.picklist(['fresh', 'shared', 'daily', 'board', 'position']),
  daily: v.optional(v.string()),
  isAssisted: v.boolean(),
  clicks: v.number(),
  ms: v.number(),
});
const storedSchema = v.object({ ...factsSchema.entries, state: v.string(), opening: v.string() });

/** All there is to know about a round. `opening` is the state from which its board is replayed. */
export type RoundRecord = v.InferOutput<typeof factsSchema> & {
  readonly state: GameState;
  readonly opening: GameState;
};

export class SavedRound {
  readonly #saved = new SavedGame<RoundRecord>('minesweeper', {
    open(data) {
      const stored = v.parse(storedSchema, data);
      const [state, opening] = [loadGame(stored.state), loadGame(stored.opening)];
      if (!state.ok) return state;
      if (!opening.ok) return opening;
      return { ok: true, value: { ...stored, state: state.value, opening: opening.value } };
    },
  });

  load(): RoundRecord | undefined {
    return this.#saved.load();
  }

  save(round: RoundRecord, summary: string): void {
    const [state, opening] = [saveGame(round.state), saveGame(round.opening)];
    this.#saved.save({ ...round, state, opening }, summary);
  }

  clear(): void {
    this.#saved.clear();
  }
}
