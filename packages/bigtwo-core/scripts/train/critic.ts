/*
 * The critic sees every hand and foretells each seat's points, so that a move can be judged by how
 * it changed the forecast and not by the luck of the whole deal. It is used only in training.
 *
 * One network reads each seat in turn and gives its strength, and what it will pay if it loses. The
 * strengths give the chances of winning by softmax, and a seat's value is its chance times what all
 * would pay, less its own payment. The values therefore always add up to zero.
 */
import type { Random } from '@parlour/game-kit';
import { Inputs, ROW_COUNT, UNITS, type Rows } from '../../src/bot/network/inputs';
import { Plan } from '../../src/bot/plan';
import type { Playout } from '../../src/bot/playout';
import { Tables } from '../../src/bot/tables';
import { Unseen } from '../../src/bot/unseen';
import { selfPlay } from '../../src/bot/weights';
import { lowestBit } from '../../src/engine/card-set';
import { PlayList } from '../../src/engine/plays';
import { answerTypes, NO_HAND, outranks } from '../../src/engine/power';
import type { Rulebook } from '../../src/engine/rulebook';
import { Weights, type Sum, type Tape } from './tape';

const tables = new Tables();
tables.add(ROW_COUNT);
const placeInTrick = tables.add(4, 3);
const answersHeld = tables.add(4, 4);
const bestFiveBeatenBy = tables.add(4);

const STRENGTH_SCALE = 0.25;
const PAYMENT_SCALE = 0.5;
const USUAL_PAYMENT = 4;

export interface CriticWeights {
  readonly strength: Weights;
  /** Only its gates are used: both outputs read the same hidden units. */
  readonly payment: Weights;
}

export function newCriticWeights(random: Random): CriticWeights {
  const table = (): Weights => new Weights(tables.size, UNITS).randomise(random, 0.1);
  return { strength: table(), payment: table() };
}

export interface Forecast {
  readonly values: number[];
  readonly chances: number[];
  readonly pot: number;
  readonly sums: readonly { hidden: Sum; strengthGate: Sum; paymentGate: Sum }[];
}

/** A hand's plan, made again only when the hand has changed. */
class SeatPlan extends Plan {
  bestFive = NO_HAND;
  private low = 0;
  private high = 0;

  update(low: number, high: number): void {
    if (low === this.low && high === this.high) return;
    this.consider((this.low = low), (this.high = high));
    this.split(low, high);
    this.bestFive = NO_HAND;
    for (let used = this.used; used; used &= used - 1) {
      this.bestFive = Math.max(this.bestFive, this.fives.powers[lowestBit(used)]!);
    }
  }
}

export class Critic {
  private readonly unseen: Unseen;
  private readonly inputs: Inputs;
  private readonly plans: SeatPlan[];
  private readonly answers = new PlayList();

  constructor(
    private readonly book: Rulebook,
    private readonly weights: CriticWeights,
    private readonly tape: Tape,
  ) {
    this.unseen = new Unseen(book);
    this.inputs = new Inputs(book, this.unseen);
    this.plans = Array.from({ length: book.rules.players }, () => new SeatPlan(book, selfPlay()));
  }

  forecast(game: Playout): Forecast {
    const { tape, weights, inputs } = this;
    this.plans.forEach((plan, seat) => plan.update(game.lows[seat]!, game.highs[seat]!));
    const sums = this.plans.map((_, seat) => ({
      hidden: tape.sum(weights.strength, this.describe(game, seat)),
      strengthGate: tape.sum(weights.strength, inputs.gates),
      paymentGate: tape.sum(weights.payment, inputs.gates),
    }));
    const odds = sums.map((sum) =>
      Math.exp(STRENGTH_SCALE * tape.output(sum.hidden, sum.strengthGate)),
    );
    const payments = sums.map(
      (sum) => USUAL_PAYMENT + PAYMENT_SCALE * tape.output(sum.hidden, sum.paymentGate),
    );
    const allOdds = odds.reduce((sum, one) => sum + one);
    const pot = payments.reduce((sum, one) => sum + one);
    const chances = odds.map((one) => one / allOdds);
    const values = chances.map((chance, seat) => chance * pot - payments[seat]!);
    return { values, chances, pot, sums };
  }

  /** Moves a forecast towards values that are `errors` above it, and its chances towards `winner`. */
  correct({ chances, pot, sums }: Forecast, errors: readonly number[], winner: number): void {
    const expected = errors.reduce((sum, error, seat) => sum + error * chances[seat]!, 0);
    sums.forEach(({ hidden, strengthGate, paymentGate }, seat) => {
      const chance = chances[seat]!;
      // Squared error alone has no slope where a chance is near 0 or 1, so cross-entropy is added.
      const strength = pot * chance * (errors[seat]! - expected) + Number(seat === winner) - chance;
      this.tape.reward(hidden, strengthGate, STRENGTH_SCALE * strength);
      this.tape.reward(hidden, paymentGate, PAYMENT_SCALE * (expected - errors[seat]!));
    });
  }

  private describe(game: Playout, seat: number): Rows {
    const { inputs, answers, book, plans } = this;
    const { table, turn, owner } = game;
    const plan = plans[seat]!;
    this.unseen.look(game, seat);
    inputs.look(game, seat);
    const rows = inputs.situation;
    inputs.describeKept(rows, plan);
    const wait = (seat - turn + plans.length) % plans.length;
    rows.add(placeInTrick(wait, table === NO_HAND ? 0 : seat === owner ? 1 : 2));
    if (table !== NO_HAND && seat !== owner) {
      answers.find(plan.restLow, plan.restHigh, answerTypes(table, book), table, book);
      const count = answers.length + Number(outranks(plan.bestFive, table, book));
      rows.add(answersHeld(wait, Math.min(count, 3)));
    }
    if (plan.bestFive !== NO_HAND) {
      const better = plans.filter((other) => outranks(other.bestFive, plan.bestFive, book));
      rows.add(bestFiveBeatenBy(better.length));
    }
    return rows;
  }
}
