import { describeValue, isRecord } from './checks';
import { refuse, unwrap, type Refusal } from './result';

/** The way in and out of an opaque state, whose insides no public type names. */
export interface StateSeal<State, Inside> {
  readonly isState: (value: unknown) => value is State;
  readonly seal: (inside: Inside) => State;
  /** Throws an `Error` with the code `invalid-state` if it is given anything else. */
  readonly unseal: (state: State) => Inside;
}

function describeMistake(value: unknown): string {
  if (!isRecord(value)) return describeValue(value);
  if ('ok' in value) return 'a result. Check its `ok` and pass its `value`, or use unwrap';
  if ('events' in value) return "a move's outcome. Pass its `state`";
  return 'a view or another object';
}

/** For a caller in plain JavaScript, who most often has forgotten to unwrap. */
export function refuseState(value: unknown): {
  readonly ok: false;
  readonly error: Refusal<'invalid-state'>;
} {
  return refuse('invalid-state', `Pass the game's state, not ${describeMistake(value)}.`);
}

/** `isInside` looks at data only, since a state may be a clone or come from another entry point. */
export function defineState<State, Inside>(
  isInside: (value: Partial<Inside>) => boolean,
): StateSeal<State, Inside> {
  const isState = (value: unknown): value is State =>
    typeof value === 'object' && value !== null && isInside(value);
  return {
    isState,
    seal: (inside) => inside as unknown as State,
    unseal: (state) => (isState(state) ? (state as unknown as Inside) : unwrap(refuseState(state))),
  };
}
