// A match against three bots. Usage: node examples/terminal.js [--rules pagat] [--level expert] [--deals 2] [--seed 7]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import {
  applyMatchMove,
  createMatch,
  describeEvent,
  describeRules,
  formatCards,
  matchView,
  parseCards,
  unwrap,
} from 'bigtwo-core';
import { chooseMove } from 'bigtwo-core/bot';

/** @import { GameView, MatchMove, PresetName, Result } from 'bigtwo-core' */
/** @import { BotLevel } from 'bigtwo-core/bot' */

const NAMES = ['South', 'East', 'North', 'West'];
const YOU = 0;

const { values: flags } = parseArgs({
  options: {
    rules: { type: 'string', default: 'classic' },
    level: { type: 'string', default: 'normal' },
    deals: { type: 'string', default: '1' },
    seed: { type: 'string' },
  },
});
const rules = /** @type {PresetName} */ (flags.rules);
const level = /** @type {BotLevel} */ (flags.level);

/**
 * @template T
 * @param {Result<T>} result
 * @returns {T}
 */
function orExit(result) {
  if (result.ok) return result.value;
  console.error(result.error.message);
  process.exit(1);
}

let match = orExit(createMatch({ rules, deals: Number(flags.deals), seed: flags.seed }));
const terminal = createInterface({ input: process.stdin });
const lines = terminal[Symbol.asyncIterator]();

/**
 * @param {GameView} game
 * @returns {Promise<MatchMove>}
 */
async function ask(game) {
  const table = game.table ? formatCards(game.table.cards, { symbols: true }) : 'your lead';
  console.log(`\nCards left: ${game.counts.join(' ')}. Table: ${table}.`);
  for (;;) {
    process.stdout.write(`${formatCards(game.hand, { symbols: true })}\n> `);
    const line = await lines.next();
    if (line.done) process.exit();
    const text = line.value.trim().toLowerCase();
    if (text === 'pass') return { type: 'pass', seat: YOU };
    if (text === 'auto') return unwrap(chooseMove(game, { level: 'expert', seed: flags.seed }));
    const cards = parseCards(text);
    if (cards.ok) return { type: 'play', seat: YOU, cards: cards.value };
    console.log(cards.error.message);
  }
}

/** @returns {Promise<MatchMove>} */
async function nextMove() {
  const { turn } = matchView(match).game;
  if (turn === null) return { type: 'deal' };
  const { game } = matchView(match, turn);
  return turn === YOU ? ask(game) : orExit(chooseMove(game, { level, seed: flags.seed }));
}

console.log(describeRules(rules).join('\n'));
console.log(
  `\nYou are ${NAMES[YOU]}. Type cards (3d 3h), "pass", or "auto" to let the expert move.\n`,
);
while (matchView(match).status !== 'over') {
  const applied = applyMatchMove(match, await nextMove());
  if (applied.ok) {
    match = applied.value.state;
    for (const event of applied.value.events) console.log(describeEvent(event, NAMES));
  } else {
    console.log(applied.error.message);
  }
}
terminal.close();
