import {
  applyMove,
  view,
  type Cell,
  type GameEvent,
  type GameState,
  type GameView,
  type Move,
} from 'minesweeper-core';
import { Timer } from '$lib/play/timer.svelte';
import { count } from '$lib/play/words';
import { announce, notify } from '$lib/ui/notices.svelte';
import { nameOfSize } from './deal';
import type { RoundRecord } from './saved-round';
import { ask } from './solver';
import { describeEvents } from './words';

const ORIGIN_NOTES = {
  fresh: '',
  daily: '',
  shared: 'shared',
  board: 'imported',
  position: 'imported',
};

/** One game, from its first click to its last, with its clock. */
export class Round {
  readonly name: string;
  readonly origin: RoundRecord['origin'];
  readonly daily: string | undefined;
  readonly timer = new Timer();
  state: GameState;
  readonly view: GameView;
  opening: GameState;
  isAssisted: boolean;
  clicks: number;
  isDealing = $state(false);
  /** Where the last move was made, from which its animation spreads. */
  lastCell = $state.raw<Cell>();
  /** The state before the last move. */
  previous: GameState | undefined;

  constructor(
    record: RoundRecord,
    private readonly onchange: (round: Round) => void,
  ) {
    this.name = record.name;
    this.origin = record.origin;
    this.daily = record.daily;
    this.state = $state.raw(record.state);
    this.view = $derived(view(this.state));
    this.opening = record.opening;
    this.isAssisted = $state(record.isAssisted);
    this.clicks = record.clicks;
    this.timer.reset(record.ms);
  }

  get record(): RoundRecord {
    const { name, origin, daily, isAssisted, clicks, state, opening } = this;
    return { name, origin, daily, isAssisted, clicks, state, opening, ms: this.timer.ms };
  }

  get isPlaying(): boolean {
    return this.view.status === 'playing';
  }

  get isImported(): boolean {
    return this.origin === 'board' || this.origin === 'position';
  }

  get hasMines(): boolean {
    return this.view.start !== null || this.isImported;
  }

  /** Whether there is anything to lose by leaving it. */
  get isUnderWay(): boolean {
    return this.isPlaying && this.hasMines && (this.clicks > 0 || this.isImported);
  }

  /** Games of one category are compared with each other. */
  get category(): string {
    const parts = this.daily
      ? ['Daily challenge']
      : [nameOfSize(this.view), this.view.noGuess && 'no-guess', ORIGIN_NOTES[this.origin]];
    return [...parts, this.isAssisted && 'assisted'].filter(Boolean).join(', ');
  }

  get summary(): string {
    return `${this.category}, ${count(this.view.safeLeft, 'cell')} to clear`;
  }

  /** A move of the player's. It counts as a click and starts the clock. */
  async play(move: Move): Promise<void> {
    if (this.isDealing || !this.isPlaying) return;
    this.clicks++;
    if (!this.hasMines && move.type === 'reveal') await this.deal(move);
    else {
      const result = applyMove(this.state, move);
      if (result.ok) this.#advance(move, result.value);
      else announce(result.error.message);
    }
    if (this.isPlaying && this.hasMines) this.timer.start();
    else this.timer.stop();
    this.onchange(this);
  }

  /** Lays the mines around a first reveal. The search for a no-guess board runs in the worker. */
  async deal({ x, y }: Cell): Promise<void> {
    const move: Move = { type: 'reveal', x, y };
    this.isDealing = this.view.noGuess;
    const result = this.isDealing
      ? await ask('applyMove', this.state, move)
      : applyMove(this.state, move);
    this.isDealing = false;
    if (result?.ok) {
      this.#advance(move, result.value);
      this.opening = this.state;
    } else if (result?.error.code === 'budget-exceeded') {
      const advice =
        'No board without guesses was found from there. Try another cell, or fewer mines.';
      notify(advice, { tone: 'problem' });
    }
  }

  assist(): void {
    this.isAssisted = true;
  }

  takeBackLoss(): void {
    if (this.view.status !== 'lost' || !this.previous) return;
    this.state = this.previous;
    this.assist();
    this.timer.start();
    this.onchange(this);
  }

  #advance(
    move: Move,
    { state, events }: { state: GameState; events: readonly GameEvent[] },
  ): void {
    if (events.length === 0) return;
    this.previous = this.state;
    this.state = state;
    this.lastCell = move;
    announce(describeEvents(events, this.view));
  }
}
