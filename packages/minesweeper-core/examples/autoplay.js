// Watch the solver play Expert in a terminal: node examples/autoplay.js [seed]
import { applyMove, createGame, seedOf, status, unwrap, view } from 'minesweeper-core';
import { analyze, nextReveals } from 'minesweeper-core/solver';

let state = unwrap(createGame({ preset: 'expert', seed: process.argv[2] }));

while (status(state) === 'playing') {
  const seen = view(state);
  const { cells, certain } = unwrap(nextReveals(seen));
  for (const { x, y } of cells) {
    if (!certain && seen.start) {
      const risk = unwrap(analyze(seen)).probabilities[y * seen.width + x] ?? 0;
      console.log(`Guessing (${x}, ${y}), at a risk of ${(100 * risk).toFixed(1)}%`);
    }
    if (status(state) === 'playing')
      state = unwrap(applyMove(state, { type: 'reveal', x, y })).state;
  }
}

for (const row of view(state).rows) console.log([...row.replaceAll('0', ' ')].join(' '));
console.log(`Seed ${seedOf(state)}: ${status(state)}`);
