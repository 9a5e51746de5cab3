const list = new Intl.ListFormat('en-GB');

/** "1 card", "2,000 cards". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Ada, Bo and Cy". */
export function listOf(names: readonly string[]): string {
  return list.format(names);
}
