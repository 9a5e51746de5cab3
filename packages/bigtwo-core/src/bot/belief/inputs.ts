/*
 * The facts from which the belief network judges whether a seat's hand has a trait: what the trait
 * is, and how it stands to the moves that the seat made. None reads a hidden card.
 */
import { ALL_HIGH, ALL_LOW, countCards, RANK_COUNT, suitsAt } from '../../engine/card-set';
import { Rows } from '../network/inputs';
import type { Playout } from '../playout';
import { Tables } from '../tables';
import { countAbove, FIVE_GRADES } from '../unseen';
import { ANSWER, HEIGHTS, ROLES, SIZE_CLASSES, type Act } from './acts';
import { COUNT_VALUES, countAt, COUNTS_PER_DETAIL } from './choices';
import { STYLES } from './styles';
import {
  actOf,
  detailOf,
  HELD_FIVE,
  kindOf,
  PAST_CHOICE,
  PAST_PLAN,
  TRAIT_KINDS,
  TURNS_NEEDED,
} from './traits';

export const BELIEF_UNITS = 32;

const ACT_KINDS = ROLES * SIZE_CLASSES;
/** Each two neighbouring kinds of trait of the present hand share their rows. */
const FAMILIES = 4;
/** A trait is below what an act had to beat, above what it played, or between the two. */
const STANDINGS = 3;
/** For a lead or a pass, "between" means up to this many cards, or grades, higher. */
const NEAR_CARDS = 12;
const NEAR_GRADES = 3;
const MOST_ABOVE = [0, 1, 2, 3, 5, 8, 12, 18, 26, 52];
const MOST_BELOW = [0, 2, 5, 10, 52];
const MOST_CARDS = [1, 2, 3, 4, 6, 8, 10, 52];
const MOST_TURNS = 9;
const OTHER_SEATS = 3;

const tables = new Tables();
/* The seat's history. */
const cardsHeld = tables.add(MOST_CARDS.length);
const actByHeight = tables.add(ACT_KINDS, HEIGHTS);
/* The gates. */
const gateByKind = tables.add(STYLES.length, TRAIT_KINDS);
/* A trait of the present hand. */
const traitKind = tables.add(TRAIT_KINDS);
const cardsAbove = tables.add(FAMILIES - 1, MOST_ABOVE.length);
const cardsBelow = tables.add(MOST_BELOW.length);
const cardRank = tables.add(RANK_COUNT);
const rankPlayedIn = tables.add(SIZE_CLASSES);
const gradeOfFive = tables.add(FIVE_GRADES);
const turnsNeeded = tables.add(MOST_TURNS + 1);
const standing = tables.add(FAMILIES, ACT_KINDS, STANDINGS);
/* A trait of one past act. */
const choiceCounts = tables.add(ACT_KINDS, COUNTS_PER_DETAIL, COUNT_VALUES);
const planCounts = tables.add(ROLES, COUNTS_PER_DETAIL, COUNT_VALUES);
const thisAct = tables.add(ACT_KINDS, HEIGHTS);
const cardsThen = tables.add(MOST_CARDS.length);
const fewestThen = tables.add(MOST_CARDS.length);
const nextSeatThen = tables.add(MOST_CARDS.length);
const seatsToOwner = tables.add(OTHER_SEATS + 1);
export const BELIEF_ROW_COUNT = tables.size;

const levelOf = (count: number, limits: readonly number[]): number =>
  limits.findIndex((most) => count <= most);
const kindOfAct = ({ role, sizeClass }: Act): number => role * SIZE_CLASSES + sizeClass;

function standingOf(mark: number, act: Act): number {
  if (act.role === ANSWER) return Number(mark > act.tableMark) + Number(mark > act.mark);
  const near = act.size === 5 ? NEAR_GRADES : NEAR_CARDS;
  return Number(mark > act.mark) + Number(mark > act.mark + near);
}

/** Lists the facts of one seat's history, and of any trait against that history. */
export class BeliefInputs {
  readonly history = new Rows();
  private readonly rows = new Rows();
  private readonly gateRows = new Rows();

  constructor(
    private readonly game: Playout,
    seat: number,
    private readonly acts: readonly Act[],
  ) {
    this.history.add(cardsHeld(levelOf(game.counts[seat]!, MOST_CARDS)));
    for (const act of acts) this.history.add(actByHeight(kindOfAct(act), act.height));
  }

  /** The list lasts until the next call. */
  gates(style: number, trait: number): Rows {
    this.gateRows.length = 0;
    this.gateRows.add(gateByKind(style, kindOf(trait)));
    return this.gateRows;
  }

  /** The list lasts until the next call. */
  describe(trait: number): Rows {
    const { rows } = this;
    const kind = kindOf(trait);
    const detail = detailOf(trait);
    rows.length = 0;
    rows.add(traitKind(kind));
    if (kind === PAST_CHOICE || kind === PAST_PLAN) {
      this.describePast(kind, detail, this.acts[actOf(trait)]!);
    } else if (kind === TURNS_NEEDED) {
      rows.add(turnsNeeded(Math.min(detail, MOST_TURNS)));
    } else {
      if (kind === HELD_FIVE) rows.add(gradeOfFive(detail));
      else this.describeCard(kind, detail);
      for (const act of this.acts) {
        const isComparable = (kind === HELD_FIVE) === (act.size === 5);
        rows.add(standing(kind >> 1, kindOfAct(act), isComparable ? standingOf(detail, act) : 0));
      }
    }
    return rows;
  }

  private describeCard(kind: number, card: number): void {
    const { rows, game } = this;
    const low = ALL_LOW & ~game.goneLow;
    const high = ALL_HIGH & ~game.goneHigh;
    const above = countAbove(low, high, card);
    rows.add(cardsAbove(kind >> 1, levelOf(above, MOST_ABOVE)));
    rows.add(cardsBelow(levelOf(countCards(low, high) - above - 1, MOST_BELOW)));
    rows.add(cardRank(card >> 2));
    for (const { clue, sizeClass } of this.acts) {
      if (suitsAt(clue.low, clue.high, card >> 2)) rows.add(rankPlayedIn(sizeClass));
    }
  }

  private describePast(kind: number, detail: number, act: Act): void {
    const { rows } = this;
    const { before, seat } = act.clue;
    const { counts } = before;
    for (let place = 0; place < COUNTS_PER_DETAIL; place++) {
      const count = countAt(detail, place);
      if (kind === PAST_CHOICE) rows.add(choiceCounts(kindOfAct(act), place, count));
      else rows.add(planCounts(act.role, place, count));
    }
    const fewest = Math.min(...counts.filter((count, other) => count > 0 && other !== seat));
    rows.add(thisAct(kindOfAct(act), act.height));
    rows.add(cardsThen(levelOf(counts[seat]!, MOST_CARDS)));
    rows.add(fewestThen(levelOf(fewest, MOST_CARDS)));
    rows.add(nextSeatThen(levelOf(counts[before.nextSeat()]!, MOST_CARDS)));
    rows.add(
      seatsToOwner(act.tableMark < 0 ? 0 : (before.owner - seat + counts.length) % counts.length),
    );
  }
}
