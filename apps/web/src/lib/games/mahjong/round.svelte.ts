import { applyMove, loadGame, saveGame, seedOf, view } from 'mahjong-tiles/solitaire';
import type { GameState, GameView, Move } from 'mahjong-tiles/solitaire';
import * as v from 'valibot';
import { History } from '$lib/play/history.svelte';
import { Timer } from '$lib/play/timer.svelte';
import type { Opened } from '$lib/storage/envelope';
import type { Deal } from './deal';

interface Turn {
  readonly state: GameState;
  readonly view: GameView;
  /** What led here. The deal has none. */
  readonly move?: Move | undefined;
}

const storedSchema = v.object({
  start: v.string(),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('match'), slots: v.tuple([v.number(), v.number()]) }),
      v.object({ type: v.literal('shuffle') }),
    ]),
  ),
  /** How many of the moves stand; the rest can be redone. */
  index: v.pipe(v.number(), v.integer()),
  ms: v.pipe(v.number(), v.minValue(0)),
  isAssisted: v.boolean(),
  isRandom: v.boolean(),
  daily: v.optional(v.string()),
});

/** One attempt at one deal: its positions so far, and its clock. */
export class Round {
  readonly deal: Deal;
  readonly history: History<Turn>;
  readonly timer = new Timer();
  /** Whether the player has had a hint, a shuffle or word that the game was lost. */
  isAssisted = false;

  constructor(start: GameState, { isRandom, daily }: Pick<Deal, 'isRandom' | 'daily'>) {
    this.history = new History<Turn>([{ state: start, view: view(start) }]);
    const { name, slots, cover } = this.view;
    this.deal = { layout: { name, slots, cover }, seed: seedOf(start), isRandom, daily };
  }

  static open(data: unknown): Opened<Round> {
    const stored = v.parse(storedSchema, data);
    const start = loadGame(stored.start);
    if (!start.ok) return start;
    const round = new Round(start.value, stored);
    for (const move of stored.moves) {
      const step = applyMove(round.state, move);
      if (!step.ok) return step;
      round.record(move, step.value.state);
    }
    round.history.goTo(stored.index);
    round.timer.reset(stored.ms);
    round.isAssisted = stored.isAssisted;
    return { ok: true, value: round };
  }

  get state(): GameState {
    return this.history.current.state;
  }

  get view(): GameView {
    return this.history.current.view;
  }

  get start(): GameState {
    return this.history.states[0]!.state;
  }

  /** From the deal to the present. */
  get positions(): GameView[] {
    return this.history.states.slice(0, this.history.index + 1).map((turn) => turn.view);
  }

  /** Whether replacing this round would throw away the player's work. */
  get summary(): string {
    return `${this.view.name}, ${this.view.remaining} tiles left`;
  }

  get isUnderWay(): boolean {
    return this.history.states.length > 1 && this.view.status !== 'won';
  }

  record(move: Move, state: GameState): void {
    this.history.push({ state, view: view(state), move });
  }

  toStored(): unknown {
    const { isRandom, daily } = this.deal;
    return {
      start: saveGame(this.start),
      moves: this.history.states.flatMap((turn) => turn.move ?? []),
      index: this.history.index,
      ms: this.timer.ms,
      isAssisted: this.isAssisted,
      isRandom,
      daily,
    };
  }
}
