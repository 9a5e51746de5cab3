/** One cell, as `MinesweeperGame.check` reports it. */
export class Tile {
  constructor(
    private readonly x: number,
    private readonly y: number,
    private readonly borderingMines: number,
    private readonly mine: boolean,
  ) {}

  /** The column, from 0 at the left. */
  getX(): number {
    return this.x;
  }

  /** The row, from 0 at the top. */
  getY(): number {
    return this.y;
  }

  /** The mines among its eight neighbours. */
  getBorderingMines(): number {
    return this.borderingMines;
  }

  isMine(): boolean {
    return this.mine;
  }
}
