import { Random } from '@parlour/game-kit';
import { describe, expect, test } from 'vitest';
import { gameOn, neighbors, play, randomBoard, showing } from '../test/positions';
import { applyMove, boardOf, cellAt, createGame, legalMoves, status, unwrap, view } from '.';

const ROWS = ['*....', '.....', '...*.', '.....'];

describe('reveal', () => {
  test('opens one number, or a whole opening with its rim', () => {
    expect(view(play(gameOn(ROWS), ['reveal', 1, 0])).rows[0]).toBe('.1...');
    const { state, events } = unwrap(applyMove(gameOn(ROWS), { type: 'reveal', x: 4, y: 0 }));
    expect(view(state).rows).toEqual(['.1000', '.1111', '.....', '.....']);
    expect(events).toEqual([{ type: 'revealed', indices: [1, 2, 3, 4, 6, 7, 8, 9] }]);
  });

  test('an opening sweeps away the marks inside it', () => {
    const state = play(gameOn(ROWS), ['flag', 3, 0], ['question', 2, 0], ['reveal', 4, 0]);
    expect(view(state)).toMatchObject({ flags: 0, safeLeft: 10 });
    expect(view(state).rows[0]).toBe('.1000');
  });

  test('a mine loses, and the view shows the mines and the wrong flags', () => {
    const before = play(gameOn(ROWS), ['flag', 1, 1]);
    const { state, events } = unwrap(applyMove(before, { type: 'reveal', x: 3, y: 2 }));
    expect(events).toEqual([{ type: 'exploded', x: 3, y: 2 }, { type: 'lost' }]);
    expect(view(state).rows).toEqual(['*....', '.W...', '...X.', '.....']);
    const faces = [0, 1, 2, 9].map((at) => cellAt(view(state), { x: at, y: at }));
    expect(faces).toEqual(['mine', 'wrong-flag', 'hidden', undefined]);
    expect(applyMove(state, { type: 'flag', x: 0, y: 0 }).error.code).toBe('game-over');
  });

  test('the last safe cell wins, and flags the mines', () => {
    const { state, events } = unwrap(applyMove(gameOn(['*..']), { type: 'reveal', x: 2, y: 0 }));
    expect(events.at(-1)).toEqual({ type: 'won' });
    expect(view(state)).toMatchObject({ status: 'won', rows: ['F10'], flags: 1, safeLeft: 0 });
  });

  test('opens exactly what a cell-by-cell flood would', () => {
    for (let seed = 0; seed < 200; seed++) {
      const random = Random.fromSeed(seed);
      const board = randomBoard(random, 1 + random.int(20), 1 + random.int(20), 0.08);
      const numbers = showing(board, () => true).rows.join('');
      const first = numbers.indexOf('0', random.int(numbers.length));
      if (first < 0) continue;
      const reached = new Set([first]);
      for (const at of reached) {
        if (numbers[at] === '0') neighbors(board, at).forEach((next) => reached.add(next));
      }
      const move = { type: 'reveal', x: first % board.width, y: Math.floor(first / board.width) };
      const { events } = unwrap(applyMove(gameOn(board.rows), move));
      expect(events[0].indices).toEqual([...reached].sort((a, b) => a - b));
    }
  });

  test('opens a huge, nearly empty board', () => {
    const game = unwrap(createGame({ width: 1000, height: 1000, mines: 1, seed: 1 }));
    const { state, events } = unwrap(applyMove(game, { type: 'reveal', x: 500, y: 500 }));
    expect(events[0].indices.length).toBe(999_999);
    expect(status(state)).toBe('won');
  });
});

describe('chord', () => {
  const opened = play(gameOn(ROWS), ['reveal', 1, 1]);

  test('opens the rest when the flags agree, question marks included', () => {
    const state = play(opened, ['flag', 0, 0], ['question', 0, 1], ['chord', 1, 1]);
    expect(view(state).rows).toEqual(['F1000', '11111', '001..', '001..']);
  });

  test('loses on a wrong flag', () => {
    const state = play(opened, ['flag', 0, 1], ['chord', 1, 1]);
    expect(view(state).rows.slice(0, 2)).toEqual(['X....', 'W1...']);
    expect(status(state)).toBe('lost');
  });

  test('is refused with too few flags or too many', () => {
    for (const state of [opened, play(opened, ['flag', 0, 0], ['flag', 0, 1])]) {
      expect(applyMove(state, { type: 'chord', x: 1, y: 1 }).error.code).toBe('flags-mismatch');
    }
  });
});

test('marks toggle and replace each other', () => {
  let state = gameOn(ROWS);
  const seen = ['flag', 'question', 'question', 'flag', 'flag'].map((type) => {
    const result = unwrap(applyMove(state, { type, x: 2, y: 2 }));
    state = result.state;
    return [result.events[0].mark, cellAt(view(state), { x: 2, y: 2 }), view(state).flags];
  });
  expect(seen).toEqual([
    ['flag', 'flag', 1],
    ['question', 'question', 0],
    ['none', 'hidden', 0],
    ['flag', 'flag', 1],
    ['none', 'hidden', 0],
  ]);
});

test.each([
  [{ type: 'reveal', x: 0, y: 0 }, 'cell-flagged'],
  [{ type: 'flag', x: 1, y: 1 }, 'cell-revealed'],
  [{ type: 'chord', x: 4, y: 3 }, 'cell-hidden'],
  [{ type: 'reveal', x: 5, y: 0 }, 'invalid-move'],
  [{ type: 'reveal', x: 0.5, y: 0 }, 'invalid-move'],
  [{ type: 'reveal', x: '1', y: NaN }, 'invalid-move'],
  [{ type: 'dig', x: 0, y: 0 }, 'invalid-move'],
  [undefined, 'invalid-move'],
])('refuses %j as %s', (move, code) => {
  const state = play(gameOn(ROWS), ['reveal', 1, 1], ['flag', 0, 0]);
  expect(applyMove(state, move).error.code).toBe(code);
});

test('what is hidden changes neither the view nor the events', () => {
  const [one, other] = [ROWS, ['*....', '.....', '.....', '....*']].map((rows) => {
    const { state, events } = unwrap(applyMove(gameOn(rows), { type: 'reveal', x: 1, y: 0 }));
    return JSON.stringify([view(state), events]);
  });
  expect(one).toBe(other);
});

test('in random play the numbers are true, legalMoves is exact, and no state changes', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = Random.fromSeed(seed);
    const size = { width: 3 + random.int(4), height: 1 + random.int(5) };
    let state = unwrap(createGame({ ...size, mines: 2, firstClick: 'safe', seed }));
    while (status(state) === 'playing') {
      const copy = structuredClone(state);
      const legal = legalMoves(view(state));
      const effective = [...Array(size.width * size.height).keys()]
        .map((at) => ({ x: at % size.width, y: Math.floor(at / size.width) }))
        .flatMap((cell) =>
          ['reveal', 'flag', 'question', 'chord'].map((type) => ({ type, ...cell })),
        )
        .filter((move) => applyMove(state, move).value?.events.length > 0);
      expect(legal).toEqual(effective);
      expect(state).toEqual(copy);
      state = unwrap(applyMove(copy, random.pick(legal))).state;
    }
    const mines = boardOf(state).rows.join('');
    const shown = view(state).rows.join('');
    for (const { 0: number, index } of shown.matchAll(/\d/g)) {
      expect(neighbors(size, index).filter((at) => mines[at] === '*').length).toBe(Number(number));
    }
    expect(view(state).safeLeft).toBe(shown.replace(/\d/g, '').length - 2);
    expect(view(state).flags).toBe(shown.replace(/[^FW]/g, '').length);
    expect(legalMoves(view(state))).toEqual([]);
  }
});
