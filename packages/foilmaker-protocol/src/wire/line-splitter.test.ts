import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter } from './line-splitter';

const texts = (results) => results.map((line) => (line.ok ? line.value : line.error.code));

test('any chunking of bytes or of text gives the lines that a whole split gives', () => {
  const unit = fc.constantFrom('\r', '\n', '\r\n', 'a', '--', 'é', '猫', '🦉');
  const cuts = fc.array(fc.nat(60));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), cuts, fc.boolean(), (text, at, asBytes) => {
      const expected = text
        .split(/\r\n|\r|\n/)
        .filter((line, index, all) => line || index < all.length - 1)
        .map((line) => (Buffer.byteLength(line) > 9 ? 'too-large' : line));
      const stream = asBytes ? Buffer.from(text) : text;
      const edges = [0, ...at.toSorted((a, b) => a - b), Infinity];
      const splitter = new LineSplitter({ maxBytes: 9 });
      const lines = edges
        .slice(1)
        .flatMap((end, index) => splitter.push(stream.slice(edges[index], end)));
      expect(texts([...lines, ...splitter.end()])).toEqual(expected);
    }),
    { seed: 9999, numRuns: 2000 },
  );
});

test('an endless line is refused at once, and only once', () => {
  const splitter = new LineSplitter({ maxBytes: 1000 });
  expect(texts(splitter.push('x'.repeat(1001)))).toEqual(['too-large']);
  expect(splitter.push('x'.repeat(100_000))).toEqual([]);
  expect(texts(splitter.push(`x\n${'y'.repeat(1000)}\n`))).toEqual(['y'.repeat(1000)]);
});

test('a line that is not UTF-8 is read as Windows-1252', () => {
  const bytes = Buffer.concat([Buffer.from('Zo\xeb\x92s\r\n', 'latin1'), Buffer.from('Zoë\n')]);
  expect(texts(new LineSplitter().push(bytes))).toEqual(['Zoë’s', 'Zoë']);
});
