/** @jsxRuntime automatic */
import {
  applyMove,
  cellAt,
  createGame,
  unwrap,
  view,
  type Cell,
  type GameState,
  type Move,
} from 'minesweeper-core';
import { useReducer, type ReactElement } from 'react';

const GLYPHS: Record<string, string> = {
  hidden: '',
  0: '',
  flag: '🚩',
  mine: '💣',
  exploded: '💥',
  'wrong-flag': '❌',
};

/** States never change in place, so the rules are a reducer as they stand. */
function play(state: GameState, move: Move): GameState {
  const result = applyMove(state, move);
  return result.ok ? result.value.state : state;
}

/** A seed deals the same board on the server and in the browser, so their markup agrees. */
function openedGame(seed: string): GameState {
  const game = unwrap(createGame({ preset: 'beginner', noGuess: true, seed }));
  return play(game, { type: 'reveal', x: 4, y: 4 });
}

export function Minesweeper({ seed }: { seed: string }): ReactElement {
  const [state, dispatch] = useReducer(play, seed, openedGame);
  const seen = view(state);
  const standing = {
    playing: `Mines left: ${seen.mines - seen.flags}`,
    won: 'You won!',
    lost: 'You lost.',
  };

  function renderCell(cell: Cell): ReactElement {
    const face = cellAt(seen, cell)!;
    const isOpen = typeof face === 'number';
    return (
      <button
        key={cell.x}
        aria-label={`Row ${cell.y + 1}, column ${cell.x + 1}: ${face}`}
        style={{ width: 36, height: 36, border: 0, background: isOpen ? '#f1ead9' : '#5aa98c' }}
        onClick={() => dispatch({ type: isOpen ? 'chord' : 'reveal', ...cell })}
        onContextMenu={(event) => {
          event.preventDefault();
          dispatch({ type: 'flag', ...cell });
        }}
      >
        {GLYPHS[face] ?? face}
      </button>
    );
  }

  return (
    <main style={{ display: 'grid', justifyItems: 'center', gap: 2, fontFamily: 'system-ui' }}>
      <h1>Minesweeper</h1>
      {seen.rows.map((row, y) => (
        <div key={y} style={{ display: 'flex', gap: 2 }}>
          {Array.from(row, (_, x) => renderCell({ x, y }))}
        </div>
      ))}
      <p role="status">{standing[seen.status]}</p>
      <a href="/">New game</a>
    </main>
  );
}
