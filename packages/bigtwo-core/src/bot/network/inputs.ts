/*
 * The network's inputs are facts that hold or do not. Each fact is a row of weights, and describing
 * something means listing the rows of the facts that hold. Nothing here reads a hidden card.
 */
import {
  countCards,
  highBit,
  highestCard,
  LOW_CARDS,
  lowBit,
  lowestBit,
  RANK_COUNT,
  suitsAt,
  TWO_RANK,
} from '../../engine/card-set';
import { FOUR_OF_A_KIND, keyOf, NO_HAND, sizeOfType, typeOf } from '../../engine/power';
import type { Rulebook } from '../../engine/rulebook';
import type { Rules } from '../../rules/types';
import { HandShape } from '../hand-shape';
import type { Plan } from '../plan';
import type { Playout } from '../playout';
import { Tables } from '../tables';
import { EXPOSURES, FIVE_GRADES, fiveGrade, type Unseen } from '../unseen';

/** A list of rows that is filled again and again. */
export class Rows {
  length = 0;
  readonly items = new Int32Array(64);

  add(row: number): void {
    this.items[this.length++] = row;
  }
}

export const UNITS = 96;

const OTHER_SEATS = 3;
/** Counts of cards, which stop at 13. */
const COUNTS = 14;
/** Of a hand, with 0 for none. */
const SIZES = 6;
/** A single is 0 to 3 by the unseen cards above it, and then 4 to 11 by their share. */
const SINGLE_LEVELS = 12;
const NO_SINGLE = SINGLE_LEVELS;
/** A pair's level is set by how many pairs above it the unseen cards can make. */
const LEVEL_BY_HIGHER_PAIRS = Uint8Array.from({ length: 79 }, (_, pairs) =>
  [0, 1, 3, 6, 10, 16, 24, 36, 78].findIndex((most) => pairs <= most),
);
const PAIR_LEVELS = 9;
const PAIRS_AMONG = [0, 0, 1, 3, 6];
const SCORINGS = 4;
const HOUSE_RULES = 6;
/** Counts of plays, which stop at 7. */
const PLAYS = 8;

const tables = new Tables();

/* The situation. */
const rivalCards = tables.add(OTHER_SEATS, COUNTS);
const rivalDeclined = tables.add(OTHER_SEATS, 8);
const rivalsPassed = tables.add(1 << OTHER_SEATS);
const tableByOwner = tables.add(SIZES, OTHER_SEATS);
const tableExposure = tables.add(EXPOSURES);
const ownerCards = tables.add(COUNTS);
const fewestCards = tables.add(COUNTS);
const unseenOfTopRanks = tables.add(3, 5);
const scoringKind = tables.add(SCORINGS);
const houseRule = tables.add(HOUSE_RULES);

/* The gates. */
const gateByTable = tables.add(SIZES);
const gateByCards = tables.add(COUNTS);
const gateByFewest = tables.add(COUNTS);
const gateByNextSeat = tables.add(COUNTS);
const gateByScoring = tables.add(SCORINGS);
const gateByRivals = tables.add(OTHER_SEATS);

/* A move. */
const playsPass = tables.add();
const playsSingle = tables.add(SINGLE_LEVELS);
const playsPair = tables.add(PAIR_LEVELS);
const playsGroup = tables.add(2, EXPOSURES);
const playsFive = tables.add(FIVE_GRADES);
const playsUnanswerable = tables.add();
const playsRivalsLastCards = tables.add(SIZES);

/* The cards that are kept. The first four are listed once for each such hand. */
const keepsSingle = tables.add(SINGLE_LEVELS);
const keepsPair = tables.add(PAIR_LEVELS);
const keepsTriple = tables.add(EXPOSURES);
const keepsFive = tables.add(FIVE_GRADES);
const keptCards = tables.add(COUNTS);
const keptLosers = tables.add(PLAYS);
const keptPlays = tables.add(PLAYS);
const lowestSingle = tables.add(SINGLE_LEVELS + 1);
const secondSingle = tables.add(SINGLE_LEVELS + 1);
const topCard = tables.add(SINGLE_LEVELS + 1);
const secondCard = tables.add(SINGLE_LEVELS + 1);
const topPair = tables.add(PAIR_LEVELS + 1);

export const ROW_COUNT = tables.size;

function scoringOf({ scoring }: Rules): number {
  if (scoring.settlement === 'winner') return scoring.penalties.length > 1 ? 1 : 0;
  return scoring.settlement === 'wins' ? 3 : 2;
}

/** The rules that most change how a hand should be played. */
function houseRulesOf(rules: Rules): number[] {
  const inForce = [
    !rules.triples,
    rules.sameTypeOnly,
    rules.fourCardHands,
    rules.passLocksOut,
    rules.lastCardRule !== 'none',
    !rules.finishOnTopCard,
  ];
  return inForce.flatMap((holds, rule) => (holds ? [houseRule(rule)] : []));
}

const capped = (count: number): number => Math.min(count, COUNTS - 1);

/** Lists the facts of a situation as one seat sees it, and of that seat's moves. */
export class Inputs {
  readonly situation = new Rows();
  readonly gates = new Rows();

  private readonly scoring: number;
  private readonly houseRules: readonly number[];
  private readonly rest = new HandShape();
  private readonly pairLevels = new Uint8Array(RANK_COUNT);

  constructor(
    private readonly book: Rulebook,
    private readonly unseen: Unseen,
  ) {
    this.scoring = scoringOf(book.rules);
    this.houseRules = houseRulesOf(book.rules);
  }

  /** Fills `situation` and `gates`. The unseen cards must be this seat's. */
  look(game: Playout, seat: number): void {
    const { situation, gates, unseen } = this;
    const { counts, table, owner } = game;
    situation.length = gates.length = 0;
    let rivals = 0;
    let passed = 0;
    let ownerPlace = OTHER_SEATS - 1;
    for (let step = 1; step < counts.length; step++) {
      const other = (seat + step) % counts.length;
      if (counts[other] === 0) continue;
      if (rivals === 0) gates.add(gateByNextSeat(capped(counts[other]!)));
      if (other === owner) ownerPlace = rivals;
      // Singles, pairs and five-card hands, as three bits.
      const declined = ((game.declined[other]! >> 1) & 3) | ((game.declined[other]! >> 3) & 4);
      passed |= ((game.passed >> other) & 1) << rivals;
      situation.add(rivalCards(rivals, capped(counts[other]!)));
      situation.add(rivalDeclined(rivals++, declined));
    }
    const fewest = capped(lowestBit(unseen.rivalCounts));
    const size = table === NO_HAND ? 0 : sizeOfType(typeOf(table));
    situation.add(fewestCards(fewest));
    situation.add(tableByOwner(size, size && ownerPlace));
    if (size > 0) {
      situation.add(rivalsPassed(passed));
      situation.add(tableExposure(unseen.exposure(table, size)));
      situation.add(ownerCards(capped(counts[owner]!)));
    }
    for (let below = 0; below < 3; below++) {
      const count = countCards(suitsAt(0, unseen.high, TWO_RANK - below), 0);
      situation.add(unseenOfTopRanks(below, count));
    }
    situation.add(scoringKind(this.scoring));
    for (const row of this.houseRules) situation.add(row);

    gates.add(gateByTable(size));
    gates.add(gateByCards(capped(counts[seat]!)));
    gates.add(gateByFewest(fewest));
    gates.add(gateByScoring(this.scoring));
    gates.add(gateByRivals(rivals - 1));
    this.levelPairs();
  }

  /** Adds the facts of playing this hand, or of passing. */
  describePlay(rows: Rows, hand: number): void {
    if (hand === NO_HAND) return rows.add(playsPass());
    const { unseen } = this;
    const size = sizeOfType(typeOf(hand));
    if (size === 1) rows.add(playsSingle(this.singleLevel(hand)));
    else if (size === 2) rows.add(playsPair(this.pairLevels[keyOf(hand) >> 2]));
    else if (size === 5) rows.add(playsFive(fiveGrade(hand, this.book)));
    else rows.add(playsGroup(size - 3, unseen.exposure(hand, size)));
    if (!unseen.couldAnswer(size) || typeOf(hand) === FOUR_OF_A_KIND) rows.add(playsUnanswerable());
    if ((unseen.rivalCounts >> size) & 1) rows.add(playsRivalsLastCards(size));
  }

  /** Adds the facts of keeping the cards that `plan` last split. */
  describeKept(rows: Rows, plan: Plan): void {
    const { rest, unseen } = this;
    const { restLow: low, restHigh: high } = plan;
    const fives = countCards(plan.used, 0);
    rest.measure(low, high, fives, unseen);
    for (let used = plan.used; used; used &= used - 1) {
      rows.add(keepsFive(fiveGrade(plan.fives.powers[lowestBit(used)]!, this.book)));
    }
    this.addSingles(rows, rest.singlesLow, 0);
    this.addSingles(rows, rest.singlesHigh, LOW_CARDS);
    this.addGroups(rows, rest.pairsLow, low, 0);
    this.addGroups(rows, rest.pairsHigh, high, LOW_CARDS);

    const top = rest.topCard;
    const second = top < 0 ? -1 : highestCard(low ^ lowBit(top), high ^ highBit(top));
    const bestPair = highestCard(rest.pairsLow, rest.pairsHigh);
    rows.add(keptCards(capped(countCards(low, high) + 5 * fives)));
    rows.add(keptLosers(Math.min(rest.plays - rest.winners, PLAYS - 1)));
    rows.add(keptPlays(Math.min(rest.plays, PLAYS - 1)));
    rows.add(lowestSingle(this.singleLevel(rest.lowestSingle)));
    rows.add(secondSingle(this.singleLevel(rest.secondSingle)));
    rows.add(topCard(this.singleLevel(top)));
    rows.add(secondCard(this.singleLevel(second)));
    rows.add(topPair(bestPair < 0 ? PAIR_LEVELS : this.pairLevels[bestPair >> 2]));
  }

  private addSingles(rows: Rows, singles: number, firstCard: number): void {
    for (let left = singles; left; left &= left - 1) {
      rows.add(keepsSingle(this.singleLevel(firstCard + lowestBit(left))));
    }
  }

  private addGroups(rows: Rows, ranks: number, cards: number, firstCard: number): void {
    for (let left = ranks; left; left &= left - 1) {
      const bit = lowestBit(left);
      const card = firstCard + bit;
      const isPair = countCards((cards >> bit) & 15, 0) === 2;
      if (isPair) rows.add(keepsPair(this.pairLevels[card >> 2]));
      else rows.add(keepsTriple(this.unseen.groupExposure(card, 3)));
    }
  }

  private singleLevel(card: number): number {
    if (card < 0) return NO_SINGLE;
    const above = this.unseen.cardsAbove(card);
    return above < 4 ? above : 4 + (((above * 8) / (this.unseen.count + 1)) | 0);
  }

  private levelPairs(): void {
    const { low, high } = this.unseen;
    for (let rank = TWO_RANK, above = 0; rank >= 0; rank--) {
      this.pairLevels[rank] = LEVEL_BY_HIGHER_PAIRS[above]!;
      above += PAIRS_AMONG[countCards(suitsAt(low, high, rank), 0)]!;
    }
  }
}
