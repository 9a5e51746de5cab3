import { Random } from '@parlour/game-kit';
import type { Card } from '../deck/types';
import { isTruth, spellingKey } from './spelling';
import { currentCard, type Game } from './state';

export const MOST_DECOYS = 120;

// For a deck too small to supply the house's lies, words are made up from these halves.
const HEADS = 'bram clab dwim flum frob gan grib kerp mur nid plon quil scrim snod thrum wam'.split(
  ' ',
);
const TAILS = 'bet bock dle fer gle kin let lock mery nel ock per pin sy ward wick'.split(' ');

/** The house lies with the deck's other answers, which look just like the truth. */
export function gatherDecoys(cards: readonly Card[]): string[] {
  const answerTo = new Map<string, string>();
  const ambiguous = new Set<string>();
  for (const { clue, answer } of cards) {
    if ((answerTo.get(clue) ?? answer) !== answer) ambiguous.add(clue);
    answerTo.set(clue, answer);
  }
  // A second right answer to a clue would be no lie.
  const answers = cards.filter(({ clue }) => !ambiguous.has(clue)).map(({ answer }) => answer);
  return [...new Set(answers)].slice(0, MOST_DECOYS);
}

/** Takes a lie that is neither the truth nor anything written in this round, nor among `others`. */
export function takeDecoy(game: Game, others: readonly string[] = []): string {
  const { answer } = currentCard(game);
  const written = game.players.flatMap(({ lie }) => lie ?? []);
  const taken = new Set([...written, ...others].map(spellingKey));
  const isFresh = (text: string): boolean =>
    !taken.has(spellingKey(text)) && !isTruth(text, answer);

  const decoy = game.decoys.find(isFresh);
  if (decoy !== undefined) {
    game.decoys = [...game.decoys.filter((text) => text !== decoy), decoy];
    return decoy;
  }
  const invented = HEADS.flatMap((head) => TAILS.map((tail) => head + tail));
  const random = Random.fromSeed(game.seed, `invented ${game.round}`);
  return random.shuffle(invented).find(isFresh) ?? invented[0]!;
}
