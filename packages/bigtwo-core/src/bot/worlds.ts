import type { Random } from '@parlour/game-kit';
import { ALL_HIGH, ALL_LOW, countCards, highBit, listCards, lowBit } from '../engine/card-set';
import { NO_HAND } from '../engine/power';
import { dutiesOf } from '../engine/turn';
import { Playout } from './playout';
import type { Position } from './position';
import { CAREFUL, EAGER, ERRATIC, weighStyles, type Clue } from './styles';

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
interface Holder {
  readonly seat: number | null;
  readonly clues: readonly Clue[];
  low: number;
  high: number;
  /** By style, and their sum. */
  readonly odds: Float64Array;
  likelihood: number;
}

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
  private readonly holders: Holder[] = [];
  private readonly spareOdds = [new Float64Array(3), new Float64Array(3)] as const;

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
    gatherClues(position).forEach((clues, seat) => {
      if (seat !== game.turn) this.addHolder(seat, clues, game.counts[seat]!);
    });
    this.addHolder(null, [], this.cards.length - this.holderOf.length);
  }

  /** Moves on to another world, and returns the work done. */
  advance(swaps: number): number {
    let work = 0;
    for (let swap = 0; swap < swaps; swap++) work += this.trySwap();
    for (const { seat, low, high, odds, likelihood } of this.holders) {
      if (seat === null) continue;
      this.game.lows[seat] = low;
      this.game.highs[seat] = high;
      const draw = this.random.float() * likelihood;
      this.styles[seat] =
        draw < odds[EAGER]! ? EAGER : draw < odds[EAGER]! + odds[ERRATIC]! ? ERRATIC : CAREFUL;
    }
    return work;
  }

  private addHolder(seat: number | null, clues: readonly Clue[], count: number): void {
    const holder = { seat, clues, low: 0, high: 0, odds: new Float64Array(3), likelihood: 0 };
    for (let taken = 0; taken < count; taken++) {
      const card = this.cards[this.holderOf.length]!;
      holder.low |= lowBit(card);
      holder.high |= highBit(card);
      this.holderOf.push(holder);
    }
    holder.likelihood = weighStyles(holder.odds, clues, holder.low, holder.high, this.game.book);
    this.holders.push(holder);
  }

  private trySwap(): number {
    const { cards, random, spareOdds } = this;
    const { book } = this.game;
    const here = random.int(cards.length);
    const there = random.int(cards.length);
    const one = this.holderOf[here]!;
    const other = this.holderOf[there]!;
    if (one === other) return 0;
    const low = lowBit(cards[here]!) | lowBit(cards[there]!);
    const high = highBit(cards[here]!) | highBit(cards[there]!);
    const oneAfter = weighStyles(spareOdds[0], one.clues, one.low ^ low, one.high ^ high, book);
    const otherAfter = weighStyles(
      spareOdds[1],
      other.clues,
      other.low ^ low,
      other.high ^ high,
      book,
    );
    if (random.float() * one.likelihood * other.likelihood < oneAfter * otherAfter) {
      const card = cards[here]!;
      cards[here] = cards[there]!;
      cards[there] = card;
      exchange(one, low, high, spareOdds[0], oneAfter);
      exchange(other, low, high, spareOdds[1], otherAfter);
    }
    return 1 + one.clues.length + other.clues.length;
  }
}

function exchange(
  holder: Holder,
  low: number,
  high: number,
  odds: Float64Array,
  sum: number,
): void {
  holder.low ^= low;
  holder.high ^= high;
  holder.odds.set(odds);
  holder.likelihood = sum;
}
