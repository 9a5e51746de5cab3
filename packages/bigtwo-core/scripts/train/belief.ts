/*
 * Learns what a seat's moves tell of its hand. A deal is stopped at some move, and the network must
 * tell the true hands from ones with a few cards swapped, and each seat's style from the others.
 * Its odds for a hand then approach the chance of the seat's moves given that hand.
 */
import { Random } from '@parlour/game-kit';
import { readActs } from '../../src/bot/belief/acts';
import { readClues } from '../../src/bot/belief/clues';
import { BELIEF_ROW_COUNT, BELIEF_UNITS, BeliefInputs } from '../../src/bot/belief/inputs';
import { CAREFUL, EAGER, ERRATIC, STYLES } from '../../src/bot/belief/styles';
import { TRAIT_COUNT, Traits } from '../../src/bot/belief/traits';
import { greedyChoice } from '../../src/bot/greedy';
import { OUTPUT_DIVISOR } from '../../src/bot/network/network';
import { FULL_BREADTH, Policy } from '../../src/bot/network/policy';
import { Planner } from '../../src/bot/planner';
import type { Playout } from '../../src/bot/playout';
import type { PastMove } from '../../src/bot/position';
import { selfPlay } from '../../src/bot/weights';
import {
  ALL_HIGH,
  ALL_LOW,
  highBit,
  listCards,
  lowBit,
  lowestCard,
} from '../../src/engine/card-set';
import { rulebook, type Rulebook } from '../../src/engine/rulebook';
import { dealOut, drawBySoftmax, writeNetwork } from './shared';
import { TABLES } from './tables';
import { Tape, Weights, type Sum } from './tape';

const BATCHES = 10_000;
/** A batch has one deal for each so many in `TABLES`, or at least one. */
const THINNING = 4;
const REPORT_EVERY = 500;
const FIRST_RATE = 0.008;
const SWAPS_PER_DEAL = 48;
const MOST_CARDS_SWAPPED = 3;
/** A style counts as much as this many swaps. */
const STYLE_WEIGHT = 2;
/** By style. */
const STYLE_SHARES = [0.78, 0.15, 0.07];
/** Careful seats vary. Some are the planner, and the rest follow the network loosely or closely. */
const PLANNER_SHARE = 0.15;
const LOOSEST_AGREEMENT = 0.3;
const CAREFUL_SLIP = 0.015;

const random = Random.fromSeed('belief');
const tape = new Tape(BELIEF_UNITS);
const weights = new Weights(BELIEF_ROW_COUNT, BELIEF_UNITS).randomise(random, 0.12);

interface Judged {
  readonly hidden: Sum;
  readonly gate: Sum;
  readonly value: number;
  slope: number;
}

/** A seat, or the cards that were not dealt. */
class Holding {
  readonly cards: number[];
  private readonly judged = new Map<number, Judged>();
  private readonly history: Sum | undefined;

  constructor(
    readonly low: number,
    readonly high: number,
    readonly style: number,
    private readonly traits?: Traits,
    readonly inputs?: BeliefInputs,
  ) {
    this.cards = listCards(low, high);
    this.history = inputs && tape.sum(weights, inputs.history);
  }

  /** The network's verdict on each trait of the hand, with these cards taken or given up. */
  judge(low = 0, high = 0, style = this.style): Judged[] {
    const { inputs, traits, judged } = this;
    if (!inputs || !traits) return [];
    const { items, length } = traits.of(this.low ^ low, this.high ^ high);
    const verdicts: Judged[] = [];
    for (let at = 0; at < length; at++) {
      const trait = items[at]!;
      let verdict = judged.get(style * TRAIT_COUNT + trait);
      if (!verdict) {
        const hidden = tape.sum(weights, inputs.describe(trait), this.history);
        const gate = tape.sum(weights, inputs.gates(style, trait));
        verdict = { hidden, gate, value: tape.output(hidden, gate) / OUTPUT_DIVISOR, slope: 0 };
        judged.set(style * TRAIT_COUNT + trait, verdict);
      }
      verdicts.push(verdict);
    }
    return verdicts;
  }

  reward(): void {
    for (const { hidden, gate, slope } of this.judged.values()) {
      tape.reward(hidden, gate, slope / OUTPUT_DIVISOR);
    }
  }
}

/** Makes one of some rival accounts likelier by softmax, and returns its present surprise. */
function favour(accounts: Judged[][], truth: number, weight: number, priors?: number[]): number {
  const odds = accounts.map(
    (verdicts, at) =>
      (priors?.[at] ?? 1) * Math.exp(verdicts.reduce((sum, { value }) => sum + value, 0)),
  );
  const total = odds.reduce((sum, one) => sum + one);
  accounts.forEach((verdicts, at) => {
    const slope = weight * (Number(at === truth) - odds[at]! / total);
    for (const verdict of verdicts) verdict.slope += slope;
  });
  return Math.log(total / odds[truth]!);
}

class Trainer {
  private readonly policy: Policy;
  private readonly planner: Planner;

  constructor(private readonly book: Rulebook) {
    this.policy = new Policy(book, FULL_BREADTH);
    this.planner = new Planner(book, selfPlay());
  }

  /** Returns the mean surprise at the true hands. Without any skill it is the logarithm of 2. */
  learnFromDeal(): number {
    const holdings = this.holdingsInMidDeal();
    const truths = holdings.map((holding) => holding.judge());
    let surprise = 0;
    for (let swap = 0; swap < SWAPS_PER_DEAL; swap++) {
      const one = random.int(holdings.length);
      const other = (one + 1 + random.int(holdings.length - 1)) % holdings.length;
      const [low, high] = drawSwap(holdings[one]!.cards, holdings[other]!.cards);
      const swapped = holdings[one]!.judge(low, high).concat(holdings[other]!.judge(low, high));
      surprise += favour([truths[one]!.concat(truths[other]!), swapped], 0, 1);
    }
    for (const holding of holdings.filter(({ inputs }) => inputs)) {
      const accounts = STYLES.map((style) => holding.judge(0, 0, style));
      favour(accounts, holding.style, STYLE_WEIGHT, STYLE_SHARES);
      holding.reward();
    }
    tape.runBackwards();
    return surprise / SWAPS_PER_DEAL;
  }

  private holdingsInMidDeal(): Holding[] {
    const { book } = this;
    const game = dealOut(book, random);
    const styles = game.counts.map(() => drawBySoftmax(STYLE_SHARES.map(Math.log), random));
    const moves = this.play(game.copy(), styles);
    const past = moves.slice(0, 1 + random.int(moves.length - 1));
    const dealtLow = game.lows.reduce((all, low) => all | low, game.goneLow);
    const dealtHigh = game.highs.reduce((all, high) => all | high, game.goneHigh);
    for (const { low, high, power } of past) game.play(low, high, power);
    const clues = readClues({ game, seat: game.turn, past });
    const holdings = styles.map((style, seat) => {
      const [low, high] = [game.lows[seat]!, game.highs[seat]!];
      const acts = readActs(clues.filter((clue) => clue.seat === seat));
      if (acts.length === 0) return new Holding(low, high, style);
      return new Holding(
        low,
        high,
        style,
        new Traits(book, acts),
        new BeliefInputs(game, seat, acts),
      );
    });
    // Everyone knows that no card below the opening one was dealt.
    const possibleLow = ALL_LOW & -lowBit(lowestCard(dealtLow, dealtHigh));
    holdings.push(new Holding(possibleLow & ~dealtLow, ALL_HIGH & ~dealtHigh, CAREFUL));
    return holdings.filter(({ cards }) => cards.length > 0);
  }

  private play(game: Playout, styles: readonly number[]): PastMove[] {
    const agreements = styles.map(() =>
      random.float() < PLANNER_SHARE
        ? undefined
        : LOOSEST_AGREEMENT + (1 - LOOSEST_AGREEMENT) * random.float(),
    );
    const past: PastMove[] = [];
    while (!game.isOver()) {
      const { turn: seat } = game;
      const { lows, highs, powers } = game.findMoves();
      const at = this.choose(game, styles[seat]!, agreements[seat]);
      past.push({ seat, low: lows[at]!, high: highs[at]!, power: powers[at]! });
      game.playFrom(game.moves, at);
    }
    return past;
  }

  /** `agreement` is how much the network's ratings count. Without it, the planner moves. */
  private choose(game: Playout, style: number, agreement: number | undefined): number {
    const { policy } = this;
    const { moves } = game;
    if (style === EAGER) return greedyChoice(moves);
    if (style === ERRATIC || random.float() < CAREFUL_SLIP) return random.int(moves.length);
    if (agreement === undefined) return this.planner.choose(game, moves);
    policy.rate(game, moves);
    const ratings: number[] = [];
    for (let rank = 0; rank < policy.length; rank++)
      ratings.push(agreement * policy.ratings[rank]!);
    return policy.places[drawBySoftmax(ratings, random)]!;
  }
}

/** As many cards from one holding as from the other. */
function drawSwap(one: readonly number[], other: readonly number[]): [number, number] {
  const count = 1 + random.int(Math.min(MOST_CARDS_SWAPPED, one.length, other.length));
  let [low, high] = [0, 0];
  for (const cards of [one, other]) {
    for (let drawn = 0; drawn < count;) {
      const card = random.pick(cards);
      if (low & lowBit(card) || high & highBit(card)) continue;
      low |= lowBit(card);
      high |= highBit(card);
      drawn++;
    }
  }
  return [low, high];
}

export function trainBelief(): void {
  const trainers = TABLES.flatMap(({ rules, deals }) =>
    Array<Trainer>(Math.ceil(deals / THINNING)).fill(new Trainer(rulebook(rules))),
  );
  let surprise = 0;
  for (let batch = 1; batch <= BATCHES; batch++) {
    for (const trainer of trainers) surprise += trainer.learnFromDeal() / trainers.length;
    weights.step(FIRST_RATE * (1 - batch / BATCHES));
    if (batch % REPORT_EVERY > 0) continue;
    console.log(`Batch ${batch} of ${BATCHES}: surprise ${(surprise / REPORT_EVERY).toFixed(4)}`);
    surprise = 0;
    writeNetwork('belief', weights);
  }
}
