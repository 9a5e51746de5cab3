import { eachSlot } from '../../game/slots';
import { growBox, intersection, overlaps, shiftBox, union, type Box } from '../../geometry';
import { createBitmap, releaseBitmap, type Context } from '../bitmap';
import type { Projection } from './brush';
import type { Painter } from './painter';

const TILE = 256;

export interface Tile {
  /** In the layer's pixels. */
  readonly box: Box;
  /** Missing until it is first painted. */
  bitmap?: Context;
  /** The part that is out of date. */
  stale?: Box;
}

/** Scales a box of the table and rounds it outwards to whole pixels. */
export function toPixels({ left, top, right, bottom }: Box, scale: number): Box {
  return {
    left: Math.floor(left * scale),
    top: Math.floor(top * scale),
    right: Math.ceil(right * scale),
    bottom: Math.ceil(bottom * scale),
  };
}

/**
 * The table at one scale, as the tiles of a map: panning reuses them, a move repaints only what it
 * touched, and memory depends on the screen's size, never on the number of pieces.
 */
export class TileLayer {
  private readonly tiles = new Map<string, Tile>();

  constructor(readonly scale: number) {}

  /** Keeps the tiles for a part of the table and the ring around them; returns those to paint. */
  cover(area: Box): Tile[] {
    const pixels = toPixels(area, this.scale);
    const kept = growBox(pixels, TILE);
    for (const [key, tile] of this.tiles) {
      if (overlaps(tile.box, kept)) continue;
      if (tile.bitmap) releaseBitmap(tile.bitmap);
      this.tiles.delete(key);
    }

    const waiting: Tile[] = [];
    eachSlot(toPixels(pixels, 1 / TILE), (column, row) => {
      const key = `${column},${row}`;
      let tile = this.tiles.get(key);
      if (!tile) {
        const [left, top] = [column * TILE, row * TILE];
        const box = { left, top, right: left + TILE, bottom: top + TILE };
        this.tiles.set(key, (tile = { box, stale: box }));
      }
      if (tile.stale) waiting.push(tile);
    });
    return waiting;
  }

  invalidate(damage: readonly Box[] | 'all', painter: Painter): void {
    if (damage === 'all') {
      for (const tile of this.tiles.values()) tile.stale = tile.box;
      return;
    }
    for (const box of damage) {
      const pixels = toPixels(painter.withOverhang(box, this.scale), this.scale);
      for (const tile of this.tiles.values()) {
        if (!overlaps(tile.box, pixels)) continue;
        const part = intersection(tile.box, pixels);
        tile.stale = tile.stale ? union(tile.stale, part) : part;
      }
    }
  }

  paint(tile: Tile, painter: Painter): void {
    const [x, y] = [-tile.box.left, -tile.box.top];
    tile.bitmap ??= createBitmap(TILE, TILE);
    painter.table(tile.bitmap, { scale: this.scale, x, y }, shiftBox(tile.stale!, x, y));
    tile.stale = undefined;
  }

  /** Replaces the screen's pixels under one tile, stretching it if the scales differ. */
  show({ bitmap, box }: Tile, screen: Context, { scale, x, y }: Projection): void {
    if (!bitmap) return;
    const stretch = (pixel: number): number => Math.round((pixel * scale) / this.scale);
    const [left, top] = [stretch(box.left), stretch(box.top)];
    const [width, height] = [stretch(box.right) - left, stretch(box.bottom) - top];
    screen.clearRect(x + left, y + top, width, height);
    screen.drawImage(bitmap.canvas, x + left, y + top, width, height);
  }

  showAll(screen: Context, projection: Projection): void {
    for (const tile of this.tiles.values()) this.show(tile, screen, projection);
  }

  release(): void {
    for (const { bitmap } of this.tiles.values()) if (bitmap) releaseBitmap(bitmap);
    this.tiles.clear();
  }
}
