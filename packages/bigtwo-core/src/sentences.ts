import { formatCards } from './cards';
import type { DealResult } from './game/types';
import { handPhrase } from './hands';
import type { MatchEvent } from './match/types';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

function dealWon(seat: number, result: DealResult, name: (seat: number) => string): string {
  const how = result.dragon ? 'is dealt a dragon and wins' : 'wins the deal and';
  const won = `${name(seat)} ${how} ${counted(result.points[seat]!, 'point')}.`;
  if (result.liable === null) return won;
  return `${won} ${name(result.liable)} held back a higher card and pays for everyone.`;
}

/** An event as a plain sentence. `names` are by seat; by default, `Player 0` and so on. */
export function describeEvent(event: MatchEvent, names: readonly string[] = []): string {
  const name = (seat: number): string => names[seat] ?? `Player ${seat}`;
  switch (event.type) {
    case 'played': {
      const { hand } = event;
      const cards = hand.type === 'single' ? '' : `: ${formatCards(hand.cards, { symbols: true })}`;
      return `${name(event.seat)} plays ${handPhrase(hand)}${cards}.`;
    }
    case 'passed':
      return `${name(event.seat)} passes.`;
    case 'last-card':
      return `${name(event.seat)} has one card left.`;
    case 'trick-won':
      return `${name(event.seat)} takes the lead.`;
    case 'deal-won':
      return dealWon(event.seat, event.result, name);
    case 'dealt':
      return `Deal ${event.number} begins.`;
    case 'match-won': {
      const verb = event.seats.length > 1 ? 'share' : 'wins';
      const total = counted(event.totals[event.seats[0]!]!, 'point');
      return `${listed(event.seats.map(name))} ${verb} the match with ${total}.`;
    }
  }
}
