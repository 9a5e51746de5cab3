// Redraws docs/cuts.svg, the README's picture of the six cuts. Build the package first.
import { writeFileSync } from 'node:fs';
import { chooseGrid, createGame, CUTS, pieceShapes, unwrap } from 'puzzle-core';

const PANEL = { width: 280, height: 190 };
const GAP = 16;
const PER_ROW = 3;

const panels = CUTS.map((cut, index) => {
  const grid = unwrap(chooseGrid({ ...PANEL, pieces: 24, cut }));
  const shapes = pieceShapes(unwrap(createGame({ ...PANEL, ...grid, cut, seed: 3 })));
  const paths = shapes.map(({ id, path }) => {
    const fill = `hsl(${index * 57 + ((id * 7) % 5) * 7},55%,${58 + ((id * 5) % 7) * 4}%)`;
    return `<path fill="${fill}" d="${path.replace(/(\.\d)\d+/g, '$1')}"/>`;
  });
  const x = 1 + (index % PER_ROW) * (PANEL.width + GAP);
  const y = 1 + Math.floor(index / PER_ROW) * (PANEL.height + GAP);
  return `<g transform="translate(${x} ${y})">${paths.join('')}</g>`;
});

const width = PER_ROW * (PANEL.width + GAP) - GAP + 2;
const height = Math.ceil(CUTS.length / PER_ROW) * (PANEL.height + GAP) - GAP + 2;
writeFileSync(
  new URL('../docs/cuts.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke="#2b2620" stroke-linejoin="round">\n${panels.join('\n')}\n</svg>\n`,
);
