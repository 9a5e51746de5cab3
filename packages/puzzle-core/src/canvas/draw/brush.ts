import { outlineBox, type Cut } from '../../cut/cut';
import { traceOutline } from '../../cut/outline';
import { originOf, toPicture } from '../../game/placement';
import type { Group } from '../../game/puzzle';
import { boxBetween, overlaps, turn, union, type Box, type Point } from '../../geometry';
import type { Context } from '../bitmap';
import type { Scene } from '../scene';
import type { Texture } from './texture';

/** How the table maps onto a bitmap: x and y are the bitmap's pixel for the table's corner. */
export interface Projection extends Point {
  /** Bitmap pixels per picture pixel. */
  readonly scale: number;
}

/** One job of drawing. */
export interface Brush extends Projection {
  readonly context: Context;
  /** Bitmap pixels per CSS pixel. */
  readonly density: number;
  /** Pieces outside this part of the table cannot show. */
  readonly area: Box;
  readonly scene: Scene;
  readonly texture: Texture;
}

/** The look of a puzzle. */
export interface Skin {
  under(brush: Brush): void;
  group(brush: Brush, group: Group): void;
  over?(brush: Brush): void;
}

/** How far shadows and outlines reach beyond a piece, in picture pixels. */
export function overhang({ pieceSize }: Cut, scale: number, density: number): number {
  return 0.1 * pieceSize + (10 * density) / scale;
}

export function useTableSpace({ context, scale, x, y }: Brush): void {
  context.setTransform(scale, 0, 0, scale, x, y);
}

/** Draws in picture coordinates where a group lies, nudged down and right by bitmap pixels. */
export function useGroupSpace(brush: Brush, group: Group, nudgeX = 0, nudgeY = nudgeX): void {
  const { context, scale, scene } = brush;
  const origin = originOf(scene.puzzle.setup.cut, group);
  const axis = turn(scale, 0, group.turns);
  const [x, y] = [brush.x + origin.x * scale + nudgeX, brush.y + origin.y * scale + nudgeY];
  context.setTransform(axis.x, axis.y, -axis.y, axis.x, x, y);
}

/** The width is in bitmap pixels. */
export function stroke(brush: Brush, path: Path2D, color: string, width: number): void {
  brush.context.strokeStyle = color;
  brush.context.lineWidth = width / brush.scale;
  brush.context.stroke(path);
}

export function piecePath(cut: Cut, piece: number): Path2D {
  const path = new Path2D();
  traceOutline(cut, piece, path);
  return path;
}

/** The members of a group that can show in the brush's area. */
export function membersInArea({ area, scene }: Brush, group: Group): readonly number[] {
  if (group.members.length === 1) return group.members;
  const { cut } = scene.puzzle.setup;
  const inPicture = boxBetween(
    toPicture(cut, group, area.left, area.top),
    toPicture(cut, group, area.right, area.bottom),
  );
  return group.members.filter((piece) => overlaps(outlineBox(cut, piece), inPicture));
}

/** Fills the clipped area with the part of the picture that these pieces cover. */
export function drawPicture(brush: Brush, members: readonly number[]): void {
  const { cut } = brush.scene.puzzle.setup;
  const part = members.map((piece) => outlineBox(cut, piece)).reduce(union);
  brush.texture.draw(brush.context, part, brush.scale);
}

/** A dark and light ring, which shows on any picture without relying on a colour. */
export function drawCursor(brush: Brush, group: Group): void {
  const { cursor, puzzle } = brush.scene;
  if (cursor === undefined || !group.members.includes(cursor)) return;
  const path = piecePath(puzzle.setup.cut, cursor);
  useGroupSpace(brush, group);
  stroke(brush, path, '#000', 7 * brush.density);
  stroke(brush, path, '#fff', 3 * brush.density);
}
