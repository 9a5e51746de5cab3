import { rankOf } from '../cards';
import { beats, classify, type Hand as PlainHand, type HandType } from '../hands';
import { CardList, type BigTwoCard } from './cards';
import { courseTypeName } from './messages';
import type { CardGamePlayer } from './player';

/** A legal hand, from `BigTwo.composeHand`, with its cards from low to high. */
export class Hand extends CardList {
  private readonly type: HandType;

  constructor(
    private readonly player: CardGamePlayer,
    { type, cards }: PlainHand,
  ) {
    super(cards);
    this.type = type;
  }

  getPlayer(): CardGamePlayer {
    return this.player;
  }

  /** `Single`, `Pair`, `Triple`, `Straight`, `Flush`, `FullHouse`, `Quad` or `StraightFlush`. */
  getType(): string {
    return courseTypeName(this.type);
  }

  /** The card that decides: in a full house or a quad, the highest of the three or four. */
  getTopCard(): BigTwoCard {
    if (this.type !== 'fullHouse' && this.type !== 'quad') return this.cards.at(-1)!;
    const middleRank = rankOf(this.cards[2]!.code);
    return this.cards.findLast((card) => rankOf(card.code) === middleRank)!;
  }

  beats(other: Hand): boolean {
    return beats(classify(this.codes()), classify(other.codes()));
  }
}
