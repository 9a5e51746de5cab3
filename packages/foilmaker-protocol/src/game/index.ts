export { unwrap, type Result } from '@parlour/game-kit';
export { applyMove } from './apply-move';
export { chooseMove, legalMoves } from './bot';
export { createGame } from './create-game';
export { LIMITS } from './limits';
export { formatResults } from './results-csv';
export type { RoomGame, RoomSettings } from './room-game';
export { nextDeadline } from './table-moves';
export { loadGame, saveGame } from './save';
export type {
  GameEvent,
  GameOptions,
  GameState,
  GameStatus,
  GameView,
  HostMove,
  Move,
  MoveErrorCode,
  OptionView,
  Phase,
  PlayerMove,
  PlayerOptions,
  PlayerResult,
  PlayerView,
  Presence,
  RevealedOption,
  TableMove,
  RoundResult,
  Rules,
  SeatView,
  Secrets,
  Timers,
  Totals,
} from './types';
export { seedOf, status, view } from './view';
