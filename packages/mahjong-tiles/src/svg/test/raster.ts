import { Resvg } from '@resvg/resvg-js';

/** Inks that a pixel tells apart at a glance. */
export const PURE_INKS = {
  face: '#ffffff',
  back: '#ffffff',
  red: '#ff0000',
  green: '#00ff00',
  blue: '#0000ff',
  black: '#000000',
};
const LETTERS: Record<string, string> = {
  ff0000: 'R',
  '00ff00': 'G',
  '0000ff': 'B',
  '000000': 'K',
  ffffff: '.',
};

/** Draws with an independent renderer that has no fonts and refuses malformed XML. */
export function raster(svg: string, zoom = 1) {
  const { width, height, pixels } = new Resvg(svg, {
    fitTo: { mode: 'zoom', value: zoom },
    font: { loadSystemFonts: false },
  }).render();
  const offset = (x: number, y: number) =>
    4 * (Math.floor(y * zoom) * width + Math.floor(x * zoom));
  const rgba = (x: number, y: number) => [...pixels.subarray(offset(x, y), offset(x, y) + 4)];

  /** R, G, B or K for a pure ink, a dot for the bare face and ? for anything else. */
  const ink = (x: number, y: number) =>
    rgba(x, y)[3] === 0
      ? '.'
      : (LETTERS[pixels.toString('hex', offset(x, y), offset(x, y) + 3)] ?? '?');

  const inksIn = (left: number, top: number, right: number, bottom: number) => {
    const found = new Set<string>();
    for (let y = top; y < bottom; y += 1 / zoom) {
      for (let x = left; x < right; x += 1 / zoom) found.add(ink(x, y));
    }
    return [...found]
      .filter((letter) => /\w/.test(letter))
      .sort()
      .join('');
  };

  /** The connected patches of one pure ink, from the top left. */
  const patches = () => {
    const seen = new Set<number>();
    const found = [];
    for (let start = 0; start < width * height; start++) {
      const at = (index: number) => ink((index % width) / zoom, Math.floor(index / width) / zoom);
      if (seen.has(start) || !/\w/.test(at(start))) continue;
      const patch = new Set([start]);
      for (const index of patch) {
        seen.add(index);
        for (const next of [index - 1, index + 1, index - width, index + width]) {
          if (at(next) === at(start)) patch.add(next);
        }
      }
      const span = (values: number[]) =>
        [Math.min(...values) / zoom, Math.max(...values) / zoom] as const;
      const [left, right] = span([...patch].map((index) => index % width));
      const [top, bottom] = span([...patch].map((index) => Math.floor(index / width)));
      found.push({
        ink: at(start),
        x: (left + right) / 2,
        y: (top + bottom) / 2,
        width: right - left,
        height: bottom - top,
      });
    }
    return found;
  };

  return { width, height, pixels, rgba, ink, inksIn, patches };
}

export function idsIn(svg: string) {
  return [...svg.matchAll(/ id="([^"]+)"/g)].map((match) => match[1]!);
}

export function referencesIn(svg: string) {
  return [...svg.matchAll(/(?:url\(|href=")([^")]+)/g)].map((match) => match[1]!);
}
