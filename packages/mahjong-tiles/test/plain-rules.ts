// The rules and a brute-force solver, written straight from their definition and sharing no code
// with the package, for tests to compare against.
import type { Random } from '@parlour/game-kit';
import type { Cover, Pair, Slot } from '../src/solitaire';
import type { Position } from '../src/solver';

export function isFree({ slots, groups, cover }: Position, index: number): boolean {
  const [x, y, z] = slots[index]!;
  const others = slots.filter(([, v], at) => groups[at] !== null && Math.abs(v - y) <= 1);
  const isCovered = others.some(
    ([u, , w]) => Math.abs(u - x) <= 1 && (cover === 'any' ? w > z : w === z + 1),
  );
  const isClosed = (side: number) => others.some(([u, , w]) => w === z && u === x + side);
  return groups[index] !== null && !isCovered && !(isClosed(-2) && isClosed(2));
}

function without(position: Position, pair: Pair): Position {
  return {
    ...position,
    groups: position.groups.map((group, at) => (pair.includes(at) ? null : group)),
  };
}

const isEmpty = ({ groups }: Position) => groups.every((group) => group === null);

/** Whether the moves are all legal and leave the board empty. */
export function clears(start: Position, moves: readonly Pair[]): boolean {
  let position = start;
  for (const [a, b] of moves) {
    const match = a !== b && position.groups[a] === position.groups[b];
    if (!match || !isFree(position, a) || !isFree(position, b)) return false;
    position = without(position, [a, b]);
  }
  return isEmpty(position);
}

export function isWinnable(position: Position, lost = new Set<string>()): boolean {
  if (isEmpty(position)) return true;
  const { groups } = position;
  const key = groups.join();
  if (lost.has(key)) return false;
  lost.add(key);
  const free = [...groups.keys()].filter((at) => isFree(position, at));
  return free.some((a) =>
    free.some(
      (b) => a < b && groups[a] === groups[b] && isWinnable(without(position, [a, b]), lost),
    ),
  );
}

/** Slots dropped at random on a cramped table, with half offsets, bridges and floating tiles. */
export function randomShape(random: Random, count: number): { slots: Slot[]; cover: Cover } {
  const [width, height] = [1 + random.int(4 + (count >> 1)), 1 + random.int(2 + (count >> 3))];
  const slots: Slot[] = [];
  while (slots.length < count) {
    const [x, y] = [random.int(width), random.int(height)];
    const near = slots.filter(([u, v]) => Math.abs(u - x) <= 1 && Math.abs(v - y) <= 1);
    let z = random.int(8) === 0 ? 2 : 0;
    while (near.some(([, , w]) => w === z)) z++;
    slots.push([x, y, z]);
  }
  return { slots, cover: random.pick(['next', 'any'] as const) };
}

export function tower(x: number, height: number): Slot[] {
  return Array.from({ length: height }, (_, z) => [x, 0, z]);
}

/** Tiles that touch nothing, below the row in which towers stand. */
export function looseTiles(count: number): Slot[] {
  return Array.from({ length: count }, (_, at) => [3 * (at % 30), 3 + 2 * Math.floor(at / 30), 0]);
}
