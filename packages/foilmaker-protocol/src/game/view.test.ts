import { describe, expect, test } from 'vitest';
import { OWLS, Table } from './test/table';

describe.each(['classic', 'party'] as const)('%s secrets', (rules) => {
  const seenBy = (table: Table, seat?: number) => [table.view(seat), table.events];

  test('the answer, later cards, seed and other lies do not change what a writer sees', () => {
    const play = (hidden: string) => {
      const deck = [OWLS.clue, hidden].map((clue) => ({ clue, answer: hidden }));
      return new Table({ rules, deck, shuffle: false, seed: hidden }).suggest(
        'mine',
        `no ${hidden}!!!x`,
      );
    };
    const [one, other] = [play('owl'), play('cat')];
    expect(seenBy(one, 0)).toEqual(seenBy(other, 0));
    expect(seenBy(one)).toEqual(seenBy(other));
    expect(one.view('presider')).not.toEqual(other.view('presider'));
  });

  test('the votes of others do not change what a voter sees', () => {
    const play = (vote: string) =>
      new Table({ rules }).suggest('hoot', 'wisdom', 'blink').choose(null, vote);
    expect(seenBy(play('hoot'), 0)).toEqual(seenBy(play('blink'), 0));
    expect(seenBy(play('hoot'))).toEqual(seenBy(play('blink')));
  });

  test('an option shows its text and place, and nothing else', () => {
    const { options, secrets } = new Table({ rules }).suggest('hoot', 'wisdom', 'blink').view();
    expect(options).toEqual(options.map(({ text }, id) => ({ id, text })));
    expect(secrets).toBeNull();
  });
});
