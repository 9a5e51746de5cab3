import type { Clue } from '../count/boxes';
import type { Deduction } from './deduction';

export function singleDeductions(clues: readonly Clue[]): Deduction[] {
  return clues
    .filter(({ need, cells }) => need === 0 || need === cells.length)
    .map((clue) => ({
      kind: 'single-clue',
      clues: [clue],
      safe: clue.need === 0 ? clue.cells : [],
      mines: clue.need === 0 ? [] : clue.cells,
    }));
}

/** Gives a function that lists the other clues with which one shares a cell. */
export function overlapFinder(clues: readonly Clue[]): (clue: Clue) => Set<Clue> {
  const cluesOf = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const at of clue.cells) cluesOf.set(at, [...(cluesOf.get(at) ?? []), clue]);
  }
  return (clue) =>
    new Set(clue.cells.flatMap((at) => cluesOf.get(at)!).filter((other) => other !== clue));
}

/** The first clue of each has only mines to itself, and the second only safe cells. */
export function pairDeductions(clues: readonly Clue[]): Deduction[] {
  const overlapping = overlapFinder(clues);
  const found: Deduction[] = [];
  for (const first of clues) {
    for (const second of overlapping(first)) {
      const mines = first.cells.filter((at) => !second.cells.includes(at));
      if (first.need - second.need !== mines.length) continue;
      const safe = second.cells.filter((at) => !first.cells.includes(at));
      if (mines.length + safe.length === 0) continue;
      const kind = mines.length > 0 && safe.length > 0 ? 'overlap' : 'subset';
      found.push({ kind, clues: [first, second], safe, mines });
    }
  }
  return found;
}
