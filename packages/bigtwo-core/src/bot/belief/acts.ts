import { ALL_HIGH, ALL_LOW, highestCard } from '../../engine/card-set';
import { keyOf, NO_HAND, sizeOfType, typeOf } from '../../engine/power';
import { Plan } from '../plan';
import { countAbove, fiveGrade } from '../unseen';
import { selfPlay } from '../weights';
import type { Clue } from './clues';

/** Only so many of a seat's last moves are read. */
export const MOST_ACTS = 16;
export const LEAD = 0;
export const ANSWER = 1;
export const PASS = 2;
export const ROLES = 3;
/** One card, two to four, and five. */
export const SIZE_CLASSES = 3;
const SIZE_CLASS = [0, 0, 1, 1, 1, 2];
export const HEIGHTS = 4;

/** A clue, in the terms that the belief network reads. */
export class Act {
  /** `LEAD`, `ANSWER` or `PASS`. */
  readonly role: number;
  /* These are of the hand played or, for a pass, of the one on the table. */
  readonly size: number;
  readonly sizeClass: number;
  /** Its top card or, for five cards, its grade. */
  readonly mark: number;
  readonly height: number;
  /** The mark that had to be beaten, or -1. */
  readonly tableMark: number;
  /** What the cards played were worth to a plan. */
  readonly worth: number;
  readonly topCard: number;

  constructor(readonly clue: Clue) {
    const { low, high, power } = clue;
    const { table, book } = clue.before;
    const sizeOf = (hand: number): number => sizeOfType(typeOf(hand));
    const markOf = (hand: number): number =>
      sizeOf(hand) === 5 ? fiveGrade(hand, book) : keyOf(hand);
    this.role = table === NO_HAND ? LEAD : power === NO_HAND ? PASS : ANSWER;
    const hand = this.role === PASS ? table : power;
    this.size = sizeOf(hand);
    this.sizeClass = SIZE_CLASS[this.size]!;
    this.mark = markOf(hand);
    this.height =
      this.size === 5 ? Math.min(this.mark >> 2, HEIGHTS - 1) : this.heightOf(this.mark);
    this.tableMark = table !== NO_HAND && sizeOf(table) === this.size ? markOf(table) : -1;
    this.topCard = highestCard(low, high);
    const plan = new Plan(book, selfPlay());
    plan.consider(low, high);
    plan.split(low, high);
    this.worth = plan.worth;
  }

  /** From 0 to 3: how high a card stood among those not yet played at the time. */
  heightOf(card: number): number {
    const { goneLow, goneHigh } = this.clue.before;
    const above = countAbove(ALL_LOW & ~goneLow, ALL_HIGH & ~goneHigh, card);
    return above < 2 ? 3 : above < 7 ? 2 : above < 16 ? 1 : 0;
  }
}

/** For the clues of one seat. The latest comes first. */
export function readActs(clues: readonly Clue[]): Act[] {
  return clues
    .slice(-MOST_ACTS)
    .map((clue) => new Act(clue))
    .reverse();
}
