import type { Card } from '../cards';
import { CardList } from './cards';

/** One of the four players of a `BigTwo`. */
export class CardGamePlayer {
  /** `holding` gives the player's cards at any moment. */
  constructor(
    private name: string,
    private readonly holding: () => readonly Card[] = () => [],
  ) {}

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    this.name = name;
  }

  /** From low to high. A move's indices count from 0 in this list. */
  getCardsInHand(): CardList {
    return new CardList(this.holding());
  }

  getNumOfCards(): number {
    return this.holding().length;
  }
}
