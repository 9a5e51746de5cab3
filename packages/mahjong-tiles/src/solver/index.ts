export type { Pair } from '../board/layout';
export type { Position } from './position';
export {
  findHint,
  lastWinnable,
  solve,
  type Solution,
  type SolveErrorCode,
  type SolveOptions,
} from './solve';
