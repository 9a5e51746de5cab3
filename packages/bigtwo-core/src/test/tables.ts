import { Random } from '@parlour/game-kit';
import {
  applyMove,
  createGame,
  DECK,
  legalMoves,
  parseCards,
  resolveRules,
  RULES,
  unwrap,
  view,
  type Card,
  type GameState,
  type Move,
  type PresetName,
  type RuleSet,
} from '../index';
import { RUNS } from '../rules/types';

const PRESETS = Object.keys(RULES) as PresetName[];
export const cards = (text: string) => unwrap(parseCards(text));

/** A deck that gives each seat the named cards, and fills the hands up with the rest in order. */
export function stackedDeck(hands: string[], size = 13): Card[] {
  const named = hands.map(cards);
  const rest = DECK.filter((card) => !named.flat().includes(card));
  return [...named.flatMap((hand) => [...hand, ...rest.splice(0, size - hand.length)]), ...rest];
}

export function moveOf(state: GameState, text: string): Move {
  const seat = view(state).turn!;
  return text === 'pass' ? { type: 'pass', seat } : { type: 'play', seat, cards: cards(text) };
}

export function after(state: GameState, ...moves: string[]) {
  return moves.reduce((now, text) => unwrap(applyMove(now, moveOf(now, text))).state, state);
}

export function refusal(state: GameState, text: string) {
  const applied = applyMove(state, moveOf(state, text));
  return applied.ok ? undefined : applied.error;
}

/** Seat 0 has a free lead. */
export function tableWith(rules: RuleSet, ...hands: string[]) {
  return unwrap(createGame({ rules, deck: stackedDeck(hands), leader: 0 }));
}

function randomRules(seed: number) {
  const random = Random.fromSeed(seed, 'rules');
  const either = () => random.int(2) === 0;
  return unwrap(
    resolveRules({
      players: random.pick([2, 3, 4, 4] as const),
      twoPlayerCards: random.pick([13, 17, 21] as const),
      suits: random.shuffle([...RULES.classic.suits]),
      runs: random.shuffle([...RUNS]).slice(random.int(6)),
      runTies: random.pick(['lastCard', 'highestCard'] as const),
      flushes: random.pick(['suit', 'topCard', 'poker', 'none'] as const),
      triples: either(),
      quads: either(),
      fourCardHands: either(),
      sameTypeOnly: either(),
      bombs: random.pick(['none', 'any', 'topCard'] as const),
      passLocksOut: either(),
      lastCardRule: random.pick(['none', 'playHighest', 'mustBeat', 'payForAll'] as const),
      finishOnTopCard: either(),
      opening: random.pick(['anyHand', 'automatic'] as const),
      scoring: {
        ...RULES[random.pick(PRESETS)].scoring,
        perTwoHeld: random.int(3),
        doubles: (['twoHeld', 'bombHeld', 'twoPlayed', 'bombPlayed'] as const).filter(either),
      },
    }),
  );
}

/** Every preset, then `count` seeded mixtures of all the options. */
export function manyRules(count: number): [string, RuleSet][] {
  return [
    ...PRESETS.map((name): [string, RuleSet] => [name, name]),
    ...Array.from({ length: count }, (_, seed): [string, RuleSet] => [
      `mixture ${seed}`,
      randomRules(seed),
    ]),
  ];
}

/** Each state of a game of random moves, the last included. */
export function randomGame(rules: RuleSet, seed: number) {
  const random = Random.fromSeed(seed, 'moves');
  const states = [unwrap(createGame({ rules, seed }))];
  for (let state = states[0]!; view(state).turn !== null; states.push(state)) {
    state = unwrap(applyMove(state, random.pick(legalMoves(view(state, view(state).turn))))).state;
  }
  return states;
}
