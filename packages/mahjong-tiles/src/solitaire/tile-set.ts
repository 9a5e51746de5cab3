import { describeValue, ok, refuse, type Random, type Result } from '@parlour/game-kit';
import { isTile, matches, tileName, TILES, type Tile } from '../tiles';

export type TilePair = readonly [Tile, Tile];

/** A full set, as its 36 groups of four tiles that match. */
function listGroups(): Tile[][] {
  const groups: Tile[][] = [];
  for (const tile of TILES) {
    const last = groups.at(-1);
    if (last && matches(last[0]!, tile)) last.push(tile);
    else groups.push([tile]);
  }
  return groups.map((group) => [0, 1, 2, 3].map((at) => group[at % group.length]!));
}

const GROUPS = listGroups();
const GROUP_OF = new Map(GROUPS.flatMap((group, at) => group.map((tile) => [tile, at] as const)));

export function groupOf(tile: Tile): number {
  return GROUP_OF.get(tile)!;
}

/** An even number of tiles: whole sets, then whole groups at random, then a lone pair if need be. */
export function drawTiles(count: number, random: Random): Tile[] {
  const tiles: Tile[] = [];
  while (tiles.length < count) {
    for (const group of random.shuffle([...GROUPS])) tiles.push(...random.shuffle([...group]));
  }
  return tiles.slice(0, count);
}

/** Sorts tiles into matching pairs, and returns those in random order. */
export function pairUp(tiles: readonly Tile[], random: Random): TilePair[] {
  const waiting: (Tile | undefined)[] = [];
  const pairs: TilePair[] = [];
  for (const tile of random.shuffle([...tiles])) {
    const group = groupOf(tile);
    const match = waiting[group];
    if (match) pairs.push([match, tile]);
    waiting[group] = match ? undefined : tile;
  }
  return random.shuffle(pairs);
}

/** Checks and copies a given deal. */
export function checkTiles(tiles: unknown, slotCount: number): Result<Tile[], 'invalid-options'> {
  if (!Array.isArray(tiles) || tiles.length !== slotCount) {
    return refuse(
      'invalid-options',
      `tiles needs one tile for each of the ${slotCount} slots, but is ${describeValue(tiles)}.`,
    );
  }
  const unpaired = new Map<number, Tile>();
  for (const [slot, tile] of tiles.entries()) {
    if (!isTile(tile)) {
      return refuse(
        'invalid-options',
        `Slot ${slot} holds ${describeValue(tile)}. Use an id from TILES, like "circle-3".`,
      );
    }
    if (!unpaired.delete(groupOf(tile))) unpaired.set(groupOf(tile), tile);
  }
  const [odd] = unpaired.values();
  if (odd) return refuse('invalid-options', `One ${tileName(odd)} has no tile to pair with.`);
  return ok([...tiles]);
}
