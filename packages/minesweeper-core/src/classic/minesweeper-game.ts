import { describeValue, isOneOf, refuse, unwrap, type Seed } from '@parlour/game-kit';
import { hasMine, minesAround } from '../board';
import { createGame } from '../create-game';
import { applyMove } from '../moves';
import { boardOf, status, type GameState } from '../state';
import { Tile } from './tile';

/** 10, 50 or 99 mines on 15 × 15 cells. */
export const Difficulty = Object.freeze({ EASY: 'easy', MEDIUM: 'medium', HARD: 'hard' } as const);
export type Difficulty = (typeof Difficulty)[keyof typeof Difficulty];

/** The classic game as one object. What the engine would refuse is thrown, as an `Error` with its `code`. */
export class MinesweeperGame {
  private state: GameState;

  constructor(difficulty: Difficulty, seed?: Seed) {
    this.state = unwrap(
      isOneOf(difficulty, Object.values(Difficulty))
        ? createGame({ preset: difficulty, seed })
        : refuse(
            'invalid-options',
            `Choose Difficulty.EASY, MEDIUM or HARD, not ${describeValue(difficulty)}.`,
          ),
    );
  }

  /** Whether every safe tile is revealed. */
  isWon(): boolean {
    return status(this.state) === 'won';
  }

  /**
   * Reveals a tile, row first. Gives the tiles revealed, the one clicked always first, and alone if it
   * is a mine or was revealed before. Once the game is over, it reports that tile and changes nothing.
   */
  check(y: number, x: number): Tile[] {
    const result = applyMove(this.state, { type: 'reveal', x, y });
    const isOver = !result.ok && result.error.code === 'game-over';
    const { state, events } = isOver ? { state: this.state, events: [] } : unwrap(result);
    this.state = state;

    const board = boardOf(state)!;
    const revealed = events.find((event) => event.type === 'revealed');
    const clicked = y * board.width + x;
    const others = revealed?.indices.filter((index) => index !== clicked) ?? [];
    return [clicked, ...others].map((index) => {
      const [column, row] = [index % board.width, Math.floor(index / board.width)];
      const isMine = hasMine(board, column, row);
      return new Tile(column, row, minesAround(board, column, row) - Number(isMine), isMine);
    });
  }
}
