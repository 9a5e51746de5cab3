import { describe, expect, test } from 'vitest';
import { isClearedByLogic } from '../../test/oracles';
import { boardFrom, neighbors, play } from '../../test/positions';
import { applyMove, boardOf, createGame, PRESETS, unwrap, view } from '..';

const deal = (options, x, y) => boardOf(play(unwrap(createGame(options)), ['reveal', x, y]));
const seeds = (count) => [...Array(count).keys()];

describe('a plain deal', () => {
  test.each([
    ['opening', 16],
    ['safe', 24],
  ])('keeps its promise of %s wherever the fullest board is clicked', (firstClick, mines) => {
    for (const index of seeds(25)) {
      const board = deal(
        { width: 5, height: 5, mines, firstClick, seed: index },
        index % 5,
        Math.floor(index / 5),
      );
      const clear = [index, ...(firstClick === 'opening' ? neighbors(board, index) : [])];
      expect(clear.map((at) => board.rows.join('')[at])).not.toContain('*');
      expect(boardFrom(board.rows).mines).toBe(mines);
    }
  });

  test('makes every layout equally likely', () => {
    const counts = new Map();
    for (const seed of seeds(3000)) {
      const key = deal(
        { width: 3, height: 2, mines: 2, firstClick: 'safe', seed },
        1,
        0,
      ).rows.join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - 300) ** 2 / 300, 0);
    expect(counts.size).toBe(10);
    expect(chiSquared).toBeLessThan(27.9); // Nine degrees of freedom, p = 0.001.
  });
});

test('seeds deal the boards that they always have', () => {
  expect(deal({ preset: 'beginner', seed: 42 }, 4, 4)).toEqual(deal({ seed: '42' }, 4, 4));
  expect(deal({ preset: 'beginner', seed: 42 }, 4, 4).rows).toMatchInlineSnapshot(`
    [
      ".........",
      "...*....*",
      ".......*.",
      ".**...*..",
      ".......*.",
      "*........",
      ".........",
      ".........",
      "**.......",
    ]
  `);
  expect(deal({ preset: 'hard', noGuess: true, seed: 42 }, 7, 7).rows).toMatchInlineSnapshot(`
    [
      "***..*****...*.",
      "..*.*..*..***..",
      "..***..*......*",
      "*...***.***.***",
      "*..*...**....**",
      "*..*.*......**.",
      ".****.........*",
      "..****....*...*",
      "***.*.....*.*.*",
      ".**....*.*.****",
      ".*..*..........",
      "**...*...**...*",
      "*.***....*.*.*.",
      "***.....***..**",
      ".*..***..*****.",
    ]
  `);
});

describe('a no-guess deal', () => {
  test('the independent solver does notice a guess', () => {
    expect(isClearedByLogic(boardFrom(['...*', '....']), { x: 0, y: 0 })).toBe(false);
    const plain = seeds(4).map((seed) => deal({ preset: 'hard', seed }, 7, 7));
    expect(plain.some((board) => isClearedByLogic(board, { x: 7, y: 7 }))).toBe(false);
  });

  test.each([
    ...Object.values(PRESETS),
    { width: 2, height: 20, mines: 8 },
    { width: 12, height: 1, mines: 3 },
    { width: 5, height: 5, mines: 16 },
  ])('of $width × $height with $mines mines is cleared by an independent solver', (size) => {
    for (const seed of seeds(6)) {
      const start = { x: (seed * 7) % size.width, y: (seed * 4) % size.height };
      const board = deal({ ...size, noGuess: true, seed }, start.x, start.y);
      expect(boardFrom(board.rows).mines).toBe(size.mines);
      expect(isClearedByLogic(board, start), board.rows.join('\n')).toBe(true);
    }
  });

  test('is about as evenly spread as a plain one, even at 99 mines on 15 × 15', () => {
    const measure = (noGuess) => {
      const totals = { touching: 0, border: 0, walls: 0 };
      for (const seed of seeds(40)) {
        const board = deal({ preset: 'hard', noGuess, seed }, 7, 7);
        const cells = board.rows.join('');
        for (const { index } of cells.matchAll(/\*/g)) {
          const around = neighbors(board, index);
          totals.touching += around.filter((at) => cells[at] === '*').length;
          totals.border += Number(around.length < 8);
        }
        totals.walls += board.rows.filter((row) => row.includes('*'.repeat(7))).length;
      }
      return totals;
    };
    const [plain, logical] = [measure(false), measure(true)];
    expect(logical.touching / plain.touching).toBeLessThan(1.05);
    expect(logical.border / plain.border).toBeLessThan(1.15);
    expect(logical.walls).toBeLessThan(plain.walls * 1.5);
  });

  test('is refused by the first reveal when the budget runs out, and the game is as it was', () => {
    const state = unwrap(createGame({ preset: 'hard', noGuess: true, seed: 1, budget: 500 }));
    expect(applyMove(state, { type: 'reveal', x: 7, y: 7 }).error.code).toBe('budget-exceeded');
    expect(view(state).start).toBeNull();
  });

  test('is refused where none exists', () => {
    const options = { width: 4, height: 2, mines: 1, noGuess: true, seed: 1, budget: 100_000 };
    const state = unwrap(createGame(options));
    expect(applyMove(state, { type: 'reveal', x: 1, y: 0 }).error.code).toBe('budget-exceeded');
  });
});
