import type { Random } from '@parlour/game-kit';
import type { Budget } from '../../budget';
import { drawWeighted } from './draw';
import type { Series, Sweep } from './sweep';
import { addDot, addOne, addProduct, allocate, type Address } from './wide';

/** Some frontiers taken together. A `Sweep` is one, and so is the product of two. */
export type Part = Pick<Sweep, 'layouts' | 'setProbabilities' | 'draw'>;

class Product implements Part {
  readonly layouts: Series;

  constructor(
    private readonly left: Part,
    private readonly right: Part,
    budget: Budget,
  ) {
    const a = left.layouts;
    const b = right.layouts;
    budget.spend(3 * a.length * b.length);
    const length = a.length + b.length - 1;
    const first = allocate(length);
    for (let i = 0; i < a.length; i++) {
      for (let j = 0; j < b.length; j++) addProduct(first + i + j, a.first + i, b.first + j);
    }
    this.layouts = { fewest: a.fewest + b.fewest, length, first };
  }

  setProbabilities(weights: Address): void {
    const handDown = (part: Part, other: Series): void => {
      const own = allocate(part.layouts.length);
      for (let i = 0; i < part.layouts.length; i++) {
        addDot(own + i, other.first, weights + i, other.length);
      }
      part.setProbabilities(own);
    };
    handDown(this.left, this.right.layouts);
    handDown(this.right, this.left.layouts);
  }

  draw(total: number, random: Random, mined: number[]): void {
    const a = this.left.layouts;
    const b = this.right.layouts;
    const splits = allocate(a.length);
    for (let i = 0; i < a.length; i++) {
      const j = total - this.layouts.fewest - i;
      if (j >= 0 && j < b.length) addProduct(splits + i, a.first + i, b.first + j);
    }
    const onLeft = a.fewest + drawWeighted(splits, a.length, random);
    this.left.draw(onLeft, random, mined);
    this.right.draw(total - onLeft, random, mined);
  }
}

function emptyPart(): Part {
  const first = allocate(1);
  addOne(first);
  return { layouts: { fewest: 0, length: 1, first }, setProbabilities() {}, draw() {} };
}

/** Joins frontiers in a balanced tree, which keeps thousands of them within little memory. */
export function multiply(parts: readonly Part[], budget: Budget): Part {
  if (parts.length <= 1) return parts[0] ?? emptyPart();
  const half = parts.length >> 1;
  const left = multiply(parts.slice(0, half), budget);
  return new Product(left, multiply(parts.slice(half), budget), budget);
}
