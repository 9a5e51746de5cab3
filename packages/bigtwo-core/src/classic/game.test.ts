import { expect, test, vi } from 'vitest';
import { createGame, unwrap, view } from '../index';
import { cards, stackedDeck } from '../test/tables';
import { BigTwo, BigTwoCard, BigTwoDeck, CardGamePlayer, CardList } from './index';

function seated(Game = BigTwo) {
  const messages: string[] = [];
  const table = {
    setActivePlayer: vi.fn(),
    getSelected: () => null,
    resetSelected: vi.fn(),
    repaint: vi.fn(),
    printMsg: (message: string) => messages.push(message),
    clearMsgArea: () => messages.splice(0),
    reset: vi.fn(),
    enable: vi.fn(),
    disable: vi.fn(),
  };
  const game = new Game(table);
  const deck = new BigTwoDeck(stackedDeck(['', '3D 3C 3H 4D 4C 5D 5C 5H 6D 6C TD TH TS']));
  game.start(deck);
  return { game, table, messages, deck };
}

test('a whole game prints the fixed messages, then disables the table', () => {
  const { game, table, messages, deck } = seated();
  expect([game.getNumOfPlayers(), game.getCurrentIdx(), game.getDeck()]).toEqual([4, 1, deck]);
  expect(table.setActivePlayer).toHaveBeenLastCalledWith(1);
  for (let trick = 0; trick < 2; trick++) {
    game.makeMove(1, [4, 3, 2, 1, 0]);
    game.makeMove(2, null);
    game.makeMove(3, []);
    game.makeMove(0);
  }
  expect(messages.slice(0, 4)).toEqual([
    "Player 1's turn: ",
    '{FullHouse} [♦3] [♣3] [♥3] [♦4] [♣4]',
    "Player 2's turn: ",
    '{Pass}',
  ]);
  expect([game.endOfGame(), table.disable.mock.calls.length]).toEqual([false, 0]);
  game.makeMove(1, [0, 1, 2]);
  expect(messages.slice(-6)).toEqual([
    '{Triple} [♦0] [♥0] [♠0]',
    'Game ends',
    'Player 0 has 13 cards in hand.',
    'Player 1 wins the game.',
    'Player 2 has 13 cards in hand.',
    'Player 3 has 13 cards in hand.',
  ]);
  expect([game.endOfGame(), table.disable.mock.calls.length]).toEqual([true, 1]);
  expect(game.getHandsOnTable().map((hand) => hand.getType())).toEqual([
    'FullHouse',
    'FullHouse',
    'Triple',
  ]);
  expect(game.getPlayerList().map((player) => player.getNumOfCards())).toEqual([13, 0, 13, 13]);

  game.start(deck);
  expect([messages, game.getHandsOnTable(), game.endOfGame()]).toEqual([
    ["Player 1's turn: "],
    [],
    false,
  ]);
  expect(table.enable).toHaveBeenCalledTimes(2);
});

test.each([
  [1, null],
  [1, [1]],
  [1, [0, 3]],
  [1, [0, 0]],
  [1, [0, 13]],
  [1, [-1]],
  [2, [0]],
  [9, [0]],
])('player %i choosing %j is refused, and the same player tries again', (player, indices) => {
  const { game, messages } = seated();
  game.makeMove(player, indices);
  expect(messages.slice(1)).toEqual(['Not a legal move!!!', "Player 1's turn: "]);
  expect(game.getPlayerList()[1]!.getNumOfCards()).toBe(13);
});

test('a network can sit between makeMove and checkMove', () => {
  const sent: [number, number[]][] = [];
  const { game } = seated(
    class extends BigTwo {
      override makeMove(player: number, indices: number[]) {
        sent.push([player, indices]);
      }
    },
  );
  game.makeMove(1, [0]);
  expect(game.getCurrentIdx()).toBe(1);
  game.checkMove(...sent[0]!);
  expect(game.getCurrentIdx()).toBe(2);
});

test('composeHand gives a hand that compares, or null', () => {
  const player = new CardGamePlayer('Ada');
  const compose = (text: string) => BigTwo.composeHand(player, new CardList(cards(text)));
  const fullHouse = compose('KD 4S 4D KS 4C')!;
  expect([fullHouse.getPlayer(), `${fullHouse.getTopCard()}`]).toEqual([player, '♠4']);
  expect(fullHouse.beats(compose('3H 5H 7H 9H 2H')!)).toBe(true);
  expect(compose('3H 5H 7H 9H 2H')!.beats(fullHouse)).toBe(false);
  expect([compose('3D 4D'), compose('')]).toEqual([null, null]);
});

test('cards take the course numbers, and a deck shuffles', () => {
  const [ace, two] = [new BigTwoCard(3, 0), new BigTwoCard(0, 1)];
  expect([ace.code, two.code, two.compareTo(ace), ace.getSuit(), two.getRank()]).toEqual([
    'AS',
    '2D',
    1,
    3,
    1,
  ]);
  expect(() => new BigTwoCard(4, 0)).toThrow('a suit from 0 to 3');
  const deck = new BigTwoDeck();
  deck.shuffle(7);
  expect(deck.codes().slice(0, 13).sort()).toEqual(
    view(unwrap(createGame({ seed: 7 })), 0).hand.toSorted(),
  );
});
