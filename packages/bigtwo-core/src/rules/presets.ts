import { deepFreeze } from '@parlour/game-kit';
import { SUITS } from '../cards';
import { RUNS, type PresetName, type Rules, type Scoring } from './types';

const RUNS_WITHOUT_TWOS = RUNS.slice(0, RUNS.indexOf('JQKA2'));

const plainScoring: Scoring = {
  penalties: [{ from: 1, perCard: 1 }],
  perTwoHeld: 0,
  settlement: 'winner',
  doubles: [],
};

/** Each of the given card counts raises the price of a card by one. */
function risingPenalties(...counts: number[]): Scoring['penalties'] {
  return [1, ...counts].map((from, step) => ({ from, perCard: step + 1 }));
}

const classic: Rules = {
  players: 4,
  twoPlayerCards: 13,
  suits: SUITS,
  runs: [...RUNS_WITHOUT_TWOS, 'JQKA2'],
  runTies: 'lastCard',
  flushes: 'suit',
  triples: true,
  quads: true,
  fourCardHands: false,
  sameTypeOnly: false,
  bombs: 'none',
  passLocksOut: false,
  lastCardRule: 'none',
  finishOnTopCard: true,
  dragonWins: false,
  opening: 'anyHand',
  laterDeals: 'lowestCard',
  scoring: plainScoring,
};

const pagat: Rules = {
  ...classic,
  runs: ['A2345', '23456', ...RUNS_WITHOUT_TWOS],
  scoring: { ...plainScoring, penalties: risingPenalties(10, 13) },
};

/** The presets. Saves and links name them, so they never change. */
export const RULES: Readonly<Record<PresetName, Rules>> = deepFreeze({
  classic,
  pagat,
  hongKong: {
    ...classic,
    runs: [...RUNS_WITHOUT_TWOS, '23456', 'A2345'],
    runTies: 'highestCard',
    flushes: 'topCard',
    finishOnTopCard: false,
    dragonWins: true,
    laterDeals: 'winner',
    scoring: { ...plainScoring, penalties: risingPenalties(8, 10, 13), settlement: 'pairs' },
  },
  taiwan: {
    ...classic,
    suits: ['C', 'D', 'H', 'S'],
    runs: ['A2345', ...RUNS_WITHOUT_TWOS, '23456'],
    runTies: 'highestCard',
    flushes: 'none',
    triples: false,
    sameTypeOnly: true,
    bombs: 'any',
  },
  pusoyDos: {
    ...pagat,
    suits: ['C', 'S', 'H', 'D'],
    laterDeals: 'winner',
    scoring: { ...plainScoring, settlement: 'wins', doubles: ['twoPlayed'] },
  },
  charlesworth: {
    ...classic,
    flushes: 'topCard',
    quads: false,
    fourCardHands: true,
    opening: 'automatic',
  },
});

export const PRESET_NAMES = Object.keys(RULES) as PresetName[];
