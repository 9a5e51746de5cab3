import { refuse } from '@parlour/game-kit';
import type { Outcome } from './types';

/** Timers fire at once when given more than this. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Holds what has arrived until it is asked for, so that lines sent together are never lost. */
export class Inbox<T> {
  readonly #items: Outcome<T>[] = [];
  readonly #waiters = new Set<(item: Outcome<T>) => void>();
  #ending: Outcome<T> | undefined;

  put(item: Outcome<T>): void {
    const [waiter] = this.#waiters;
    if (waiter) waiter(item);
    else this.#items.push(item);
  }

  /** What has arrived is still given out; after it, every `take` gives `ending`. */
  end(ending: Outcome<T>): void {
    this.#ending = ending;
    for (const waiter of this.#waiters) waiter(ending);
  }

  take(timeout: number): Promise<Outcome<T>> {
    const ready = this.#items.shift() ?? this.#ending;
    if (ready) return Promise.resolve(ready);
    return new Promise((resolve) => {
      const waiter = (item: Outcome<T>): void => {
        clearTimeout(timer);
        this.#waiters.delete(waiter);
        resolve(item);
      };
      const giveUp = (): void =>
        waiter(refuse('timeout', `The server sent nothing for ${timeout / 1000} s.`));
      const timer = timeout <= LONGEST_DELAY ? setTimeout(giveUp, timeout) : undefined;
      this.#waiters.add(waiter);
    });
  }
}
