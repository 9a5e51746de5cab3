import {
  describeValue,
  isIntegerIn,
  Random,
  resolveSeed,
  unwrap,
  type Seed,
} from '@parlour/game-kit';
import { DECK, rankOf, SUIT_SYMBOLS, suitOf, SUITS, type Card } from '../cards';

const COURSE_RANKS = 'A23456789TJQK';

/** A card by the course's numbers. */
export class BigTwoCard {
  /** The same card for the rest of the library, such as `'3D'`. */
  readonly code: Card;

  /** Suits 0 to 3 are diamonds, clubs, hearts and spades. Ranks 0 to 12 are A, 2, 3 and so on to K. */
  constructor(suit: number, rank: number) {
    if (!isIntegerIn(suit, 0, 3) || !isIntegerIn(rank, 0, 12)) {
      const found = `${describeValue(suit)} and ${describeValue(rank)}`;
      throw new RangeError(`A card has a suit from 0 to 3 and a rank from 0 to 12, not ${found}.`);
    }
    this.code = `${COURSE_RANKS[rank]}${SUITS[suit]}` as Card;
  }

  static of(code: Card): BigTwoCard {
    if (!DECK.includes(code)) throw new RangeError(`${describeValue(code)} is not a card.`);
    return new BigTwoCard(SUITS.indexOf(suitOf(code)), COURSE_RANKS.indexOf(rankOf(code)));
  }

  getSuit(): number {
    return SUITS.indexOf(suitOf(this.code));
  }

  getRank(): number {
    return COURSE_RANKS.indexOf(rankOf(this.code));
  }

  /** -1, 0 or 1, in Big Two order. */
  compareTo(other: BigTwoCard): number {
    return Math.sign(DECK.indexOf(this.code) - DECK.indexOf(other.code));
  }

  equals(other: BigTwoCard): boolean {
    return this.code === other.code;
  }

  /** `♥3`. A ten prints as `0`. */
  toString(): string {
    return SUIT_SYMBOLS[suitOf(this.code)] + rankOf(this.code).replace('T', '0');
  }
}

/** Cards in a row. Wherever one is asked for, an array of cards or of their codes will do. */
export class CardList implements Iterable<BigTwoCard> {
  protected cards: BigTwoCard[];

  constructor(cards: Iterable<BigTwoCard | Card> = []) {
    this.cards = Array.from(cards, (card) =>
      typeof card === 'string' ? BigTwoCard.of(card) : card,
    );
  }

  size(): number {
    return this.cards.length;
  }

  isEmpty(): boolean {
    return this.cards.length === 0;
  }

  getCard(index: number): BigTwoCard | null {
    return this.cards[index] ?? null;
  }

  addCard(card: BigTwoCard): void {
    this.cards.push(card);
  }

  contains(card: BigTwoCard): boolean {
    return this.cards.some((other) => other.equals(card));
  }

  codes(): Card[] {
    return this.cards.map((card) => card.code);
  }

  [Symbol.iterator](): Iterator<BigTwoCard> {
    return this.cards.values();
  }

  /** `[♥3] [♠3]` */
  toString(): string {
    return this.cards.map((card) => `[${card}]`).join(' ');
  }
}

/** The 52 cards, in order from the 3 of diamonds unless given. */
export class BigTwoDeck extends CardList {
  constructor(cards: Iterable<BigTwoCard | Card> = DECK) {
    super(cards);
  }

  /** With a seed, a new deck then deals as `createGame` does with that seed. */
  shuffle(seed?: Seed): void {
    Random.fromSeed(unwrap(resolveSeed(seed))).shuffle(this.cards);
  }
}
