class BudgetExceeded extends Error {}

/** Counts steps of work, so that a search stops at the same point on every machine. */
export class Budget {
  constructor(public left: number) {}

  /** Once nothing is left, unwinds to the nearest `withinBudget`. */
  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new BudgetExceeded();
  }
}

export function withinBudget<T>(work: () => T, otherwise: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetExceeded) return otherwise();
    throw error;
  }
}
