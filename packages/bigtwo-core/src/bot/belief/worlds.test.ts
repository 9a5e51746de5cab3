import { Random } from '@parlour/game-kit';
import { expect, test } from 'vitest';
import { countCards, highBit, highestCard, listCards, lowBit } from '../../engine/card-set';
import { applyMove, createGame, unwrap, view } from '../../index';
import { chooseMove, type BotLevel } from '../index';
import { readPosition } from '../position';
import { after, cards } from '../../test/tables';
import { readClues } from './clues';
import { CAREFUL, chanceOfClues, EAGER, ERRATIC } from './styles';
import { Tells } from './tells';
import { Worlds } from './worlds';
import { rulebook, toCardSet } from '../../engine/rulebook';

/** How the sampled worlds compare with the truth, from seat 0 halfway through 20 deals. */
function guesses(level: BotLevel) {
  const styles = [0, 0, 0];
  let [found, byChance] = [0, 0];
  for (let seed = 0; seed < 20; seed++) {
    let state = unwrap(createGame({ seed }));
    const goesOn = ({ turn, history } = view(state)) =>
      turn !== null && (turn !== 0 || history.length < 24);
    while (goesOn()) {
      state = unwrap(
        applyMove(state, unwrap(chooseMove(view(state, view(state).turn), { level, seed }))),
      ).state;
    }
    if (view(state).turn === null) continue;
    const { counts } = view(state);
    const worlds = new Worlds(unwrap(readPosition(view(state, 0))), Random.fromSeed(seed));
    worlds.advance(400);
    for (let world = 0; world < 10; world++) {
      worlds.advance(40);
      for (const seat of [1, 2, 3]) {
        const [low, high] = [worlds.game.lows[seat]!, worlds.game.highs[seat]!];
        const truth = toCardSet(view(state, seat).hand, rulebook())!;
        expect(countCards(low, high)).toBe(counts[seat]);
        found += countCards(low & truth.low, high & truth.high);
        byChance += counts[seat]! ** 2 / (counts[1]! + counts[2]! + counts[3]!);
        styles[worlds.styles[seat]!]!++;
      }
    }
  }
  const draws = styles.reduce((sum, count) => sum + count);
  return { shares: styles.map((count) => count / draws), edge: found / byChance };
}

test(
  'the play so far gives away styles, and places cards better than chance',
  { timeout: 60_000 },
  () => {
    const [normal, greedy, random] = (['normal', 'greedy', 'random'] as const).map(guesses);
    // Before any move, the shares are 0.8, 0.14 and 0.06.
    expect(normal!.shares[CAREFUL]).toBeGreaterThan(0.8);
    expect(greedy!.shares[EAGER]).toBeGreaterThan(0.5);
    expect(random!.shares[ERRATIC]).toBeGreaterThan(0.2);
    expect(normal!.edge).toBeGreaterThan(1.1);
    expect(greedy!.edge).toBeGreaterThan(1.15);
  },
);

test('the chain visits each hand as often as its odds say', () => {
  const hands = ['8D 4C 2S', '3C'].map(cards);
  const dealt = unwrap(createGame({ rules: { players: 2 }, hands, leader: 0 }));
  const position = unwrap(readPosition(view(after(dealt, '8D', 'pass'), 0)));
  const { game } = position;
  const tells = new Tells(game, 1, readClues(position).slice(1));
  const unseen = listCards(
    ~(game.goneLow | game.lows[0]) & 0xfffffff,
    ~(game.goneHigh | game.highs[0]) & 0xffffff,
  );
  const chances = unseen.map((card) => {
    const odds = new Float64Array(3);
    tells.weigh(odds, lowBit(card), highBit(card));
    return chanceOfClues([{ odds }]);
  });
  const total = chances.reduce((sum, chance) => sum + chance);

  const draws = 2000;
  const visits = Array(52).fill(0);
  const worlds = new Worlds(position, Random.fromSeed(1));
  for (let draw = 0; draw < draws; draw++) {
    worlds.advance(150);
    visits[highestCard(worlds.game.lows[1], worlds.game.highs[1])]++;
  }
  const misplaced = unseen.reduce(
    (sum, card, at) => sum + Math.abs(visits[card] / draws - chances[at] / total) / 2,
    0,
  );
  // Ignoring the odds would misplace over 0.4.
  expect(misplaced).toBeLessThan(0.08);
});

test('no seat is given a card that the rules would have made it play', () => {
  const hands = ['8D 4C', '3C 3H 5D'].map(cards);
  const rules = { players: 2, lastCardRule: 'mustBeat' };
  const dealt = unwrap(createGame({ rules, hands, leader: 0 }));
  const position = unwrap(readPosition(view(after(dealt, '8D', 'pass'), 0)));
  const worlds = new Worlds(position, Random.fromSeed(1));
  const eight = highestCard(position.game.goneLow, 0);
  worlds.advance(1000);
  for (let world = 0; world < 500; world++) {
    worlds.advance(40);
    expect(highestCard(worlds.game.lows[1], worlds.game.highs[1])).toBeLessThan(eight);
  }
});
