import { describeValue, ok, refuse, type Result } from '@parlour/game-kit';

/** A card's rank; `T` is the ten. */
export type Rank = '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K' | 'A' | '2';
/** Diamonds, clubs, hearts or spades. */
export type Suit = 'D' | 'C' | 'H' | 'S';
/** Rank, then suit: `'3D'`, `'TS'`. */
export type Card = `${Rank}${Suit}`;

export const RANKS = [...'3456789TJQKA2'] as readonly Rank[];
export const SUITS: readonly Suit[] = ['D', 'C', 'H', 'S'];

/** The 52 cards, from `'3D'` to `'2S'`. */
export const DECK: readonly Card[] = Object.freeze(
  RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)),
);

export const SUIT_SYMBOLS: Record<Suit, string> = { D: '♦', C: '♣', H: '♥', S: '♠' };
const SUIT_WORDS: Record<Suit, string> = { D: 'diamond', C: 'club', H: 'heart', S: 'spade' };
const RANK_WORDS = 'three four five six seven eight nine ten jack queen king ace two'.split(' ');

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const rankName = (rank: Rank): string => RANK_WORDS[RANKS.indexOf(rank)]!;
export const suitName = (suit: Suit): string => `${SUIT_WORDS[suit]}s`;

/** A card in words: `'ten of hearts'`. */
export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
}

/** Cards as text that `parseCards` reads back: `'3D TH'`, or `'3♦ 10♥'` with `symbols`. */
export function formatCards(cards: readonly Card[], options: { symbols?: boolean } = {}): string {
  if (!options.symbols) return cards.join(' ');
  return cards
    .map((card) => rankOf(card).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)])
    .join(' ');
}

const LONGEST_TEXT = 2000;

/** Every spelling of a rank or a suit. The course prints a ten as `0`. */
const SPELLINGS = new Map<string, Rank | Suit>([
  ...[...RANKS, ...SUITS].map((letter) => [letter.toLowerCase(), letter] as const),
  ...RANKS.map((rank) => [rankName(rank), rank] as const),
  ...SUITS.flatMap((suit, index) =>
    [SUIT_WORDS[suit], suitName(suit), SUIT_SYMBOLS[suit], '♢♧♡♤'[index]!].map(
      (spelling) => [spelling, suit] as const,
    ),
  ),
  ['10', 'T'],
  ['0', 'T'],
  ['deuce', '2'],
  ['❤', 'H'],
]);
const LONGEST_FIRST = [...SPELLINGS.keys()].sort((a, b) => b.length - a.length);
const PART = new RegExp(`${LONGEST_FIRST.join('|')}|.`, 'gu');
const SEPARATORS = /(?:\b(?:of|and|the)\b|[\s,;、.+&/|\-[\](){}"'“”‘’\u200b])+/u;
const EMOJI_SELECTORS = /[\ufe0e\ufe0f]/gu;

const isSuit = (part: Rank | Suit): part is Suit => SUITS.includes(part as Suit);

function notACard(word: string): Result<never, 'invalid-card'> {
  return refuse(
    'invalid-card',
    `${describeValue(word)} is not a card. Give a rank and a suit, such as 10h, Th or ♥10.`,
  );
}

/** Reads cards as people type them: `'10h, Th'`, `'♥10'`, `'3d4d'`, `'queen of spades'`. */
export function parseCards(
  text: string,
): Result<Card[], 'invalid-card' | 'duplicate-card' | 'too-large'> {
  if (typeof text !== 'string') {
    return refuse('invalid-card', `Cards are read from text, not ${describeValue(text)}.`);
  }
  if (text.length > LONGEST_TEXT) {
    return refuse('too-large', `This has ${text.length} characters; the limit is ${LONGEST_TEXT}.`);
  }
  const plain = text.normalize('NFKC').toLowerCase().replace(EMOJI_SELECTORS, '');
  const cards: Card[] = [];
  let half: { part: Rank | Suit; word: string } | undefined;
  for (const word of plain.split(SEPARATORS)) {
    const spellings = word.match(PART) ?? [];
    // A card may span two words ("ten hearts"), but only if each is a whole word.
    if (half && spellings.length > 1) return notACard(half.word);
    for (const spelling of spellings) {
      const part = SPELLINGS.get(spelling);
      if (!part) return notACard(word);
      if (!half) {
        half = { part, word };
        continue;
      }
      if (isSuit(part) === isSuit(half.part)) return notACard(half.word);
      const card = (isSuit(part) ? half.part + part : part + half.part) as Card;
      if (cards.includes(card)) {
        return refuse('duplicate-card', `The ${cardName(card)} is given twice.`);
      }
      cards.push(card);
      half = undefined;
    }
    if (half && spellings.length > 1) return notACard(word);
  }
  return half ? notACard(half.word) : ok(cards);
}
