import { readFileSync } from 'node:fs';
import { Random, unwrap } from '@parlour/game-kit';
import { describe, expect, it } from 'vitest';
import { createGame } from '../solitaire';
import { parseLayouts } from './index';

// prettier-ignore
const slots = [[0, 0, 0], [2, 0, 0], [4, 0, 0], [7, 1, 0], [0, 2, 0], [1, 0, 1]];
const name = 'Stufen für Zwei';
const EXPECTED = {
  layout: { name, slots, author: 'Parlour' },
  lay: { name, slots },
  map: { name, slots, cover: 'any' },
  mah: { name, slots, author: 'Parlour' },
  pysol: { name: 'Untitled', slots },
  xmahjongg: { name: 'Untitled', slots },
};
const fixture = (extension: string) =>
  readFileSync(new URL(`fixtures/steps.${extension}`, import.meta.url), 'utf8');
const slotsOf = (text: string) => unwrap(parseLayouts(text))[0]!.slots;
const mah = (map: unknown) => JSON.stringify([{ name: 'Test', map }]);
const gnome = (shapes: string) => `<mahjongg>\n<map name="Test">\n${shapes}\n</map></mahjongg>`;

describe.each(Object.entries(EXPECTED))('a .%s file', (extension, layout) => {
  const text = fixture(extension);

  it.each([
    ['as text', text],
    ['with a mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(text, 'latin1')],
    ['with blank lines and stray spaces', `\n  ${text.replaceAll('\n', ' \t\n\n ')}`],
    ['with no final newline', text.trimEnd()],
    ['with a DOS end mark', `${text}\x1a`],
  ])('is read %s', (_, content) => {
    expect(unwrap(parseLayouts(content))).toEqual([layout]);
  });

  it('gives a refusal or a sound layout however it is damaged', () => {
    const random = Random.fromSeed(extension);
    for (let round = 0; round < 400; round++) {
      const at = random.int(Math.min(text.length, 400));
      const scrap = random.pick([
        '',
        '1',
        '-',
        '9999',
        '"',
        '<',
        '[',
        '\n',
        '.5',
        'null',
        '\0',
        'Z',
      ]);
      const result = parseLayouts(text.slice(0, at) + scrap + text.slice(at + random.int(4)));
      if (!result.ok) continue;
      const game = createGame({ layout: result.value[0]!, deal: 'random' });
      expect(game.ok || game.error.code === 'odd-tile-count').toBe(true);
    }
  });
});

it.each(['layout', 'lay', 'map', 'mah'])('refuses a .%s file cut short anywhere', (extension) => {
  const text = fixture(extension).trimEnd();
  for (let length = 0; length < text.length; length++) {
    expect(parseLayouts(text.slice(0, length))).toMatchObject({ error: { code: 'invalid-file' } });
  }
});

describe('quirks', () => {
  it('KMahjongg: a header without its k, a wrong corner digit, and the fixed grid of v1.0', () => {
    expect(slotsOf(fixture('layout').slice(1).replace('434343', '434243'))).toEqual(slots);
    const rows = Array(80)
      .fill('.'.repeat(32))
      .with(65, `...1${'.'.repeat(28)}`);
    expect(slotsOf(`kmahjongg-layout-v1.0\n${rows.join('\n')}`)).toEqual([[3, 1, 4]]);
  });

  it('Kyodai: no title, and a tile in the last cell', () => {
    expect(unwrap(parseLayouts(`Kyodai 3.0\n\n${'0'.repeat(3399)}1`, { name: 'Corner' }))).toEqual([
      { name: 'Corner', slots: [[33, 19, 4]] },
    ]);
  });

  it('GNOME: a declaration, entities, and several maps and roots', () => {
    const map = (title: string) => `<mahjongg><map name="${title}"><tile/></map></mahjongg>`;
    const layouts = unwrap(parseLayouts(`<?xml version="1.0"?>${map('A &amp; B')}${map('C')}`));
    expect(layouts.map((layout) => layout.name)).toEqual(['A & B', 'C']);
  });

  it('ffalt/mah: nesting tells two tiles from a run', () => {
    const columns = (cells: unknown) => slotsOf(mah([[0, [[0, cells]]]])).map(([x]) => x);
    expect(columns([8, 3])).toEqual([3, 8]);
    expect(columns([[8, 3]])).toEqual([8, 10, 12]);
  });

  it('PySol: joined literals, capitals and stacks', () => {
    // prettier-ignore
    expect(slotsOf('"0bA" \\\n  "aCab"')).toEqual([[26, 0, 0], [26, 0, 1], [0, 1, 4]]);
  });
});

it.each([
  ['', 'invalid-file', /empty/],
  ['name,x,y', 'invalid-file', /not a KMahjongg.*"name,x,y"/],
  ['<html></html>', 'invalid-file', /no layout/],
  ['kmahjongg-layout-v2.0', 'invalid-file', /^Line 1: .*"v2.0"/],
  [fixture('layout').replace('12.....43', '12....43'), 'invalid-file', /^Line 10: .*72 cells.*71/],
  ['kmahjongg-layout-v1.1\nw99999999\nh99999999\nd9999\n1', 'invalid-file', /^Line 5/],
  [fixture('lay').replace('10101', '1x101'), 'invalid-file', /^Line 3: .*"x"/],
  [gnome('<tile x="0.3"/>'), 'invalid-file', /^Line 3: x .*"0.3"/],
  [gnome('<tile z="-1"/>'), 'invalid-file', /^Line 3: .*layer/],
  [gnome('<tile/>\n<tile x="0.5"/>'), 'overlapping-slots', /^Line 4: .*\(0, 0\) and \(1, 0\)/],
  [gnome('<block right="999999999" bottom="999999999"/>'), 'too-large', /^Line 3: .*1,000/],
  [gnome('<block left="1" bottom="99999999999999999999"/>'), 'invalid-file', /no layout/],
  [mah([[0, [[0, [[0, 1e15]]]]]]), 'too-large', /^Board 1 \("Test"\): .*1,000/],
  [mah([[0, [[0, [4, 3]]]]]), 'overlapping-slots', /overlap on layer 0/],
  [mah([[0, [['0', 4]]]]), 'invalid-file', /whole numbers/],
  [JSON.stringify(Array(501).fill({ map: [[0, [[0, [[0, 1000]]]]]] })), 'too-large', /500,000/],
  ['{"mah":"2.0","boards":[]}', 'invalid-file', /"2.0"/],
  ['{\n"boards": [],,\n}', 'invalid-file', /^Line 2: .*JSON/],
  ['0aaaac', 'invalid-file', /cut short/],
  ['0 0 0\n2 0', 'invalid-file', /^Line 2: .*"2 0"/],
  [`0 0 0\n#${' '.repeat(4 * 1024 * 1024)}`, 'too-large', /limit/],
])('refuses bad file %#, and names the cause', (text, code, message) => {
  expect(parseLayouts(text)).toMatchObject({
    error: { code, message: expect.stringMatching(message) },
  });
});

it('reads an odd layout, and one of exactly 1,000 slots', () => {
  for (const count of [151, 1000])
    expect(slotsOf(mah([[0, [[0, [[0, count]]]]]]))).toHaveLength(count);
});
