import { roundPlayers, type Player, type ScoredPlayer, type State, type Turn } from './state';

const POINTS_FOR_TRUTH = 10;
const POINTS_FOR_FOOLING = 5;

interface Outcome {
  readonly foundTruth: boolean;
  readonly deceivers: readonly Player[];
  readonly victims: readonly Player[];
  readonly points: number;
}

/** Works on texts, not ids: classic rules list equal suggestions twice, and both count as chosen. */
function outcomeOf(game: State, player: Player): Outcome {
  const others = roundPlayers(game).filter((other) => other !== player);
  const counted = game.options.filter(({ kind }) => kind !== 'struck');
  const chosenBy = ({ choice }: Player): string | undefined =>
    typeof choice === 'number' ? game.options[choice]!.text : undefined;

  const chosen = counted.filter(({ text }) => text === chosenBy(player));
  const foundTruth = chosen.some(({ kind }) => kind === 'truth');
  const liars = foundTruth ? [] : chosen.flatMap(({ authors }) => authors);
  const own = counted.find(({ authors }) => authors.includes(player.seat));
  const victims = own ? others.filter((other) => chosenBy(other) === own.text) : [];
  const share = own ? Math.ceil((POINTS_FOR_FOOLING * victims.length) / own.authors.length) : 0;
  return {
    foundTruth,
    deceivers: others.filter(({ seat }) => liars.includes(seat)),
    victims,
    points: share + (foundTruth ? POINTS_FOR_TRUTH : 0),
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
  const gains = roundPlayers(game).map((player) => {
    const outcome = outcomeOf(game, player);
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

/** From 1, shared by equal scores. Whoever leaves a party game gives up their place. */
export function rankOf(game: State, player: Player): number | null {
  const isRanked = ({ presence }: Player): boolean =>
    game.rules === 'classic' || presence !== 'left';
  if (!isRanked(player)) return null;
  return 1 + game.players.filter((other) => other.score > player.score && isRanked(other)).length;
}
