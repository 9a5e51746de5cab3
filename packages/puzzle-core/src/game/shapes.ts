import { centerOf, isEdgePiece, neighborsOf, outlineBox } from '../cut/cut';
import { drawCut, outlinePath, type CutSvgOptions } from '../cut/svg';
import { rectOfBox, type Point, type Rect } from '../geometry';
import { unseal, type GameState } from './puzzle';

/** A piece as it lies in the picture, in pixels from the picture's top left. */
export interface PieceShape {
  readonly id: number;
  /** SVG path data for the outline, which `Path2D` takes too. */
  readonly path: string;
  /** The point that a view's x and y refer to, and that the piece turns about. */
  readonly center: Point;
  /** Holds the whole outline. */
  readonly bounds: Rect;
  /** The pieces that share an edge with this one. */
  readonly neighbors: readonly number[];
}

/** Every piece's outline, by id. They never change during a game, so ask once. */
export function pieceShapes(state: GameState): PieceShape[] {
  const { cut } = unseal(state).setup;
  return Array.from({ length: cut.count }, (_, id) => ({
    id,
    path: outlinePath(cut, id),
    center: centerOf(cut, id),
    bounds: rectOfBox(outlineBox(cut, id)),
    neighbors: neighborsOf(cut, id),
  }));
}

/** The ids of the pieces on the picture's border. */
export function edgePieces(state: GameState): number[] {
  const { cut } = unseal(state).setup;
  return Array.from({ length: cut.count }, (_, id) => id).filter((id) => isEdgePiece(cut, id));
}

/** The whole cut as an SVG document for printing or laser cutting, with each line drawn once. */
export function cutSvg(state: GameState, options: CutSvgOptions = {}): string {
  return drawCut(unseal(state).setup.cut, options);
}
