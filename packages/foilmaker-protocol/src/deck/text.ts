import { contentLines, ok, refuse, type Result } from '@parlour/game-kit';
import { splitRows } from './delimited';
import { findHeader, hasTwoCells, readTable, usualWidth, type Row } from './table';
import { DECK_LIMITS, type Reading } from './types';
import { readWordleDeck } from './wordle-deck';

/** In order of preference: the rarer a sign is in prose, the likelier it separates cells. */
const DELIMITERS = ['\t', '|', ';', ','];
/** Leaves room for cells with line breaks, and bounds the work on a file that is no deck. */
const MOST_LINES = 4 * DECK_LIMITS.cards;
const EMPTY_ROW = /^[\s,;|]*$/;

/** How many rows look as a table's should. A header outweighs them all. */
function tableScore(rows: readonly Row[]): number {
  const width = usualWidth(rows);
  const isCutInQuotes = (cell: string): boolean => /[,;]"[^"]*$/.test(cell);
  const tidy = rows.filter(
    (row) =>
      hasTwoCells(row) &&
      row.cells.length >= width &&
      !row.cells.some((cell) => cell.includes(' : ') || isCutInQuotes(cell)),
  );
  return tidy.length + (findHeader(rows) ? MOST_LINES : 0);
}

/** Reads text in whichever format explains most of its lines. A `WordleDeck` wins a tie. */
export function readText(text: string): Result<Reading, 'too-large'> {
  const content = contentLines(text).filter((line) => !EMPTY_ROW.test(line.text));
  if (content.length > MOST_LINES) {
    const [count, limit] = [content.length, DECK_LIMITS.cards].map((n) => n.toLocaleString('en'));
    return refuse('too-large', `This file has ${count} lines; the limit is ${limit} cards.`);
  }
  const entries = readWordleDeck(content);
  const lines = text.split('\n');
  let bestScore = entries.filter((entry) => 'clue' in entry && entry.answer).length;
  let best: { rows: Row[]; delimiter: string } | undefined;
  for (const delimiter of DELIMITERS.filter((sign) => text.includes(sign))) {
    const rows = splitRows(lines, delimiter);
    const score = tableScore(rows);
    if (score > bestScore) [bestScore, best] = [score, { rows, delimiter }];
  }
  if (!best) return ok({ format: 'wordle-deck', entries });
  return best.delimiter === '\t'
    ? ok({ format: 'tsv', ...readTable(best.rows) })
    : ok({ format: 'csv', ...readTable(best.rows, best.delimiter) });
}
