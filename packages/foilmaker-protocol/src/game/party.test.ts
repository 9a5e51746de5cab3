import { describe, expect, test } from 'vitest';
import { nextDeadline } from '.';
import { names, OWLS, Table } from './test/table';

const lies = (count: number) => names(count).map((_, n) => `lie ${n}`);

describe('options', () => {
  test('the truth is refused as a lie, and the player can try again', () => {
    const table = new Table();
    expect(table.refusal({ type: 'suggest', seat: 0, text: 'the PARLAMENT!' })).toBe('is-truth');
    expect(table.suggest('hoot').view(0).you?.lie).toBe('hoot');
  });

  test('share one style, and leave out your own lie', () => {
    const table = new Table({ players: names(4) }).suggest(
      'A Hoot!',
      'WISDOM',
      ' the blink',
      'Nest.',
    );
    expect(table.options().sort()).toEqual(['blink', 'hoot', 'nest', 'parliament', 'wisdom']);
    expect(table.options(0).sort()).toEqual(['blink', 'nest', 'parliament', 'wisdom']);
    const own = table.view().options.find(({ text }) => text === 'hoot')!;
    expect(table.refusal({ type: 'choose', seat: 0, option: own.id })).toBe('unknown-option');
    expect(table.refusal({ type: 'choose', seat: 0, text: 'hoot' })).toBe('unknown-option');
  });

  test('equal lies merge, and their authors share the points', () => {
    const table = new Table({ players: names(4) }).suggest('a hoot', 'HOOT!', 'blink', 'nest');
    expect(table.options().filter((text) => text === 'hoot')).toHaveLength(1);
    expect([...table.options(0), ...table.options(1)]).not.toContain('hoot');
    table.choose('parliament', 'blink', 'hoot', 'hoot').advanceTo('standings');
    expect(table.scores()).toEqual([15, 5, 5, 0]);
    expect(table.view().players.map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
  });

  test('a small game gets decoys from cards that will not be played', () => {
    const spare = ['alpha', 'bravo', 'charlie'].map((answer) => ({ clue: answer, answer }));
    const deck = [OWLS, { ...OWLS, answer: 'A stare' }, { clue: 'x', answer: 'later' }, ...spare];
    const table = new Table({ players: names(2), deck, shuffle: false, rounds: 3 });
    table.suggest('hoot', 'Alpha');
    expect(table.options().sort()).toEqual(['alpha', 'bravo', 'charlie', 'hoot', 'parliament']);
    expect(table.choose('bravo', 'parliament').advanceTo('standings').scores()).toEqual([0, 10]);
  });

  test('the house has a different lie for everyone, even with one card', () => {
    const table = new Table({ players: names(60), deck: [OWLS] });
    for (let seat = 0; seat < 60; seat++) table.play({ type: 'lie-for-me', seat });
    expect(new Set(table.options()).size).toBe(61);
  });

  test('the truth is as likely in any place', () => {
    const places = [0, 0, 0, 0];
    for (let seed = 0; seed < 400; seed++) {
      places[
        new Table({ seed })
          .suggest(...lies(3))
          .options(0)
          .indexOf('parliament')
      ]++;
    }
    expect(Math.min(...places)).toBeGreaterThan(70);
  });

  test('twelve players each see every other lie', () => {
    expect(new Table({ players: names(12) }).suggest(...lies(12)).options(0)).toHaveLength(12);
  });

  test.each([13, 14, 29, 60])(
    '%i players see seven lies each, all about equally often',
    (count) => {
      for (let seed = 0; seed < 5; seed++) {
        const table = new Table({ players: names(count), seed }).suggest(...lies(count));
        const ballots = names(count).map((_, seat) => table.options(seat));
        ballots.forEach((ballot, seat) => {
          expect(new Set(ballot).size).toBe(8);
          expect(ballot).toContain('parliament');
          expect(ballot).not.toContain(`lie ${seat}`);
        });
        for (const lie of lies(count)) {
          const shown = ballots.filter((ballot) => ballot.includes(lie)).length;
          expect(Math.abs(shown - 7)).toBeLessThanOrEqual(1);
        }
      }
    },
  );
});

test('the reveal builds up to the best lie, then the truth, and only then scores', () => {
  const table = new Table({ players: names(4) }).suggest('hoot', 'wisdom', 'blink', 'nest');
  table.choose('wisdom', 'hoot', 'hoot', 'parliament');
  const steps = [
    { text: 'wisdom', kind: 'lie', authors: [1], choosers: [0] },
    { text: 'hoot', kind: 'lie', authors: [0], choosers: [1, 2], points: 10 },
    { text: 'parliament', kind: 'truth', authors: [], choosers: [3] },
  ];
  for (const shown of [1, 2, 3]) {
    expect(table.view()).toMatchObject({ revealed: steps.slice(0, shown), result: null });
    expect(table.scores()).toEqual([0, 0, 0, 0]);
    table.play({ type: 'tick', at: shown * 4000 });
  }
  expect(table.view().phase).toBe('standings');
  expect(table.scores()).toEqual([10, 5, 0, 10]);
  expect(table.advanceTo('over').view().bestLie).toMatchObject({ ...steps[1], clue: OWLS.clue });
});

test('party scores start from zero, whatever a player brings', () => {
  const veteran = { name: 'Alice', totals: { score: 90, fooled: 4, fooledBy: 1 } };
  expect(new Table({ players: [veteran, 'Bob'] }).scores()).toEqual([0, 0]);
});

describe('absence', () => {
  test('timers finish a game in which nobody moves', () => {
    const table = new Table({ at: 5000 });
    const deadlines = [];
    for (let at; (at = nextDeadline(table.state)) !== null; deadlines.push(at)) {
      table.play({ type: 'tick', at });
    }
    expect(deadlines.slice(0, 4)).toEqual([65_000, 95_000, 99_000, 109_000]);
    expect(table.view()).toMatchObject({ phase: 'over', round: 3 });
  });

  test('a locked phone holds a round up for the grace period only, and keeps its seat', () => {
    const table = new Table({ timers: { suggesting: null } }).play({ type: 'away', seat: 2 });
    table.suggest('hoot', 'wisdom').play({ type: 'tick', at: 15_000 }, { type: 'back', seat: 2 });
    table.choose('wisdom', 'hoot', 'parliament').advanceTo('standings');
    expect(table.scores()).toEqual([5, 5, 10]);
  });

  test('whoever leaves is not waited for, and takes their unseen lie and rank along', () => {
    const table = new Table().suggest('rude', 'wisdom').play({ type: 'leave', seat: 0 });
    expect(table.suggest(null, null, 'blink').options()).not.toContain('rude');
    expect(table.view().players[0]).toMatchObject({ presence: 'left', rank: null });
  });

  test('a late arrival plays from the next round, up to sixty', () => {
    const table = new Table().play({ type: 'join', seat: 3, name: 'Dan' });
    expect(table.refusal({ type: 'lie-for-me', seat: 3 })).toBe('not-your-turn');
    table.suggest('hoot', 'wisdom', 'blink').advanceTo('suggesting');
    expect(table.suggest('a', 'b', 'c').view().phase).toBe('suggesting');
    expect(table.suggest(null, null, null, 'd').view().phase).toBe('choosing');
    const full = new Table({ players: names(60) });
    expect(full.refusal({ type: 'join', seat: 60, name: 'Late' })).toBe('game-full');
  });

  test('bots do not hurry on while their one visitor is away', () => {
    const table = new Table({ players: ['Alice', { name: 'Bot', bot: true }] });
    table.play({ type: 'away', seat: 0 }, { type: 'tick', at: 20_000 }).suggest(null, 'hoot');
    expect(table.view().phase).toBe('suggesting');
  });
});

describe('presiding', () => {
  test('a pause stops the clock and the players', () => {
    const table = new Table().play({ type: 'pause', at: 10_000 }, { type: 'tick', at: 500_000 });
    expect(nextDeadline(table.state)).toBeNull();
    expect(table.refusal({ type: 'lie-for-me', seat: 0 })).toBe('paused');
    table.play({ type: 'resume', at: 510_000 }, { type: 'extend', seconds: 30 });
    expect(table.view()).toMatchObject({ phase: 'suggesting', endsAt: 590_000 });
  });

  test('a second press of "next" skips nothing', () => {
    const table = new Table();
    const next = { type: 'advance', stage: table.view().stage } as const;
    expect(table.play(next).refusal(next)).toBe('wrong-phase');
  });

  test('a lie struck in the review is never shown, nor are its twins', () => {
    const table = new Table({ timers: { reviewing: 10 } }).suggest('rude', 'RUDE!', 'blink');
    expect(table.view()).toMatchObject({ phase: 'reviewing', options: [] });
    expect(table.view('presider').secrets?.lies).toHaveLength(3);
    table.play({ type: 'strike', seat: 0 }).advanceTo('choosing');
    expect(table.view(1).you?.struck).toBe(true);
    expect(table.options()).toHaveLength(5);
    expect(JSON.stringify([table.view(), table.advanceTo('standings').view()])).not.toMatch(
      /rude/i,
    );
  });

  test('a lie struck during the vote frees its voters to choose again', () => {
    const table = new Table().suggest('rude', 'wisdom', 'blink').choose('blink', 'rude');
    table.play({ type: 'strike', seat: 0, at: 29_000 });
    expect(table.view().endsAt).toBe(39_000);
    expect(table.options(1)).not.toContain('rude');
    table.choose(null, 'parliament', 'wisdom').advanceTo('standings');
    expect(table.scores()).toEqual([0, 15, 5]);
  });

  test.each([
    ['revealing', 0],
    ['standings', 10],
  ])('a lie struck while %s vanishes and is worth %i', (phase, points) => {
    const table = new Table().suggest('rude', 'wisdom', 'blink').choose('blink', 'rude', 'rude');
    table.advanceTo(phase).play({ type: 'strike', seat: 0 });
    expect(JSON.stringify([table.view(), table.advanceTo('over').view()])).not.toContain('rude');
    expect(table.scores()[0]).toBe(points);
  });

  test('ending during the reveal keeps the votes', () => {
    const table = new Table()
      .suggest('hoot', 'wisdom', 'blink')
      .choose('parliament', 'hoot', 'hoot');
    expect(table.play({ type: 'end' }).scores()).toEqual([20, 0, 0]);
  });
});
