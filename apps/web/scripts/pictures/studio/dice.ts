import { randomLcg } from 'd3-random';
import { lerp, times, TURN, type Box, type Point } from './geometry';

/** All of a picture's chance, from its seed. */
export class Dice {
  readonly #next: () => number;

  constructor(seed: number) {
    this.#next = randomLcg(seed);
  }

  between(from: number, to: number): number {
    return lerp(from, to, this.#next());
  }

  /** Up to `reach` either side of zero. */
  jitter(reach: number): number {
    return this.between(-reach, reach);
  }

  /** A whole number, with both ends. */
  whole(from: number, to: number): number {
    return Math.floor(this.between(from, to + 1));
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.whole(0, left.length - 1), 1)[0]!);
  }

  /** Deals every item before it repeats one, so that neighbours differ. */
  deck<T>(items: readonly T[]): () => T {
    let left: T[] = [];
    return () => {
      if (left.length === 0) left = this.shuffled(items);
      return left.pop()!;
    };
  }

  pointIn([left, top, width, height]: Box): Point {
    return [left + this.between(0, width), top + this.between(0, height)];
  }

  /** Points that cover a box evenly, about `spacing` apart, in no order. */
  scatter([left, top, width, height]: Box, spacing: number): Point[] {
    return this.shuffled(
      times(height / spacing + 1).flatMap((row) =>
        times(width / spacing + 1).map((column): Point => [
          left + (column + (row % 2) / 2 - 0.25 + this.jitter(0.32)) * spacing,
          top + (row + this.jitter(0.32)) * spacing,
        ]),
      ),
    );
  }

  /** A rolling curve between -1 and 1, whose longest swell is about `length`. */
  wave(length: number): (x: number) => number {
    const [a, b, c] = times(3).map(() => this.between(0, TURN)) as [number, number, number];
    return (x) => {
      const phase = (TURN * x) / length;
      return (
        0.68 * Math.sin(phase + a) +
        0.24 * Math.sin(phase * 1.9 + b) +
        0.08 * Math.sin(phase * 4.3 + c)
      );
    };
  }
}
