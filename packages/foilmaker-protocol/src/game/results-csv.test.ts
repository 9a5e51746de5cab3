import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatResults } from '.';
import { OWLS, Table } from './test/table';

test('a row for each player, best first, with every lie and choice', () => {
  const table = new Table({ players: ['Zoë "Z", Jr', '猫', 'Cara'], deck: [OWLS] });
  table.suggest('A hoot', 'wisdom', 'rude').play({ type: 'strike', seat: 2 });
  table.play({ type: 'leave', seat: 2 }).choose('wisdom', 'parliament').advanceTo('over');
  const csv = formatResults(table.state);
  expect(csv[0]).toBe('\uFEFF');
  expect(Papa.parse<string[]>(csv.trim()).data.map((cells) => cells.join('|'))).toEqual([
    'Rank|Name|Score|Truths found|Players fooled|Times fooled|Round 1 lie|Round 1 choice (A parliament)|Round 1 points',
    '1|猫|15|1|1|0|wisdom|parliament|15',
    '2|Zoë "Z", Jr|0|0|0|1|A hoot|wisdom|0',
    'left|Cara|0|0|0|0|(struck) rude||0',
  ]);
});

test.each([',', ';', '\t'])('no cell is a formula when the file is split at %j', (delimiter) => {
  const texts = ['=1+1', '+1', '-2+3', '@SUM(A1)', '  =1', 'x;=1', 'x,=1', '",=1', '＝1'];
  const table = new Table({ players: texts, deck: [{ clue: 'x', answer: 'y\t=2' }] });
  const csv = formatResults(table.suggest(...texts).advanceTo('over').state);
  const cells = Papa.parse<string[]>(csv, { delimiter }).data.flat();
  expect(cells.join()).toContain("'=1+1");
  expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
});
