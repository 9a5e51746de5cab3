import { cellAt, type Cell, type CellFace, type GameEvent, type GameView } from 'minesweeper-core';
import type { Hint, ProofStep } from 'minesweeper-core/solver';
import type { Verdict } from './coach.svelte';
import { count } from '$lib/play/words';

const MOST_PLACES_SPOKEN = 6;
const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const FACE_NAMES = {
  hidden: 'hidden',
  flag: 'flagged',
  question: 'question mark',
  mine: 'mine',
  exploded: 'exploded mine',
  'wrong-flag': 'wrongly flagged',
};

export function describeFace(face: CellFace): string {
  return typeof face === 'number' ? String(face) : FACE_NAMES[face];
}

/** Whole percentages, where 0 and 100 are kept for certainty. */
export function percent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? rounded : Math.min(Math.max(rounded, 1), 99);
}

export function describeEvents(events: readonly GameEvent[], seen: GameView): string {
  const sentences = events.map((event) => {
    if (event.type === 'marked') {
      const done = { flag: 'Flagged', question: 'Question mark', none: 'Mark removed' }[event.mark];
      return `${done}. ${count(seen.mines - seen.flags, 'mine')} left.`;
    }
    if (event.type !== 'revealed') return event.type === 'exploded' ? 'A mine!' : '';
    const [index, ...others] = event.indices;
    if (others.length > 0) return `Revealed ${event.indices.length} cells.`;
    return `Revealed ${cellAt(seen, { x: index! % seen.width, y: Math.floor(index! / seen.width) })}.`;
  });
  return sentences.join(' ').trim();
}

function spell(number: number, noun: string): string {
  return `${SMALL_NUMBERS[number] ?? number} ${noun}${number === 1 ? '' : 's'}`;
}

function ticked({ safe }: ProofStep): string {
  return safe.length === 1 ? 'the ticked cell is safe' : 'the ticked cells are safe';
}

function conclusion(step: ProofStep): string {
  const mines =
    step.mines.length === 1 ? 'the crossed cell is a mine' : 'the crossed cells are mines';
  return [step.mines.length > 0 && mines, step.safe.length > 0 && ticked(step)]
    .filter(Boolean)
    .join(', and ');
}

function explainSingle(step: ProofStep, seen: GameView): string {
  const clue = step.clues[0]!;
  const number = Number(cellAt(seen, clue));
  if (number === 0) return `The ringed 0 touches no mine, so ${ticked(step)}.`;
  if (step.mines.length > 0) {
    return `The ringed ${number} touches only ${spell(number, 'hidden cell')}, so ${conclusion(step)}.`;
  }
  return `The ringed ${number} already touches ${spell(number, 'proven mine')}, so ${ticked(step)}.`;
}

function explainPair(step: ProofStep, seen: GameView): string {
  const { need, ...first } = step.clues[0]!;
  const a = spell(need, need === cellAt(seen, first) ? 'mine' : 'more mine');
  if (step.mines.length === 0) {
    return `A needs ${a}, and B touches every cell that A can use. That is all B needs, so ${ticked(step)}.`;
  }
  return `A needs ${a}, but B allows only ${SMALL_NUMBERS[step.clues[1]!.need]} in the cells they share. So ${conclusion(step)}.`;
}

function explainTotal(step: ProofStep, seen: GameView): string {
  const left = seen.mines - step.given.length;
  if (left === 0) return `Every mine on the board is accounted for, so ${ticked(step)}.`;
  const unproven = `${spell(left, 'mine')} ${left === 1 ? 'is' : 'are'} still to be placed`;
  const numbers = step.clues.length === 1 ? 'the ringed number' : 'the ringed numbers';
  return `The total decides: ${unproven}. However that is done to satisfy ${numbers}, ${ticked(step)}.`;
}

const TITLES = {
  'single-clue': 'One number',
  subset: 'One number inside another',
  overlap: 'Two numbers that overlap',
  'clue-group': 'Several numbers together',
  'mine-total': 'The mine count',
};

/** One step of a hint in words. They refer to the marks that `lightsOf` puts on the board. */
export function explainHint(
  hint: Hint,
  index: number,
  seen: GameView,
): { title: string; text: string } {
  const step = hint.steps[index];
  if (!step) {
    const text = `The starred cell is the best guess, at a risk of ${percent(hint.risk)}%.`;
    return { title: 'No cell is safe', text };
  }
  const title = TITLES[step.kind];
  if (step.kind === 'single-clue') return { title, text: explainSingle(step, seen) };
  if (step.kind === 'mine-total') return { title, text: explainTotal(step, seen) };
  if (step.kind !== 'clue-group') return { title, text: explainPair(step, seen) };
  const text = `Put a mine on a ticked cell, and the ${spell(step.clues.length, 'ringed number')} cannot all be satisfied. So ${ticked(step)}.`;
  return { title, text };
}

/** Where a step's marks are, for those who cannot see them. */
export function describePlaces(hint: Hint, index: number): string {
  const list = (label: string, cells: readonly Cell[]): string => {
    const places = cells
      .slice(0, MOST_PLACES_SPOKEN)
      .map(({ x, y }) => `row ${y + 1}, column ${x + 1}`);
    if (cells.length > MOST_PLACES_SPOKEN) places.push('and more');
    return cells.length > 0 ? `${label}: ${places.join('; ')}. ` : '';
  };
  const step = hint.steps[index];
  if (!step) return list('Starred', hint.cells).trim();
  return `${list('Ticked', step.safe)}${list('Crossed', step.mines)}${list('Numbers', step.clues)}`.trim();
}

export function describeVerdict(verdict: Verdict | 'unknown' | undefined): string {
  if (!verdict) return 'Looking at your last move…';
  if (verdict === 'unknown')
    return 'The position was too tangled to tell whether a safe move existed.';
  const { advice, risk } = verdict;
  const yours =
    risk === 1 ? 'Your cell was certain to be a mine' : `Your cell had a risk of ${percent(risk)}%`;
  if (advice.kind !== 'guess') return `A safe move existed. ${yours}.`;
  const isFair = percent(risk) <= percent(advice.risk);
  return `No safe move existed. ${yours}${isFair ? ': just bad luck' : `; the best guess had ${percent(advice.risk)}%`}.`;
}
