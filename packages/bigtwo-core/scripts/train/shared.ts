import { writeFileSync } from 'node:fs';
import type { Random } from '@parlour/game-kit';
import { WEIGHT_SCALE, ZERO_CHARACTER } from '../../src/bot/network/network';
import { Playout } from '../../src/bot/playout';
import { highBit, lowBit, TOP_CARD } from '../../src/engine/card-set';
import type { Rulebook } from '../../src/engine/rulebook';

/** Moves less likely than this add next to nothing to a gradient. */
export const NEGLIGIBLE = 0.002;

const deck = Array.from({ length: TOP_CARD + 1 }, (_, card) => card);

/** A new deal. Whoever has the lowest card that was dealt opens. */
export function dealOut(book: Rulebook, random: Random): Playout {
  const game = new Playout(book);
  const { players, twoPlayerCards, opening } = book.rules;
  const dealt = random.shuffle(deck).slice(0, players === 2 ? 2 * twoPlayerCards : deck.length);
  dealt.forEach((card, at) => {
    game.lows[at % players]! |= lowBit(card);
    game.highs[at % players]! |= highBit(card);
    game.counts[at % players]!++;
  });
  game.turn = dealt.indexOf(Math.min(...dealt)) % players;
  game.opening = true;
  if (opening === 'automatic') game.playFrom(game.findMoves(), 0);
  return game;
}

/** Turns logarithms of odds into chances, in place, and draws one of them. */
export function drawBySoftmax(values: number[], random: Random): number {
  const best = Math.max(...values);
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] = Math.exp(values[at]! - best);
  for (let at = 0; at < values.length; at++) values[at]! /= total;
  let choice = 0;
  for (let draw = random.float(); choice < values.length - 1; choice++) {
    if ((draw -= values[choice]!) < 0) break;
  }
  return choice;
}

export function writeWeights(name: string, declaration: string): void {
  const file = new URL(`../../src/bot/weights/${name}.generated.ts`, import.meta.url);
  writeFileSync(file, `// Written by \`pnpm train ${name}\`.\nexport const ${declaration};\n`);
}

export function writeNetwork(name: string, { values }: { values: Float32Array }): void {
  const characters = Array.from(values, (weight) =>
    String.fromCharCode(ZERO_CHARACTER + Math.round(weight * WEIGHT_SCALE)),
  );
  writeWeights(name, `${name.toUpperCase()}: string = ${JSON.stringify(characters.join(''))}`);
}
