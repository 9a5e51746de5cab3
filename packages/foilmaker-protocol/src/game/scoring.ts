import {
  roundPlayers,
  type Option,
  type Player,
  type ScoredPlayer,
  type Game,
  type Turn,
} from './state';
import type { RevealedOption } from './types';

const POINTS_FOR_TRUTH = 10;
const POINTS_FOR_FOOLING = 5;

interface Outcome {
  readonly foundTruth: boolean;
  readonly deceivers: readonly Player[];
  readonly victims: readonly Player[];
  readonly points: number;
}

/** Tells who wrote and chose an option, and what that is worth. */
export function revealOption(
  options: readonly Option[],
  voters: readonly Pick<Player, 'seat' | 'choice'>[],
  id: number,
): RevealedOption {
  const { text, kind, authors } = options[id]!;
  // By text, since classic rules list equal suggestions twice and both count as chosen.
  const choosers = voters
    .filter(({ choice }) => typeof choice === 'number' && options[choice]!.text === text)
    .map(({ seat }) => seat)
    .filter((seat) => !authors.includes(seat));
  // Naming the author of a struck lie would reward it.
  if (kind === 'struck') return { id, text: '', kind, authors: [], choosers, points: 0 };
  const share =
    authors.length && Math.ceil((POINTS_FOR_FOOLING * choosers.length) / authors.length);
  return { id, text, kind, authors, choosers, points: kind === 'truth' ? POINTS_FOR_TRUTH : share };
}

function outcomeOf(options: readonly RevealedOption[], players: Player[], seat: number): Outcome {
  const chosen = options.filter(({ choosers }) => choosers.includes(seat));
  const truth = chosen.find(({ kind }) => kind === 'truth');
  const liars = truth ? [] : chosen.flatMap(({ authors }) => authors);
  const own = options.find(({ authors }) => authors.includes(seat));
  return {
    foundTruth: truth !== undefined,
    deceivers: players.filter((other) => liars.includes(other.seat)),
    victims: players.filter((other) => own?.choosers.includes(other.seat)),
    points: (truth?.points ?? 0) + (own?.points ?? 0),
  };
}

/** The odd punctuation is the protocol's. */
function classicMessage({ foundTruth, deceivers, victims }: Outcome): string {
  const sentence = (opening: string, players: readonly Player[]): string =>
    players.length > 0 ? `${opening} ${players.map(({ name }) => name).join(', ')}.` : '';
  const first = foundTruth ? 'You got it right!.' : sentence('You were fooled by', deceivers);
  return first + sentence('You fooled', victims);
}

/** Adds the round to the players' totals and to the history. */
export function scoreRound({ game, events }: Turn): void {
  const players: ScoredPlayer[] = [];
  const options = game.options.map((_, id) => revealOption(game.options, game.players, id));
  const gains = roundPlayers(game).map((player) => {
    const outcome = outcomeOf(options, game.players, player.seat);
    const { seat, name, lie, struck, choice } = player;
    const gain = {
      seat,
      score: outcome.points,
      fooled: outcome.victims.length,
      fooledBy: Math.min(outcome.deceivers.length, 1),
    };
    player.found += Number(outcome.foundTruth);
    players.push({
      seat,
      name,
      lie,
      struck,
      choice: choice === 'blank' ? null : choice,
      points: outcome.points,
      message: game.rules === 'classic' ? classicMessage(outcome) : '',
      score: (player.score += gain.score),
      fooled: (player.fooled += gain.fooled),
      fooledBy: (player.fooledBy += gain.fooledBy),
    });
    return gain;
  });
  game.history = [...game.history, { options: game.options, players }];
  events.push({ type: 'round-scored', round: game.round, gains });
}

/** In the players' order, from 1 and shared by equal scores. Leaving a party game gives a rank up. */
export function ranksOf({ rules, players }: Game): (number | null)[] {
  const isRanked = ({ presence }: Player): boolean => rules === 'classic' || presence !== 'left';
  const scores = players.filter(isRanked).map(({ score }) => score);
  scores.sort((one, other) => other - one);
  return players.map((player) => (isRanked(player) ? scores.indexOf(player.score) + 1 : null));
}
