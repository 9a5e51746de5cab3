import {
  checkBudget,
  checkOptions,
  describeValue,
  isOneOf,
  ok,
  Random,
  refuse,
  resolveSeed,
  type Result,
  type Seed,
} from '@parlour/game-kit';
import { dutiesOf, findMoves } from '../engine/turn';
import { legalMoves, toMove } from '../game/moves';
import type { GameView, Move } from '../game/types';
import { expertChoice } from './expert';
import { greedyChoice } from './greedy';
import { Planner } from './planner';
import { readPosition, type Position } from './position';
import { selfPlay } from './weights';

/** The levels of bot, from weakest to strongest. */
export const BOT_LEVELS = Object.freeze(['random', 'greedy', 'normal', 'expert'] as const);

/** One of `BOT_LEVELS`. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What `chooseMove` takes. */
export interface BotOptions {
  /** `'normal'` by default. */
  readonly level?: BotLevel;
  /** One seed can serve a whole game. Without one, a seed is drawn. */
  readonly seed?: Seed;
  /** How many moves the expert may weigh before it answers: 200,000 by default. */
  readonly budget?: number;
}

/** Why a bot has no move. */
export type BotErrorCode =
  'invalid-options' | 'invalid-seed' | 'invalid-view' | 'game-over' | 'not-your-turn';

const DEFAULT_BUDGET = 200_000;
const LARGEST_BUDGET = 20_000_000;

function greedyMove({ game }: Position): Move {
  // Unlike the planning bots, greedy takes no care not to pay for all.
  const { moves, book, turn } = game;
  const duties = dutiesOf(book.rules, game.opening, game.counts[game.nextSeat()]!);
  findMoves(moves, game.lows[turn]!, game.highs[turn]!, game.table, duties, book);
  return moveAt(game, greedyChoice(moves));
}

function moveAt({ turn, moves, book }: Position['game'], at: number): Move {
  return toMove(turn, moves.lows[at]!, moves.highs[at]!, moves.powers[at]!, book);
}

/** A legal move for the view's seat. The same view and options always give the same move. */
export function chooseMove(view: GameView, options: BotOptions = {}): Result<Move, BotErrorCode> {
  const names = checkOptions(options, ['level', 'seed', 'budget']);
  if (!names.ok) return names;
  const { level = 'normal', budget = DEFAULT_BUDGET } = options;
  if (!isOneOf(level, BOT_LEVELS)) {
    const known = BOT_LEVELS.join(', ');
    return refuse('invalid-options', `level is one of ${known}; not ${describeValue(level)}.`);
  }
  const work = checkBudget(budget, LARGEST_BUDGET);
  if (!work.ok) return work;
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  const position = readPosition(view);
  if (!position.ok) return position;

  if (level === 'greedy') return ok(greedyMove(position.value));
  const { game, past } = position.value;
  if (level === 'normal')
    return ok(moveAt(game, new Planner(game.book, selfPlay()).choose(game, game.moves)));
  // Each turn has its own sequence, or a fixed seed would make the same draw on every turn.
  const random = Random.fromSeed(seed.value, `bot ${past.length}`);
  if (level === 'random') return ok(random.pick(legalMoves(view)));
  return ok(moveAt(game, expertChoice(position.value, game.moves, random, budget)));
}
