import type { Context } from '../context';
import { writeAppends, type Append } from './append';
import type { Room } from './room';

/** After `unknown`, the commit may or may not have happened: its reply never came. */
export type CommitOutcome = 'committed' | 'conflict' | 'failed' | 'unknown';

interface Waiting {
  readonly append: Append;
  readonly settle: (outcome: CommitOutcome) => void;
}

const MOST_ROOMS_PER_COMMIT = 200;

/** Gathers the appends of one turn of the event loop into one transaction, and so one disk flush. */
export class Committer {
  readonly #waiting: Waiting[] = [];
  #flushing = false;

  constructor(
    private readonly context: Context,
    private readonly onCommitted: (rooms: readonly Room[]) => void,
  ) {}

  commit(append: Append): Promise<CommitOutcome> {
    return new Promise((settle) => {
      this.#waiting.push({ append, settle });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#flushing || this.#waiting.length === 0) return;
    this.#flushing = true;
    setImmediate(() => {
      void this.#write(this.#waiting.splice(0, MOST_ROOMS_PER_COMMIT)).finally(() => {
        this.#flushing = false;
        this.#schedule();
      });
    });
  }

  async #write(group: readonly Waiting[]): Promise<void> {
    const { db, clustered, health, metrics } = this.context;
    const startedAt = performance.now();
    let stage = 'connecting' as 'connecting' | 'writing' | 'committing';
    let won: Append[];
    try {
      won = await db.transaction().execute(async (transaction) => {
        stage = 'writing';
        const appends = group.map(({ append }) => append);
        const written = await writeAppends(transaction, appends, clustered);
        stage = 'committing';
        return written;
      });
    } catch (error) {
      if (stage === 'writing' && group.length > 1) {
        // The fault may be one room's. Halving finds it without sinking the rest.
        const half = group.length >> 1;
        await this.#write(group.slice(0, half));
        return this.#write(group.slice(half));
      }
      health.failed(error);
      return this.#settle(group, stage === 'committing' && clustered ? 'unknown' : 'failed');
    }
    metrics.commitSeconds.observe((performance.now() - startedAt) / 1_000);
    health.wrote();
    this.onCommitted(won.map(({ room }) => room));
    if (won.length === group.length) return this.#settle(group, 'committed');
    for (const each of group) {
      this.#settle([each], won.includes(each.append) ? 'committed' : 'conflict');
    }
  }

  #settle(group: readonly Waiting[], outcome: CommitOutcome): void {
    this.context.metrics.commits.inc({ outcome }, group.length);
    for (const { settle } of group) settle(outcome);
  }
}
