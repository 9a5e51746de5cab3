/*
 * How a past move looks, given a guess at the hand that it was made from. Each description is a few
 * small counts, packed two bits apiece into a trait's detail.
 */
import {
  countByRank,
  countCards,
  highAbove,
  highestCard,
  lowAbove,
  lowestBit,
  lowestCard,
  ranksWithAtLeast,
} from '../../engine/card-set';
import { outranks } from '../../engine/power';
import type { Plan } from '../plan';
import { WEIGHT_UNIT } from '../planner';
import { countAbove } from '../unseen';
import { LEAD, type Act } from './acts';

export const COUNTS_PER_DETAIL = 3;
/** A count stops at 3. */
export const COUNT_VALUES = 4;

const capped = (count: number): number => (count < 0 ? 0 : count > 3 ? 3 : count);
const pack = (first: number, second: number, third: number): number =>
  capped(first) | (capped(second) << 2) | (capped(third) << 4);
export const countAt = (detail: number, place: number): number => (detail >> (2 * place)) & 3;

/** The loose cards for a size of 1, or else a bit for each rank that makes a group of that size. */
function unitsIn(cards: number, size: number): number {
  const ranks = ranksWithAtLeast(countByRank(cards), size === 3 ? 3 : 2);
  return size === 1 ? cards & ~(ranks * 15) : ranks;
}

/** Remembers the plan for the cards that a seat kept after a move, and describes the move by it. */
export class Kept {
  private low = 0;
  private high = 0;
  private restLow = 0;
  private restHigh = 0;
  private used = 0;
  private worth = 0;

  constructor(private readonly plan: Plan) {}

  /** These are the cards that the plan last split. */
  remember(low: number, high: number): void {
    const { plan } = this;
    this.low = low;
    this.high = high;
    this.restLow = plan.restLow;
    this.restHigh = plan.restHigh;
    this.used = plan.used;
    this.worth = plan.worth;
  }

  /** The turns that the cards need, the height of the best card, and the five-card hands. */
  describePlan(act: Act): number {
    const fives = countCards(this.used, 0);
    const turns = this.unitsAbove(1, -1) + this.unitsAbove(2, -1) + fives;
    const turnsLevel = turns < 3 ? turns - 1 : (turns + 1) >> 1;
    return pack(turnsLevel, act.heightOf(highestCard(this.low, this.high)), fives);
  }

  /** The answers that lay ready, the height of the lowest, and whether there was any at all. */
  describePass(act: Act): number {
    const { size, mark } = act;
    if (size === 5) {
      const { table } = act.clue.before;
      return pack(this.fivesAbove(act, table), 0, Number(this.holdsFiveAbove(act)));
    }
    const ready = this.unitsAbove(size, mark);
    const cardsLow = ready ? this.restLow : this.low;
    const cardsHigh = ready ? this.restHigh : this.high;
    const anyCard = size === 1 && !ready;
    const low = (anyCard ? cardsLow : unitsIn(cardsLow, size)) & lowAbove(mark);
    const high = (anyCard ? cardsHigh : unitsIn(cardsHigh, size)) & highAbove(mark);
    if (!low && !high) return pack(0, 0, 0);
    return pack(ready, act.heightOf(ready ? lowestCard(low, high) : highestCard(low, high)), 1);
  }

  /**
   * How much the play spoilt a plan that had this worth before it, and two counts. For a lead they
   * are the lower loose cards and groups kept, and for an answer the lower and higher answers.
   */
  describePlay(act: Act, worthBefore: number): number {
    const { size, topCard, clue } = act;
    const waste = (worthBefore - this.worth - act.worth) / WEIGHT_UNIT;
    const spoilt = waste <= 0 ? 0 : waste < 2 ? 1 : waste < 5 ? 2 : 3;
    if (act.role === LEAD) {
      return pack(spoilt, this.unitsBetween(1, -1, topCard), this.unitsBetween(2, -1, topCard));
    }
    if (size < 5) {
      const lower = this.unitsBetween(size, act.tableMark, topCard);
      return pack(spoilt, lower, this.unitsAbove(size, topCard));
    }
    const higher = this.fivesAbove(act, clue.power);
    return pack(spoilt, this.fivesAbove(act, clue.before.table) - higher, higher);
  }

  private unitsAbove(size: number, card: number): number {
    return countAbove(unitsIn(this.restLow, size), unitsIn(this.restHigh, size), card);
  }

  private unitsBetween(size: number, lower: number, upper: number): number {
    return this.unitsAbove(size, lower) - this.unitsAbove(size, upper);
  }

  private fivesAbove({ clue }: Act, hand: number): number {
    let count = 0;
    for (let used = this.used; used; used &= used - 1) {
      if (outranks(this.plan.fives.powers[lowestBit(used)]!, hand, clue.before.book)) count++;
    }
    return count;
  }

  private holdsFiveAbove({ clue }: Act): boolean {
    const { length, lows, highs, powers } = this.plan.fives;
    for (let at = 0; at < length; at++) {
      if (lows[at]! & ~this.low || highs[at]! & ~this.high) continue;
      if (outranks(powers[at]!, clue.before.table, clue.before.book)) return true;
    }
    return false;
  }
}
