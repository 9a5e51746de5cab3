import { parseArgs } from 'node:util';
import { applyMove, createGame, status, unwrap, view, type GameOptions } from 'minesweeper-core';
import { nextReveals } from 'minesweeper-core/solver';
import { cpuTime, ms } from './measure';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '20000' },
    preset: { type: 'string', default: 'expert' },
    start: { type: 'string', default: 'safe' },
    'first-seed': { type: 'string', default: '0' },
  },
});
const games = Number(values.games);
const options = { preset: values.preset, firstClick: values.start } as GameOptions;

function isWon(seed: number): boolean {
  let state = unwrap(createGame({ ...options, seed }));
  while (status(state) === 'playing') {
    for (const cell of unwrap(nextReveals(view(state))).cells) {
      if (status(state) !== 'playing') break;
      state = unwrap(applyMove(state, { type: 'reveal', ...cell })).state;
    }
  }
  return status(state) === 'won';
}

let wins = 0;
const time = cpuTime(() => {
  for (let game = 0; game < games; game++) if (isWon(Number(values['first-seed']) + game)) wins++;
});
const rate = wins / games;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
console.log(
  `${values.preset}, ${values.start} start: won ${wins} of ${games},`,
  `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)}, ${ms(time / games)} a game`,
);
