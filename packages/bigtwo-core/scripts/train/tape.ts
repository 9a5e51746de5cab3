/*
 * Weights in floating point, and a tape of the sums made from them, which is run backwards to find
 * the gradient. The arithmetic is WebAssembly, in vectors.wat, several times faster than JavaScript.
 */
import { readFileSync } from 'node:fs';
import type { Random } from '@parlour/game-kit';
import loadWabt from 'wabt';
import type { Rows } from '../../src/bot/network/inputs';
import { LARGEST_WEIGHT, WEIGHT_SCALE } from '../../src/bot/network/network';

interface Kernels {
  sumRows(into: number, start: number, table: number, rows: number, count: number): void;
  addToRows(vector: number, table: number, rows: number, count: number): void;
  gatedSum(hidden: number, gate: number): number;
  addSlopes(hidden: number, gate: number, amount: number): void;
}

const FLOAT_BYTES = 4;
/** The memory begins with a vector of zeros, long enough for any network. */
const ZERO_VECTOR = 0;
const ZERO_BYTES = 4096;

const memory = new WebAssembly.Memory({ initial: 512 });
const integers = new Int32Array(memory.buffer);
const source = readFileSync(new URL('vectors.wat', import.meta.url), 'utf8');
const binary = (await loadWabt()).parseWat('vectors.wat', source).toBinary({}).buffer;
const kernels = new WebAssembly.Module(Uint8Array.from(binary));

let firstFree = ZERO_BYTES;
function allocate(floats: number): Float32Array {
  const array = new Float32Array(memory.buffer, firstFree, floats);
  firstFree += array.byteLength;
  return array;
}

/** A table of weights that learns by Adam. */
export class Weights {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  private readonly momentum: Float32Array;
  private readonly variance: Float32Array;
  private steps = 0;

  constructor(rows: number, units: number) {
    this.values = allocate(rows * units);
    this.gradient = allocate(rows * units);
    this.momentum = new Float32Array(rows * units);
    this.variance = new Float32Array(rows * units);
  }

  randomise(random: Random, reach: number): this {
    this.values.forEach((_, at) => (this.values[at] = (2 * random.float() - 1) * reach));
    return this;
  }

  /** Climbs the gradient gathered since the last step, keeping each weight within `limit`. */
  step(rate: number, limit = LARGEST_WEIGHT / WEIGHT_SCALE): void {
    const { values, gradient, momentum, variance } = this;
    const warmed = 1 / (1 - 0.995 ** ++this.steps);
    for (let at = 0; at < values.length; at++) {
      const slope = gradient[at]!;
      // The tiny terms keep unused weights clear of subnormal numbers, which are very slow.
      const mean = (momentum[at] = 0.9 * momentum[at]! + 0.1 * slope + 1e-20);
      const square = (variance[at] = 0.995 * variance[at]! + 0.005 * slope * slope + 1e-20);
      // The added constant keeps weights for rare situations from chasing noise.
      const next = values[at]! + (rate * mean) / (Math.sqrt(square * warmed) + 0.3);
      values[at] = next > limit ? limit : next < -limit ? -limit : next;
    }
    gradient.fill(0);
  }
}

/** A sum's address. Its vector lies there, then that vector's gradient, then its rows. */
export type Sum = number;

const MOST_SUMS = 8192;
const MOST_ROWS = 64;
const NO_SUM: Sum = -1;

export class Tape {
  private length = 0;
  private readonly vectorBytes: number;
  private readonly sumBytes: number;
  private readonly first: number;
  private readonly kernels: Kernels;
  private readonly tables: Weights[] = [];
  private readonly rowCounts = new Int32Array(MOST_SUMS);
  private readonly starts = new Int32Array(MOST_SUMS);
  private readonly hasGradient = new Uint8Array(MOST_SUMS);

  constructor(units: number) {
    const size = (this.vectorBytes = units * FLOAT_BYTES);
    this.sumBytes = 2 * size + MOST_ROWS * FLOAT_BYTES;
    this.first = allocate((MOST_SUMS * this.sumBytes) / FLOAT_BYTES).byteOffset;
    const { exports } = new WebAssembly.Instance(kernels, { host: { memory, size } });
    this.kernels = exports as unknown as Kernels;
  }

  /** The weights at these rows, added to `start`. */
  sum(weights: Weights, { items, length }: Rows, start = NO_SUM): Sum {
    const sum = this.first + this.length * this.sumBytes;
    const rows = sum + 2 * this.vectorBytes;
    for (let at = 0; at < length; at++) integers[rows / FLOAT_BYTES + at] = items[at]!;
    this.kernels.sumRows(
      sum,
      start === NO_SUM ? ZERO_VECTOR : start,
      weights.values.byteOffset,
      rows,
      length,
    );
    this.tables[this.length] = weights;
    this.rowCounts[this.length] = length;
    this.starts[this.length++] = start;
    return sum;
  }

  output(hidden: Sum, gate: Sum): number {
    return this.kernels.gatedSum(hidden, gate);
  }

  /** Asks for `output` to rise by `amount`, or to fall. */
  reward(hidden: Sum, gate: Sum, amount: number): void {
    this.beginGradient(hidden);
    this.beginGradient(gate);
    this.kernels.addSlopes(hidden, gate, amount);
  }

  /** Adds what was asked for to the weights' gradients, and empties the tape. */
  runBackwards(): void {
    while (this.length > 0) {
      const at = --this.length;
      if (!this.hasGradient[at]) continue;
      this.hasGradient[at] = 0;
      const gradient = this.first + at * this.sumBytes + this.vectorBytes;
      const table = this.tables[at]!.gradient.byteOffset;
      this.kernels.addToRows(gradient, table, gradient + this.vectorBytes, this.rowCounts[at]!);
      const start = this.starts[at]!;
      if (start === NO_SUM) continue;
      this.beginGradient(start);
      // The start's gradient is row 0 of a table of one row.
      this.kernels.addToRows(gradient, start + this.vectorBytes, ZERO_VECTOR, 1);
    }
  }

  private beginGradient(sum: Sum): void {
    const at = (sum - this.first) / this.sumBytes;
    if (this.hasGradient[at]) return;
    this.hasGradient[at] = 1;
    this.kernels.sumRows(sum + this.vectorBytes, ZERO_VECTOR, ZERO_VECTOR, ZERO_VECTOR, 1);
  }
}
