/**
 * Non-negative numbers with a double's precision and an unbounded exponent. A board can have 10^300000
 * layouts and still hinge on a handful, so neither plain nor rescaled doubles will do.
 *
 * A number is a mantissa and a power of 2^256, side by side in one shared array. Allocating that array
 * once, and not one for each polynomial, is what keeps small positions fast.
 */

/** Where a number, or the first of a run of numbers, is kept. It lasts until `releaseAll`. */
export type Address = number;

const STEP_BITS = 256;
const STEP = 2 ** STEP_BITS;
const UPPER = 2 ** (STEP_BITS / 2);
const LOWER = 1 / UPPER;
const KEPT_NUMBERS = 1 << 15;

let store = new Float64Array(0);
let used = 0;

export function releaseAll(): void {
  used = 0;
  if (store.length > 2 * KEPT_NUMBERS) store = new Float64Array(0);
}

/** A run of zeros. */
export function allocate(count: number): Address {
  const first = used;
  used += count;
  if (2 * used > store.length) {
    const larger = new Float64Array(Math.max(2 * KEPT_NUMBERS, 3 * used));
    larger.set(store);
    store = larger;
  }
  const numbers = store;
  for (let at = 2 * first; at < 2 * used; at++) numbers[at] = 0;
  return first;
}

function add(to: Address, mantissa: number, exponent: number): void {
  if (mantissa === 0) return;
  if (mantissa >= UPPER) {
    mantissa /= STEP;
    exponent++;
  } else if (mantissa < LOWER) {
    mantissa *= STEP;
    exponent--;
  }
  const numbers = store;
  const held = numbers[2 * to]!;
  const gap = exponent - numbers[2 * to + 1]!;
  if (gap === 0) mantissa += held;
  else if (held !== 0) {
    // Two steps apart, the smaller number is far below the last digit of the larger.
    if (gap < -1) return;
    if (gap === 1) mantissa += held / STEP;
    if (gap === -1) {
      mantissa = held + mantissa / STEP;
      exponent++;
    }
  }
  const overflows = mantissa >= UPPER;
  numbers[2 * to] = overflows ? mantissa / STEP : mantissa;
  numbers[2 * to + 1] = overflows ? exponent + 1 : exponent;
}

export function addOne(to: Address): void {
  add(to, 1, 0);
}

/** `to[i] += from[i] × factor`, for a factor of ordinary size. */
export function addScaled(to: Address, from: Address, length: number, factor: number): void {
  for (let i = 0; i < length; i++) {
    add(to + i, store[2 * (from + i)]! * factor, store[2 * (from + i) + 1]!);
  }
}

/** `to += a[0] × b[0] + a[1] × b[1] + …` */
export function addDot(to: Address, a: Address, b: Address, length: number): void {
  for (let i = 0; i < length; i++) addProduct(to, a + i, b + i);
}

export function addProduct(to: Address, a: Address, b: Address): void {
  add(to, store[2 * a]! * store[2 * b]!, store[2 * a + 1]! + store[2 * b + 1]!);
}

/** Adds the number of ways to choose `k` of `n`. */
export function addBinomial(to: Address, n: number, k: number): void {
  let mantissa = 1;
  let exponent = 0;
  for (let i = 0; i < Math.min(k, n - k); i++) {
    mantissa = (mantissa * (n - i)) / (i + 1);
    if (mantissa >= UPPER) {
      mantissa /= STEP;
      exponent++;
    }
  }
  add(to, mantissa, exponent);
}

export function isZero(at: Address): boolean {
  return store[2 * at] === 0;
}

export function log2(at: Address): number {
  return Math.log2(store[2 * at]!) + STEP_BITS * store[2 * at + 1]!;
}

/** `a / b` as a double, which may round to 0 or to infinity. */
export function ratio(a: Address, b: Address): number {
  const quotient = store[2 * a]! / store[2 * b]!;
  const gap = store[2 * a + 1]! - store[2 * b + 1]!;
  return gap === 0 || quotient === 0 ? quotient : quotient * STEP ** gap;
}

/** `a / (a + b)`. It is exactly 0 or 1 only if `a` or `b` is exactly zero, so those mean proof. */
export function share(a: Address, b: Address): number {
  if (isZero(a)) return 0;
  if (isZero(b)) return 1;
  const value = 1 / (1 + ratio(b, a));
  return Math.min(Math.max(value, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}
