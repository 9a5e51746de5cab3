export { Difficulty, MinesweeperGame } from './minesweeper-game';
export { Tile } from './tile';
