import Papa from 'papaparse';
import type { Row } from './table';

/** How many lines a row with quoted line breaks may span. */
const TALLEST_ROW = 20;

function firstRecord(text: string, delimiter: string): string[] | undefined {
  // Typists put spaces between a separator and a quote, which would make the quote plain text.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'g'), '$1"').trimEnd();
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview: 1 });
  return errors.length === 0 ? data[0] : undefined;
}

function hasOpenQuote(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/**
 * Splits CSV or TSV into rows, without the empty ones. Each row is parsed alone, so that a stray
 * quote stays in its own line and cannot swallow the cards after it.
 */
export function splitRows(lines: readonly string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const text = lines[index]!;
    let cells: string[] | undefined;
    if (text.includes('"')) {
      cells = firstRecord(text, delimiter);
      if (!cells && hasOpenQuote(text)) {
        const rest = lines.slice(line, index + TALLEST_ROW);
        cells = firstRecord([text, ...rest].join('\n'), delimiter);
        index += cells ? cells.join('').split('\n').length - 1 : 0;
      }
    }
    cells ??= text.split(delimiter);
    if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
  }
  return rows;
}
