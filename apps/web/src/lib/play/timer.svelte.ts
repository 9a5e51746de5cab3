import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 250;

/** Playing time. It stands still while the page is hidden. */
export class Timer {
  running = $state(false);
  #banked = $state(0);
  #since: number | undefined;

  readonly #tick = createSubscriber((update) => {
    const interval = setInterval(() => this.running && update(), TICK_MS);
    return () => clearInterval(interval);
  });

  /** Exact whenever it is read, and reactive a few times a second. */
  get ms(): number {
    this.#tick();
    const stretch = this.running && this.#since !== undefined ? performance.now() - this.#since : 0;
    return Math.round(this.#banked + stretch);
  }

  start(): void {
    if (this.running) return;
    this.running = true;
    this.#settle();
    document.addEventListener('visibilitychange', this.#settle);
  }

  stop(): void {
    this.running = false;
    this.#settle();
    document.removeEventListener('visibilitychange', this.#settle);
  }

  /** Stops, and sets the time. */
  reset(ms = 0): void {
    this.stop();
    this.#banked = ms;
  }

  readonly #settle = (): void => {
    const now = performance.now();
    if (this.#since !== undefined) this.#banked += now - this.#since;
    this.#since = this.running && !document.hidden ? now : undefined;
  };
}
