import type { GameEvent } from '../game/types';
import type { HandType } from '../hands';
import { CardList } from './cards';

/** `fullHouse` is `FullHouse` in the course. */
export function courseTypeName(type: HandType): Capitalize<HandType> {
  return (type[0]!.toUpperCase() + type.slice(1)) as Capitalize<HandType>;
}

/** The course's fixed strings, for a table that drives the engine itself. */
export const MESSAGES = Object.freeze({
  refused: 'Not a legal move!!!',
  prompt: (name: string): string => `${name}'s turn: `,
  /** The lines for an event, if it has any. `names` are by seat. */
  linesFor(event: GameEvent, names: readonly string[]): string[] {
    if (event.type === 'passed') return ['{Pass}'];
    if (event.type === 'played') {
      return [`{${courseTypeName(event.hand.type)}} ${new CardList(event.hand.cards)}`];
    }
    if (event.type !== 'deal-won') return [];
    const standings = event.result.hands.map((hand, seat) =>
      seat === event.seat
        ? `${names[seat]} wins the game.`
        : `${names[seat]} has ${hand.length} cards in hand.`,
    );
    return ['Game ends', ...standings];
  },
});
