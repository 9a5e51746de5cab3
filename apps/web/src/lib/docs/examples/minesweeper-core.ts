import { applyMove, cellAt, createGame, status, unwrap, view } from 'minesweeper-core';

const GLYPHS: Record<string, string> = { hidden: '', 0: '', flag: '⚑', mine: '✹', exploded: '✹' };

export default function play(root: HTMLElement): void {
  let game = unwrap(createGame({ width: 8, height: 8, mines: 8, noGuess: true }));

  function draw(): void {
    const seen = view(game);
    const board = document.createElement('div');
    for (let y = 0; y < seen.height; y++) {
      const row = board.appendChild(document.createElement('div'));
      for (let x = 0; x < seen.width; x++) {
        const face = String(cellAt(seen, { x, y }));
        const cell = row.appendChild(document.createElement('button'));
        cell.textContent = GLYPHS[face] ?? face;
        cell.ariaLabel = `Row ${y + 1}, column ${x + 1}: ${face}`;
        cell.disabled = face !== 'hidden' || status(game) !== 'playing';
        cell.onclick = () => {
          game = unwrap(applyMove(game, { type: 'reveal', x, y })).state;
          draw();
        };
      }
    }
    root.replaceChildren(
      board,
      status(game) === 'playing' ? 'Eight mines.' : `You ${status(game)}.`,
    );
  }

  draw();
}
