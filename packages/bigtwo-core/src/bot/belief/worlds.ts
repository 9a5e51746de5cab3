import type { Random } from '@parlour/game-kit';
import {
  ALL_HIGH,
  ALL_LOW,
  highBit,
  LARGEST_HAND,
  listCards,
  lowBit,
  lowestCard,
} from '../../engine/card-set';
import { readClues, type Clue } from './clues';
import type { Playout } from '../playout';
import type { Position } from '../position';
import { CAREFUL, chanceOfClues, drawStyles } from './styles';
import { Tells } from './tells';

/** An opponent, or the cards that were not dealt, which leave no clues. */
class Holder {
  low = 0;
  high = 0;
  odds = Float64Array.of(1, 1, 1);
  private formerOdds = Float64Array.of(1, 1, 1);

  constructor(
    readonly seat: number,
    private readonly tells?: Tells,
  ) {}

  /** Takes whichever of these cards it lacks, and gives up whichever it has. */
  trade(low: number, high: number): void {
    this.flip(low, high);
    this.tells?.weigh(this.odds, this.low, this.high);
  }

  /** Undoes the last trade, if given the same cards. */
  flip(low: number, high: number): void {
    const { odds } = this;
    this.low ^= low;
    this.high ^= high;
    this.odds = this.formerOdds;
    this.formerOdds = odds;
  }
}

/** The unseen cards that another seat could hold: none is below the card that had to open. */
function hiddenCards({ game, seat, past }: Position): number[] {
  const [low, high] = [game.lows[seat]!, game.highs[seat]!];
  const [seenLow, seenHigh] = [game.goneLow | low, game.goneHigh | high];
  const unseen = listCards(ALL_LOW & ~seenLow, ALL_HIGH & ~seenHigh);
  const lowestSeen = lowestCard(seenLow, seenHigh);
  const [first] = past;
  const openedWithLowest = first
    ? game.book.rules.laterDeals === 'lowestCard' &&
      lowestCard(first.low, first.high) === lowestSeen
    : game.opening && game.turn === seat;
  const higher = unseen.filter((card) => card > lowestSeen);
  const held = game.counts.reduce((sum, count) => sum + count, -game.counts[seat]!);
  return openedWithLowest && higher.length >= held ? higher : unseen;
}

function tellsOf(game: Playout, seat: number, clues: readonly Clue[]): Tells | undefined {
  // A history written by hand may add up to more cards than any deal, too many to plan with.
  const wasDealt = clues[0] !== undefined && clues[0].before.counts[seat]! <= LARGEST_HAND;
  return wasDealt && game.counts[seat]! > 0 ? new Tells(game, seat, clues) : undefined;
}

const NO_SEAT = -1;

/**
 * Draws the hands that the others could hold, in proportion to how well they explain the play so
 * far: a Metropolis chain that swaps unseen cards between holders.
 */
export class Worlds {
  /** The position, with the present guess at every hand. */
  readonly game: Playout;
  /** By seat. */
  readonly styles: number[];

  private readonly cards: number[];
  private readonly holderOf: Holder[] = [];
  private readonly opponents: Holder[];
  private chance: number;

  constructor(
    position: Position,
    private readonly random: Random,
    clues: readonly Clue[] = readClues(position),
  ) {
    const game = (this.game = position.game.copy());
    this.styles = game.counts.map(() => CAREFUL);
    this.cards = random.shuffle(hiddenCards(position));
    this.opponents = game.counts.flatMap((count, seat) => {
      if (seat === position.seat) return [];
      const own = clues.filter((clue) => clue.seat === seat);
      return [this.dealTo(seat, count, tellsOf(game, seat, own))];
    });
    this.dealTo(NO_SEAT, this.cards.length - this.holderOf.length);
    this.chance = chanceOfClues(this.opponents);
  }

  /** Moves on to another world, by trying this many swaps. */
  advance(swaps: number): void {
    for (let swap = 0; swap < swaps; swap++) this.trySwap();
    const styles = drawStyles(this.opponents, this.random);
    this.opponents.forEach(({ seat, low, high }, at) => {
      this.game.lows[seat] = low;
      this.game.highs[seat] = high;
      this.styles[seat] = styles[at]!;
    });
  }

  private dealTo(seat: number, count: number, tells?: Tells): Holder {
    const holder = new Holder(seat, tells);
    let [low, high] = [0, 0];
    for (let taken = 0; taken < count; taken++) {
      const card = this.cards[this.holderOf.length]!;
      low |= lowBit(card);
      high |= highBit(card);
      this.holderOf.push(holder);
    }
    holder.trade(low, high);
    return holder;
  }

  private trySwap(): void {
    const { cards, random } = this;
    const here = random.int(cards.length);
    const there = random.int(cards.length);
    const one = this.holderOf[here]!;
    const other = this.holderOf[there]!;
    if (one === other) return;
    const card = cards[here]!;
    const low = lowBit(card) | lowBit(cards[there]!);
    const high = highBit(card) | highBit(cards[there]!);
    one.trade(low, high);
    other.trade(low, high);
    const chance = chanceOfClues(this.opponents);
    if (random.float() * this.chance <= chance) {
      this.chance = chance;
      cards[here] = cards[there]!;
      cards[there] = card;
    } else {
      one.flip(low, high);
      other.flip(low, high);
    }
  }
}
