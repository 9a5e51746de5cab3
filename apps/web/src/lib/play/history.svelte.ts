/** Undo and redo over immutable states. */
export class History<State> {
  /** Oldest first, those that were undone included. */
  states: readonly State[];
  index: number;

  constructor(states: readonly [State, ...State[]], index = states.length - 1) {
    this.states = $state.raw(states);
    this.index = $state(index);
  }

  get current(): State {
    return this.states[this.index]!;
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.states.length - 1;
  }

  push(state: State): void {
    this.states = [...this.states.slice(0, this.index + 1), state];
    this.index += 1;
  }

  goTo(index: number): void {
    this.index = Math.max(0, Math.min(index, this.states.length - 1));
  }

  undo(): void {
    this.goTo(this.index - 1);
  }

  redo(): void {
    this.goTo(this.index + 1);
  }
}
