import type { Budget } from '../../budget';
import type { Position } from '../../position';
import { Field, MINE } from '../field';
import type { Deduction } from './deduction';
import { groupDeductions } from './groups';
import { pairDeductions, singleDeductions } from './patterns';

export interface Step extends Deduction {
  /** The mines that it takes as proven. */
  readonly given: readonly number[];
}

/** Finds mines, by the simplest means first, until they lead to a safe cell. */
class Prover {
  private readonly field: Field;
  /** For each mine, the steps that proved it in the round that first did. */
  private readonly proofs = new Map<number, Step[]>();

  constructor(position: Position) {
    this.field = Field.of(position);
    this.field.listClues();
  }

  byPatterns(): Step[] | undefined {
    for (;;) {
      const singles = singleDeductions(this.field.clues);
      const found = singles.length > 0 ? singles : pairDeductions(this.field.clues);
      if (found.length === 0) return undefined;
      const proof = this.shortest(found);
      if (proof) return proof;
      this.learnMines(found.map((deduction) => this.withGiven(deduction)));
    }
  }

  byGroups(budget: Budget): Step[] | undefined {
    const { field } = this;
    const total = { cells: field.unknown, mines: field.minesLeft };
    return (
      this.shortest(groupDeductions(field, undefined, budget)) ??
      this.shortest(groupDeductions(field, total, budget))
    );
  }

  private withGiven(deduction: Deduction): Step {
    const given =
      deduction.kind === 'mine-total'
        ? [...this.proofs.keys()]
        : [...new Set(deduction.clues.flatMap(({ at }) => this.field.around(at, MINE)))];
    return { ...deduction, given };
  }

  private learnMines(steps: readonly Step[]): void {
    for (const step of steps) {
      for (const mine of step.mines) {
        if (!this.proofs.has(mine)) {
          this.proofs.set(mine, []);
          this.field.settle(mine, MINE);
        }
        this.proofs.get(mine)!.push(step);
      }
    }
    this.field.listClues();
  }

  /** Of the deductions that find a safe cell, the one with the fewest clues in its whole proof. */
  private shortest(deductions: readonly Deduction[]): Step[] | undefined {
    let best: Step[] | undefined;
    let fewestClues = Infinity;
    for (const deduction of deductions) {
      if (deduction.safe.length === 0) continue;
      const steps = this.withSupport(this.withGiven(deduction));
      const clues = steps.reduce((sum, step) => sum + step.clues.length, 0);
      if (clues >= fewestClues) continue;
      best = steps;
      fewestClues = clues;
    }
    return best;
  }

  /** The step, after those that prove what it takes as given, each of them after its own. */
  private withSupport(last: Step): Step[] {
    const steps: Step[] = [];
    const proven = new Set<number>();
    const pending = [{ step: last, wanted: new Set(last.given) }];
    while (pending.length > 0) {
      const { step, wanted } = pending.at(-1)!;
      const [mine] = wanted;
      if (mine === undefined) {
        pending.pop();
        steps.push(step);
        for (const found of step.mines) proven.add(found);
      } else if (proven.has(mine)) wanted.delete(mine);
      else {
        const use = ({ mines }: Step): number =>
          mines.filter((at) => wanted.has(at) && !proven.has(at)).length;
        const support = this.proofs.get(mine)!.reduce((a, b) => (use(b) > use(a) ? b : a));
        pending.push({ step: support, wanted: new Set(support.given) });
      }
    }
    return steps;
  }
}

/** The steps to a safe cell of a possible position. Without a budget, only one or two clues at a time. */
export function proveSafeCell(position: Position, budget?: Budget): Step[] | undefined {
  const prover = new Prover(position);
  return prover.byPatterns() ?? (budget && prover.byGroups(budget));
}
