import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context';
import { UNAVAILABLE, UNCONFIRMED, type Refused, type Result } from '../result';
import type { Audience } from './audience';
import { Batch, type Job } from './batch';
import type { Committer } from './committer';
import { nextDuty } from './due';
import { INTERNAL_ERROR, ROOM_CLOSED, ROOM_UNREADABLE } from './refusals';
import type { Room } from './room';
import { UnreadableRoom, type Reading, type RoomStore } from './store';

export interface Storage {
  readonly context: Context;
  readonly store: RoomStore;
  readonly committer: Committer;
}

export interface QueuedJob extends Job {
  /** Runs once the job is committed, before anyone is told of later steps. */
  readonly onCommitted?: (room: Room) => void;
}

const MOST_CONFLICTS = 40;
/** How long to keep looking for a commit whose reply was lost, before saying that it is unknown. */
const LOOKUP_MS = 4_000;
const LOOKUP_PAUSE_MS = 200;

/** Loads a room, applies jobs to it, commits them, and only then tells its audience. */
export class RoomWriter {
  /** A cache: the database has the truth. */
  current: Reading | undefined;
  /** The latest step was this node's, so the next duty is first of all its own. */
  wroteLast = false;
  /** The database is known, or feared, to be ahead of `current`. */
  stale = true;

  constructor(
    private readonly id: string,
    private readonly storage: Storage,
    private readonly audience: Audience,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** One call at a time. It never rejects. */
  async run(jobs: readonly QueuedJob[]): Promise<readonly Result<Room>[]> {
    let lookUpUntil: number | undefined;
    for (let conflicts = 0; conflicts < MOST_CONFLICTS;) {
      const outcome = await this.#attempt(jobs);
      if (Array.isArray(outcome)) return outcome;
      this.stale = true;
      if (outcome === 'conflict') {
        // A short random pause stops two nodes from colliding in step.
        if (++conflicts > 2) await sleep(Math.random() * conflicts);
        continue;
      }
      // The next attempt reads the log, where any job that was stored is found by its command id.
      if (outcome === 'unknown') lookUpUntil ??= Date.now() + LOOKUP_MS;
      if (lookUpUntil === undefined || Date.now() > lookUpUntil) break;
      await sleep(LOOKUP_PAUSE_MS);
    }
    return jobs.map(() => (lookUpUntil === undefined ? UNAVAILABLE : UNCONFIRMED));
  }

  async #attempt(
    jobs: readonly QueuedJob[],
  ): Promise<Result<Room>[] | 'conflict' | 'failed' | 'unknown'> {
    const { context, committer } = this.storage;
    const justRead = this.stale;
    if (justRead) {
      const refused = await this.#catchUp();
      if (refused) return refused === UNAVAILABLE ? 'failed' : jobs.map(() => refused);
    }
    const { game, room } = this.current!;
    const batch = new Batch(game, room, this.onFault);
    const results = jobs.map((job) => batch.add(job));

    if (batch.steps.length === 0) {
      // Even a refusal is only true of the latest version, which another node may have written.
      if (context.clustered && !justRead) return 'conflict';
    } else {
      let append;
      try {
        append = batch.toAppend(nextDuty(game, batch.room, context.config, 0)?.at ?? null);
      } catch (error) {
        this.onFault(error);
        return jobs.map(() => INTERNAL_ERROR);
      }
      const outcome = await committer.commit(append);
      if (outcome !== 'committed') return outcome;
      this.current = { game, room: batch.room };
      this.wroteLast = true;
      for (const type of batch.types) context.metrics.steps.inc({ type });
    }
    results.forEach((result, index) => result.ok && jobs[index]!.onCommitted?.(result.value));
    this.audience.tell(batch.steps);
    return results;
  }

  async #catchUp(): Promise<Refused | undefined> {
    const { context, store } = this.storage;
    // Cleared first, so that news which comes during the read is not forgotten.
    this.stale = false;
    let reading;
    try {
      reading = await store.read(this.id, this.current);
    } catch (error) {
      if (error instanceof UnreadableRoom) {
        context.log.error({ err: error, room: this.id }, 'room unreadable');
        return this.#abandon(ROOM_UNREADABLE);
      }
      context.health.failed(error);
      return UNAVAILABLE;
    }
    if (!reading) return this.#abandon(ROOM_CLOSED);

    const { game, room, steps } = reading;
    this.current = { game, room };
    if (steps?.length !== 0) this.wroteLast = !context.clustered;
    if (steps) this.audience.tell(steps);
    else this.audience.syncAll(room);
    return undefined;
  }

  #abandon(refused: Refused): Refused {
    this.current = undefined;
    this.stale = true;
    this.audience.dismiss(refused.error);
    return refused;
  }
}
