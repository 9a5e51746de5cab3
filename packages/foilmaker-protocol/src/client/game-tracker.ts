import type { ServerMessage } from '../wire/messages';

/** The line that the server will read next from this player, if any. */
export type Turn = 'ALLPARTICIPANTSHAVEJOINED' | 'PLAYERSUGGESTION' | 'PLAYERCHOICE';

/** After an option that ends in a hyphen, the original sends `owl---answer`: a stray `-answer`. */
function restoreAnswer(options: readonly string[], answer: string): readonly string[] {
  const shifted = options.indexOf(`-${answer}`);
  if (shifted < 1 || options.includes(answer)) return options;
  const restored = [...options];
  restored.splice(shifted - 1, 2, `${options[shifted - 1]}-`, answer);
  return restored;
}

/** Follows one game, from its lobby on, so that the client sends exactly one line in each phase. */
export class GameTracker {
  turn: Turn | undefined;
  answer = '';
  isOver = false;
  #phase: Turn | undefined;

  constructor(
    readonly key: string,
    readonly isLeader: boolean,
  ) {
    if (isLeader) this.#enter('ALLPARTICIPANTSHAVEJOINED');
  }

  /** Gives the message as the player should see it. */
  follow(message: ServerMessage): ServerMessage {
    switch (message.type) {
      case 'NEWGAMEWORD':
        this.answer = message.answer;
        this.#enter('PLAYERSUGGESTION');
        break;
      case 'ROUNDOPTIONS':
        this.#enter('PLAYERCHOICE');
        return { ...message, options: restoreAnswer(message.options, this.answer) };
      case 'ROUNDRESULT':
      case 'GAMEOVER':
        this.isOver = message.type === 'GAMEOVER';
        this.#enter(undefined);
        break;
      case 'RESPONSE':
        // The original uses up the turn with every objection, but never objects with FAILURE,
        // which is how a newer server says that it could not store the line.
        if (message.status === 'FAILURE' && message.command === this.#phase)
          this.turn = this.#phase;
    }
    return message;
  }

  #enter(phase: Turn | undefined): void {
    this.turn = this.#phase = phase;
  }
}
