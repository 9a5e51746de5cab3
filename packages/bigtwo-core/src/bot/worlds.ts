import type { Random } from '@parlour/game-kit';
import { ALL_HIGH, ALL_LOW, countCards, highBit, listCards, lowBit } from '../engine/card-set';
import { NO_HAND } from '../engine/power';
import type { Rulebook } from '../engine/rulebook';
import { dutiesOf } from '../engine/turn';
import { Playout } from './playout';
import type { Position } from './position';
import { CAREFUL, chanceOfClues, drawStyles, weighStyles, type Clue } from './styles';

/** Each seat's past decisions, found by playing the history again. */
function gatherClues({ game, past }: Position): Clue[][] {
  const { rules } = game.book;
  const clues: Clue[][] = game.counts.map(() => []);
  const earlier = new Playout(game.book);
  game.counts.forEach((count, seat) => (earlier.counts[seat] = count));
  for (const { seat, low, high } of past) {
    earlier.lows[seat]! |= low;
    earlier.highs[seat]! |= high;
    earlier.counts[seat]! += countCards(low, high);
  }
  past.forEach(({ seat, low, high, power }, at) => {
    // A history written by hand may have gaps, and what follows one tells nothing.
    if (at > 0 && seat !== earlier.turn) return;
    if (power === NO_HAND && earlier.table === NO_HAND) return;
    earlier.turn = seat;
    const opening = at === 0 && (low & lowBit(0)) !== 0;
    if (!opening || rules.opening !== 'automatic') {
      clues[seat]!.push({
        table: earlier.table,
        duties: dutiesOf(rules, opening, earlier.counts[earlier.nextSeat()]!),
        low,
        high,
        power,
        sinceLow: earlier.lows[seat]!,
        sinceHigh: earlier.highs[seat]!,
      });
    }
    earlier.play(low, high, power);
  });
  return clues;
}

/** An opponent, or the cards that were not dealt, which leave no clues. */
class Holder {
  low = 0;
  high = 0;
  odds = new Float64Array(3);
  private formerOdds = new Float64Array(3);

  constructor(
    readonly seat: number,
    readonly clues: readonly Clue[],
    private readonly book: Rulebook,
  ) {}

  /** Takes whichever of these cards it lacks, and gives up whichever it has. */
  trade(low: number, high: number): void {
    this.flip(low, high);
    weighStyles(this.odds, this.clues, this.low, this.high, this.book);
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
  ) {
    const game = (this.game = new Playout(position.game.book));
    game.copyFrom(position.game);
    this.styles = game.counts.map(() => CAREFUL);
    const unseenLow = ALL_LOW & ~(game.goneLow | game.lows[game.turn]!);
    const unseenHigh = ALL_HIGH & ~(game.goneHigh | game.highs[game.turn]!);
    this.cards = random.shuffle(listCards(unseenLow, unseenHigh));
    this.opponents = gatherClues(position).flatMap((clues, seat) =>
      seat === game.turn ? [] : [this.dealTo(seat, clues, game.counts[seat]!)],
    );
    this.dealTo(NO_SEAT, [], this.cards.length - this.holderOf.length);
    this.chance = chanceOfClues(this.opponents);
  }

  /** Moves on to another world, and returns the work done. */
  advance(swaps: number): number {
    let work = 0;
    for (let swap = 0; swap < swaps; swap++) work += this.trySwap();
    const styles = drawStyles(this.opponents, this.random);
    this.opponents.forEach(({ seat, low, high }, at) => {
      this.game.lows[seat] = low;
      this.game.highs[seat] = high;
      this.styles[seat] = styles[at]!;
    });
    return work;
  }

  private dealTo(seat: number, clues: readonly Clue[], count: number): Holder {
    const holder = new Holder(seat, clues, this.game.book);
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

  private trySwap(): number {
    const { cards, random } = this;
    const here = random.int(cards.length);
    const there = random.int(cards.length);
    const one = this.holderOf[here]!;
    const other = this.holderOf[there]!;
    if (one === other) return 0;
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
    return 1 + one.clues.length + other.clues.length;
  }
}
