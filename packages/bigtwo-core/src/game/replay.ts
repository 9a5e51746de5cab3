import { ok, refuse, unwrap, type Result } from '@parlour/game-kit';
import { DECK, type Card } from '../cards';
import { NO_HAND } from '../engine/power';
import { rulebook, toCardSet } from '../engine/rulebook';
import { applyMove } from './apply';
import { sealState } from './state';
import type { GameEvent, GameView } from './types';
import { view } from './view';

/** One moment of a finished deal. */
export interface ReplayStep {
  /** What a spectator saw. */
  readonly view: GameView;
  /** What every seat held. */
  readonly hands: readonly (readonly Card[])[];
  /** What led here; nothing for the first step. */
  readonly events: readonly GameEvent[];
}

/** A finished deal with all hands shown: a step for the deal, then one for each move. */
export function replay(finished: GameView): Result<readonly ReplayStep[], 'deal-not-over'> {
  const { result, history, rules } = finished;
  if (!result) return refuse('deal-not-over', 'A deal can be replayed once it is over.');
  if (history.length === 0) {
    return ok([{ view: { ...finished, seat: null, hand: [] }, hands: result.hands, events: [] }]);
  }
  const book = rulebook(rules);
  const dealt = result.hands.map((left, seat) => {
    const played = history.flatMap((move) =>
      move.type === 'play' && move.seat === seat ? move.cards : [],
    );
    return toCardSet([...left, ...played], book)!;
  });
  const leader = history[0]!.seat;
  // The deck's order is not public, and this state never leaves the function.
  let state = sealState({
    setup: { rules, seed: null, deck: DECK, leader },
    lows: dealt.map((hand) => hand.low),
    highs: dealt.map((hand) => hand.high),
    turn: leader,
    table: null,
    tablePower: NO_HAND,
    passed: 0,
    history: [],
    result: null,
  });
  const step = (events: readonly GameEvent[]): ReplayStep => ({
    view: view(state),
    hands: dealt.map((_, seat) => view(state, seat).hand),
    events,
  });
  const steps = [step([])];
  for (const move of history) {
    const applied = unwrap(applyMove(state, move));
    state = applied.state;
    steps.push(step(applied.events));
  }
  return ok(steps);
}
