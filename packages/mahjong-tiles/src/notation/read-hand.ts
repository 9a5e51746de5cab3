/*
 * A hand is read in two passes. The first gives each digit its suit, which may stand after its
 * digits or before them. The second arranges the tiles by the marks between them.
 */
import { ok, type Result } from '@parlour/game-kit';
import { TILES } from '../tiles';
import { refuseNotation } from '../words/en-refusals';
import { isStackBase, type HandItem, type SuitRun } from './items';
import { tokensOf, type Token } from './tokens';

type Read<T> = Result<T, 'invalid-notation'>;
type TileItem = Extract<HandItem, { type: 'tile' }>;
/** A tile, or a sign that arranges tiles. */
type Part = TileItem | Token;

const isTurn = ({ sign }: Token): boolean => sign === "'" || sign === "''" || sign === '"';
const placeOf = ({ character, position }: Token): Pick<Token, 'character' | 'position'> => ({
  character,
  position,
});

function numberedTile(digit: number, suit: SuitRun): Read<TileItem> {
  const red = digit === 0 && suit.count === 9;
  if (!red && (digit < 1 || digit > suit.count)) {
    const details = { digit, suit: suit.letter, last: suit.count };
    return refuseNotation('invalid-notation', 'no-such-tile', details);
  }
  return ok({
    type: 'tile',
    tile: TILES[suit.first + (red ? 5 : digit) - 1]!,
    ...(red && { red }),
  });
}

function unnumberedPart(token: Token): Read<Part> {
  const { honour, suit, sign } = token;
  if (honour) return ok({ type: 'tile', tile: honour });
  if (suit) {
    const details = { ...placeOf(token), suit: suit.letter };
    return refuseNotation('invalid-notation', 'suit-needs-digits', details);
  }
  if (isTurn(token) || 'x-[]+'.includes(sign)) return ok(token);
  return refuseNotation(
    'invalid-notation',
    sign === 'H' ? 'unclear-dragon' : 'not-mpsz',
    placeOf(token),
  );
}

/** Where the run of digits that begins at `start`, with their turns, ends. */
function endOfDigits(tokens: readonly Token[], start: number): number {
  let end = start;
  while (end < tokens.length && (tokens[end]!.digit !== undefined || isTurn(tokens[end]!))) end++;
  return end;
}

function giveSuits(tokens: readonly Token[], isSuitFirst: boolean): Read<Part[]> {
  const parts: Part[] = [];
  for (let at = 0; at < tokens.length;) {
    const start = isSuitFirst && tokens[at]!.suit ? at + 1 : at;
    if (tokens[start]?.digit === undefined) {
      const part = unnumberedPart(tokens[at++]!);
      if (!part.ok) return part;
      parts.push(part.value);
      continue;
    }
    const end = endOfDigits(tokens, start);
    const run = tokens.slice(start, end);
    const letter = tokens[isSuitFirst ? at : end];
    if (!letter?.suit) {
      // A sign that means nothing is the likelier slip.
      const next = tokens[end] && !tokens[end].suit && unnumberedPart(tokens[end]);
      const digits = run.map(({ digit }) => digit ?? '').join('');
      if (next && !next.ok) return next;
      return refuseNotation('invalid-notation', isSuitFirst ? 'mixed-orders' : 'digits-need-suit', {
        digits,
      });
    }
    if (letter.honour && tokens[isSuitFirst ? at - 1 : end + 1]?.sign === letter.sign) {
      return refuseNotation('invalid-notation', 'suit-or-honour', placeOf(letter));
    }
    for (const token of run) {
      const part = token.digit === undefined ? ok(token) : numberedTile(token.digit, letter.suit);
      if (!part.ok) return part;
      parts.push(part.value);
    }
    at = isSuitFirst ? end : end + 1;
  }
  return ok(parts);
}

/** `'` turns the last tile and `"` makes a stack of two of it. `''` does too, or adds it to a stack. */
function turnLast(items: HandItem[], mark: Token): Read<null> {
  const last = items.pop();
  if (!last || last.type === 'gap') {
    return refuseNotation('invalid-notation', 'mark-needs-tile', placeOf(mark));
  }
  if (mark.sign === "'") {
    items.push({ ...last, sideways: true });
    return ok(null);
  }
  if (last.type === 'back' || last.sideways) {
    return refuseNotation('invalid-notation', 'cannot-stack', placeOf(mark));
  }
  const below = items.at(-1);
  if (mark.sign === '"' || !isStackBase(below)) items.push({ ...last, sideways: true });
  else if (below.tile !== last.tile)
    return refuseNotation('invalid-notation', 'cannot-stack', placeOf(mark));
  items.push({ ...last, sideways: true, stacked: true });
  return ok(null);
}

function arrange(parts: readonly Part[]): Read<HandItem[]> {
  const items: HandItem[] = [];
  let bracket: Token | undefined;
  let winning: { plus: Token; tiles: number } | undefined;
  /** Brackets and `+` make a gap only between two tiles that have none. */
  let isApart = false;
  for (const part of [...parts, undefined]) {
    const sign = part && 'sign' in part ? part.sign : undefined;
    if (winning && (!part || '-[]+'.includes(sign ?? 'tile'))) {
      if (winning.tiles !== 1 || sign === '+') {
        return refuseNotation('invalid-notation', 'one-winning-tile', placeOf(winning.plus));
      }
      winning = undefined;
    }
    if (!part) break;
    if (!('sign' in part) || sign === 'x') {
      if (isApart && items.length > 0 && items.at(-1)!.type !== 'gap') items.push({ type: 'gap' });
      isApart = false;
      items.push('sign' in part ? { type: 'back' } : part);
      if (winning) winning.tiles++;
    } else if (sign === '-') {
      items.push({ type: 'gap' });
    } else if (isTurn(part)) {
      const turned = turnLast(isApart ? [] : items, part);
      if (!turned.ok) return turned;
    } else {
      isApart = true;
      if (sign === '+') winning = { plus: part, tiles: 0 };
      else if ((sign === '[') === !bracket) bracket = bracket ? undefined : part;
      else return refuseNotation('invalid-notation', 'unmatched-bracket', placeOf(bracket ?? part));
    }
  }
  return bracket
    ? refuseNotation('invalid-notation', 'unmatched-bracket', placeOf(bracket))
    : ok(items);
}

/** Among R and G for the dragons, W may well mean white, unless Wh does. */
function unclearWest(tokens: readonly Token[]): Token | undefined {
  const find = (wanted: string): Token | undefined => tokens.find(({ sign }) => sign === wanted);
  return (find('R') ?? find('G')) && !find('Wh') ? find('W') : undefined;
}

export function readHand(text: string): Read<HandItem[]> {
  const tokens = tokensOf(text);
  const west = unclearWest(tokens);
  if (west) return refuseNotation('invalid-notation', 'west-or-white', placeOf(west));

  const opener = tokens[tokens.findIndex(({ digit }) => digit !== undefined) - 1];
  const suitLast = giveSuits(tokens, false);
  const suitFirst = opener?.suit && giveSuits(tokens, true);
  if (suitFirst?.ok && suitLast.ok) {
    return refuseNotation('invalid-notation', 'suit-or-honour', placeOf(opener!));
  }
  const parts = suitFirst && (suitFirst.ok || !opener.honour) ? suitFirst : suitLast;
  return parts.ok ? arrange(parts.value) : parts;
}
