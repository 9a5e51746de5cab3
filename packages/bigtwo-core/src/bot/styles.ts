/*
 * The expert does not know who it is playing. It weighs three styles for each opponent by how well
 * they explain that opponent's moves in this deal.
 */
import type { Random } from '@parlour/game-kit';
import { countByRank, countCards, highestCard, ranksWithAtLeast } from '../engine/card-set';
import { PlayList } from '../engine/plays';
import { NO_HAND, sizeOfType, typeOf } from '../engine/power';
import type { Rulebook } from '../engine/rulebook';
import { findMoves } from '../engine/turn';
import { eagerness } from './greedy';

/** Keeps combinations together, and saves high cards. */
export const CAREFUL = 0;
/** Plays whenever it can, as many cards and as low as it can. */
export const EAGER = 1;
/** Plays anything. */
export const ERRATIC = 2;
const STYLES = [CAREFUL, EAGER, ERRATIC];
const PRIORS = [0.65, 0.25, 0.1];
/** The share of tables at which all the opponents play alike, so that each tells on the others. */
const ALIKE = 0.6;

/** One past decision of an opponent. */
export interface Clue {
  readonly table: number;
  readonly duties: number;
  readonly low: number;
  readonly high: number;
  readonly power: number;
  /** What it has played since, this move included: with its present hand, what it then held. */
  readonly sinceLow: number;
  readonly sinceHigh: number;
}

/** No move is ruled out altogether: people slip, and other bots break ties their own way. */
const SLIP = 0.005;

/* How much a careful player likes a move, against 1 for its lowest loose single. */
const LIKING_BY_SIZE = [0, 1, 1.5, 2, 1.5, 3];
const LIKING_FOR_PASS = 0.15;
const LIKING_FOR_BREAKING = 0.12;
const LIKING_FOR_NEXT_HIGHER = 0.3;
const LIKING_FOR_TOP_RANKS = 0.35;
const LOWEST_ACE = 44;

const options = new PlayList();
const nextLiking = new Float64Array(6);

/** The cards of every rank that `cards` touch. */
const wholeRanks = (cards: number): number => ranksWithAtLeast(countByRank(cards), 1) * 15;

/** The chance that a careful player holding these cards makes the clue's move, out of `options`. */
function carefulChance(clue: Clue, handLow: number, handHigh: number): number {
  const { length, lows, highs, powers } = options;
  for (let size = 1; size <= 5; size++) nextLiking[size] = LIKING_BY_SIZE[size]!;
  let total = 0;
  let chosen = 0;
  let fives = 0;
  for (let at = 0; at < length; at++) {
    const low = lows[at]!;
    const high = highs[at]!;
    let liking = LIKING_FOR_PASS;
    if (powers[at] !== NO_HAND) {
      const size = sizeOfType(typeOf(powers[at]!));
      if (size === 5) {
        fives++;
        continue;
      }
      liking = nextLiking[size]!;
      const isTop = highestCard(low, high) >= LOWEST_ACE;
      const breaks = (handLow & wholeRanks(low)) !== low || (handHigh & wholeRanks(high)) !== high;
      if (isTop) liking *= LIKING_FOR_TOP_RANKS;
      if (breaks && !(isTop && size === 1)) liking *= LIKING_FOR_BREAKING;
      else nextLiking[size]! *= LIKING_FOR_NEXT_HIGHER;
    }
    total += liking;
    if (low === clue.low && high === clue.high) chosen = liking;
  }
  if (fives > 0) {
    // However many five-card hands there are, they are one idea: shedding five cards.
    const liking = clue.table === NO_HAND ? LIKING_BY_SIZE[5]! : 1;
    total += liking;
    if (countCards(clue.low, clue.high) === 5) chosen = liking / fives;
  }
  return chosen / total;
}

function eagerChance(clue: Clue): number {
  const { length, lows, highs } = options;
  const shown = eagerness(clue.low, clue.high);
  let equals = 0;
  for (let at = 0; at < length; at++) {
    const score = eagerness(lows[at]!, highs[at]!);
    if (score > shown) return 0;
    if (score === shown) equals++;
  }
  return equals && 1 / equals;
}

/** Fills `odds` with the chance of the clues under each style, given these cards. */
export function weighStyles(
  odds: Float64Array,
  clues: readonly Clue[],
  low: number,
  high: number,
  book: Rulebook,
): void {
  let careful = 1;
  let eager = 1;
  let erratic = 1;
  for (const clue of clues) {
    const handLow = low | clue.sinceLow;
    const handHigh = high | clue.sinceHigh;
    findMoves(options, handLow, handHigh, clue.table, clue.duties, book);
    if (options.length === 1 && options.powers[0] === clue.power) continue;
    const anyMove = 1 / (options.length || 1);
    careful *= 0.9 * carefulChance(clue, handLow, handHigh) + 0.1 * anyMove;
    eager *= eagerChance(clue) + SLIP * anyMove;
    erratic *= anyMove;
  }
  odds[CAREFUL] = careful;
  odds[EAGER] = eager;
  odds[ERRATIC] = erratic;
}

/** One opponent's `odds`, from `weighStyles`. */
interface Weighed {
  readonly odds: Float64Array;
}

function chanceIfAlike(opponents: readonly Weighed[], style: number): number {
  let chance = ALIKE * PRIORS[style]!;
  for (const { odds } of opponents) chance *= odds[style]!;
  return chance;
}

function chanceAlone({ odds }: Weighed): number {
  return (
    PRIORS[CAREFUL]! * odds[CAREFUL]! +
    PRIORS[EAGER]! * odds[EAGER]! +
    PRIORS[ERRATIC]! * odds[ERRATIC]!
  );
}

/** The chance of every opponent's clues together, whatever their styles. */
export function chanceOfClues(opponents: readonly Weighed[]): number {
  let chance = 1 - ALIKE;
  for (const opponent of opponents) chance *= chanceAlone(opponent);
  for (const style of STYLES) chance += chanceIfAlike(opponents, style);
  return chance;
}

/** A style for each opponent, drawn in proportion to how well they explain the clues. */
export function drawStyles(opponents: readonly Weighed[], random: Random): number[] {
  let draw = random.float() * chanceOfClues(opponents);
  const shared = STYLES.find((style) => (draw -= chanceIfAlike(opponents, style)) < 0);
  return opponents.map((opponent) => {
    if (shared !== undefined) return shared;
    let own = random.float() * chanceAlone(opponent);
    return STYLES.find((style) => (own -= PRIORS[style]! * opponent.odds[style]!) < 0) ?? CAREFUL;
  });
}
