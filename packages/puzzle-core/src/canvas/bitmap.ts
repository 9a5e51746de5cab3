/** iPhones refuse larger canvases. */
export const MAX_CANVAS_PIXELS = 16_000_000;

export type Context = CanvasRenderingContext2D;

export function createBitmap(width: number, height: number): Context {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext('2d')!;
}

/** Safari counts a canvas against its limit until it is collected, unless it is emptied. */
export function releaseBitmap({ canvas }: Context): void {
  canvas.width = canvas.height = 0;
}
