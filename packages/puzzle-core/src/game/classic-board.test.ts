import { expect, test } from 'vitest';
import { applyMove, createGame, status, unwrap, view } from '..';
import { dropsHome, play } from '../../test/games';

const classic = (options = {}) => unwrap(createGame({ preset: 'classic', seed: 1, ...options }));
const drop = (piece, x, y) => ({ type: 'drop', piece, x, y });
const trayOrder = (state) => view(state).pieces.toSorted((a, b) => a.y - b.y || a.x - b.x);

test('the canvas, the board and the tray are where they belong', () => {
  const state = classic();
  expect(view(state).table).toEqual({ width: 735, height: 380 });
  expect(view(state).frame).toEqual({ x: 25, y: 40, width: 300, height: 300 });
  trayOrder(state).forEach(({ x, y }, place) => {
    const [c, r] = [place % 3, Math.floor(place / 3)];
    expect([x - 50, y - 50]).toEqual([355 + 20 * (c + 1) + 100 * c, 20 * (r + 1) + 100 * r]);
  });
});

test('the seed decides the order in the tray, for good', () => {
  const order = (seed) =>
    trayOrder(classic({ seed }))
      .map(({ id }) => id)
      .join('');
  expect([order(1), order(2)]).toMatchInlineSnapshot(`
    [
      "825064713",
      "741563802",
    ]
  `);
});

test('the canvas grows to fit other rows and columns', () => {
  const { table, frame, pieces } = view(classic({ columns: 5, rows: 4 }));
  expect(table).toEqual({ width: 1175, height: 500 });
  expect(pieces).toHaveLength(20);
  expect(pieces.every(({ x }) => x - 50 > frame.x + frame.width && x + 50 < table.width)).toBe(
    true,
  );
});

test('a centre never leaves the canvas', () => {
  const { pieces } = view(play(classic(), drop(0, -40, 9000), drop(1, 9000, -1)).state);
  expect(pieces.slice(0, 2)).toMatchObject([
    { x: 0, y: 380 },
    { x: 735, y: 0 },
  ]);
});

test.each([
  [25, -25, true],
  [-24, 24, true],
  [26, 0, false],
  [0, -26, false],
  [100, 0, false],
])('a piece dropped (%d, %d) from its place locks: %s', (dx, dy, locked) => {
  const { state } = play(classic(), drop(4, 175 + dx, 190 + dy));
  const at = locked ? { x: 175, y: 190 } : { x: 175 + dx, y: 190 + dy };
  expect(view(state).pieces[4]).toMatchObject({ ...at, locked });
  expect(applyMove(state, drop(4, 0, 0)).ok).toBe(!locked);
});

test('loose pieces never join', () => {
  expect(play(classic(), drop(0, 400, 200), drop(1, 500, 200)).types).not.toContain('joined');
});

test('the ninth piece wins', () => {
  const moves = dropsHome(classic());
  const { state } = play(classic(), ...moves.slice(0, 8));
  expect(status(state)).toBe('playing');
  expect(play(state, moves[8]).types).toEqual(['dropped', 'locked', 'solved']);
});
