import {
  checkOptions,
  describeValue,
  isIntegerIn,
  ok,
  Random,
  refuse,
  resolveSeed,
  type Result,
  type Seed,
} from '@parlour/game-kit';
import { toCards } from '../engine/rulebook';
import { applyMove } from '../game/apply';
import { createGame } from '../game/create';
import type { GameState, GameView } from '../game/types';
import { view as viewOf } from '../game/view';
import { readClues } from './belief/clues';
import { Worlds } from './belief/worlds';
import type { Playout } from './playout';
import { readView } from './position';

/** What `sampleGames` takes. */
export interface SampleOptions {
  /** From 1, the default, to 10,000. */
  readonly count?: number;
  /** Without one, a seed is drawn. */
  readonly seed?: Seed;
  /** By default, hands that explain the play so far are likelier. With false, all that fit are alike. */
  readonly infer?: boolean;
}

const MOST_SAMPLES = 10_000;
/* The swaps of hidden cards that are tried: at first, and from one sample to the next. */
const SETTLING_SWAPS = 1000;
const SWAPS_PER_SAMPLE = 200;
/** The rules can rule a deal out, such as one with a dragon. A view that fits none is damaged. */
const MOST_MISFITS = 200;

/** The deal in which each seat was left with these cards, played up to the view. */
function gameFrom({ lows, highs, book }: Playout, view: GameView): GameState | undefined {
  const { history, rules } = view;
  const hands = lows.map((low, seat) => [
    ...toCards(low, highs[seat]!, book),
    ...history.flatMap((move) => (move.type === 'play' && move.seat === seat ? move.cards : [])),
  ]);
  const leader = view.opening ? undefined : (history[0]?.seat ?? view.turn!);
  const dealt = createGame({ rules, hands, leader });
  if (!dealt.ok) return undefined;
  let state = dealt.value;
  for (const move of history) {
    const applied = applyMove(state, move);
    if (!applied.ok) return undefined;
    state = applied.value.state;
  }
  return viewOf(state).turn === view.turn ? state : undefined;
}

/** Games that give this seat the same view, each with its own guess at the hidden hands. */
export function sampleGames(
  view: GameView,
  options: SampleOptions = {},
): Result<readonly GameState[], 'invalid-options' | 'invalid-seed' | 'invalid-view' | 'game-over'> {
  const names = checkOptions(options, ['count', 'seed', 'infer']);
  if (!names.ok) return names;
  const { count = 1, infer = true } = options;
  if (!isIntegerIn(count, 1, MOST_SAMPLES)) {
    return refuse('invalid-options', `count is from 1 to 10,000, not ${describeValue(count)}.`);
  }
  if (typeof infer !== 'boolean') {
    return refuse('invalid-options', `infer is true or false, not ${describeValue(infer)}.`);
  }
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  const position = readView(view);
  if (!position.ok) return position;

  const clues = infer ? readClues(position.value) : [];
  const worlds = new Worlds(position.value, Random.fromSeed(seed.value, 'sample'), clues);
  worlds.advance(SETTLING_SWAPS);
  const games: GameState[] = [];
  for (let misfits = 0; games.length < count;) {
    worlds.advance(SWAPS_PER_SAMPLE);
    const game = gameFrom(worlds.game, view);
    misfits = game ? 0 : misfits + 1;
    if (game) games.push(game);
    else if (misfits === MOST_MISFITS) {
      return refuse(
        'invalid-view',
        'No deal was found that leads to this view. Pass what view() gave.',
      );
    }
  }
  return ok(games);
}
