import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chooseMove } from '../bot';
import {
  applyMatchMove,
  createMatch,
  describeEvent,
  loadMatch,
  matchSeedOf,
  matchStatus,
  matchView,
  saveMatch,
  unwrap,
  type MatchEvent,
  type MatchState,
} from '../index';
import { stackedDeck } from '../test/tables';

function finishDeal(match: MatchState, events: MatchEvent[] = []) {
  while (matchStatus(match) === 'playing') {
    const { game } = matchView(match, matchView(match).game.turn);
    const applied = unwrap(applyMatchMove(match, unwrap(chooseMove(game))));
    events.push(...applied.events);
    match = applied.state;
  }
  return match;
}
const deal = (match: MatchState) => unwrap(applyMatchMove(match, { type: 'deal' })).state;

test('scores run on from deal to deal, and the highest total wins', () => {
  const events: MatchEvent[] = [];
  let match = unwrap(createMatch({ seed: 3, deals: 2 }));
  const firstHand = matchView(match, 0).game.hand;
  expect(applyMatchMove(match, { type: 'deal' })).toMatchObject({
    error: { code: 'deal-not-over' },
  });
  match = finishDeal(match, events);
  expect(matchView(match)).toMatchObject({ status: 'between-deals', number: 1, winners: [] });
  expect(matchView(deal(match), 0).game.hand).not.toEqual(firstHand);
  match = finishDeal(deal(match), events);

  const [first, second] = events.flatMap((event) =>
    event.type === 'deal-won' ? [event.result.points] : [],
  );
  const totals = first!.map((points, seat) => points + second![seat]!);
  const best = totals.indexOf(Math.max(...totals));
  expect(matchView(match)).toMatchObject({ status: 'over', totals, winners: [best] });
  expect(describeEvent(events.at(-1)!, [...'ABCD'])).toBe(
    `${'ABCD'[best]} wins the match with ${totals[best]} points.`,
  );
  expect(applyMatchMove(match, { type: 'deal' })).toMatchObject({ error: { code: 'game-over' } });
  expect(unwrap(loadMatch(saveMatch(match)))).toEqual(match);
});

test('the last winner leads without the lowest card, and a bot plays', () => {
  const first = finishDeal(unwrap(createMatch({ seed: 1, rules: { laterDeals: 'winner' } })));
  const winner = matchView(first).game.winner!;
  const deck = stackedDeck(winner === 0 ? ['', '3D'] : ['3D']);
  const second = unwrap(applyMatchMove(first, { type: 'deal', deck })).state;
  const { game } = matchView(second, winner);
  expect(game).toMatchObject({ turn: winner, opening: false });
  expect(game.hand).not.toContain('3D');
  for (const level of ['random', 'greedy', 'normal', 'expert'] as const) {
    expect(
      applyMatchMove(second, unwrap(chooseMove(game, { level, seed: 1, budget: 1000 }))).ok,
    ).toBe(true);
  }
  expect(unwrap(loadMatch(saveMatch(second)))).toEqual(second);
});

test('a dragon in the last deal ends the match as it is dealt', () => {
  const first = finishDeal(unwrap(createMatch({ seed: 1, rules: 'hongKong', deals: 2 })));
  const deck = stackedDeck(['3D 4C 5D 6D 7D 8D 9D TD JD QD KD AD 2D']);
  const { events } = unwrap(applyMatchMove(first, { type: 'deal', deck }));
  expect(events.map((event) => describeEvent(event))).toEqual([
    'Deal 2 begins.',
    'Player 0 is dealt a dragon and wins 156 points.',
    expect.stringContaining('Player 0 wins the match'),
  ]);
});

test('bad options and moves are refused', () => {
  for (const deals of [0, 101, 1.5, '4']) {
    expect(createMatch({ deals } as never)).toMatchObject({ error: { code: 'invalid-options' } });
  }
  expect(applyMatchMove(unwrap(createMatch()), null as never)).toMatchObject({
    error: { code: 'invalid-move' },
  });
});

test('a version 1 save opens, and one with a gap in it does not', () => {
  const text = readFileSync(new URL('../fixtures/match-save-v1.json', import.meta.url), 'utf8');
  const match = unwrap(loadMatch(text));
  expect(matchSeedOf(match)).toBe('fixture');
  expect(matchView(match)).toMatchObject({ number: 2, deals: 3, status: 'playing' });
  expect(matchView(match).totals).toMatchInlineSnapshot(`
    [
      65,
      -55,
      -55,
      45,
    ]
  `);
  const save = JSON.parse(text);
  save.games[0].moves.pop();
  expect(loadMatch(JSON.stringify(save))).toMatchObject({
    error: { message: expect.stringContaining('Deal 1 is unfinished') },
  });
});

test('later deals from a seed never change', () => {
  const second = deal(finishDeal(unwrap(createMatch({ seed: 42 }))));
  expect(matchView(second, 0).game.hand.join(' ')).toMatchInlineSnapshot(
    `"3D 3S 4D 4S 5H 6S 7D 8D 8C JC QC KH AD"`,
  );
});
