/** A position, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, given by its top left corner and its size. */
export interface Rect extends Point, Size {}

/** A rectangle by its four sides, the handier form for unions and overlaps. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Clockwise quarter turns, from 0 to 3. */
export type Turns = number;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Turns a vector about the origin. Quarter turns need no trigonometry, so they are exact. */
export function turn(x: number, y: number, turns: Turns): Point {
  if (turns === 0) return { x, y };
  if (turns === 1) return { x: -y, y: x };
  return turns === 2 ? { x: -x, y: -y } : { x: y, y: -x };
}

export function reverseTurns(turns: Turns): Turns {
  return (4 - turns) & 3;
}

export function boxOfRect({ x, y, width, height }: Rect): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function rectOfBox({ left, top, right, bottom }: Box): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function boxBetween(a: Point, b: Point): Box {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function turnBox(box: Box, turns: Turns): Box {
  return turns === 0
    ? box
    : boxBetween(turn(box.left, box.top, turns), turn(box.right, box.bottom, turns));
}

export function shiftBox({ left, top, right, bottom }: Box, dx: number, dy: number): Box {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

export function growBox({ left, top, right, bottom }: Box, dx: number, dy = dx): Box {
  return { left: left - dx, top: top - dy, right: right + dx, bottom: bottom + dy };
}

export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Only meaningful for boxes that overlap. */
export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function holdsPoint(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
