export {
  unwrap,
  type FileContent,
  type FileErrorCode,
  type Refusal,
  type Result,
  type SaveErrorCode,
  type Seed,
} from '@parlour/game-kit';
export type { Board } from './board';
export { boardStats, type BoardStats } from './board-stats';
export { createGame, type CreateErrorCode } from './create-game';
export type { Cell } from './grid';
export {
  applyMove,
  type GameEvent,
  type Move,
  type MoveErrorCode,
  type MoveOutcome,
} from './moves';
export { PRESETS, type FirstClick, type GameOptions, type Preset } from './options';
export { cellAt, type CellFace, type Position } from './position';
export { loadGame, saveGame } from './save';
export { boardOf, seedOf, status, type GameState, type GameStatus } from './state';
export { legalMoves, view, type GameView } from './view';
export { formatMbf } from './formats/mbf';
export { formatPosition, parsePosition } from './formats/mine';
export { parseBoard } from './formats/parse-board';
