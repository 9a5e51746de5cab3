import { describe, expect, test } from 'vitest';
import { nextDeadline, status } from '.';
import { OWLS, Table } from './test/table';

const classic = (options = {}) => new Table({ rules: 'classic', ...options });
const resultFields = (table: Table) =>
  table
    .view()
    .result!.players.flatMap((one) => [one.name, one.message, one.score, one.fooled, one.fooledBy])
    .join('--');

describe('scoring, as recorded from the original server', () => {
  test.each([
    [
      'two victims',
      ['A hoot', 'A wisdom', 'A blink'],
      ['A parliament', 'A hoot', 'A hoot'],
      'Alice--You got it right!.You fooled Bob, Cara.--20--2--0--Bob--You were fooled by Alice.--0--0--1--Cara--You were fooled by Alice.--0--0--1',
    ],
    [
      'equal suggestions',
      ['A hoot', 'A hoot', 'A blink'],
      ['A parliament', 'A blink', 'A hoot'],
      'Alice--You got it right!.You fooled Cara.--15--1--0--Bob--You were fooled by Cara.You fooled Cara.--5--1--1--Cara--You were fooled by Alice, Bob.You fooled Bob.--5--1--1',
    ],
    [
      'authors who pick their equal suggestions',
      ['A hoot', 'A hoot'],
      ['A hoot', 'A hoot'],
      'Alice--You were fooled by Bob.You fooled Bob.--5--1--1--Bob--You were fooled by Alice.You fooled Alice.--5--1--1',
    ],
    [
      'the answer as a suggestion',
      ['A parliament', 'A wisdom', 'A blink'],
      ['A parliament', 'A parliament', 'A wisdom'],
      'Alice--You got it right!.You fooled Bob.--15--1--0--Bob--You got it right!.You fooled Cara.--15--1--0--Cara--You were fooled by Bob.--0--0--1',
    ],
    [
      'picking your own',
      ['A hoot', 'A wisdom'],
      ['A hoot', 'A parliament'],
      'Alice----0--0--0--Bob--You got it right!.--10--0--0',
    ],
    [
      'exact comparison and an unlisted choice',
      ['a parliament', ' A wisdom '],
      ['A wisdom', 'a parliament'],
      'Alice--You fooled Bob.--5--1--0--Bob--You were fooled by Alice.--0--0--1',
    ],
    ['a lone leader', ['A hoot'], ['A parliament'], 'Alice--You got it right!.--10--0--0'],
  ])('%s', (_, suggestions, choices, line) => {
    const players = ['Alice', 'Bob', 'Cara'].slice(0, suggestions.length);
    const table = classic({ players }).suggest(...suggestions);
    expect(table.options().sort()).toEqual([...suggestions, OWLS.answer].sort());
    for (const seat of players.keys()) expect(table.options(seat)).toEqual(table.options());
    expect(resultFields(table.choose(...choices))).toBe(line);
  });

  test('counts go on from lifetime totals', () => {
    const players = [
      { name: 'Alice', totals: { score: 100, fooled: 7, fooledBy: 3 } },
      { name: 'Bob', totals: { score: 40, fooled: 2, fooledBy: 9 } },
    ];
    const table = classic({ players }).suggest('A hoot', 'A wisdom').choose(OWLS.answer, 'A hoot');
    expect(resultFields(table)).toBe(
      'Alice--You got it right!.You fooled Bob.--115--8--3--Bob--You were fooled by Alice.--40--2--10',
    );
  });
});

test('the next round starts at once, the result stays, and there is one round for each card', () => {
  const table = classic({ players: ['Alice'], deck: Array(12).fill(OWLS) });
  for (let round = 1; round <= 12; round++) {
    expect(table.view()).toMatchObject({ round, phase: 'suggesting', endsAt: null });
    expect(table.suggest('x').choose('x').view().result?.round).toBe(round);
  }
  expect(status(table.state)).toBe('over');
  expect(table.refusal({ type: 'tick' })).toBe('game-over');
});

test('a strict suggestion cannot be the answer, or blank', () => {
  const suggest = (text: string) =>
    classic().refusal({ type: 'suggest', seat: 0, text, strict: true });
  expect(['A parliament', ' parliament', ' ', 'A hoot'].map(suggest)).toEqual([
    'is-truth',
    'is-truth',
    'invalid-text',
    undefined,
  ]);
});

describe('a vanished player', () => {
  const vanished = () =>
    classic().play({ type: 'away', seat: 2, at: 1000 }).suggest('A hoot', 'A wisdom');

  test('is waited for, then gets a house lie and an empty choice in every round', () => {
    const table = vanished();
    expect(nextDeadline(table.state)).toBe(16_000);
    expect(table.play({ type: 'tick', at: 15_999 }).view().phase).toBe('suggesting');
    expect(new Set(table.play({ type: 'tick', at: 16_000 }).options()).size).toBe(4);
    expect(resultFields(table.choose(OWLS.answer, OWLS.answer))).toMatch(/--Cara----0--0--0$/);
    expect(table.suggest('A hoot', 'A wisdom').options()).toHaveLength(4);
  });

  test('who is back in time plays on', () => {
    const table = vanished().play({ type: 'back', seat: 2 }, { type: 'tick', at: 99_000 });
    expect(table.suggest(null, null, 'A blink').options()).toContain('A blink');
  });

  test('can join again from the next round, where a stranger cannot', () => {
    const table = vanished();
    expect(table.refusal({ type: 'join', seat: 3, name: 'Dan' })).toBe('game-started');
    table.play({ type: 'join', seat: 2, name: 'Cara' });
    expect(table.options()).toHaveLength(4);
    expect(table.refusal({ type: 'choose', seat: 2, option: 0 })).toBe('not-your-turn');
    table.choose('A wisdom', 'A hoot').suggest('A hoot', 'A wisdom');
    expect(table.view(2)).toMatchObject({ round: 2, phase: 'suggesting', you: { playing: true } });
  });

  test('leaves the game waiting when nobody else is there', () => {
    const table = classic({ players: ['Alice'] });
    table.play({ type: 'away', seat: 0 }, { type: 'tick', at: 99_000 });
    expect(table.view()).toMatchObject({ round: 1, phase: 'suggesting' });
    expect(nextDeadline(table.state)).toBeNull();
  });
});
