import { GAMES, type GameId } from '$lib/site/games';
import type { StoredFormat } from './envelope';
import { StoredRecord } from './record';
import { clearUnfinished, markUnfinished } from './unfinished';

/** The game that a page resumes after a reload, and that the home page offers to continue. */
export class SavedGame<T> {
  readonly #record: StoredRecord<T>;

  /** `query` tells apart several saves of one game, as in `markUnfinished`. */
  constructor(
    private readonly game: GameId,
    format: Omit<StoredFormat<T>, 'label'>,
    private readonly query = '',
  ) {
    const label = `Your saved ${GAMES[game].title} game`;
    this.#record = new StoredRecord(`save:${game}${query && `?${query}`}`, { label, ...format });
  }

  load(): T | undefined {
    const value = this.#record.read();
    if (value === undefined) clearUnfinished(this.game, this.query);
    return value;
  }

  /** `data` is JSON. `summary` is a few words for the home page, such as "Turtle, 86 tiles left". */
  save(data: unknown, summary: string): void {
    this.#record.write(data);
    markUnfinished(this.game, summary, this.query);
  }

  clear(): void {
    this.#record.clear();
    clearUnfinished(this.game, this.query);
  }
}
