import { asBytes, decodeText, ok, refuse, type FileContent, type Result } from '@parlour/game-kit';
import { findJson, readJson } from './json';
import { readText } from './text';
import { DECK_LIMITS, refuseCount } from './limits';
import type {
  Card,
  Deck,
  DeckErrorCode,
  DeckFormat,
  DeckOptions,
  DeckWarning,
  Reading,
} from './types';
import { readXlsx, SAVE_AS_CSV } from './xlsx/read';

const LINE_NOUNS: Partial<Record<DeckFormat, string>> = { json: 'Entry', xlsx: 'Row' };
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];
/** Documents and pictures, whose insides could pass for a few cards. An old `.xls` is told by its bytes. */
const DOCUMENT = /^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html)|^[^]{0,200}\0\0/i;
const GUESSED_COLUMNS: DeckWarning = {
  code: 'guessed-columns',
  message:
    'No header names the columns, so the shorter one was taken as the answers. If that is wrong, swap them, or add a first row with "clue" and "answer".',
};

function read(content: FileContent): Result<Reading, DeckErrorCode> {
  const decoded = decodeText(content, DECK_LIMITS.bytes);
  if (!decoded.ok) return decoded;
  const text = decoded.value;
  const bytes = asBytes(content);
  if (bytes && ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) return readXlsx(bytes);
  if (DOCUMENT.test(text) || (bytes?.[0] === 0xd0 && bytes[1] === 0xcf)) {
    return refuse('invalid-file', `This is not a text file or an .xlsx workbook. ${SAVE_AS_CSV}`);
  }
  const json = findJson(text);
  return json ? readJson(json) : readText(text);
}

/** A card is one line of text, so line breaks, tabs and no-break spaces become plain spaces. */
function tidy(text: string): string {
  return text.trim().replace(/\s+/g, (gap) => (/[\t-\r\u00a0\u2028\u2029]/.test(gap) ? ' ' : gap));
}

function findFault(card: Card): string | undefined {
  for (const side of ['clue', 'answer'] as const) {
    const text = card[side];
    if (!text) return `it has no ${side}`;
    if (text.length > DECK_LIMITS[side]) {
      return `its ${side} has ${text.length} characters, and the limit is ${DECK_LIMITS[side]}`;
    }
    if (/[\p{Cc}\p{Cs}]/u.test(text)) return `its ${side} holds a control character`;
  }
  return undefined;
}

function collect(reading: Reading, swap: boolean): Deck {
  const { format } = reading;
  const cards: Card[] = [];
  const warnings = [...(reading.warnings ?? [])];
  const skip = (line: number, reason: string): void => {
    const message = `${LINE_NOUNS[format] ?? 'Line'} ${line} was skipped: ${reason}.`;
    warnings.push({ code: 'skipped-line', line, message });
  };
  if (reading.guessed && !swap) warnings.unshift(GUESSED_COLUMNS);
  for (const entry of reading.entries) {
    if ('skipped' in entry) {
      skip(entry.line, entry.skipped);
      continue;
    }
    const [clue, answer] = swap ? [entry.answer, entry.clue] : [entry.clue, entry.answer];
    const card = { clue: tidy(clue), answer: tidy(answer) };
    const fault = findFault(card);
    if (fault) skip(entry.line, fault);
    else cards.push(card);
  }
  return { cards, warnings, format };
}

/**
 * Reads a deck from `clue : answer` lines, CSV, TSV, JSON or an `.xlsx` workbook. The format and
 * the encoding are detected from the content, and every skipped line gets a warning.
 */
export function parseDeck(
  content: FileContent,
  options?: DeckOptions,
): Result<Deck, DeckErrorCode> {
  const reading = read(content);
  if (!reading.ok) return reading;
  const deck = collect(reading.value, options?.swap === true);
  if (deck.cards.length > DECK_LIMITS.cards) return refuseCount(deck.cards.length, 'cards');
  if (deck.cards.length > 0) return ok(deck);
  const skip = deck.warnings.findLast(({ code }) => code === 'skipped-line');
  return refuse(
    'no-cards',
    `This deck has no card. ${skip ? `${skip.message} ` : ''}Write one "clue : answer" to a line, or use a spreadsheet with a "clue" and an "answer" column.`,
  );
}
