import { Random } from '@parlour/game-kit';
import { applyMove, createGame, unwrap } from '../src';

export const grid = (rows, mines) => ({ width: rows[0].length, height: rows.length, mines, rows });
export const boardFrom = (rows) => grid(rows, rows.join('').split('*').length - 1);
export const gameOn = (rows) => unwrap(createGame({ board: boardFrom(rows), seed: 1 }));

/** Plays moves written as `['reveal', x, y]`. */
export function play(state, ...moves) {
  return moves.reduce((now, [type, x, y]) => unwrap(applyMove(now, { type, x, y })).state, state);
}

export function neighbors({ width, height }, index) {
  const found = [];
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      const [x, y] = [(index % width) + dx, Math.floor(index / width) + dy];
      if ((dx || dy) && x >= 0 && y >= 0 && x < width && y < height) found.push(y * width + x);
    }
  }
  return found;
}

/** What a board shows once the safe cells that `isRevealed` picks are open. */
export function showing(board, isRevealed) {
  const cells = board.rows.join('');
  const rows = board.rows.map((row, y) =>
    row.replace(/./g, (symbol, x) => {
      const index = y * board.width + x;
      if (symbol === '*' || !isRevealed(index, x, y)) return '.';
      return String(neighbors(board, index).filter((at) => cells[at] === '*').length);
    }),
  );
  return { ...board, rows };
}

export function randomBoard(random, width, height, density) {
  const row = () => Array.from({ length: width }, () => (random.float() < density ? '*' : '.'));
  return boardFrom(Array.from({ length: height }, () => row().join('')));
}

/** A possible position with at most `mostHidden` hidden cells, revealed in no playable order. */
export function smallPosition(seed, mostHidden = 14) {
  const random = Random.fromSeed(seed);
  for (;;) {
    const board = randomBoard(
      random,
      1 + random.int(6),
      1 + random.int(5),
      0.1 + random.float() * 0.4,
    );
    const share = random.float();
    const position = showing(board, () => random.float() < share);
    if (position.rows.join('').replace(/\d/g, '').length <= mostHidden) return position;
  }
}
