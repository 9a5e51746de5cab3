import type { Random } from '@parlour/game-kit';
import { addScaled, allocate, isZero, ratio, type Address } from './wide';

/** An index below `length`, drawn in proportion to its weight. */
export function drawWeighted(weights: Address, length: number, random: Random): number {
  const total = allocate(1);
  for (let i = 0; i < length; i++) addScaled(total, weights + i, 1, 1);
  let left = random.float();
  let drawn = 0;
  for (let i = 0; i < length && left >= 0; i++) {
    if (isZero(weights + i)) continue;
    drawn = i;
    left -= ratio(weights + i, total);
  }
  return drawn;
}
