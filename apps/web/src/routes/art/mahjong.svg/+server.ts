import { unwrap } from 'mahjong-tiles';
import { boardSvg } from 'mahjong-tiles/svg';

// Drawn at build time, so that the home page shows real tiles without loading their code.
export const prerender = true;
export const trailingSlash = 'never';

export function GET(): Response {
  const svg = boardSvg({
    slots: [
      [0, 1, 0],
      [2, 0, 0],
      [4, 0, 0],
      [6, 0, 0],
      [2, 2, 0],
      [4, 2, 0],
      [6, 2, 0],
      [8, 1, 0],
      [4, 1, 1],
    ],
    tiles: [
      'flower-plum',
      'circle-5',
      'wind-east',
      'dragon-red',
      'character-3',
      'bamboo-8',
      'circle-1',
      'season-fall',
      'bamboo-1',
    ],
  });
  return new Response(unwrap(svg), { headers: { 'content-type': 'image/svg+xml' } });
}
