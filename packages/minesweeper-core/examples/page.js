// The script of index.html: a no-guess game with flags, chords and hints, and no framework.
import { applyMove, cellAt, createGame, unwrap, view } from 'minesweeper-core';
import { hint } from 'minesweeper-core/solver';

/** @import { Cell, GameState, Move } from 'minesweeper-core' */

/** @type {Record<string, string>} */
const GLYPHS = { hidden: '', 0: '', flag: '🚩', mine: '💣', exploded: '💥', 'wrong-flag': '❌' };

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {GameState} */
const newGame = () => unwrap(createGame({ preset: 'beginner', noGuess: true }));
let state = newGame();

const cells = view(state).rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
const buttons = cells.map((cell) => {
  const button = element('board').appendChild(document.createElement('button'));
  button.onclick = () => {
    const isOpen = typeof cellAt(view(state), cell) === 'number';
    play({ type: isOpen ? 'chord' : 'reveal', ...cell });
  };
  button.oncontextmenu = (event) => {
    event.preventDefault();
    play({ type: 'flag', ...cell });
  };
  return { cell, button };
});

/** @param {Move} move */
function play(move) {
  const result = applyMove(state, move);
  if (result.ok) state = result.value.state;
  draw(result.ok ? '' : result.error.message);
}

/**
 * @param {string} message
 * @param {{ cells: readonly Cell[], clues: readonly Cell[] }} [lit]
 */
function draw(message, lit = { cells: [], clues: [] }) {
  const seen = view(state);
  for (const { cell, button } of buttons) {
    const face = String(cellAt(seen, cell));
    /** @param {Cell} other */
    const isHere = (other) => other.x === cell.x && other.y === cell.y;
    button.textContent = GLYPHS[face] ?? face;
    button.ariaLabel = `Row ${cell.y + 1}, column ${cell.x + 1}: ${face}`;
    button.classList.toggle('open', /\d/.test(face));
    button.classList.toggle('safe', lit.cells.some(isHere));
    button.classList.toggle('clue', lit.clues.some(isHere));
  }
  const standing = {
    playing: `Mines left: ${seen.mines - seen.flags}`,
    won: 'You won!',
    lost: 'You lost.',
  };
  element('message').textContent = message || standing[seen.status];
}

element('hint').onclick = () => {
  const found = hint(view(state));
  if (found.ok) draw(`Reasoning: ${found.value.kind}`, found.value);
  else draw(found.error.message);
};
element('restart').onclick = () => {
  state = newGame();
  draw('');
};
draw('');
