import { expect, it } from 'vitest';
import { ChoiceSolver } from './choice-solver';

/** Seats each guest on one chair, where the judge forbids any two to share. */
function seat(guests: number, chairs: number) {
  const choices = Array.from({ length: guests }, (_, guest) =>
    Array.from({ length: chairs }, (_, chair) => guest * chairs + chair),
  );
  const solver = new ChoiceSolver(choices, guests * chairs);
  for (let rounds = 1; ; rounds++) {
    const outcome = solver.advance();
    if (outcome === 'impossible') return { rounds };
    if (outcome === 'learnt') continue;
    const taken = choices.map((options) =>
      options.findIndex((option) => !solver.isRejected(option)),
    );
    const second = taken.findIndex((chair, guest) => taken.indexOf(chair) < guest);
    if (second < 0) return { rounds, taken };
    const clash = [...choices[taken.indexOf(taken[second]!)]!, ...choices[second]!];
    if (!solver.requireOneOf(clash.filter((option) => solver.isRejected(option))))
      return { rounds };
  }
}

it('finds a pick that satisfies its judge', () => {
  expect(new Set(seat(9, 9).taken).size).toBe(9);
});

it('completes a proof long enough to restart and to forget clauses', () => {
  const { rounds, taken } = seat(8, 7);
  expect(taken).toBeUndefined();
  expect(rounds).toBeGreaterThan(3000);
});
