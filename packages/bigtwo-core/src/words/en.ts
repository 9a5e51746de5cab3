import { deepFreeze } from '@parlour/game-kit';
import { sharedRefusals } from '@parlour/game-kit/words/en';
import { grammarOf } from '@parlour/game-kit/words/grammar';
import { rankOf, RANKS, suitOf, type Card, type Rank, type Suit } from '../cards';
import type { Hand, HandType } from '../hands';
import type { Scoring } from '../rules/types';
import { coach } from './coach/en';
import { capitalize, nameHand, symbols, type HandNames } from './hand-facts';
import type { CardWords, EventWords, RefusalWords, RuleWords, Words } from './types';

// The parts are exported one by one, so that a program carries only those that it uses.

const { plural, all, any } = /* @__PURE__ */ grammarOf('en-GB');

const RANK_NAMES = 'three four five six seven eight nine ten jack queen king ace two';
const suits: Record<Suit, string> = { D: 'diamonds', C: 'clubs', H: 'hearts', S: 'spades' };
const types: Record<HandType, string> = {
  single: 'single',
  pair: 'pair',
  triple: 'triple',
  twoPair: 'two pair',
  fourOfAKind: 'four of a kind',
  straight: 'straight',
  flush: 'flush',
  fullHouse: 'full house',
  quad: 'quad',
  straightFlush: 'straight flush',
};

const rank = (which: Rank): string => RANK_NAMES.split(' ')[RANKS.indexOf(which)]!;
const ranks = (which: Rank): string => (which === '6' ? 'sixes' : `${rank(which)}s`);
const card = (which: Card): string => `${rank(rankOf(which))} of ${suits[suitOf(which)]}`;
const article = (type: HandType): string =>
  type === 'twoPair' || type === 'fourOfAKind' ? '' : 'a ';
const aType = (type: HandType): string => article(type) + types[type];
const typeNames = (list: readonly HandType[]): string[] => list.map((type) => types[type]);
const points = (amount: number): string =>
  `${amount} ${plural(amount, { one: 'point', other: 'points' })}`;

const HANDS: HandNames = {
  single: (facts) => card(facts.card),
  pair: ({ main }) => `pair of ${ranks(main)}`,
  triple: ({ main }) => `triple of ${ranks(main)}`,
  twoPair: ({ main, other }) => `two pair, ${ranks(main)} and ${ranks(other)}`,
  fourOfAKind: ({ main }) => `four of a kind, ${ranks(main)}`,
  straight: ({ from, to }) => `straight, ${rank(from)} to ${rank(to)}`,
  flush: ({ suit, main }) => `flush in ${suits[suit]}, ${rank(main)} high`,
  fullHouse: ({ main, other }) => `full house, ${ranks(main)} over ${ranks(other)}`,
  quad: ({ main }) => `quad of ${ranks(main)}`,
  straightFlush: ({ from, to }) => `straight flush, ${rank(from)} to ${rank(to)}`,
};
const hand = (which: Hand): string => nameHand(which, HANDS);
const aHand = (which: Hand): string => article(which.type) + hand(which);

export const paragraph = (sentences: readonly string[]): string => sentences.join(' ');

export const cards: CardWords = {
  card,
  hand,
  suits,
  types,
  list: (list) => list.map(card).join(', ') || 'No cards',
  faceDown: (count) => plural(count, { one: '# card, face down', other: '# cards, face down' }),
};

export const events: EventWords = {
  player: (number) => `Player ${number}`,
  played: (name, played) =>
    played.type === 'single'
      ? `${name} plays the ${hand(played)}.`
      : `${name} plays ${aHand(played)}: ${symbols(played.cards)}.`,
  passed: (name) => `${name} passes.`,
  lastCard: (name) => `${name} has one card left.`,
  wentOut: (name, place) => `${name} finishes ${['first', 'second', 'third'][place - 1]}.`,
  trickWon: (name) => `${name} takes the lead.`,
  dealWon: (name, won) => `${name} wins the deal and ${points(won)}.`,
  dragon: (name, won) => `${name} is dealt a dragon and wins ${points(won)}.`,
  liable: (name) => `${name} held back a higher card and pays for everyone.`,
  dealt: (number) => `Deal ${number} begins.`,
  matchWon: (names, total) =>
    names.length > 1
      ? `${all(names)} share the match with ${points(total)}.`
      : `${names[0]} wins the match with ${points(total)}.`,
  covered: (name) => `A bot moves for ${name}.`,
};

function prices({ penalties, perTwoHeld }: Scoring): string {
  const steps = penalties.map(({ from, perCard }, step) =>
    step === 0 ? `${points(perCard)} a card` : `${perCard} a card with ${from} or more`,
  );
  return perTwoHeld ? `${any(steps)}, plus ${perTwoHeld} for each 2` : any(steps);
}

const DOUBLES = {
  twoHeld: 'each 2 that a loser holds',
  bombHeld: 'a quad or straight flush that a loser holds',
  twoPlayed: 'each 2 in the winning play',
  bombPlayed: 'going out on a quad or straight flush',
};

const lowestCard = (lowest: Card | null): string => (lowest ? card(lowest) : 'lowest card dealt');

export const rules: RuleWords = {
  fourPlayers: 'Four players get 13 cards each.',
  threePlayers: (lowest) =>
    `Three players get 17 cards each, and the spare joins the ${card(lowest)}, or else the lowest card dealt.`,
  twoPlayers: (each) => `Two players get ${each} cards each.`,
  aim: 'The first to play them all wins.',
  order: (order) =>
    `Ranks rise from 3 to king, ace and 2. Suits rise ${order.map((suit) => suits[suit]).join(', ')}.`,
  opening: {
    anyHand: (lowest) => `The first play must include the ${lowestCard(lowest)}.`,
    automatic: (lowest) => `The ${lowestCard(lowest)} is played first, alone and automatically.`,
  },
  winnerOpens: 'After that, the last winner opens.',
  hands: (small, ofFive) =>
    `The hands are ${typeNames(small).join(', ')}, and of five cards, from low to high: ${typeNames(ofFive).join(', ')}.`,
  followSize:
    'Beat the table with a higher hand of the same size, or pass. When all others have passed, you lead any hand.',
  followType:
    'Beat the table with a higher hand of the same type, or pass. When all others have passed, you lead any hand.',
  passLocksOut: 'Once you pass, you sit out until the next lead.',
  straights(spans, ties) {
    const order = spans.map(({ from, to }) => (to ? `${from} up to ${to}` : from)).join(', then ');
    const decider = ties === 'lastCard' ? 'last' : 'highest';
    return `Straights rise from ${order}, and the suit of the ${decider} card breaks a tie.`;
  },
  noStraights: 'A straight is not a hand.',
  flushes: {
    suit: 'Flushes compare by suit, then by top card.',
    topCard: 'Flushes compare by top card: its rank, then its suit.',
    poker: 'Flushes compare rank by rank from the top, then by suit.',
    none: 'A flush is not a hand.',
  },
  bombsOnAny: (bombs) =>
    `A ${any(typeNames(bombs))} is a bomb: it may be played on any lesser hand.`,
  bombsOnCard: (bombs, top) =>
    `A ${any(typeNames(bombs))} is a bomb: it may be played on the ${card(top)}.`,
  lastCard: {
    playHighest: 'When the next player has one card, a single must be your highest.',
    mustBeat:
      'When the next player has one card, a single must be your highest, and you may not pass on a single that you can beat.',
    payForAll:
      'If you hold back your highest card and the next player goes out on a single, you pay for every loser.',
  },
  topCardLast: (top) => `You may not keep the ${card(top)} for last.`,
  dragon: 'A hand of 13 with one card of each rank is a dragon, and wins at once.',
  scoring: {
    winner: (scoring) => `Each loser pays the winner ${prices(scoring)}.`,
    pairs: (scoring) =>
      `Cards left count ${prices(scoring)}; every two players settle the difference.`,
    wins: () => 'The winner scores 1 point.',
  },
  places: (scores) =>
    `Play goes on until only one player has cards. From first place to last, the points are ${all(scores.map(String))}. If nobody beats a player’s last hand, the next player leads.`,
  doubles: (causes) => `That doubles for ${all(causes.map((cause) => DOUBLES[cause]))}.`,
};

export const refusals: RefusalWords = {
  'not-a-card': ({ found }) =>
    `${found} is not a card. Give a rank and a suit, such as 10h, Th or ♥10.`,
  'ambiguous-cards': ({ found }) =>
    `${found} can be read in more than one way. Give each card its suit, as in 9h 10h.`,
  'card-twice': (details) => `The ${card(details.card)} is given twice.`,
  'text-too-long': ({ size, limit }) => `This has ${size} characters; the limit is ${limit}.`,
  'deals-out-of-range': ({ most, found }) => `A match has from 1 to ${most} deals, not ${found}.`,
  'deal-over': 'This deal is over. Start another.',
  'match-over': 'This match is over. Start another.',
  'deal-not-over': 'Finish this deal before starting the next.',
  'replay-too-early': 'A deal can be replayed once it is over.',
  'not-your-turn': 'It is not your turn. Wait for it.',
  'card-not-held': (details) => `You do not hold the ${card(details.card)}.`,
  'no-cards': 'Choose at least one card.',
  'too-many-cards': ({ count }) => `A hand has at most five cards, not ${count}.`,
  'hand-not-allowed': (details) =>
    `${capitalize(aHand(details.hand).replace(/(,.*)/, '$1,'))} is not a hand under these rules.`,
  'mixed-ranks': (details) =>
    `${symbols(details.cards)} is not a hand: the cards must be of one rank.`,
  'no-four-card-hand': 'No hand has four cards under these rules.',
  'no-such-hand': (details) =>
    `${symbols(details.cards)} is not a ${any(typeNames(details.types))}.`,
  'wrong-size': ({ played, table, size }) =>
    `${capitalize(aType(played))} cannot be played on ${aType(table)}. ${plural(size, { one: 'Play # card or pass.', other: 'Play # cards or pass.' })}`,
  'wrong-type': ({ played, table }) =>
    `${capitalize(aType(played))} cannot be played on ${aType(table)}. Play a higher ${types[table]} or pass.`,
  'weaker-type': ({ played, table }) =>
    `${capitalize(aType(played))} does not beat ${aType(table)}. Play higher or pass.`,
  'weaker-cards': ({ played, table }) =>
    `${symbols(played)} does not beat ${symbols(table)}. Play higher or pass.`,
  'must-open-lowest': (details) => `The first play must include the ${card(details.card)}.`,
  'must-play-highest': (details) =>
    `The next player has one card left, so a single must be your highest, the ${card(details.card)}.`,
  'must-beat': (details) =>
    `The next player has one card left, so you cannot pass. Play the ${card(details.card)}.`,
  'must-lead': 'You have the lead, so you cannot pass. Play a hand.',
  'top-card-last': (details) =>
    `That would leave you only the ${card(details.card)}, and you may not go out on it.`,
  'only-watching': 'You are watching this match. Take a seat in the next one.',
  'match-begun': 'This match has begun. Watch it, and take a seat in the next one.',
  'not-your-seat': 'You can move only for your own seat.',
  'no-deal-waiting': 'No deal is waiting to start.',
  'only-host-deals': 'Only the host can deal early. Say that you are ready instead.',
};

/** English. */
export const words: Words = /* @__PURE__ */ deepFreeze({
  coach,
  cards,
  events,
  rules,
  refusals: /* @__PURE__ */ Object.assign({}, sharedRefusals, refusals),
  paragraph,
  score: {
    cardsLeft: 'Cards left',
    twosHeld: 'Extra for 2s held',
    twosDouble: 'Doubled for 2s held',
    bombDoubles: 'Doubled for a bomb held',
    winningPlay: 'Doubled for the winning play',
    collects: 'Collects',
    differences: 'Settled with each player',
    paysForAll: 'Pays for everyone',
    paidFor: 'Another player pays',
    win: 'The win',
    noWin: 'Only the winner scores',
    aheadOf: 'Players left behind',
  },
  presets: {
    classic: { name: 'Classic', description: 'No bombs, and a point for each card left.' },
    pagat: {
      name: 'International',
      description: 'Low straights with the 2; big hands cost double or triple.',
    },
    hongKong: {
      name: 'Hong Kong',
      description: 'A-2-3-4-5 is the top straight, and the winner leads.',
    },
    taiwan: { name: 'Taiwan', description: 'Bombs, no flushes, and only like beats like.' },
    pusoyDos: { name: 'Pusoy Dos', description: 'Diamonds are high, and only wins score.' },
    charlesworth: {
      name: 'Four-card hands',
      description: 'Two pairs, or four of a kind alone, may be played.',
    },
  },
  levels: {
    random: {
      name: 'Beginner',
      description: 'Plays anything at all. Good for learning the rules.',
    },
    greedy: { name: 'Easy', description: 'Plays whenever it can, and never saves a good card.' },
    normal: { name: 'Normal', description: 'Plans its hand and keeps track of the high cards.' },
    expert: { name: 'Expert', description: 'Works out what you might hold, and plays it all out.' },
  },
});
