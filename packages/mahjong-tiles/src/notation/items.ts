import type { Tile } from '../tiles';

/**
 * One thing in a written hand. `red` marks a red five, and `sideways` a tile claimed from a player.
 * A `stacked` tile lies sideways above the one before it, as in an added kan.
 */
export type HandItem =
  | {
      readonly type: 'tile';
      readonly tile: Tile;
      readonly red?: true;
      readonly sideways?: true;
      readonly stacked?: true;
    }
  | { readonly type: 'back'; readonly sideways?: true }
  | { readonly type: 'gap' };

/** Each letter numbers a run of `TILES`. Flowers have no agreed spelling, so `f` is ours. */
export const SUITS = [
  { letter: 'm', first: 0, count: 9, characters: '萬万' },
  { letter: 'p', first: 9, count: 9, characters: '筒餅饼' },
  { letter: 's', first: 18, count: 9, characters: '索條条' },
  { letter: 'z', first: 27, count: 7, characters: '' },
  { letter: 'f', first: 34, count: 8, characters: '' },
] as const;
export type SuitRun = (typeof SUITS)[number];

/** Whether a tile may be stacked on this item. */
export function isStackBase(
  item: HandItem | undefined,
): item is Extract<HandItem, { type: 'tile' }> {
  return item?.type === 'tile' && item.sideways === true && !item.stacked;
}
