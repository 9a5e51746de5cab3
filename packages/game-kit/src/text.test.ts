import { describe, expect, it } from 'vitest';
import { unwrap } from './result';
import { contentLines, decodeText } from './text';

const TEXT = 'Straße “5 €”\nsecond line\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['an ArrayBuffer', new TextEncoder().encode(TEXT).buffer],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['text with a mark', `\uFEFF${TEXT}`],
    ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
    ['UTF-16 LE with no mark', utf16(TEXT)],
    ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
    ['Windows-1252', Buffer.from('Stra\xdfe \x935 \x80\x94\nsecond line\n', 'latin1')],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['doubled CR', TEXT.replaceAll('\n', '\r\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
  ])('reads %s', (_, content) => {
    expect(unwrap(decodeText(content, 1000))).toBe(TEXT);
  });

  it('refuses what is too large, or no file', () => {
    expect(decodeText('12345', 4)).toMatchObject({ error: { code: 'too-large' } });
    expect(decodeText(null as never, 4)).toMatchObject({ error: { code: 'invalid-file' } });
  });
});

it('numbers the lines that hold something', () => {
  expect(contentLines('\n a \n\t\nb')).toEqual([
    { number: 2, text: 'a' },
    { number: 4, text: 'b' },
  ]);
});
