import { createGame, pieceShapes, unwrap } from 'puzzle-core';
import picture from '$lib/games/puzzle/pictures/balloons-thumbnail.webp?inline';

// Cut at build time, so that the home page shows real pieces without loading their code.
export const prerender = true;
export const trailingSlash = 'never';

/** The pieces that lie beside the picture: how far each is moved, and turned. */
const LOOSE: Record<number, [number, number, number]> = {
  3: [95, -8, 14],
  11: [84, 22, -12],
  4: [-98, 26, -16],
};

export function GET(): Response {
  const game = unwrap(createGame({ columns: 4, rows: 3, width: 480, height: 360, seed: 'home' }));
  const pieces = pieceShapes(game).map(({ id, path, center }) => {
    const [x, y, degrees] = LOOSE[id] ?? [0, 0, 0];
    return `<path d="${path}" transform="translate(${x} ${y}) rotate(${degrees} ${center.x} ${center.y})"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-130 -35 740 440">
    <pattern id="picture" width="480" height="360" patternUnits="userSpaceOnUse">
      <image href="${picture}" width="480" height="360"/>
    </pattern>
    <g fill="url(#picture)" stroke="#1c1630" stroke-opacity=".55" stroke-width="2">${pieces.join('')}</g>
  </svg>`;
  return new Response(svg, { headers: { 'content-type': 'image/svg+xml' } });
}
