import type { Seed } from './seed';

/** The generator's 128 bits, as plain data that a game state or a save can hold. */
export type RandomState = readonly [number, number, number, number];

const UINT32_RANGE = 2 ** 32;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Spreads a text over 128 bits with ChaCha's quarter round, which loses no state. */
function hashText(text: string): RandomState {
  let [a, b, c, d] = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
  const absorb = (word: number): void => {
    a ^= word;
    for (let round = 0; round < 4; round++) {
      d = rotate(d ^ (a = (a + b) | 0), 16);
      b = rotate(b ^ (c = (c + d) | 0), 12);
      d = rotate(d ^ (a = (a + b) | 0), 8);
      b = rotate(b ^ (c = (c + d) | 0), 7);
    }
  };
  for (let index = 0; index < text.length; index++) absorb(text.charCodeAt(index));
  absorb(~text.length);
  return [a, b, c, d];
}

/**
 * xoshiro128**, in integer arithmetic only, so that every engine draws the same numbers.
 * Shared links depend on these sequences: they must never change.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  /** Resumes from an earlier `state()`. */
  constructor([a, b, c, d]: RandomState) {
    // The all-zero state would yield zeros for ever.
    this.a = (a | b | c | d) === 0 ? 1 : a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  /** `stream` names a purpose, so that one seed can feed several unrelated sequences. */
  static fromSeed(seed: Seed, stream = ''): Random {
    return new Random(hashText(`${stream.length}:${stream}${seed}`));
  }

  state(): RandomState {
    return [this.a >>> 0, this.b >>> 0, this.c >>> 0, this.d >>> 0];
  }

  uint32(): number {
    const result = Math.imul(rotate(Math.imul(this.b, 5), 7), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = rotate(this.d, 11);
    return result >>> 0;
  }

  /** A whole number from 0 up to, but without, `bound` (1 to 2³¹), with no bias. */
  int(bound: number): number {
    if (!(bound >= 1 && bound <= 2 ** 31)) throw new RangeError(`No number lies below ${bound}.`);
    // Drawing 31 bits keeps the remainder in fast integer arithmetic.
    for (;;) {
      const draw = this.uint32() >>> 1;
      const value = draw % bound;
      if (draw - value <= 2 ** 31 - bound) return value;
    }
  }

  /** From 0 up to, but without, 1. The division is exact, so it too is portable. */
  float(): number {
    return this.uint32() / UINT32_RANGE;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(items.length)]!;
  }

  /** Shuffles an array or a typed array in place, and returns it. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
