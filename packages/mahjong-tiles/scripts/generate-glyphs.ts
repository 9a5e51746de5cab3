// Turns the font's outlines into path data, so that a tile needs no font, and copies its notice.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openSync, type Font, type Glyph } from 'fontkit';

const FONT_PACKAGE = '@fontsource/yuji-syuku';
const SUBSETS = {
  japanese: '一二三四五六七八九萬東南西北中發梅蘭菊竹春夏秋冬',
  latin: '123456789NEWSCF',
};
/** Fine enough for a tile that fills a screen, and most steps fit in one or two digits. */
const EM = 500;
const COMMANDS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q', bezierCurveTo: 'c' };

const { resolve } = createRequire(import.meta.url);

/** Relative path data, with y downward and the middle of the ink at the origin. */
function outline({ path, bbox }: Glyph, unitsPerEm: number): string {
  const middle = [(bbox.minX + bbox.maxX) / 2, (bbox.minY + bbox.maxY) / 2];
  const scale = [EM / unitsPerEm, -EM / unitsPerEm];
  let pen = [0, 0];
  let start = pen;
  let data = '';
  for (const { command, args } of path.commands) {
    if (command === 'closePath') {
      data += 'z';
      pen = start;
      continue;
    }
    const points = args.map((value, at) => Math.round((value - middle[at % 2]!) * scale[at % 2]!));
    data += COMMANDS[command] + points.map((value, at) => value - pen[at % 2]!).join(' ');
    pen = points.slice(-2);
    if (command === 'moveTo') start = pen;
  }
  return data.replaceAll(' -', '-');
}

const entries = Object.entries(SUBSETS).flatMap(([subset, characters]) => {
  const font = openSync(
    resolve(`${FONT_PACKAGE}/files/yuji-syuku-${subset}-400-normal.woff2`),
  ) as Font;
  return [...characters].map((character) => {
    const codePoint = character.codePointAt(0)!;
    if (!font.hasGlyphForCodePoint(codePoint)) throw new Error(`The font has no ${character}.`);
    return `  '${character}': '${outline(font.glyphForCodePoint(codePoint), font.unitsPerEm)}',`;
  });
});

const licence = readFileSync(resolve(`${FONT_PACKAGE}/LICENSE`), 'utf8');

writeFileSync(
  new URL('../src/svg/faces/glyphs.generated.ts', import.meta.url),
  `// Written by scripts/generate-glyphs.ts.
/*! Glyph outlines from Yuji Syuku, © The Yuji Project Authors, SIL Open Font License 1.1. See NOTICE. */

export const GLYPH_EM = ${EM};

export const GLYPHS = {
${entries.join('\n')}
};
`,
);
writeFileSync(
  new URL('../NOTICE', import.meta.url),
  `The Han characters, digits and letters on the tiles are outlines from the font Yuji Syuku,
taken from the package ${FONT_PACKAGE}. Its licence follows. The rest of
mahjong-tiles, with all other drawing, is under the MIT licence in LICENSE.

${licence}`,
);
