// Prints a cut for a sheet of 300 × 200 mm: node examples/laser-cut.js [pieces] [seed] > cut.svg
import { chooseGrid, createGame, cutSvg, unwrap } from 'puzzle-core';

const [pieces = '96', seed] = process.argv.slice(2);
const sheet = { width: 300, height: 200 };
const grid = chooseGrid({ ...sheet, pieces: Number(pieces) });

if (grid.ok) {
  const game = unwrap(createGame({ ...sheet, ...grid.value, seed }));
  console.log(cutSvg(game, { unit: 'mm', stroke: 'red', strokeWidth: 0.1 }));
} else {
  console.error(grid.error.message);
  process.exitCode = 1;
}
