import { unwrap } from '@parlour/game-kit';
import { dealClassic } from '../game/classic-board';
import { applyMove } from '../game/moves';
import { planGame, type ClassicOptions } from '../game/options';
import { homeOf } from '../game/placement';
import { groupOf, seal, unseal, type GameState } from '../game/puzzle';
import { stackingOrder, status, view } from '../game/view';
import type { Point, Size } from '../geometry';
import { BoardPiece, PuzzlePiece } from './piece';

const LOCKED_HIGHLIGHT = 'green';

/** The classic board as objects: pass it the mouse, in canvas pixels, and draw its pieces. */
export class Puzzle {
  private state: GameState;
  private readonly board: readonly BoardPiece[];
  private readonly pieces: readonly PuzzlePiece[];
  private grab: { readonly piece: PuzzlePiece; readonly offset: Point } | undefined;

  /** Throws an `Error` with a `code` if the options are refused. */
  constructor(options: Omit<ClassicOptions, 'preset'> = {}) {
    this.state = seal(dealClassic(unwrap(planGame({ ...options, preset: 'classic' }))));
    const { setup } = unseal(this.state);
    const { pieces, table } = view(this.state);
    this.board = pieces.map(({ id }) => new BoardPiece(id, homeOf(setup, id)));
    this.pieces = pieces.map((piece) => {
      const lockedAt = (): Point | undefined =>
        groupOf(unseal(this.state), piece.id).locked ? homeOf(setup, piece.id) : undefined;
      return new PuzzlePiece(piece.id, piece, table, lockedAt);
    });
  }

  /** Grabs the top loose piece under the pointer. */
  onMousePress(x: number, y: number): void {
    const piece = this.getDrawingOrder().findLast(
      (piece) => piece.isVisible() && !piece.isLocked() && piece.contains(x, y),
    );
    const center = piece?.getCenter();
    this.grab = piece && center && { piece, offset: { x: center.x - x, y: center.y - y } };
  }

  /** Moves the grabbed piece, which keeps its offset from the pointer. */
  onMouseDrag(x: number, y: number): void {
    if (!this.grab) return;
    const { piece, offset } = this.grab;
    const center = piece.getCenter();
    piece.move(x + offset.x - center.x, y + offset.y - center.y);
  }

  /** Drops the grabbed piece, at the pointer if one is given, and locks it if it is in its place. */
  onMouseRelease(x?: number, y?: number): void {
    if (!this.grab) return;
    if (x !== undefined && y !== undefined) this.onMouseDrag(x, y);
    const { piece } = this.grab;
    this.grab = undefined;
    const id = piece.getId();
    this.state = unwrap(
      applyMove(this.state, { type: 'drop', piece: id, ...piece.getCenter() }),
    ).state;
    if (!piece.isLocked()) return;

    // Moving a locked piece puts it in its place.
    piece.move(0, 0);
    piece.showHighlight(LOCKED_HIGHLIGHT);
    this.board[id]!.showHighlight(LOCKED_HIGHLIGHT);
    if (this.isWon()) for (const each of [...this.board, ...this.pieces]) each.hideHighlight();
  }

  isWon(): boolean {
    return status(this.state) === 'won';
  }

  /** The canvas: 735 × 380 for the 3 × 3 board. */
  getSize(): Size {
    return { ...unseal(this.state).setup.table };
  }

  /** By id. */
  getBoardPieces(): BoardPiece[] {
    return [...this.board];
  }

  /** By id. */
  getPuzzlePieces(): PuzzlePiece[] {
    return [...this.pieces];
  }

  /** The puzzle pieces from the bottom up, with the grabbed one last. */
  getDrawingOrder(): PuzzlePiece[] {
    const grabbed = this.grab?.piece;
    const order = stackingOrder(this.state).map((id) => this.pieces[id]!);
    return grabbed ? [...order.filter((piece) => piece !== grabbed), grabbed] : order;
  }
}
