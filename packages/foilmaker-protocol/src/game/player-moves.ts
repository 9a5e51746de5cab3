import { describeValue, refuse, type Refusal } from '@parlour/game-kit';
import { takeDecoy } from './decoys';
import { textFault } from './fields';
import { LIMITS } from './limits';
import { offeredTo } from './options';
import { isTruth, spellingKey } from './spelling';
import { currentCard, isDone, isPlaying, type Player, type Game, type Turn } from './state';
import type { MoveErrorCode, PlayerMove } from './types';

/** Nothing, if the move was made. */
export type Verdict = { readonly ok: false; readonly error: Refusal<MoveErrorCode> } | undefined;

function checkLie(game: Game, text: string, strict: boolean): Verdict {
  const fault = textFault(text, LIMITS.lieLength);
  if (fault) return refuse('invalid-text', `A suggestion ${fault}.`);
  if (game.rules === 'classic' && !strict) return undefined;
  const key = spellingKey(text);
  if (key === '') return refuse('invalid-text', 'A suggestion cannot be blank.');
  const { answer } = currentCard(game);
  if (game.rules === 'party' ? isTruth(text, answer) : key === spellingKey(answer)) {
    return refuse('is-truth', 'That is the right answer, or too close to it. Make something up!');
  }
  return undefined;
}

function choose({ game, events }: Turn, player: Player, wanted: number | string): Verdict {
  const id = offeredTo(game, player).find(
    (id) => id === wanted || game.options[id]!.text === wanted,
  );
  const mayBeUnlisted = game.rules === 'classic' && typeof wanted === 'string';
  if (id === undefined && !mayBeUnlisted) {
    return refuse('unknown-option', `${describeValue(wanted)} is not one of your options.`);
  }
  player.choice = id ?? 'blank';
  events.push({ type: 'chose', seat: player.seat });
  return undefined;
}

export function applyPlayerMove(turn: Turn, player: Player, move: PlayerMove): Verdict {
  const { game, events } = turn;
  const isChoice = move.type === 'choose';
  if (!isPlaying(game, player)) {
    const reason = player.presence === 'left' ? 'have left this game' : 'join at the next round';
    return refuse('not-your-turn', `You ${reason}.`);
  }
  if (game.pausedAt !== null) return refuse('paused', 'The game is paused. Wait for the host.');
  if (game.phase !== (isChoice ? 'choosing' : 'suggesting')) {
    return refuse('wrong-phase', `This is not the time to ${isChoice ? 'choose' : 'write a lie'}.`);
  }
  if (isDone(game, player)) {
    return refuse('already-moved', `You have already ${isChoice ? 'chosen' : 'written your lie'}.`);
  }
  if (isChoice) return choose(turn, player, 'option' in move ? move.option : move.text);

  const refusal = move.type === 'suggest' && checkLie(game, move.text, move.strict ?? false);
  if (refusal) return refusal;
  player.lie = move.type === 'suggest' ? move.text : takeDecoy(game);
  events.push({ type: 'suggested', seat: player.seat });
  return undefined;
}
