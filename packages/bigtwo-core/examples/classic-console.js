// Four players at one terminal, through the classic classes. Usage: node examples/classic-console.js [seed]
import { createInterface } from 'node:readline';
import { BigTwo, BigTwoDeck } from 'bigtwo-core/classic';

let activePlayer = 0;
/** @type {number[]} */
let selected = [];
const terminal = createInterface({ input: process.stdin });

/** @type {import('bigtwo-core/classic').CardGameTable} */
const table = {
  setActivePlayer: (playerId) => (activePlayer = playerId),
  getSelected: () => selected,
  resetSelected: () => (selected = []),
  repaint() {
    if (game.endOfGame()) return;
    const last = game.getHandsOnTable().at(-1);
    const hand = game.getPlayerList()[activePlayer]?.getCardsInHand() ?? [];
    console.log(`\n<Table> ${last ? `${last.getPlayer().getName()}: ${last}` : '[Empty]'}`);
    console.log(Array.from(hand, (card, index) => `${index} [${card}]`).join('  '));
  },
  printMsg: (message) => console.log(message),
  clearMsgArea: () => console.clear(),
  reset: () => (activePlayer = 0),
  enable: () => console.log('Type the numbers of the cards to play, or nothing to pass.'),
  disable: () => terminal.close(),
};

const game = new BigTwo(table);
const deck = new BigTwoDeck();
deck.shuffle(process.argv[2]);
game.start(deck);

for await (const line of terminal) {
  selected = line
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  game.makeMove(activePlayer, table.getSelected());
  if (game.endOfGame()) break;
}
