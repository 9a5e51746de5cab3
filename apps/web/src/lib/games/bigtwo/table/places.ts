export type Place = 'south' | 'east' | 'north' | 'west';

/** Play runs anticlockwise from the bottom of the screen. */
const PLACES: Record<number, readonly Place[]> = {
  2: ['south', 'north'],
  3: ['south', 'east', 'west'],
  4: ['south', 'east', 'north', 'west'],
};

export function placeOf(seat: number, bottomSeat: number, players: number): Place {
  return PLACES[players]![(seat - bottomSeat + players) % players]!;
}
