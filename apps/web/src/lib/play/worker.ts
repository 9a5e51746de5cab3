import { wrap } from 'comlink';

type Tasks<Api> = Record<keyof Api, (...args: never[]) => unknown>;
type RemoteTasks = Record<PropertyKey, (...args: unknown[]) => Promise<unknown>>;

interface Pending {
  resolve(value: undefined): void;
  reject(error: Error): void;
}

/** Calls the functions that a worker passed to comlink's `expose`. It starts on the first call. */
export class WorkerBridge<Api extends Tasks<Api>> {
  #running: { worker: Worker; tasks: RemoteTasks } | undefined;
  readonly #pending = new Set<Pending>();

  constructor(private readonly spawn: () => Worker) {}

  /** Gives undefined if the call is cancelled, and rejects if the worker fails. */
  call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>> | undefined> {
    const { tasks } = (this.#running ??= this.#start());
    return new Promise((resolve, reject) => {
      const pending = { resolve, reject };
      this.#pending.add(pending);
      tasks[name]!(...args)
        .then((value) => resolve(value as Awaited<ReturnType<Api[Name]>>), reject)
        .finally(() => this.#pending.delete(pending));
    });
  }

  /** Abandons the calls in progress, if any. A search cannot be interrupted any other way. */
  cancel(): void {
    if (this.#pending.size > 0) this.dispose();
  }

  dispose(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const pending of this.#pending) pending.resolve(undefined);
    this.#pending.clear();
  }

  #start(): { worker: Worker; tasks: RemoteTasks } {
    const worker = this.spawn();
    worker.addEventListener('error', () => {
      const error = new Error('Part of the game could not be loaded. Reload the page.');
      for (const pending of this.#pending) pending.reject(error);
      this.dispose();
    });
    return { worker, tasks: wrap(worker) as unknown as RemoteTasks };
  }
}
