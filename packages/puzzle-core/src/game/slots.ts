import { centerOf, outlineBox, type Cut } from '../cut/cut';
import { middleOf, turn, type Box, type Point, type Size, type Turns } from '../geometry';
import type { Placement } from './puzzle';

/** The least room between two pieces laid out in slots, in piece sizes. */
export const GAP = 0.06;

/** The size of a slot that any piece fits into, whichever way it may be turned. */
export function slotSize({ boxes, pieceSize }: Cut, rotation: boolean): Size {
  let [width, height] = [0, 0];
  for (let at = 0; at < boxes.length; at += 4) {
    width = Math.max(width, boxes[at + 2]! - boxes[at]!);
    height = Math.max(height, boxes[at + 3]! - boxes[at + 1]!);
  }
  if (rotation) width = height = Math.max(width, height);
  return { width: width + GAP * pieceSize, height: height + GAP * pieceSize };
}

/** The columns and rows of slots that the frame takes up, with a little room around it. */
export function frameSlots(cut: Cut, slot: Size): Size {
  const room = 4 * GAP * cut.pieceSize;
  return {
    width: Math.ceil((cut.width + room) / slot.width),
    height: Math.ceil((cut.height + room) / slot.height),
  };
}

/** Calls `visit` for every slot in a block. Blocks count slots, and exclude right and bottom. */
export function eachSlot(block: Box, visit: (column: number, row: number) => void): void {
  for (let row = block.top; row < block.bottom; row++) {
    for (let column = block.left; column < block.right; column++) visit(column, row);
  }
}

/** The two strips, on opposite sides, that bring a block nearest to the given proportions. */
export function nextStrips(block: Box, slot: Size, aspect: number): [Box, Box] {
  const { left, top, right, bottom } = block;
  const widen = (right - left + 1) * slot.width <= aspect * (bottom - top + 1) * slot.height;
  return widen
    ? [
        { left: left - 1, top, right: left, bottom },
        { left: right, top, right: right + 1, bottom },
      ]
    : [
        { left, top: top - 1, right, bottom: top },
        { left, top: bottom, right, bottom: bottom + 1 },
      ];
}

/** Places a piece with the middle of its outline, tabs included, at a point. */
export function centeredAt(cut: Cut, piece: number, turns: Turns, at: Point): Placement {
  const middle = middleOf(outlineBox(cut, piece));
  const center = centerOf(cut, piece);
  const offset = turn(center.x - middle.x, center.y - middle.y, turns);
  return { anchor: piece, x: at.x + offset.x, y: at.y + offset.y, turns };
}
