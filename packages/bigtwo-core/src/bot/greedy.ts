import { countCards, highestCard } from '../engine/card-set';
import type { PlayList } from '../engine/plays';

/** Greater for more cards, then for a lower top card. A pass comes last. */
function eagerness(low: number, high: number): number {
  return countCards(low, high) * 64 - highestCard(low, high);
}

/** The place in `moves` of the most eager one and, among equals, the weakest. */
export function greedyChoice({ length, lows, highs, powers }: PlayList): number {
  let choice = 0;
  let best = 0;
  for (let at = 0; at < length; at++) {
    const score = eagerness(lows[at]!, highs[at]!);
    if (score > best || (score === best && powers[at]! < powers[choice]!)) {
      best = score;
      choice = at;
    }
  }
  return choice;
}
