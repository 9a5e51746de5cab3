import { deepFreeze, grammarOf } from '@parlour/game-kit';
import { sharedRefusals, type SharedRefusals } from '@parlour/game-kit/words/en';
import type { DeckTheme } from '../cards/themes';
import { deckRefusals, notices, skips } from '../deck/sentences';
import { gameRefusals } from '../game/refusals';
import { roomRefusals } from '../online/refusals';
import { results, teamNames, type ResultWords } from '../game/result-words';

const { all, plural } = grammarOf('en-GB');

/** `names` is a list made by `Words.names`, of `count` players. */
type AboutPlayers = (names: string, count: number) => string;

/** All that the package says to a player, in one language. */
export interface Words {
  /** A language tag, such as `'zh-Hant'`. */
  readonly locale: string;
  /** A list of names. `others` is 0, or how many more there are. */
  readonly names: (names: readonly string[], others: number) => string;
  /** Joins whole sentences. */
  readonly sentences: (sentences: readonly string[]) => string;
  readonly points: (count: number) => string;
  readonly likes: (count: number) => string;
  /** Announces a round that counts double or triple. */
  readonly multiplier: (times: number) => string;
  /** The teams' names, by number. */
  readonly teams: readonly string[];
  /** The names of the built-in decks, by id. */
  readonly decks: Readonly<Record<`built-in${'' | '-es' | '-zh-Hans' | '-zh-Hant'}`, string>>;
  readonly themes: Readonly<Record<DeckTheme, string>>;
  readonly themedDeck: (deck: string, theme: string) => string;
  readonly instructions: {
    /** What to do with a clue. */
    readonly write: string;
    readonly choose: string;
    /** The same two, for a round of definitions. */
    readonly define: string;
    readonly chooseDefinition: string;
    /** The game in a few sentences, for a newcomer. */
    readonly howToPlay: readonly string[];
  };
  /** Where an option came from, as a caption. */
  readonly sources: {
    readonly truth: string;
    readonly struck: string;
    readonly decoy: string;
    readonly lie: AboutPlayers;
  };
  /** Who chose an option, as a caption. */
  readonly choosers: {
    readonly foundBy: AboutPlayers;
    readonly foundByNobody: string;
    readonly fooled: AboutPlayers;
    readonly fooledNobody: string;
  };
  /** How a round went for the reader. */
  readonly outcome: {
    readonly right: string;
    readonly fooledBy: AboutPlayers;
    readonly fooled: AboutPlayers;
    readonly nothing: string;
  };
  readonly events: {
    readonly roundStarted: (round: number, clue: string) => string;
    readonly choosing: (options: number) => string;
    /** `source` and `choosers` are the captions above. */
    readonly revealed: (option: string, source: string, choosers: string) => string;
    readonly scored: (points: number) => string;
    readonly paused: string;
    readonly resumed: string;
    readonly struck: string;
    readonly over: string;
  };
  readonly winners: AboutPlayers;
  /** `names` is a list of `count` teams. */
  readonly winningTeams: AboutPlayers;
  readonly noWinner: string;
  readonly awards: {
    readonly 'best-lie': { readonly title: string; readonly feat: (lie: string) => string };
    readonly 'best-liar': { readonly title: string; readonly feat: (victims: number) => string };
    readonly 'sharpest-eye': { readonly title: string; readonly feat: (truths: number) => string };
    readonly 'most-liked': { readonly title: string; readonly feat: (likes: number) => string };
  };
  readonly results: ResultWords;
  /** A deck's warnings, by `reason`. */
  readonly warnings: Readonly<typeof skips & typeof notices>;
  /** By `reason`. */
  readonly refusals: SharedRefusals &
    Readonly<typeof gameRefusals & typeof roomRefusals & typeof deckRefusals>;
}

const points: Words['points'] = (count) => plural(count, { one: '# point', other: '# points' });
const likes: Words['likes'] = (count) => plural(count, { one: '# like', other: '# likes' });

/** English. */
export const words: Words = /* @__PURE__ */ deepFreeze({
  locale: 'en-GB',
  names: (names, others) =>
    all(others > 0 ? [...names, plural(others, { one: '# other', other: '# others' })] : names),
  sentences: (sentences) => sentences.join(' '),
  points,
  likes,
  multiplier: (times) => (times === 2 ? 'Double points!' : 'Triple points!'),
  teams: teamNames,
  decks: {
    'built-in': 'Uncommon words',
    'built-in-es': 'Uncommon Spanish words',
    'built-in-zh-Hans': 'Uncommon words in Simplified Chinese',
    'built-in-zh-Hant': 'Uncommon words in Traditional Chinese',
  },
  themes: {
    all: 'A bit of everything',
    people: 'Odd people',
    nature: 'Beasts and weather',
    things: 'Curious things',
    food: 'Food and drink',
  },
  themedDeck: (deck, theme) => `${deck}: ${theme}`,
  instructions: {
    write: 'Make up a word that means this',
    choose: 'Which is the real one?',
    define: 'Make up a meaning for this word',
    chooseDefinition: 'What does it really mean?',
    howToPlay: [
      'Each round shows the meaning of a word that hardly anyone knows.',
      'Make up a word that could pass for the real one.',
      'The lies are shuffled in with the truth. Pick the truth.',
      'Finding the truth earns 10 points, and each player who falls for your lie earns you 5.',
    ],
  },
  sources: {
    truth: 'The truth',
    struck: 'Struck by the host',
    decoy: 'A house lie',
    lie: (names) => `A lie by ${names}`,
  },
  choosers: {
    foundBy: (names) => `${names} found it`,
    foundByNobody: 'Nobody found it',
    fooled: (names) => `${names} fell for it`,
    fooledNobody: 'Nobody fell for it',
  },
  outcome: {
    right: 'You got it right!',
    fooledBy: (names) => `You were fooled by ${names}.`,
    fooled: (names) => `You fooled ${names}.`,
    nothing: 'No points this round.',
  },
  events: {
    roundStarted: (round, clue) => `Round ${round}. ${clue}`,
    choosing: (options) => `Which of ${options} options is the real one?`,
    revealed: (option, source, choosers) => `${option}. ${source}. ${choosers}.`,
    scored: (count) => `You scored ${points(count)} this round.`,
    paused: 'The game is paused.',
    resumed: 'The game goes on.',
    struck: 'The host struck a lie.',
    over: 'The game is over.',
  },
  winners: (names, count) => (count === 1 ? `${names} wins!` : `${names} share the win!`),
  winningTeams: (names, count) => (count === 1 ? `${names} wins!` : `${names} share the win!`),
  noWinner: 'Nobody scored',
  awards: {
    'best-lie': { title: 'Lie of the game', feat: (lie) => `“${lie}”` },
    'best-liar': {
      title: 'Best liar',
      feat: (count) => plural(count, { one: '# victim', other: '# victims' }),
    },
    'most-liked': { title: 'Crowd favourite', feat: likes },
    'sharpest-eye': {
      title: 'Sharpest eye',
      feat: (count) => plural(count, { one: '# truth', other: '# truths' }),
    },
  },
  results,
  warnings: { ...skips, ...notices },
  refusals: { ...sharedRefusals, ...gameRefusals, ...roomRefusals, ...deckRefusals },
});
