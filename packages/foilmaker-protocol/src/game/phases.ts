import { prepareOptions } from './options';
import { revealSteps } from './reveal';
import { scoreRound } from './scoring';
import { isDone, isPlaying, type Player, type Game, type Turn } from './state';
import type { Phase } from './types';

function startStage(game: Game): void {
  const seconds = game.phase === 'over' ? null : game.timers[game.phase];
  game.stage++;
  game.startedAt = game.now;
  game.endsAt = seconds === null ? null : game.now + Math.round(seconds * 1000);
  if (game.pausedAt !== null) game.pausedAt = game.phase === 'over' ? null : game.now;
}

function startPhase({ game, events }: Turn, phase: Phase): void {
  game.phase = phase;
  startStage(game);
  events.push({ type: 'phase-started', phase, round: game.round });
}

export function startRound(turn: Turn): void {
  const { game } = turn;
  if (game.round === game.cards.length) return startPhase(turn, 'over');
  game.round++;
  game.options = [];
  game.revealed = 0;
  for (const player of game.players) {
    Object.assign(player, { lie: null, struck: false, ballot: [], choice: null });
  }
  startPhase(turn, 'suggesting');
}

function startChoosing(turn: Turn): void {
  prepareOptions(turn.game);
  startPhase(turn, 'choosing');
}

function revealNext(turn: Turn): void {
  const { game, events } = turn;
  const step = revealSteps(game)[game.revealed];
  if (!step) {
    scoreRound(turn);
    return startPhase(turn, 'standings');
  }
  if (game.revealed++ === 0) startPhase(turn, 'revealing');
  else startStage(game);
  events.push({ type: 'option-revealed', option: step.id });
}

/** Ends the current stage, whoever has yet to move. */
export function advance(turn: Turn): void {
  const { game } = turn;
  const isParty = game.rules === 'party';
  switch (game.phase) {
    case 'suggesting':
      if (isParty && game.timers.reviewing !== 0) return startPhase(turn, 'reviewing');
      return startChoosing(turn);
    case 'reviewing':
      return startChoosing(turn);
    case 'choosing':
      if (isParty) return revealNext(turn);
      scoreRound(turn);
      return startRound(turn);
    case 'revealing':
      return revealNext(turn);
    case 'standings':
      return startRound(turn);
  }
}

/** Ends the game early. Votes that are being revealed still count. */
export function endGame(turn: Turn): void {
  if (turn.game.phase === 'revealing') scoreRound(turn);
  startPhase(turn, 'over');
}

function isExpected({ presence }: Player): boolean {
  return presence === 'here' || presence === 'away';
}

function everyoneHasMoved(game: Game): boolean {
  if (game.phase !== 'suggesting' && game.phase !== 'choosing') return false;
  const expected = game.players.filter(isExpected);
  const people = game.players.filter(({ bot, presence }) => !bot && presence !== 'left');
  // With nobody there to see it, a game must not race through its remaining rounds.
  if (!(people.length > 0 ? people : expected).some(isExpected)) return false;
  return expected.every((player) => !isPlaying(game, player) || isDone(game, player));
}

/** Moves on for as long as the round waits for nobody. */
export function settle(turn: Turn): void {
  while (turn.game.pausedAt === null && everyoneHasMoved(turn.game)) advance(turn);
}
