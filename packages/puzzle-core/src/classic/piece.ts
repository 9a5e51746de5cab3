import { CLASSIC_PIECE, CLASSIC_SNAP } from '../game/classic-board';
import { clamp, type Point, type Rect, type Size } from '../geometry';

/** Something that can be shown and hidden. */
export interface Hideable {
  show(): void;
  hide(): void;
}

/** Something that can carry a coloured outline. */
export interface Highlightable {
  showHighlight(color: string): void;
  hideHighlight(): void;
}

/** A square of 100 × 100 on the classic canvas. */
export abstract class Piece implements Hideable, Highlightable {
  private highlight: string | null = null;

  constructor(
    private readonly id: number,
    protected center: Point,
  ) {}

  /** Whether a point of the canvas counts as being on this piece. */
  abstract contains(x: number, y: number): boolean;
  /** Moves the piece by a distance. */
  abstract move(dx: number, dy: number): void;
  abstract show(): void;
  abstract hide(): void;
  abstract isVisible(): boolean;

  /** From 0, left to right and top to bottom in the picture. */
  getId(): number {
    return this.id;
  }

  getCenter(): Point {
    return { x: this.center.x, y: this.center.y };
  }

  /** The square to draw. */
  getBounds(): Rect {
    const [x, y] = [this.center.x - CLASSIC_PIECE / 2, this.center.y - CLASSIC_PIECE / 2];
    return { x, y, width: CLASSIC_PIECE, height: CLASSIC_PIECE };
  }

  /** Compares ids, so a puzzle piece equals its own place on the board. */
  equals(other: unknown): boolean {
    return other instanceof Piece && other.id === this.id;
  }

  showHighlight(color: string): void {
    this.highlight = color;
  }

  hideHighlight(): void {
    this.highlight = null;
  }

  /** The highlight's colour, if it has one. */
  getHighlight(): string | null {
    return this.highlight;
  }

  protected isWithin(reach: number, x: number, y: number): boolean {
    return Math.abs(x - this.center.x) <= reach && Math.abs(y - this.center.y) <= reach;
  }
}

/** A place on the board. It neither moves nor hides, and contains only its middle 50 × 50. */
export class BoardPiece extends Piece {
  contains(x: number, y: number): boolean {
    return this.isWithin(CLASSIC_SNAP * CLASSIC_PIECE, x, y);
  }

  move(_dx: number, _dy: number): void {}

  show(): void {}

  hide(): void {}

  isVisible(): boolean {
    return true;
  }
}

/** A part of the picture. Its centre never leaves the canvas. */
export class PuzzlePiece extends Piece {
  private visible = true;

  constructor(
    id: number,
    center: Point,
    private readonly canvas: Size = { width: Infinity, height: Infinity },
    /** Tells where the game has locked this piece, if it has. */
    private readonly lockedAt: () => Point | undefined = () => undefined,
  ) {
    super(id, center);
  }

  contains(x: number, y: number): boolean {
    return this.isWithin(CLASSIC_PIECE / 2, x, y);
  }

  /** A locked piece stays in its place. */
  move(dx: number, dy: number): void {
    if (!Number.isFinite(dx) || !Number.isFinite(dy)) {
      throw new RangeError(`A piece moves by finite numbers, not by ${dx} and ${dy}.`);
    }
    this.center = this.lockedAt() ?? {
      x: clamp(this.center.x + dx, 0, this.canvas.width),
      y: clamp(this.center.y + dy, 0, this.canvas.height),
    };
  }

  show(): void {
    this.visible = true;
  }

  /** A hidden piece cannot be grabbed. */
  hide(): void {
    this.visible = false;
  }

  isVisible(): boolean {
    return this.visible;
  }

  isLocked(): boolean {
    return this.lockedAt() !== undefined;
  }
}
