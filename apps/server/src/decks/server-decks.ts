import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { builtInCards, DECK_LIMITS, parseDeck } from 'foilmaker-protocol/deck';
import type { DeckCard, DeckInfo } from 'foilmaker-protocol/rooms';
import type { Logger } from 'pino';
import type { Config } from '../config';
import { messageOf, StartupError } from '../startup-error';

export interface ServerDeck {
  readonly info: DeckInfo;
  readonly cards: readonly DeckCard[];
}

export const USUAL_ROUNDS = 10;

function readDeckFile(file: string, log: Logger): readonly DeckCard[] {
  try {
    if (statSync(file).size > DECK_LIMITS.bytes) throw new Error('it is larger than 1 MB.');
    const deck = parseDeck(readFileSync(file));
    if (!deck.ok) throw new Error(deck.error.message);
    for (const { message } of deck.value.warnings) log.warn({ deck: file }, message);
    return deck.value.cards;
  } catch (error) {
    throw new StartupError(`Cannot read the deck ${file}: ${messageOf(error)}`);
  }
}

/** The decks that every host may choose, the default first. */
export function loadServerDecks({ deck, rounds }: Config, log: Logger): ServerDeck[] {
  const describe = (
    id: string,
    name: string,
    cards: readonly DeckCard[],
    usual: number,
  ): ServerDeck => ({
    info: { id, name, size: cards.length, rounds: Math.min(rounds ?? usual, cards.length) },
    cards,
  });
  const builtIn = describe('built-in', 'Uncommon words', builtInCards(), USUAL_ROUNDS);
  if (deck === undefined) return [builtIn];
  return [describe('server', basename(deck), readDeckFile(deck, log), Infinity), builtIn];
}
