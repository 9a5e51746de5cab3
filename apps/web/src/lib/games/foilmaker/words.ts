import type { GameEvent, GameView, PlayerView, RevealedOption } from 'foilmaker-protocol/game';
import { count, listOf } from '$lib/play/words';

const MOST_NAMED = 4;

/** Each name is isolated, so that one written right to left cannot reorder the sentence. */
export function nameList(game: GameView, seats: readonly number[]): string {
  const names = game.players
    .filter(({ seat }) => seats.includes(seat))
    .map(({ name }) => (/[^\0-\u058f]/.test(name) ? `\u2068${name}\u2069` : name));
  if (names.length <= MOST_NAMED) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]);
}

/** The players who have a place, best first. */
export function ranked(game: GameView): (PlayerView & { rank: number })[] {
  return game.players
    .flatMap(({ rank, ...player }) => (rank === null ? [] : { ...player, rank }))
    .sort((one, other) => one.rank - other.rank);
}

export function describeWinners(game: GameView): string {
  const winners = game.players.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  if (game.players.every(({ score }) => score === 0)) return 'Nobody scored';
  return `${nameList(game, winners)} ${winners.length === 1 ? 'wins' : 'share the win'}!`;
}

export function describeSource(game: GameView, { kind, authors }: RevealedOption): string {
  if (kind === 'truth') return 'The truth';
  if (kind === 'struck') return 'Struck by the host';
  return kind === 'decoy' ? 'A house lie' : `A lie by ${nameList(game, authors)}`;
}

export function describeChoosers(game: GameView, { kind, choosers }: RevealedOption): string {
  const who = choosers.length > 0 ? nameList(game, choosers) : 'Nobody';
  return `${who} ${kind === 'truth' ? 'found it' : 'fell for it'}`;
}

/** What a screen reader says for an event, if anything. */
export function narrate(event: GameEvent, game: GameView): string | undefined {
  if (event.type === 'paused') return 'The game is paused.';
  if (event.type === 'resumed') return 'The game goes on.';
  if (event.type === 'struck') return 'The host struck a lie.';
  if (event.type === 'option-revealed') {
    const option = game.revealed.find(({ id }) => id === event.option);
    return (
      option &&
      `${option.text}. ${describeSource(game, option)}. ${describeChoosers(game, option)}.`
    );
  }
  if (event.type === 'round-scored') {
    const gain = event.gains.find(({ seat }) => seat === game.you?.seat);
    return gain && `You scored ${count(gain.score, 'point')} this round.`;
  }
  if (event.type !== 'phase-started') return undefined;
  if (event.phase === 'choosing') return `Which of ${game.options.length} options is the real one?`;
  if (game.rules === 'classic') return undefined;
  if (event.phase === 'over') return `The game is over. ${describeWinners(game)}`;
  return event.phase === 'suggesting' ? `Round ${event.round}. ${game.clue}` : undefined;
}
