/**
 * A search for a way to clear a pile. It yields the cost of each step, roughly in tiles handled,
 * and returns the tiles as they leave two by two, or null once it has proved that there is no way.
 * Searches share their pile, so none may expect it to be unchanged after a yield.
 */
export type Search = Generator<number, number[] | null, void>;

/** What is left to spend. Several searches may draw on one. */
export interface Budget {
  left: number;
}

/** Gives searches equal shares of work until one has the answer; undefined if the budget ends first. */
export function race(searches: readonly Search[], budget: Budget): number[] | null | undefined {
  const spent = searches.map(() => 0);
  while (budget.left >= 0) {
    let next = 0;
    for (let other = 1; other < spent.length; other++) {
      if (spent[other]! < spent[next]!) next = other;
    }
    const step = searches[next]!.next();
    if (step.done) return step.value;
    spent[next]! += step.value;
    budget.left -= step.value;
  }
  return undefined;
}

/** Luby's sequence 1, 1, 2, 1, 1, 2, 4, …: run lengths that suit any distribution of luck. */
export function runLength(run: number): number {
  let rest = run + 1;
  while ((rest & (rest + 1)) !== 0) rest -= (1 << (31 - Math.clz32(rest))) - 1;
  return (rest + 1) / 2;
}
