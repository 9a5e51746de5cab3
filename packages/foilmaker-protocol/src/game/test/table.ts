import { applyMove, createGame, unwrap, view } from '..';
import type { GameEvent, GameOptions, GameState, Move } from '..';

export const OWLS = { clue: 'A group of owls', answer: 'A parliament' };

export const names = (count: number) => Array.from({ length: count }, (_, n) => `Player ${n}`);

/** A game that a test plays move by move. */
export class Table {
  state: GameState;
  events: GameEvent[] = [];

  constructor(options: Partial<GameOptions> = {}) {
    const defaults = { players: ['Alice', 'Bob', 'Cara'], deck: [OWLS, OWLS, OWLS], seed: 1 };
    this.state = unwrap(createGame({ rules: 'party', ...defaults, ...options }));
  }

  view(seat?: number | 'presider') {
    return view(this.state, seat);
  }

  play(...moves: Move[]) {
    for (const move of moves) {
      const { state, events } = unwrap(applyMove(this.state, move));
      this.state = state;
      this.events.push(...events);
    }
    return this;
  }

  refusal(move: unknown) {
    const result = applyMove(this.state, move as Move);
    return result.ok ? undefined : result.error.code;
  }

  /** One text for each seat from 0; `null` skips a seat. */
  suggest(...texts: (string | null)[]) {
    texts.forEach((text, seat) => text === null || this.play({ type: 'suggest', seat, text }));
    return this;
  }

  choose(...texts: (string | null)[]) {
    texts.forEach((text, seat) => text === null || this.play({ type: 'choose', seat, text }));
    return this;
  }

  advanceTo(phase: string) {
    while (this.view().phase !== phase) this.play({ type: 'advance' });
    return this;
  }

  options(seat?: number) {
    return this.view(seat).options.map(({ text }) => text);
  }

  scores() {
    return this.view().players.map(({ score }) => score);
  }
}
