import type { Tile } from 'mahjong-tiles';
import { tileSvg, type ThemeName } from 'mahjong-tiles/svg';

const addresses = new Map<string, string>();

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** For an `<img>`, which the browser draws once however many tiles show it. */
export function tilePicture(tile: Tile, theme: ThemeName): string {
  const key = `${theme} ${tile}`;
  if (!addresses.has(key)) addresses.set(key, svgAddress(tileSvg(tile, { theme, label: '' })));
  return addresses.get(key)!;
}
