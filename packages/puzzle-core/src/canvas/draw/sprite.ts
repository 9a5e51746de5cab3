import {
  growBox,
  intersection,
  overlaps,
  rectOfBox,
  shiftBox,
  type Box,
  type Size,
} from '../../geometry';
import { MAX_CANVAS_PIXELS, releaseBitmap, type Context } from '../bitmap';
import type { Projection } from './brush';
import type { Paint } from './painter';
import { toPixels } from './tile-layer';

/** How much is painted beyond each side of the screen, as a part of its size. */
const SPARE = 0.3;

function holdsBox(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** A canvas above the table that is painted once and then only moved, which costs no drawing. */
export class Sprite {
  private painted: { readonly paint: Paint; readonly scale: number; readonly box: Box } | undefined;

  constructor(readonly context: Context) {}

  /** Shows what `paint` draws within `bounds` of the table. */
  show(paint: Paint, bounds: Box, at: Projection, screen: Size, density: number): void {
    const { scale, x, y } = at;
    const whole = toPixels(bounds, scale);
    const inView = { left: -x, top: -y, right: screen.width - x, bottom: screen.height - y };
    const { canvas } = this.context;
    let { painted } = this;
    if (!overlaps(whole, inView)) return this.hide();

    if (
      painted?.paint !== paint ||
      painted.scale !== scale ||
      !holdsBox(painted.box, intersection(whole, inView))
    ) {
      const room = (Math.sqrt(MAX_CANVAS_PIXELS / (screen.width * screen.height)) - 1) / 2;
      const spare = Math.max(0, Math.min(SPARE, room));
      const around = growBox(
        inView,
        Math.floor(spare * screen.width),
        Math.floor(spare * screen.height),
      );
      const box = intersection(whole, around);
      const { width, height } = rectOfBox(box);
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, {
        width: `${width / density}px`,
        height: `${height / density}px`,
        display: 'block',
      });
      paint(this.context, { scale, x: -box.left, y: -box.top }, shiftBox(box, -box.left, -box.top));
      painted = this.painted = { paint, scale, box };
    }
    const [left, top] = [(x + painted.box.left) / density, (y + painted.box.top) / density];
    canvas.style.transform = `translate(${left}px,${top}px)`;
  }

  hide(): void {
    if (!this.painted) return;
    this.painted = undefined;
    this.context.canvas.style.display = 'none';
    releaseBitmap(this.context);
  }
}
