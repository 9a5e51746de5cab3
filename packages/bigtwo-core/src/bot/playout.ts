import { countCards } from '../engine/card-set';
import { PlayList } from '../engine/plays';
import { NO_HAND, sizeOfType, typeOf } from '../engine/power';
import type { Rulebook } from '../engine/rulebook';
import { liableSeat, settle } from '../engine/scoring';
import {
  dutiesOf,
  endsDeal,
  findMoves,
  leaderOfNextTrick,
  nextInTrick,
  passedAfter,
  seatAfter,
} from '../engine/turn';
import { toMove } from '../game/moves';
import type { Move } from '../game/types';
import type { Rules } from '../rules/types';

/** A deal that changes in place, for playing thousands out. It trusts its moves. */
export class Playout {
  readonly lows: number[];
  readonly highs: number[];
  readonly counts: number[];
  /** For each seat, a bit for each size of hand that it has passed on. */
  readonly declined: number[];
  /** The cards played so far. */
  goneLow = 0;
  goneHigh = 0;
  turn = 0;
  table = NO_HAND;
  owner = 0;
  passed = 0;
  opening = false;
  /** The seats that have played all their cards: in order, and as a bit for each. */
  finishers: readonly number[] = [];
  out = 0;
  /** Filled by `findMoves`. */
  readonly moves = new PlayList();

  private lastHigh = 0;
  private lastMover = -1;
  private liable = -1;
  private readonly conduct: Rules;

  constructor(readonly book: Rulebook) {
    const { rules } = book;
    const bySeat = (): number[] => Array.from({ length: rules.players }, () => 0);
    this.lows = bySeat();
    this.highs = bySeat();
    this.counts = bySeat();
    this.declined = bySeat();
    // Paying for every loser is hardly ever worth the risk, so it is treated as forbidden.
    this.conduct =
      rules.lastCardRule === 'payForAll' ? { ...rules, lastCardRule: 'mustBeat' } : rules;
  }

  copy(): Playout {
    const copy = new Playout(this.book);
    copy.copyFrom(this);
    return copy;
  }

  copyFrom(other: Playout): void {
    for (let seat = 0; seat < this.counts.length; seat++) {
      this.lows[seat] = other.lows[seat]!;
      this.highs[seat] = other.highs[seat]!;
      this.counts[seat] = other.counts[seat]!;
      this.declined[seat] = other.declined[seat]!;
    }
    this.goneLow = other.goneLow;
    this.goneHigh = other.goneHigh;
    this.turn = other.turn;
    this.table = other.table;
    this.owner = other.owner;
    this.passed = other.passed;
    this.opening = other.opening;
    this.finishers = other.finishers;
    this.out = other.out;
    this.lastMover = other.lastMover;
    this.liable = other.liable;
  }

  /** The next seat that holds cards. */
  nextSeat(): number {
    return seatAfter(this.turn, this.out, this.counts.length);
  }

  /** What the rules ask of the seat on turn, beyond beating the table. */
  duties(rules = this.book.rules): number {
    return dutiesOf(rules, this.opening, this.counts[this.nextSeat()]!);
  }

  /** The legal moves, without any that risk paying for every loser. */
  findMoves(): PlayList {
    return this.findMovesUnder(this.conduct);
  }

  findLegalMoves(): PlayList {
    return this.findMovesUnder(this.book.rules);
  }

  /** One of the moves last found, as the rest of the library knows it. */
  moveAt(at: number): Move {
    const { lows, highs, powers } = this.moves;
    return toMove(this.turn, lows[at]!, highs[at]!, powers[at]!, this.book);
  }

  private findMovesUnder(rules: Rules): PlayList {
    const { moves, turn } = this;
    const duties = this.duties(rules);
    findMoves(moves, this.lows[turn]!, this.highs[turn]!, this.table, duties, this.book);
    return moves;
  }

  play(low: number, high: number, power: number): void {
    const seat = this.turn;
    if (power === NO_HAND) {
      this.declined[seat]! |= 1 << sizeOfType(typeOf(this.table));
    } else {
      if (this.counts[seat] === 1) {
        this.liable = liableSeat(this, this.lastMover, this.table, power, this.book);
      }
      this.lows[seat]! &= ~low;
      this.highs[seat]! &= ~high;
      this.counts[seat]! -= countCards(low, high);
      this.goneLow |= low;
      this.goneHigh |= high;
      this.table = power;
      this.owner = seat;
      this.lastHigh = high;
      this.opening = false;
      if (this.counts[seat] === 0) {
        this.finishers = [...this.finishers, seat];
        this.out |= 1 << seat;
        this.turn = this.finishers[0]!;
        if (endsDeal(this.finishers.length, this.book.rules)) return;
      }
    }
    this.lastMover = seat;
    this.passed = passedAfter(this.passed, seat, power === NO_HAND, this.book.rules);
    this.turn = nextInTrick(seat, this.passed, this.out, this.owner, this.counts.length);
    if (this.turn !== this.owner) return;
    this.turn = leaderOfNextTrick(this.owner, this.out, this.counts.length);
    this.table = NO_HAND;
    this.passed = 0;
  }

  playFrom({ lows, highs, powers }: PlayList, at: number): void {
    this.play(lows[at]!, highs[at]!, powers[at]!);
  }

  /** Once it is, `turn` is the winner. */
  isOver(): boolean {
    return this.counts[this.turn] === 0;
  }

  points(): number[] {
    const { lows, highs, finishers, lastHigh, table: lastPower, liable } = this;
    return settle({ lows, highs, finishers, lastHigh, lastPower, liable }, this.book);
  }
}
