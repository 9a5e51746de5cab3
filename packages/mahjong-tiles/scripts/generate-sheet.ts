// Draws the picture at the top of the README.
import { writeFileSync } from 'node:fs';
import { TILES } from '../src/index';
import { tileSvg } from '../src/svg/index';

const COLUMNS = 15;
const [STEP_X, STEP_Y, MARGIN] = [70, 92, 22];

const tiles = [
  ...[...TILES.slice(0, 9), ...TILES.slice(27, 33)].map((tile) => tileSvg(tile)),
  ...[...TILES.slice(9, 18), ...TILES.slice(33, 38)].map((tile) => tileSvg(tile)),
  tileSvg('circle-5', { red: true }),
  ...[...TILES.slice(18, 27), ...TILES.slice(38)].map((tile) => tileSvg(tile)),
  tileSvg('dragon-green', { theme: 'ebony' }),
  tileSvg('back'),
];
const placed = tiles.map((svg, index) => {
  const x = MARGIN + (index % COLUMNS) * STEP_X;
  const y = MARGIN + Math.floor(index / COLUMNS) * STEP_Y;
  return `<g transform="translate(${x} ${y})">${svg}</g>`;
});
const [width, height] = [2 * MARGIN + COLUMNS * STEP_X - 4, 2 * MARGIN + 3 * STEP_Y - 6];

writeFileSync(
  new URL('../docs/tiles.generated.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<rect width="${width}" height="${height}" rx="16" fill="#17342d"/>
${placed.join('\n')}
</svg>
`,
);
