import { NO_HAND } from '../../engine/power';
import { brokenDuty, mayPass } from '../../engine/turn';
import { PackedNetwork, unpackWeights } from '../network/network';
import type { Playout } from '../playout';
import { onFirstUse } from '../weights';
import { BELIEF } from '../weights/belief.generated';
import { readActs } from './acts';
import type { Clue } from './clues';
import { BELIEF_UNITS, BeliefInputs } from './inputs';
import { CAREFUL, EAGER, ERRATIC, STYLES } from './styles';
import { TRAIT_COUNT, Traits } from './traits';

const beliefWeights = onFirstUse(() => unpackWeights(BELIEF));

/** Not zero, so that a chain that starts on an impossible hand can find its way off it. */
const ILLEGAL = 1e-12;
/** No one trait may count for more than e to this power, either way. */
const STRONGEST_TELL = 8;

/** Near enough e to the power of `x`. Engines differ in the last digit of `Math.exp`. */
function exponential(x: number): number {
  let value = 1 + x / 1024;
  for (let squaring = 0; squaring < 10; squaring++) value *= value;
  return value;
}

/** Whether the rules allowed this move to a seat that still holds these cards. */
function wasLegal(clue: Clue, low: number, high: number): boolean {
  const { before, seat, power } = clue;
  const thenLow = low | before.lows[seat]!;
  const thenHigh = high | before.highs[seat]!;
  return power === NO_HAND
    ? mayPass(thenLow, thenHigh, before.table, before.duties())
    : !brokenDuty(thenLow, thenHigh, clue.low, clue.high, power, before.duties());
}

/**
 * What one seat's moves tell of its hand. The belief network gives odds for each trait, once, and a
 * hand's odds are their product. That is far cheaper than judging every move again for each guess.
 */
export class Tells {
  private readonly network = new PackedNetwork(beliefWeights(), BELIEF_UNITS);
  private readonly inputs: BeliefInputs;
  private readonly traits: Traits;
  /** By trait and then by style; 0 until first needed. */
  private readonly traitOdds = new Float64Array(TRAIT_COUNT * STYLES.length);
  /** The moves on which the rules had a say, such as having to beat a last card. */
  private readonly dutiful: readonly Clue[];

  /** `clues` are that seat's, and there is at least one. */
  constructor(game: Playout, seat: number, clues: readonly Clue[]) {
    const acts = readActs(clues);
    this.inputs = new BeliefInputs(game, seat, acts);
    this.traits = new Traits(game.book, acts);
    this.dutiful = clues.filter((clue) => clue.before.duties() !== 0);
  }

  /** Fills `odds` with how well this hand explains the seat's moves under each style. */
  weigh(odds: Float64Array, low: number, high: number): void {
    const { traitOdds } = this;
    let careful = 1;
    for (const clue of this.dutiful) if (!wasLegal(clue, low, high)) careful *= ILLEGAL;
    let eager = careful;
    let erratic = careful;
    const { items, length } = this.traits.of(low, high);
    for (let at = 0; at < length; at++) {
      const first = items[at]! * STYLES.length;
      if (traitOdds[first] === 0) this.judge(items[at]!);
      careful *= traitOdds[first + CAREFUL]!;
      eager *= traitOdds[first + EAGER]!;
      erratic *= traitOdds[first + ERRATIC]!;
    }
    odds[CAREFUL] = careful;
    odds[EAGER] = eager;
    odds[ERRATIC] = erratic;
  }

  private judge(trait: number): void {
    const { network, inputs } = this;
    const facts = inputs.describe(trait);
    for (const style of STYLES) {
      network.look(inputs.history, inputs.gates(style, trait));
      const tell = Math.min(Math.max(network.value(facts), -STRONGEST_TELL), STRONGEST_TELL);
      this.traitOdds[trait * STYLES.length + style] = exponential(tell);
    }
  }
}
