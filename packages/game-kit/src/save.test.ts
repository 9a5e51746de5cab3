import { expect, it } from 'vitest';
import { unwrap } from './result';
import { readSave, writeSave } from './save';

const FORMAT = { format: 'example', version: 2, maxLength: 100 };

it('reads what it wrote, also after an editor added a byte order mark', () => {
  const text = `\uFEFF${writeSave(FORMAT, { turn: 3 })}\r\n`;
  expect(unwrap(readSave(FORMAT, text))).toEqual({ format: 'example', version: 2, turn: 3 });
});

it.each([
  [undefined, 'invalid-save'],
  ['{"format":"example"', 'invalid-save'],
  ['null', 'invalid-save'],
  ['{"format":"other","version":1}', 'invalid-save'],
  ['{"format":"example","version":1.5}', 'invalid-save'],
  ['{"format":"example","version":3}', 'newer-save'],
  [' '.repeat(101), 'too-large'],
])('refuses %j as %s', (text, code) => {
  expect(() => unwrap(readSave(FORMAT, text))).toThrow(expect.objectContaining({ code }));
});
