import { expect, test } from 'vitest';
import { applyMove, createGame, DECK, replay, RULES, saveGame, unwrap, view } from '../index';
import { after, manyRules, moveOf, randomGame, tableWith } from '../test/tables';

test('changing what is hidden from a seat leaves its view and the events the same', () => {
  const [one, other] = [DECK, DECK.with(20, DECK[50]!).with(50, DECK[20]!)].map((deck) => {
    const state = after(unwrap(createGame({ deck })), '3D', '7D');
    const { state: next, events } = unwrap(applyMove(state, moveOf(state, 'pass')));
    return { seen: [view(next, 0), view(next), events], hidden: view(next, 1).hand };
  });
  expect(one!.hidden).not.toEqual(other!.hidden);
  expect(one!.seen).toEqual(other!.seen);
});

test('nothing done to a view, a move or a copy reaches the state', () => {
  const move = moveOf(tableWith('classic'), '3D 3C');
  const { state } = unwrap(applyMove(tableWith('classic'), move));
  const before = saveGame(state);
  const vandalise = (value: unknown) => {
    if (typeof value !== 'object' || !value) return;
    for (const [key, inner] of Object.entries(value)) {
      vandalise(inner);
      Reflect.set(value, key, 'changed');
    }
  };
  const seen = structuredClone(view(state, 1));
  vandalise([move, view(state, 1)]);
  expect([saveGame(state), view(state, 1)]).toEqual([before, seen]);
  expect(view(after(structuredClone(state), 'pass'))).toEqual(view(after(state, 'pass')));
});

test('a view names its rules in their shortest form', () => {
  expect(view(tableWith({ ...RULES.taiwan })).rules).toBe('taiwan');
  expect(view(tableWith({ ...RULES.taiwan, triples: true })).rules).toEqual({
    preset: 'taiwan',
    triples: true,
  });
});

test('there is no view for a seat that does not exist', () => {
  expect(() => view(tableWith('classic'), 4)).toThrow('A seat is from 0 to 3, not 4.');
});

test.each(manyRules(6))('%s: a replay shows what every seat held at each move', (_, rules) => {
  const states = randomGame(rules, 5);
  expect(replay(view(states[0]!))).toMatchObject({ error: { code: 'deal-not-over' } });
  const steps = unwrap(replay(view(states.at(-1)!))).slice(-states.length);
  expect(steps.map((step) => step.hands)).toEqual(
    states.map((state) => view(state).counts.map((_, seat) => view(state, seat).hand)),
  );
  expect(steps.at(-1)!.view).toEqual(view(states.at(-1)!));
});

test('a replay refuses a view that no deal could give', () => {
  const seen = view(randomGame('classic', 5).at(-1)!);
  const damaged = [
    null,
    { ...seen, rules: 'poker' },
    { ...seen, history: [null] },
    { ...seen, history: seen.history.toReversed() },
    { ...seen, result: { ...seen.result, hands: [] } },
  ];
  for (const bad of damaged) expect(replay(bad).error.code).toBe('invalid-view');
});
