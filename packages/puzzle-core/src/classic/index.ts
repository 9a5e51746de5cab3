export { BoardPiece, Piece, PuzzlePiece, type Hideable, type Highlightable } from './piece';
export { Puzzle } from './puzzle';
