import { expect, it } from 'vitest';
import { formatUnicode, parseTiles, parseUnicode, TILES, unwrap } from '../index';

it('follows the order of the Unicode block', () => {
  const block = String.fromCodePoint(...Array.from({ length: 42 }, (_, index) => 0x1f000 + index));
  expect(parseUnicode(block)).toEqual(
    parseTiles('1234765z 123456789m 123456789s 123456789p 12435678f'),
  );
});

it('reads back every face', () => {
  expect(unwrap(parseUnicode(formatUnicode(TILES)))).toEqual(TILES);
});

it('writes the red dragon as text, and reads it as an emoji too', () => {
  expect(formatUnicode(['dragon-red', 'wind-east'])).toBe('\u{1F004}\uFE0E\u{1F000}');
  expect(unwrap(parseUnicode(' \u{1F004}\uFE0F\n'))).toEqual(['dragon-red']);
});

it.each(['\u{1F02A}', '\u{1F02B}', 'a', '\uD83C'])('refuses %j with its position', (character) => {
  expect(parseUnicode(`\u{1F000}${character}`)).toMatchObject({
    error: { code: 'invalid-notation', message: expect.stringContaining('position 2') },
  });
});
