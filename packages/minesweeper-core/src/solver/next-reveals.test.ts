import { expect, test } from 'vitest';
import { analyze, nextReveals } from '.';
import { allLayouts, winsAfter } from '../../test/oracles';
import { gameOn, grid, play, smallPosition } from '../../test/positions';
import { createGame, status, unwrap, view } from '..';
import { positions } from '../fixtures/positions.json';

/** Plays to the end, checking that no certain cell ever loses. */
function playOut(options) {
  let state = unwrap(createGame(options));
  let guesses = 0;
  while (status(state) === 'playing') {
    const { cells, certain } = unwrap(nextReveals(JSON.parse(JSON.stringify(view(state)))));
    if (!certain) guesses += cells.length;
    for (const { x, y } of cells)
      if (status(state) === 'playing') state = play(state, ['reveal', x, y]);
    if (certain) expect(status(state)).not.toBe('lost');
  }
  return { isWon: status(state) === 'won', guesses };
}

test.each(positions)('in $id it gives every safe cell, or else one guess', (position) => {
  const safe = position.probabilities.flatMap((row, y) =>
    row.flatMap((chance, x) => (chance === 0 ? [{ x, y }] : [])),
  );
  const { cells, certain } = unwrap(nextReveals(position));
  expect(certain).toBe(safe.length > 0);
  if (certain) return expect(cells).toEqual(safe);
  expect(cells).toHaveLength(1);
  expect(position.probabilities[cells[0].y][cells[0].x]).toBeLessThan(0.7);
});

test('its endgame guesses win as many layouts as any strategy can', () => {
  let guesses = 0;
  for (let seed = 0; guesses < 120; seed++) {
    const position = smallPosition(seed, 8);
    const reveals = nextReveals(position);
    const hidden = [...position.rows.join('').matchAll(/\./g)].map(({ index }) => index);
    if (!reveals.ok || reveals.value.certain || !/\d/.test(position.rows.join(''))) continue;
    guesses++;
    const [{ x, y }] = reveals.value.cells;
    const wins = (at) => winsAfter(position, allLayouts(position), at, hidden);
    expect(wins(y * position.width + x), position.rows.join('\n')).toBe(
      Math.max(...hidden.map(wins)),
    );
  }
});

test('takes an unavoidable coin flip before a safer guess', () => {
  // On a strip two cells high, nothing can ever tell the cells beside the 1s apart.
  const position = grid([`01${'.'.repeat(30)}`, `01${'.'.repeat(30)}`], 7);
  const [{ x }] = unwrap(nextReveals(position)).cells;
  expect(unwrap(analyze(position)).probabilities.slice(2, 4)).toEqual([
    0.5,
    expect.closeTo(0.1, 1),
  ]);
  expect(x).toBe(2);
});

test('wins every no-guess board with no guess but the first click', () => {
  for (const preset of ['expert', 'hard']) {
    for (let seed = 0; seed < 15; seed++) {
      expect(playOut({ preset, noGuess: true, seed })).toEqual({ isWon: true, guesses: 1 });
    }
  }
});

test('plays ordinary boards of any density to their end', () => {
  const games = ['beginner', 'medium', 'hard', 'expert'].flatMap((preset) =>
    [...Array(20).keys()].map((seed) => playOut({ preset, firstClick: 'safe', seed })),
  );
  expect(games.some(({ isWon, guesses }) => isWon && guesses > 2)).toBe(true);
});

test('starts in the corner, or further in when an opening is promised', () => {
  const first = (firstClick) =>
    unwrap(nextReveals(view(unwrap(createGame({ preset: 'expert', firstClick })))));
  expect(first('safe').cells).toEqual([{ x: 0, y: 0 }]);
  expect(first('opening').cells).toEqual([{ x: 3, y: 3 }]);
});

test('names a safe cell even under a flag', () => {
  expect(unwrap(nextReveals(grid(['.1.F'], 1)))).toEqual({
    cells: [{ x: 3, y: 0 }],
    certain: true,
  });
});

test('still gives what single numbers prove when the count is over budget', () => {
  const position = grid(['0....', '...1.', '.....'], 1);
  expect(analyze(position, { budget: 1 }).error.code).toBe('budget-exceeded');
  expect(unwrap(nextReveals(position, { budget: 1 })).cells).toHaveLength(3);
});

test('refuses finished and impossible positions', () => {
  const after = (x) => nextReveals(view(play(gameOn(['*..']), ['reveal', x, 0]))).error.code;
  expect([after(0), after(2)]).toEqual(['game-over', 'game-over']);
  expect(nextReveals(grid(['0.1.'], 3)).error.code).toBe('impossible-position');
});
