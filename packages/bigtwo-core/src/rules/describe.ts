import { cardName, suitName } from '../cards';
import { BOMB_TYPES, HAND_TYPES, hasType, sizeOfType } from '../engine/power';
import { rulebook, type Rulebook } from '../engine/rulebook';
import { TYPE_NAMES } from '../hands';
import { counted, listed } from '../sentences';
import { RUNS, type Rules, type RuleSet, type Run, type Scoring } from './types';

const FLUSHES: Record<Rules['flushes'], string> = {
  suit: 'Flushes compare by suit, then by top card.',
  topCard: 'Flushes compare by top card: its rank, then its suit.',
  poker: 'Flushes compare rank by rank from the top, then by suit.',
  none: 'A flush is not a hand.',
};

const LAST_CARD = 'When the next player has one card, a single must be your highest';
const LAST_CARD_RULES: Record<Rules['lastCardRule'], string> = {
  none: '',
  playHighest: `${LAST_CARD}.`,
  mustBeat: `${LAST_CARD}, and you may not pass on a single that you can beat.`,
  payForAll:
    'If you hold back your highest card and the next player goes out on a single, you pay for every loser.',
};

const DOUBLES: Record<Scoring['doubles'][number], string> = {
  twoHeld: 'each 2 that a loser holds',
  bombHeld: 'a quad or straight flush that a loser holds',
  twoPlayed: 'each 2 in the winning play',
  bombPlayed: 'going out on a quad or straight flush',
};

function dealing({ rules, cards }: Rulebook): string {
  if (rules.players === 4) return 'Four players get 13 cards each.';
  if (rules.players === 2) return `Two players get ${rules.twoPlayerCards} cards each.`;
  return `Three players get 17 cards each, and the spare joins the ${cardName(cards[0]!)}, or else the lowest card dealt.`;
}

function opening({ rules, cards }: Rulebook): string {
  const lowest = rules.players === 2 ? 'lowest card dealt' : cardName(cards[0]!);
  const first =
    rules.opening === 'automatic'
      ? `The ${lowest} is played first, alone and automatically.`
      : `The first play must include the ${lowest}.`;
  return rules.laterDeals === 'winner' ? `${first} After that, the last winner opens.` : first;
}

function typeNames({ types }: Rulebook, test: (type: number) => boolean): string[] {
  return HAND_TYPES.filter((_, type) => hasType(types, type) && test(type)).map(
    (type) => TYPE_NAMES[type],
  );
}

function straights({ runs, runTies }: Rules): string {
  if (runs.length === 0) return 'A straight is not a hand.';
  const step = (from?: Run, to?: Run): boolean =>
    !!from && !!to && RUNS.indexOf(to) === RUNS.indexOf(from) + 1 && RUNS.indexOf(to) <= 8;
  const spans = runs.flatMap((run, at) => {
    const [follows, precedes] = [step(runs[at - 1], run), step(run, runs[at + 1])];
    const shown = [...run].join('-').replace('T', '10');
    return follows && precedes ? [] : [precedes ? `${shown} up to` : `${shown},`];
  });
  const decider = runTies === 'lastCard' ? 'last' : 'highest';
  return `Straights rise from ${spans.join(' ').replaceAll(', ', ', then ')} and the suit of the ${decider} card breaks a tie.`;
}

function bombs(book: Rulebook): string {
  if (book.rules.bombs === 'none') return '';
  const names = listed(
    typeNames(book, (type) => hasType(BOMB_TYPES, type)),
    'or',
  );
  const target =
    book.rules.bombs === 'any' ? 'any lesser hand' : `the ${cardName(book.cards.at(-1)!)}`;
  return `A ${names} is a bomb: it may be played on ${target}.`;
}

function scoring({ penalties, perTwoHeld, settlement, doubles }: Scoring): string {
  const prices = penalties.map(({ from, perCard }, step) =>
    step === 0 ? `${counted(perCard, 'point')} a card` : `${perCard} a card with ${from} or more`,
  );
  const twos = perTwoHeld ? `, plus ${perTwoHeld} for each 2` : '';
  const stakes = {
    winner: `Each loser pays the winner ${listed(prices, 'or')}${twos}.`,
    pairs: `Cards left count ${listed(prices, 'or')}${twos}; every two players settle the difference.`,
    wins: 'The winner scores 1 point.',
  }[settlement];
  if (doubles.length === 0) return stakes;
  return `${stakes} That doubles for ${listed(doubles.map((cause) => DOUBLES[cause]))}.`;
}

/** The rules as plain sentences, one topic each, for a help page or a chat bot. */
export function describeRules(ruleSet?: RuleSet): string[] {
  const book = rulebook(ruleSet);
  const { rules } = book;
  const small = typeNames(book, (type) => sizeOfType(type) < 5).join(', ');
  const fives = typeNames(book, (type) => sizeOfType(type) === 5).join(', ');
  return [
    `${dealing(book)} The first to play them all wins.`,
    `Ranks rise from 3 to king, ace and 2. Suits rise ${rules.suits.map(suitName).join(', ')}.`,
    opening(book),
    `The hands are ${small}, and of five cards, from low to high: ${fives}.`,
    `Beat the table with a higher hand of the same ${rules.sameTypeOnly ? 'type' : 'size'}, or pass. When all others have passed, you lead any hand.`,
    rules.passLocksOut ? 'Once you pass, you sit out until the next lead.' : '',
    straights(rules),
    FLUSHES[rules.flushes],
    bombs(book),
    LAST_CARD_RULES[rules.lastCardRule],
    rules.finishOnTopCard ? '' : `You may not keep the ${cardName(book.cards.at(-1)!)} for last.`,
    rules.dragonWins
      ? 'A hand of 13 with one card of each rank is a dragon, and wins at once.'
      : '',
    scoring(rules.scoring),
  ].filter(Boolean);
}
