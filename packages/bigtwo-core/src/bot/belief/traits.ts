import { countCards, highestCard, LOW_CARDS, lowestBit } from '../../engine/card-set';
import type { Rulebook } from '../../engine/rulebook';
import { Rows } from '../network/inputs';
import { Plan } from '../plan';
import { fiveGrade } from '../unseen';
import { selfPlay } from '../weights';
import { MOST_ACTS, PASS, type Act } from './acts';
import { Kept } from './choices';

/* The kinds of trait. The detail of these is a card: for a pair or a triple, its top one. */
export const LOOSE_CARD = 0;
export const LOWEST_LOOSE_CARD = 1;
export const HELD_PAIR = 2;
const HELD_TRIPLE = 3;
export const CARD_OF_A_FIVE = 4;
export const BEST_CARD = 5;
/** Its detail is the five-card hand's grade. */
export const HELD_FIVE = 6;
/** Its detail is the number of turns that it takes to shed everything. */
export const TURNS_NEEDED = 7;
/* These are of one past act, and `Kept` gives their details. */
export const PAST_CHOICE = 8;
export const PAST_PLAN = 9;
export const TRAIT_KINDS = 10;

const DETAILS = 64;
export const TRAIT_COUNT = (TRAIT_KINDS + 2 * (MOST_ACTS - 1)) * DETAILS;

const toTrait = (kind: number, detail: number, act = 0): number =>
  (kind + 2 * act) * DETAILS + detail;
const slotOf = (trait: number): number => Math.floor(trait / DETAILS);
/** The place among the acts of the one that a trait is about, or 0. */
export const actOf = (trait: number): number => Math.max(slotOf(trait) - PAST_CHOICE, 0) >> 1;
export const kindOf = (trait: number): number => slotOf(trait) - 2 * actOf(trait);
export const detailOf = (trait: number): number => trait % DETAILS;

/**
 * Sums up a guess at one seat's hand: its loose cards, groups and five-card hands, and what each of
 * the seat's moves would then have cost it.
 */
export class Traits {
  private readonly found = new Rows();
  private readonly plan: Plan;
  private readonly kept: Kept;
  /** The cards that the seat played in its acts. */
  private readonly playedLow: number;
  private readonly playedHigh: number;
  private turns = 0;
  private hasLooseCard = false;

  constructor(
    private readonly book: Rulebook,
    private readonly acts: readonly Act[],
  ) {
    this.plan = new Plan(book, selfPlay());
    this.kept = new Kept(this.plan);
    this.playedLow = acts.reduce((all, { clue }) => all | clue.low, 0);
    this.playedHigh = acts.reduce((all, { clue }) => all | clue.high, 0);
  }

  /** For a hand with cards in it. The list lasts until the next call. */
  of(low: number, high: number): Rows {
    this.found.length = 0;
    this.plan.consider(low | this.playedLow, high | this.playedHigh);
    this.plan.split(low, high);
    this.addPresent(low, high);
    this.addPast(low, high);
    return this.found;
  }

  private addPresent(low: number, high: number): void {
    const { found, plan } = this;
    this.turns = countCards(plan.used, 0);
    this.hasLooseCard = false;
    for (let used = plan.used; used; used &= used - 1) {
      found.add(toTrait(HELD_FIVE, fiveGrade(plan.fives.powers[lowestBit(used)]!, this.book)));
    }
    this.addCardsOfFives(low ^ plan.restLow, 0);
    this.addCardsOfFives(high ^ plan.restHigh, LOW_CARDS);
    this.addGroups(plan.restLow, 0);
    this.addGroups(plan.restHigh, LOW_CARDS);
    found.add(toTrait(BEST_CARD, highestCard(low, high)));
    found.add(toTrait(TURNS_NEEDED, this.turns));
  }

  /** Takes the acts back one by one, giving the seat its cards again. */
  private addPast(low: number, high: number): void {
    const { found, plan, kept, acts } = this;
    kept.remember(low, high);
    for (let at = 0; at < acts.length; at++) {
      const act = acts[at]!;
      found.add(toTrait(PAST_PLAN, kept.describePlan(act), at));
      if (act.role === PASS) {
        found.add(toTrait(PAST_CHOICE, kept.describePass(act), at));
        continue;
      }
      low |= act.clue.low;
      high |= act.clue.high;
      plan.split(low, high);
      found.add(toTrait(PAST_CHOICE, kept.describePlay(act, plan.worth), at));
      kept.remember(low, high);
    }
  }

  private addCardsOfFives(cards: number, firstCard: number): void {
    for (let left = cards; left; left &= left - 1) {
      this.found.add(toTrait(CARD_OF_A_FIVE, firstCard + lowestBit(left)));
    }
  }

  private addGroups(cards: number, firstCard: number): void {
    for (let left = cards; left; this.turns++) {
      const group = left & (15 << (lowestBit(left) & ~3));
      const top = firstCard + highestCard(group, 0);
      const size = countCards(group, 0);
      left ^= group;
      this.found.add(toTrait(size === 1 ? LOOSE_CARD : size === 2 ? HELD_PAIR : HELD_TRIPLE, top));
      if (size > 1 || this.hasLooseCard) continue;
      this.hasLooseCard = true;
      this.found.add(toTrait(LOWEST_LOOSE_CARD, top));
    }
  }
}
