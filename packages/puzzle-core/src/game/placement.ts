import { centerOf, outlineBox, type Cut } from '../cut/cut';
import {
  clamp,
  growBox,
  reverseTurns,
  shiftBox,
  turn,
  turnBox,
  union,
  type Box,
  type Point,
  type Size,
} from '../geometry';
import type { Group, Placement, Setup } from './puzzle';

/** Where a point of the picture lies on the table. */
function toTable(cut: Cut, placement: Placement, x: number, y: number): Point {
  const anchor = centerOf(cut, placement.anchor);
  const offset = turn(x - anchor.x, y - anchor.y, placement.turns);
  return { x: placement.x + offset.x, y: placement.y + offset.y };
}

export function toPicture(cut: Cut, placement: Placement, x: number, y: number): Point {
  const anchor = centerOf(cut, placement.anchor);
  const offset = turn(x - placement.x, y - placement.y, reverseTurns(placement.turns));
  return { x: anchor.x + offset.x, y: anchor.y + offset.y };
}

/** Where the picture's top left corner would lie. Groups that fit together agree on it. */
export function originOf(cut: Cut, placement: Placement): Point {
  return toTable(cut, placement, 0, 0);
}

export function positionOf(cut: Cut, placement: Placement, piece: number): Point {
  return toTable(cut, placement, cut.centers[2 * piece]!, cut.centers[2 * piece + 1]!);
}

/** A piece's own place in the frame. */
export function homeOf({ cut, frame }: Setup, piece: number): Placement {
  const { x, y } = centerOf(cut, piece);
  return { anchor: piece, x: frame.x + x, y: frame.y + y, turns: 0 };
}

export function shifted({ anchor, x, y, turns }: Placement, by: Point): Placement {
  return { anchor, x: x + by.x, y: y + by.y, turns };
}

function boxOnTable(cut: Cut, placement: Placement, box: Box): Box {
  const anchor = centerOf(cut, placement.anchor);
  const turned = turnBox(shiftBox(box, -anchor.x, -anchor.y), placement.turns);
  return shiftBox(turned, placement.x, placement.y);
}

export function pieceBounds(cut: Cut, placement: Placement, piece: number): Box {
  return boxOnTable(cut, placement, outlineBox(cut, piece));
}

/** Bounds the centres of the groups' pieces on the table. */
export function centerBounds(cut: Cut, groups: readonly Group[]): Box {
  return groups.map((group) => boxOnTable(cut, group, group.span)).reduce(union);
}

/** Holds the whole of a group, with some room to spare. */
export function groupBounds(cut: Cut, group: Group): Box {
  return group.members.length === 1
    ? pieceBounds(cut, group, group.id)
    : growBox(boxOnTable(cut, group, group.span), cut.reach);
}

/** The part of a shift that keeps `centers` on the table. */
export function limitShift(table: Size, centers: Box, dx: number, dy: number): Point {
  return {
    x: clamp(dx, -centers.left, table.width - centers.right),
    y: clamp(dy, -centers.top, table.height - centers.bottom),
  };
}

/** The nearest placement that has every centre within `span` on the table. */
export function keepOnTable({ cut, table }: Setup, span: Box, placement: Placement): Placement {
  const { anchor, turns } = placement;
  const around = boxOnTable(cut, { anchor, x: 0, y: 0, turns }, span);
  const { x, y } = limitShift(table, around, placement.x, placement.y);
  return { anchor, x, y, turns };
}
