// Run by plain Node, since a TypeScript loader would count towards the memory.
import { applyMove, boardOf, createGame, unwrap, view, type GameState } from 'minesweeper-core';
import { cpuTime, ms } from './measure';

const SIDE = 1000;
const REVEALS = 5000;

function open(mines: number): GameState {
  let state = unwrap(createGame({ width: SIDE, height: SIDE, mines, seed: 1 }));
  const time = cpuTime(() => {
    state = unwrap(applyMove(state, { type: 'reveal', x: 500, y: 500 })).state;
  });
  const opened = SIDE * SIDE - mines - view(state).safeLeft;
  console.log(`${mines} mines: dealt, and ${opened} cells opened, in ${ms(time)}`);
  return state;
}

open(1000);
let state = open(200_000);

// The safe cell to the right of a mine is never an opening, so each reveal is a single cell.
const singles = boardOf(state)!.rows.flatMap((row, y) =>
  [...row.matchAll(/\*\./g)].slice(0, REVEALS / SIDE).map(({ index }) => ({ x: index + 1, y })),
);
const time = cpuTime(() => {
  for (const cell of singles) state = unwrap(applyMove(state, { type: 'reveal', ...cell })).state;
});
console.log(`A later single reveal: ${ms(time / singles.length)}`);
console.log(
  `Peak memory of the whole process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);
