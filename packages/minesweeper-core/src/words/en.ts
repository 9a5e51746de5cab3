import { deepFreeze, grammarOf } from '@parlour/game-kit';
import { sharedRefusals } from '@parlour/game-kit/words/en';
import { refusals } from '../refusals';
import type { Cells, Clue, Words } from './types';

const { all, number, plural } = grammarOf('en-GB');

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MARKS = { safe: 'Ticked', mines: 'Crossed', clues: 'Numbers', guess: 'Starred' };

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const spell = (count: number, noun: string): string =>
  `${SMALL_NUMBERS[count] ?? number(count)} ${noun}${count === 1 ? '' : 's'}`;

function subject({ count, names }: Cells, marked: string): string {
  if (!names) return `the ${marked}${count === 1 ? '' : 's'}`;
  return all(count > names.length ? [...names, `${number(count - names.length)} more`] : names);
}

const safe = (cells: Cells): string =>
  `${subject(cells, 'ticked cell')} ${cells.count === 1 ? 'is' : 'are'} safe`;
const mined = (cells: Cells): string =>
  `${subject(cells, 'crossed cell')} ${cells.count === 1 ? 'is a mine' : 'are mines'}`;
const clue = ({ number, name }: Clue, marked = `the ringed ${number}`): string =>
  name ? `the ${number} at ${name}` : marked;
const needs = (a: Clue): string =>
  `${capital(clue(a, 'A'))} needs ${spell(a.need, a.need === a.number ? 'mine' : 'more mine')}`;

/** English. */
export const words: Words = /* @__PURE__ */ deepFreeze({
  locale: 'en',
  presets: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
  },
  size: (width, height, mines) =>
    `${width} × ${height}, ${plural(mines, { one: '# mine', other: '# mines' })}`,
  faces: {
    hidden: 'hidden',
    flag: 'flagged',
    question: 'question mark',
    mine: 'mine',
    exploded: 'exploded mine',
    'wrong-flag': 'wrongly flagged',
  },
  cell: ({ row, column }, face) => `Row ${row}, column ${column}: ${face}`,
  events: {
    revealedOne: (number) => `Revealed ${number}.`,
    revealed: (count) => `Revealed ${number(count)} cells.`,
    marked: { flag: 'Flagged.', question: 'Question mark.', none: 'Mark removed.' },
    minesLeft: (count) => plural(count, { one: '# mine left.', other: '# mines left.' }),
    exploded: 'A mine!',
    won: 'The board is clear!',
  },
  kinds: {
    'single-clue': 'One number',
    subset: 'One number inside another',
    overlap: 'Two numbers that overlap',
    'clue-group': 'Several numbers together',
    'mine-total': 'The mine count',
    guess: 'No cell is safe',
    start: 'The first move',
  },
  proof: {
    start: 'Start anywhere: the first cell is always safe.',
    guess: (cell, risk) =>
      `${capital(subject(cell, 'starred cell'))} is the best guess, at a risk of ${risk}%.`,
    satisfied: (one, cells) =>
      one.number === 0
        ? `${capital(clue(one))} touches no mine, so ${safe(cells)}.`
        : `${capital(clue(one))} already touches ${spell(one.number, 'proven mine')}, so ${safe(cells)}.`,
    full: (one, cells) =>
      `${capital(clue(one))} touches only ${spell(one.number, 'hidden cell')}, so ${mined(cells)}.`,
    allFull: (clues, cells) =>
      `Each ${clues.names ? `number at ${subject(clues, '')}` : 'ringed number'} touches only as many hidden cells as it shows, so ${mined(cells)}.`,
    subset: (a, b, cells) =>
      `${needs(a)}, and ${clue(b, 'B')} touches every cell that ${a.name ?? 'A'} can use. That is all ${b.name ?? 'B'} needs, so ${safe(cells)}.`,
    overlap: (a, b, mines, cells) =>
      `${needs(a)}, but ${clue(b, 'B')} allows only ${SMALL_NUMBERS[b.need]} in the cells they share. So ${mined(mines)}${cells.count > 0 ? `, and ${safe(cells)}` : ''}.`,
    group: (clues, cells) =>
      clues.names
        ? `The numbers at ${subject(clues, '')} can all be satisfied only if ${safe(cells)}.`
        : `Put a mine on a ticked cell, and the ${spell(clues.count, 'ringed number')} cannot all be satisfied. So ${safe(cells)}.`,
    total: (left, clues, cells) =>
      left === 0
        ? `Every mine on the board is accounted for, so ${safe(cells)}.`
        : `The total decides: ${spell(left, 'mine')} ${left === 1 ? 'is' : 'are'} still to be placed. However that is done to satisfy ${subject(clues, 'ringed number')}, ${safe(cells)}.`,
    wrongFlag: 'Your flag there is wrong.',
    places: (mark, places, more) =>
      `${MARKS[mark]}: ${places.map(({ row, column }) => `row ${row}, column ${column}`).join('; ')}${more > 0 ? `; and ${number(more)} more` : ''}.`,
  },
  loss: {
    safeMoveExisted: 'A safe move existed.',
    noSafeMove: 'No safe move existed.',
    certain: 'Your cell was certain to be a mine.',
    risk: (risk) => `Your cell had a risk of ${risk}%.`,
    badLuck: (risk) => `Your cell had a risk of ${risk}%: just bad luck.`,
    poorGuess: (risk, best) => `Your cell had a risk of ${risk}%; the best guess had ${best}%.`,
  },
  review: {
    titles: { forced: 'Forced guess', needless: 'Needless guess', waste: 'Wasted click' },
    pause: (seconds) => `Pause of ${number(seconds)} s`,
    risk: (risk) => `The cell had a risk of ${risk}%.`,
    certain: 'The cell was certain to be a mine.',
    coinFlip: 'No later number could have settled this 50/50.',
    safest: 'No cell was safer.',
    safer: (risk) => `The starred cell was the safest, at ${risk}%.`,
    waste: {
      'no-effect': 'This click changed nothing.',
      'unused-flag': 'No chord used this flag.',
      'changed-mark': 'This click only changed a mark.',
    },
  },
  sentences: (sentences) => sentences.join(' '),
  refusals: { ...sharedRefusals, ...refusals },
} satisfies Words);
