import { boxOfRect, growBox, intersection, rectOfBox, type Box, type Size } from '../../geometry';
import { createBitmap, releaseBitmap, type Context } from '../bitmap';
import type { LoadedPicture } from '../load-picture';

const MOST_PIXELS = 12_000_000;
const LONGEST_SIDE = 8192;
/** What a drawing is rendered at, since it has no pixels of its own. */
const DRAWING_PIXELS = 6_000_000;

/** The picture, cropped to the frame and backed, with halved copies for drawing it small. */
export class Texture {
  private readonly levels: Context[];

  constructor(
    picture: LoadedPicture,
    readonly frame: Size,
    backing: string,
  ) {
    const cover = Math.min(picture.width / frame.width, picture.height / frame.height);
    const scale = Math.min(
      picture.scalable ? Infinity : cover,
      Math.sqrt((picture.scalable ? DRAWING_PIXELS : MOST_PIXELS) / (frame.width * frame.height)),
      LONGEST_SIDE / Math.max(frame.width, frame.height),
    );
    const width = Math.max(1, Math.round(frame.width * scale));
    const height = Math.max(1, Math.round(frame.height * scale));
    const context = createBitmap(width, height);
    context.fillStyle = backing;
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    const zoom = Math.max(width / picture.width, height / picture.height);
    const [fullWidth, fullHeight] = [picture.width * zoom, picture.height * zoom];
    const [x, y] = [(width - fullWidth) / 2, (height - fullHeight) / 2];
    context.drawImage(picture.image, x, y, fullWidth, fullHeight);
    this.levels = [context];
  }

  /** Draws a part of the picture where it belongs, in picture coordinates. */
  draw(context: Context, part: Box, scale: number): void {
    const { frame } = this;
    const source = this.levelFor(frame.width * scale);
    const [perX, perY] = [source.width / frame.width, source.height / frame.height];
    // The extra rim lets smoothing see the neighbouring pixels.
    const rim = 2 / Math.min(perX, scale);
    const whole = boxOfRect({ x: 0, y: 0, width: frame.width, height: frame.height });
    const { x, y, width, height } = rectOfBox(intersection(growBox(part, rim), whole));
    context.drawImage(source, x * perX, y * perY, width * perX, height * perY, x, y, width, height);
  }

  release(): void {
    this.levels.forEach(releaseBitmap);
  }

  /** The smallest copy that is at least this wide. */
  private levelFor(width: number): HTMLCanvasElement {
    for (let level = 0; ; level++) {
      const { canvas } = this.levels[level]!;
      if (canvas.width < 2 * width || canvas.width < 2 || canvas.height < 2) return canvas;
      if (this.levels[level + 1]) continue;
      const half = createBitmap(Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2));
      half.drawImage(canvas, 0, 0, half.canvas.width, half.canvas.height);
      this.levels.push(half);
    }
  }
}
