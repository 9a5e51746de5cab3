import { isIntegerIn, unwrap } from '@parlour/game-kit';
import type { Card } from '../cards';
import { applyMove } from '../game/apply';
import { createGame } from '../game/create';
import type { GameState, Move } from '../game/types';
import { status, view } from '../game/view';
import { classify } from '../hands';
import { BigTwoDeck, CardList, type BigTwoCard } from './cards';
import { Hand } from './hand';
import { MESSAGES } from './messages';
import { CardGamePlayer } from './player';

/** Any user interface that a `BigTwo` can drive. */
export interface CardGameTable {
  setActivePlayer(playerId: number): void;
  /** The indices to pass to `makeMove`. */
  getSelected(): readonly number[] | null;
  resetSelected(): void;
  repaint(): void;
  /** One line, without a line break. */
  printMsg(message: string): void;
  clearMsgArea(): void;
  reset(): void;
  enable(): void;
  disable(): void;
}

const SEATS = [0, 1, 2, 3];

/** Big Two under the `classic` rules, in the course's object style. */
export class BigTwo {
  private state: GameState | null = null;
  private deck: BigTwoDeck | null = null;
  private readonly players = SEATS.map(
    (seat) =>
      new CardGamePlayer(`Player ${seat}`, () => (this.state ? view(this.state, seat).hand : [])),
  );

  constructor(private readonly table: CardGameTable) {}

  /** The hand that these cards make, or null if they make none. */
  static composeHand(
    player: CardGamePlayer,
    cards: Iterable<BigTwoCard | Card> | null,
  ): Hand | null {
    const hand = classify(new CardList(cards ?? []).codes());
    return hand && new Hand(player, hand);
  }

  getNumOfPlayers(): number {
    return this.players.length;
  }

  /** Null before the first `start`. */
  getDeck(): BigTwoDeck | null {
    return this.deck;
  }

  getPlayerList(): CardGamePlayer[] {
    return [...this.players];
  }

  /** Every hand played in this game, the latest last. */
  getHandsOnTable(): Hand[] {
    const history = this.state ? view(this.state).history : [];
    return history.flatMap((move) =>
      move.type === 'play' ? [BigTwo.composeHand(this.players[move.seat]!, move.cards)!] : [],
    );
  }

  /** Whose turn it is: the winner once the game has ended, and -1 before it starts. */
  getCurrentIdx(): number {
    if (!this.state) return -1;
    const { turn, winner } = view(this.state);
    return turn ?? winner!;
  }

  endOfGame(): boolean {
    return this.state !== null && status(this.state) === 'over';
  }

  /** Deals the deck as it lies, 13 cards to each player in turn. Throws unless it is a full deck. */
  start(deck: BigTwoDeck | readonly (BigTwoCard | Card)[]): void {
    const cards = deck instanceof BigTwoDeck ? deck : new BigTwoDeck(deck);
    this.state = unwrap(createGame({ deck: cards.codes() }));
    this.deck = cards;
    this.table.reset();
    this.table.resetSelected();
    this.table.clearMsgArea();
    this.table.enable();
    this.prompt();
  }

  /** Hands over to `checkMove`. Override it to send the move across a network first. */
  makeMove(playerId: number, cardIndices?: readonly number[] | null): void {
    this.checkMove(playerId, cardIndices);
  }

  /** Plays the cards at these places in the player's hand, if that is legal. None is a pass. */
  checkMove(playerId: number, cardIndices?: readonly number[] | null): void {
    const move = this.moveFor(playerId, cardIndices ?? []);
    const applied = this.state && move && applyMove(this.state, move);
    if (applied?.ok) {
      this.state = applied.value.state;
      this.table.resetSelected();
      const names = this.players.map((player) => player.getName());
      const lines = applied.value.events.flatMap((event) => MESSAGES.linesFor(event, names));
      for (const line of lines) this.table.printMsg(line);
    } else {
      this.table.printMsg(MESSAGES.refused);
    }
    if (this.endOfGame()) {
      this.table.repaint();
      this.table.disable();
    } else if (this.state) {
      this.prompt();
    }
  }

  private moveFor(seat: number, indices: readonly number[]): Move | undefined {
    if (!isIntegerIn(seat, 0, SEATS.length - 1) || !Array.isArray(indices)) return undefined;
    if (indices.length === 0) return { type: 'pass', seat };
    const hand = this.players[seat]!.getCardsInHand().codes();
    return { type: 'play', seat, cards: indices.map((index) => hand[index]!) };
  }

  private prompt(): void {
    const seat = this.getCurrentIdx();
    this.table.setActivePlayer(seat);
    this.table.repaint();
    this.table.printMsg(MESSAGES.prompt(this.players[seat]!.getName()));
  }
}
