import { expect, test } from 'vitest';
import { readUserDatabase } from './user-database';

const read = (text) => readUserDatabase(Buffer.from(text));
const account = (name, password, score, fooled, fooledBy) => ({
  name,
  password,
  totals: { score, fooled, fooledBy },
});

test('reads as the original does, and warns of all that it passes over', () => {
  const { value } = read(
    'Alice:alice123:5:1:2\r\nShort:secret:0:0\n\nBob:old:1:1:1\nBob:bob123:20:x:3\nCara:cara123:7:0:0:extra\nDan : secret : 1 : 1 : 1',
  );
  expect(value.accounts).toEqual([
    account('Alice', 'alice123', 5, 1, 2),
    account('Bob', 'bob123', 0, 0, 0),
    account('Cara', 'cara123', 7, 0, 0),
    account('Dan ', ' secret ', 0, 0, 0),
  ]);
  expect(value.warnings).toEqual([
    'Line 2 was skipped: it is not name:password:score:fooled:fooled by.',
    'Line 4 was skipped: line 5 names "Bob" again.',
    'Line 5: a total of "Bob" is not a whole number, so all three are 0.',
    'Line 7: the spaces round the name or password of "Dan " are part of it.',
    'Line 7: a total of "Dan " is not a whole number, so all three are 0.',
  ]);
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le').swap16()],
])('reads %s', (_, encode) => {
  expect(readUserDatabase(encode('Zoë:päss:1:2:3\r\nBob:b:0:0:0\r\n')).value).toEqual({
    accounts: [account('Zoë', 'päss', 1, 2, 3), account('Bob', 'b', 0, 0, 0)],
    warnings: [],
  });
});

test.each([
  ':pw:0:0:0',
  'Ann::0:0:0',
  'An\0n:pw:0:0:0',
  `${'n'.repeat(65)}:pw:0:0:0`,
  'Ann:pw:0:0:',
])('skips %j', (line) => {
  expect(read(`Bob:b:0:0:0\n${line}`).value).toEqual({
    accounts: [account('Bob', 'b', 0, 0, 0)],
    warnings: [expect.stringMatching(/^Line 2 was skipped/)],
  });
});

test('a number that Java cannot hold resets the totals', () => {
  expect(read('A:a:2147483648:1:1\nB:b:-5:+1:2147483647').value.accounts).toEqual([
    account('A', 'a', 0, 0, 0),
    account('B', 'b', -5, 1, 2147483647),
  ]);
});

test('a file of another kind is refused', () => {
  expect(read('A group of owls : A parliament').error.message).toMatch(/holds no user\. Line 1/);
});
