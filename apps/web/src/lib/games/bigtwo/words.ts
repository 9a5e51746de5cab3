export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const cardCount = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;

/** With a real minus sign, which lines up with the plus. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0';
}
