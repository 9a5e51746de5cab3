import { expect, test } from 'vitest';
import { Difficulty, MinesweeperGame } from '.';
import { play } from '../../test/positions';
import { boardOf, createGame, unwrap } from '..';

const facts = (tile) => [tile.getX(), tile.getY(), tile.getBorderingMines(), tile.isMine()];

function started(difficulty) {
  const game = new MinesweeperGame(difficulty, 7);
  const first = game.check(2, 11);
  const twin = play(unwrap(createGame({ preset: difficulty, seed: 7 })), ['reveal', 11, 2]);
  const cells = boardOf(twin).rows.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ x, y, symbol })),
  );
  return { game, first, cells };
}

test.each([
  [Difficulty.EASY, 10],
  [Difficulty.MEDIUM, 50],
  [Difficulty.HARD, 99],
])('%s opens row first, and is won on the last of 225 less %i tiles', (difficulty, mines) => {
  const { game, first, cells } = started(difficulty);
  expect(facts(first[0])).toEqual([11, 2, 0, false]);
  expect(first.length).toBeGreaterThanOrEqual(9);
  const seen = new Set(first.map((tile) => String(facts(tile))));
  for (const { x, y } of cells.filter(({ symbol }) => symbol === '.')) {
    expect(game.isWon()).toBe(seen.size === 225 - mines);
    const tiles = game.check(y, x);
    expect([tiles[0].getX(), tiles[0].getY()]).toEqual([x, y]);
    for (const tile of tiles) seen.add(String(facts(tile)));
  }
  expect([seen.size, game.isWon()]).toEqual([225 - mines, true]);
});

test('a mine comes alone, and the game cannot be won after it', () => {
  const { game, cells } = started(Difficulty.MEDIUM);
  const mines = cells.filter(({ symbol }) => symbol === '*');
  const { x, y } = mines[0];
  const bordering = mines.filter(
    (mine) => Math.max(Math.abs(mine.x - x), Math.abs(mine.y - y)) === 1,
  );
  expect(game.check(y, x).map(facts)).toEqual([[x, y, bordering.length, true]]);
  for (const cell of cells) expect(game.check(cell.y, cell.x)).toHaveLength(1);
  expect(game.isWon()).toBe(false);
});

test('mistakes throw, with a code', () => {
  const coded = (code) => expect.objectContaining({ code });
  expect(() => new MinesweeperGame()).toThrow(coded('invalid-options'));
  expect(() => new MinesweeperGame(Difficulty.EASY).check(15, 0)).toThrow(coded('invalid-move'));
});
