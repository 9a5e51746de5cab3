import { defineState } from '@parlour/game-kit';
import type { Cover, Layout, Pair } from '../board/layout';
import { Pile } from '../board/pile';
import type { Tile } from '../tiles';

declare const opaque: unique symbol;

/** A game at one moment. It never changes; read it with `view`. */
export interface GameState {
  readonly [opaque]: 'mahjong-solitaire';
}

/** What a `GameState` holds. */
export interface Game {
  readonly layout: Layout & { readonly cover: Cover };
  readonly seed: string;
  readonly generator: 1;
  /** For each slot, the tile that lies there or last did. */
  readonly tiles: readonly Tile[];
  readonly removed: readonly Pair[];
  readonly shuffles: number;
}

export const { isState, seal, unseal } = defineState<GameState, Game>(
  ({ layout, removed }) => layout !== undefined && removed !== undefined,
);

/** The tiles that are still on the board. */
export function pileOf({ layout, removed }: Pick<Game, 'layout' | 'removed'>): Pile {
  const gone = new Set(removed.flat());
  return new Pile(layout.slots, layout.cover, (slot) => !gone.has(slot));
}
