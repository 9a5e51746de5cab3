import {
  applyMove,
  boardOf,
  createGame,
  PRESETS,
  unwrap,
  type Board,
  type Preset,
} from 'minesweeper-core';
import { cpuTime, mean, ms } from './measure';

const SEEDS = 1000;

/** The first click moves over the whole board from seed to seed. */
function deal(preset: Preset, noGuess: boolean, seed: number): Board | undefined {
  const { width, height } = PRESETS[preset];
  const game = unwrap(createGame({ preset, noGuess, seed }));
  const [x, y] = [seed % width, Math.floor(seed / width) % height];
  const result = applyMove(game, { type: 'reveal', x, y });
  return result.ok ? boardOf(result.value.state) : undefined;
}

/** What a player could learn to read: mines that huddle, hug the border or form walls. */
function describeSpread(boards: readonly Board[]): string {
  const touching: number[] = [];
  const border: number[] = [];
  const longestRuns: number[] = [];
  for (const { width, height, rows } of boards) {
    const mineAt = (x: number, y: number): number => Number(rows[y]?.[x] === '*');
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (x % (width - 1) === 0 || y % (height - 1) === 0) border.push(mineAt(x, y));
        const block = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => mineAt(x + dx, y + dy)));
        if (mineAt(x, y)) touching.push(block.reduce((sum, mine) => sum + mine) - 1);
      }
    }
    const columns = Array.from({ length: width }, (_, x) => rows.map((row) => row[x]).join(''));
    const runs = [...rows, ...columns].flatMap((line) => line.split('.'));
    longestRuns.push(Math.max(...runs.map((run) => run.length)));
  }
  return [
    `${mean(touching).toFixed(2)} mines beside a mine`,
    `${(100 * mean(border)).toFixed(1)}% of the border mined`,
    `longest run ${mean(longestRuns).toFixed(1)}`,
  ].join(', ');
}

for (const preset of ['expert', 'hard'] as const) {
  for (const noGuess of [true, false]) {
    const boards: Board[] = [];
    const times = Array.from({ length: SEEDS }, (_, seed) =>
      cpuTime(() => {
        const board = deal(preset, noGuess, seed);
        if (board) boards.push(board);
      }),
    );
    console.log(
      `${preset}, ${noGuess ? 'no-guess' : 'plain'}: ${boards.length} of ${SEEDS},`,
      `mean ${ms(mean(times))}, slowest ${ms(Math.max(...times))}; ${describeSpread(boards)}`,
    );
  }
}
