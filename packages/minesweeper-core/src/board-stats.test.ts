import { expect, test } from 'vitest';
import { boardStats } from '.';
import { boards } from './fixtures/boards.json';

test.each(boards)('$id has the 3BV, openings and islands that ms-toollib gives', (board) => {
  const { bbbv, openings, islands } = board;
  expect(boardStats(board)).toEqual({ bbbv, openings, islands });
});

test('anything but a board throws, with a code', () => {
  expect(() => boardStats({ rows: ['*.'] })).toThrow(
    expect.objectContaining({ code: 'invalid-board' }),
  );
});
