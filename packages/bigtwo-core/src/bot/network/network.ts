/*
 * A network with one hidden layer. The rows of a situation and of a move add up to the hidden
 * units. Those above zero are multiplied by gates, which the situation alone sets, and summed.
 * All of it is whole numbers, so that every engine agrees.
 */
import type { Rows } from './inputs';

/** A stored weight is the trained one times this, within `LARGEST_WEIGHT` of zero. */
export const WEIGHT_SCALE = 24;
export const LARGEST_WEIGHT = 46;
/** Weights are stored as text, a character each. This one is zero. */
export const ZERO_CHARACTER = 79;
/** The gated sum of trained weights is divided by this to give the logarithm of a move's odds. */
export const OUTPUT_DIVISOR = 4;

/** Two units share each 32-bit number, which halves the additions. No sum outgrows its 16 bits. */
export function unpackWeights(text: string): Int32Array {
  const weight = (at: number): number => text.charCodeAt(at) - ZERO_CHARACTER;
  return Int32Array.from({ length: text.length / 2 }, (_, at) => {
    return weight(2 * at) + (weight(2 * at + 1) << 16);
  });
}

const firstOf = (pair: number): number => (pair << 16) >> 16;
/** A negative first unit has borrowed from the second, which rounding gives back. */
const secondOf = (pair: number): number => (pair + 0x8000) >> 16;

/** Values moves in one situation at a time. */
export interface Network {
  look(situation: Rows, gates: Rows): void;
  /** The natural logarithm of the move's odds. Only differences between moves have a meaning. */
  value(move: Rows): number;
}

export class PackedNetwork implements Network {
  private readonly situation: Int32Array;
  private readonly gates: Int32Array;
  private readonly hidden: Int32Array;
  private readonly pairs: number;

  /** `units` is a multiple of 16. */
  constructor(
    private readonly weights: Int32Array,
    units: number,
  ) {
    this.pairs = units >> 1;
    this.situation = new Int32Array(this.pairs);
    this.gates = new Int32Array(this.pairs);
    this.hidden = new Int32Array(this.pairs);
  }

  look(situation: Rows, gates: Rows): void {
    this.sum(this.situation, situation);
    this.sum(this.gates, gates);
  }

  value(move: Rows): number {
    const { situation, gates, hidden, pairs } = this;
    this.sum(hidden, move);
    let total = 0;
    for (let pair = 0; pair < pairs; pair++) {
      const units = (hidden[pair]! + situation[pair]!) | 0;
      const first = firstOf(units);
      const second = secondOf(units);
      // The masks zero a negative unit without a branch.
      total += Math.imul(first & ~(first >> 31), firstOf(gates[pair]!));
      total += Math.imul(second & ~(second >> 31), secondOf(gates[pair]!));
    }
    return total / (WEIGHT_SCALE * WEIGHT_SCALE * OUTPUT_DIVISOR);
  }

  /** Eight sums at a time stay in registers, which makes this about twice as fast. */
  private sum(into: Int32Array, { items, length }: Rows): void {
    const { weights, pairs } = this;
    for (let pair = 0; pair < pairs; pair += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let row = 0; row < length; row++) {
        const at = (Math.imul(items[row]!, pairs) + pair) | 0;
        a = (a + weights[at]!) | 0;
        b = (b + weights[at + 1]!) | 0;
        c = (c + weights[at + 2]!) | 0;
        d = (d + weights[at + 3]!) | 0;
        e = (e + weights[at + 4]!) | 0;
        f = (f + weights[at + 5]!) | 0;
        g = (g + weights[at + 6]!) | 0;
        h = (h + weights[at + 7]!) | 0;
      }
      into[pair] = a;
      into[pair + 1] = b;
      into[pair + 2] = c;
      into[pair + 3] = d;
      into[pair + 4] = e;
      into[pair + 5] = f;
      into[pair + 6] = g;
      into[pair + 7] = h;
    }
  }
}
