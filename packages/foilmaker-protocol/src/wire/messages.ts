/** A line from a client. `session` is the token from a login, `game` the key of a game. */
export type ClientMessage =
  | { readonly type: 'CREATENEWUSER'; readonly name: string; readonly password: string }
  | { readonly type: 'LOGIN'; readonly name: string; readonly password: string }
  | { readonly type: 'STARTNEWGAME'; readonly session: string }
  | { readonly type: 'JOINGAME'; readonly session: string; readonly game: string }
  | { readonly type: 'ALLPARTICIPANTSHAVEJOINED'; readonly session: string; readonly game: string }
  | {
      readonly type: 'PLAYERSUGGESTION' | 'PLAYERCHOICE';
      readonly session: string;
      readonly game: string;
      readonly text: string;
    }
  | { readonly type: 'LOGOUT' };

/** One player's part of a round's result. The numbers are lifetime totals. */
export interface PlayerResult {
  readonly name: string;
  /** Such as `You got it right!.You fooled Bob.`, or empty. */
  readonly message: string;
  readonly score: number;
  readonly fooled: number;
  readonly fooledBy: number;
}

/** A line from a server. */
export type ServerMessage =
  | {
      readonly type: 'RESPONSE';
      /** The type of the request that is answered. */
      readonly command: string;
      readonly status: Status;
      /** The fields after the status: a token, the request's own fields, one empty field or none. */
      readonly details: readonly string[];
    }
  | { readonly type: 'NEWPARTICIPANT'; readonly name: string; readonly score: number }
  | { readonly type: 'NEWGAMEWORD'; readonly clue: string; readonly answer: string }
  | { readonly type: 'ROUNDOPTIONS'; readonly options: readonly string[] }
  | { readonly type: 'ROUNDRESULT'; readonly players: readonly PlayerResult[] }
  | { readonly type: 'GAMEOVER' };

/** Why a line could not be parsed. */
export type LineErrorCode = 'unknown-type' | 'invalid-line';

const STATUS_WORDS = {
  SUCCESS: 'That worked.',
  FAILURE: 'The server could not do that. You may be in a game already.',
  INVALIDMESSAGEFORMAT: 'The server could not read the request.',
  UNEXPECTEDMESSAGETYPE: 'The server expected something else at this point of the game.',
  INVALIDUSERNAME: 'The server does not allow that name. Choose another.',
  INVALIDUSERPASSWORD: 'That password is wrong, or the server does not allow it.',
  USERALREADYEXISTS: 'That name is taken. Choose another, or log in.',
  UNKNOWNUSER: 'No account has that name. Check its capitals, or register it.',
  USERALREADYLOGGEDIN: 'That account is logged in already. Log out there first.',
  USERNOTLOGGEDIN: 'You are not logged in.',
  GAMEKEYNOTFOUND: 'No game has that key. Check it with the leader.',
  INVALIDGAMETOKEN: 'You are not in the game with that key.',
  USERNOTGAMELEADER: 'Only the leader can start the game.',
  NO_CONNECTION_TO_SERVER: 'There is no connection to the server.',
  ERROR_OPENING_NETWORK_CONNECTION: 'The connection to the server could not be opened.',
} as const;

/** The outcome in a `RESPONSE`. */
export type Status = keyof typeof STATUS_WORDS;

export function isStatus(text: string): text is Status {
  return Object.hasOwn(STATUS_WORDS, text);
}

/** Says a status in words that a player can read. */
export function describeStatus(status: Status): string {
  return STATUS_WORDS[status];
}
