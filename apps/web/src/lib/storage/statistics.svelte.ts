import * as v from 'valibot';
import { GAMES, type GameId } from '$lib/site/games';
import { schemaFormat } from './envelope';
import { StoredRecord } from './record';

const BEST_TIMES_KEPT = 5;

const categorySchema = v.object({
  name: v.string(),
  played: v.number(),
  won: v.number(),
  best: v.array(v.object({ ms: v.number(), detail: v.optional(v.string()), at: v.number() })),
});

export type CategoryStatistics = v.InferOutput<typeof categorySchema>;

interface Outcome {
  /** Games that compare with each other, as shown: "Expert", "Expert, assisted". */
  readonly category: string;
  readonly won: boolean;
  /** Enters a win for the best times. */
  readonly ms?: number;
  /** Shown beside the time, such as "1.42 3BV/s". */
  readonly detail?: string;
}

/** Games played and won, and the best times, by category. */
export class Statistics {
  readonly #record: StoredRecord<CategoryStatistics[]>;
  categories: readonly CategoryStatistics[];

  constructor(game: GameId) {
    const format = schemaFormat(`Your ${GAMES[game].title} record`, v.array(categorySchema));
    this.#record = new StoredRecord(`statistics:${game}`, format);
    this.categories = $state.raw(this.#record.read() ?? []);
  }

  /** Gives the time's place among the best, from 1, if it earned one. */
  record({ category, won, ms, detail }: Outcome): number | undefined {
    // Read again, so that games finished in another tab still count.
    const all = this.#record.read() ?? this.categories;
    const before = all.find(({ name }) => name === category);
    const entry = won && ms !== undefined ? [{ ms, detail, at: Date.now() }] : [];
    const best = [...(before?.best ?? []), ...entry]
      .sort((a, b) => a.ms - b.ms)
      .slice(0, BEST_TIMES_KEPT);
    const after = {
      name: category,
      played: (before?.played ?? 0) + 1,
      won: (before?.won ?? 0) + Number(won),
      best,
    };
    this.categories = [after, ...all.filter((other) => other !== before)];
    this.#record.write(this.categories);
    return best.findIndex((time) => time === entry[0]) + 1 || undefined;
  }
}
