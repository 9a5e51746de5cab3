import { MOST_COLUMNS } from './limits';

/** Each list runs from the surest name to the least sure. */
const CLUE_NAMES = (
  'clue definition def meaning description question prompt gloss explanation hint ' +
  'definicion definizione definicao definitie significado bedeutung frage pregunta'
).split(' ');
const ANSWER_NAMES = (
  'answer solution truth word term headword vocabulary vocab phrase ' +
  'mot terme palabra termino parola palavra woord wort begriff antwort respuesta reponse'
).split(' ');
/** Headers that do not say which side is which. */
const SIDE_NAMES = ['front', 'back'];
const FILLERS = new Set(
  'the text card correct right true real key spelling short english'.split(' '),
);
const LONGEST_NAME = 40;

export interface Columns {
  readonly clue: number;
  readonly answer: number;
}

/** `Correct Answers (required)`, `correctAnswer` and `ANSWER_TEXT` all give `answer`. */
function plainName(cell: string): string {
  if (cell.length > LONGEST_NAME) return '';
  const words = cell
    .replace(/\(.*?\)/g, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .filter((word) => word && !FILLERS.has(word))
    .map((word) => word.replace(/s$/, ''));
  return words.join(' ').replace(/^vocab(ulary)? /, '');
}

function findColumn(names: readonly string[], wanted: readonly string[], except = -1): number {
  for (const name of wanted) {
    const column = names.findIndex((candidate, index) => candidate === name && index !== except);
    if (column >= 0) return column;
  }
  return -1;
}

/** The columns that a header row names, if it names both. */
export function namedColumns(cells: readonly string[]): Columns | undefined {
  const names = cells.slice(0, MOST_COLUMNS).map(plainName);
  const answer = findColumn(names, ANSWER_NAMES);
  if (answer < 0) return undefined;
  // Beside an `answer` column, the word is what players are shown.
  const clueNames = names[answer] === 'answer' ? [...CLUE_NAMES, 'word', 'term'] : CLUE_NAMES;
  const clue = findColumn(names, clueNames, answer);
  return clue < 0 ? undefined : { clue, answer };
}

/** Whether a row such as `Word, Spanish` or `Front, Back` is a header that names too little. */
export function isVagueHeader(cells: readonly string[]): boolean {
  const names = cells.slice(0, MOST_COLUMNS).map(plainName);
  return (
    findColumn(names, [...CLUE_NAMES, ...ANSWER_NAMES, ...SIDE_NAMES]) >= 0 &&
    cells.every((cell) => cell.trim().split(/\s+/).length <= 2)
  );
}
