import { RULES, type PresetName, type Rules } from 'bigtwo-core';

export const PRESETS: Record<PresetName, { label: string; pitch: string }> = {
  classic: { label: 'Classic', pitch: 'No bombs, and a point for each card left.' },
  pagat: { label: 'Pagat', pitch: 'Low straights with the 2; big hands cost double or triple.' },
  hongKong: { label: 'Hong Kong', pitch: 'A-2-3-4-5 is the top straight, and the winner leads.' },
  taiwan: { label: 'Taiwan', pitch: 'Bombs, no flushes, and only like beats like.' },
  pusoyDos: { label: 'Pusoy Dos', pitch: 'Diamonds are high, and only wins score.' },
  charlesworth: { label: 'Charlesworth', pitch: 'Four-card hands, as in the research on bots.' },
};

type Option<Name extends keyof Rules> = readonly [label: string, value: Rules[Name]];

export interface Choice {
  readonly name: keyof Rules;
  readonly label: string;
  readonly options: readonly Option<keyof Rules>[];
}

function choice<Name extends keyof Rules>(
  name: Name,
  label: string,
  ...options: Option<Name>[]
): Choice {
  return { name, label, options };
}

const { classic, pagat, hongKong, taiwan, pusoyDos } = RULES;

export const CHOICES: readonly Choice[] = [
  choice('players', 'Players', ['Four', 4], ['Three', 3], ['Two', 2]),
  choice('twoPlayerCards', 'Cards each when two play', ['13', 13], ['17', 17], ['21', 21]),
  choice(
    'suits',
    'Suits, low to high',
    ['♦ ♣ ♥ ♠', classic.suits],
    ['♣ ♦ ♥ ♠', taiwan.suits],
    ['♣ ♠ ♥ ♦', pusoyDos.suits],
  ),
  choice(
    'runs',
    'Straights with a 2',
    ['J-Q-K-A-2 only', classic.runs],
    ['A-2-3-4-5 and 2-3-4-5-6 lowest', pagat.runs],
    ['2-3-4-5-6 and A-2-3-4-5 highest', hongKong.runs],
    ['A-2-3-4-5 lowest, 2-3-4-5-6 highest', taiwan.runs],
    ['None', classic.runs.filter((run) => !run.includes('2'))],
  ),
  choice(
    'runTies',
    'Equal straights go by',
    ['The last card', 'lastCard'],
    ['The highest card', 'highestCard'],
  ),
  choice(
    'flushes',
    'Flushes',
    ['Suit first', 'suit'],
    ['Top card first', 'topCard'],
    ['Rank by rank, as in poker', 'poker'],
    ['Not a hand', 'none'],
  ),
  choice(
    'bombs',
    'Bombs',
    ['None', 'none'],
    ['Beat any hand', 'any'],
    ['Beat the top 2 alone', 'topCard'],
  ),
  choice(
    'lastCardRule',
    'When the next player has one card',
    ['No duty', 'none'],
    ['Play your highest single', 'playHighest'],
    ['Play your highest, and do not pass', 'mustBeat'],
    ['Let them out, and pay for all', 'payForAll'],
  ),
  choice(
    'opening',
    'The lowest card opens',
    ['In any hand', 'anyHand'],
    ['Alone, automatically', 'automatic'],
  ),
  choice(
    'laterDeals',
    'Later deals are opened by',
    ['The lowest card', 'lowestCard'],
    ['The last winner', 'winner'],
  ),
  choice(
    'scoring',
    'Scoring',
    ['A point a card', classic.scoring],
    ['Double from 10 cards, triple at 13', pagat.scoring],
    [
      'The same, doubled for 2s and bombs held',
      { ...pagat.scoring, doubles: ['twoHeld', 'bombHeld'] },
    ],
    ['Hong Kong: settled in pairs', hongKong.scoring],
    ['Wins only, doubled for 2s', pusoyDos.scoring],
  ),
];

export const SWITCHES = {
  triples: 'Triples may be played alone',
  quads: 'Four of a kind with a fifth card',
  fourCardHands: 'Two pairs, and four of a kind alone',
  sameTypeOnly: 'Only the same type may follow',
  passLocksOut: 'A pass lasts until the next lead',
  finishOnTopCard: 'You may go out on the top 2 alone',
  dragonWins: 'One of each rank wins at once',
} satisfies Partial<Record<keyof Rules, string>>;
