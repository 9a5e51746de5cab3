import type { Budget } from '../../budget';
import type { Field } from '../field';

/** Unknown cells that can be played without regard to any others, and the mines among them. */
export interface Region {
  /** Those that share clues stand close together, so that a wrong choice is noticed early. */
  readonly cells: readonly number[];
  readonly mines: number;
}

/** Every layout of a region, each as the list of its mines' places in `region.cells`. */
export function listLayouts(field: Field, { cells, mines }: Region, budget: Budget): number[][] {
  const open = field.clues.map((clue) => ({ clue, need: clue.need, room: clue.cells.length }));
  const cluesOf = cells.map((at) => open.filter(({ clue }) => clue.cells.includes(at)));
  const layouts: number[][] = [];
  const mined: number[] = [];

  const fill = (place: number): void => {
    budget.spend(10);
    const left = mines - mined.length;
    if (left < 0 || left > cells.length - place) return;
    if (place === cells.length) {
      layouts.push(mined.slice());
      return;
    }
    const clues = cluesOf[place]!;
    let canBeSafe = true;
    let canBeMine = true;
    for (const clue of clues) {
      if (clue.need > --clue.room) canBeSafe = false;
      if (clue.need === 0) canBeMine = false;
    }
    if (canBeSafe) fill(place + 1);
    if (canBeMine) {
      for (const clue of clues) clue.need--;
      mined.push(place);
      fill(place + 1);
      mined.pop();
      for (const clue of clues) clue.need++;
    }
    for (const clue of clues) clue.room++;
  };
  fill(0);
  return layouts;
}
