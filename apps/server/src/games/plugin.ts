import type { DeckCard, Member, Totals } from 'foilmaker-protocol/rooms';
import type { Result } from '../result';

/** The gateway that a person came through. */
export type Via = 'web' | 'tcp';

/** A player at the table. `seats[n].seat` is n, and a seat is never reused during a game. */
export interface Seat extends Member {
  readonly seat: number;
  /** When the player went away or left; null while here. Bots are always here. */
  readonly absentSince: number | null;
  readonly via: Via;
}

/** Who looks at a game. With no seat and neither flag, this is the public view. */
export interface Viewer {
  readonly seat: number | null;
  readonly host: boolean;
  readonly presiding: boolean;
}

/** Who moves. The server vouches for this; a seat named inside a move is never to be trusted. */
export interface Actor extends Viewer {
  /** `bot` is a move from `chooseMove`, for a bot or for a player who is absent or out of time. */
  readonly via: Via | 'bot';
}

export type SeatChange = 'joined' | 'left' | 'away' | 'back';

export type GameInput =
  /** From any member, seated or not. `move` is unchecked JSON. */
  | { readonly type: 'move'; readonly actor: Actor; readonly move: unknown }
  /** The time that `due` named has come. It must change what is due next. */
  | { readonly type: 'timeout' }
  /**
   * `joined` is a late arrival in a new seat, or a return to a seat that was left: refuse it to keep
   * them out. A refusal of any other change is ignored.
   */
  | { readonly type: 'seat'; readonly seat: number; readonly change: SeatChange };

export interface Table<Settings> {
  readonly settings: Settings;
  /** With a `seat` input, these already show the change. */
  readonly seats: readonly Seat[];
}

/** The operator's settings, which tests shorten. */
export interface Timing {
  /** How long a player may be away before the server moves for them. */
  readonly awayGraceMs: number;
  /** How long a bot seems to think. */
  readonly botDelayMs: number;
}

export interface Setup<Settings> extends Table<Settings> {
  /** 128 random bits, which no client may see. */
  readonly seed: string;
  readonly now: number;
  readonly timing: Timing;
  readonly host: Actor;
  /** The whole deck, from which the state keeps only what it draws. Empty without `usesDeck`. */
  readonly cards: readonly DeckCard[];
  /** How many cards to play if the settings do not say. */
  readonly rounds: number;
}

export interface Outcome<State, Event> {
  readonly state: State;
  /** Sent to everyone in the room. */
  readonly events: readonly Event[];
  /** Amounts (whole numbers) to add to lifetime totals. The leaderboard ranks by `score`. */
  readonly scores?: readonly { readonly seat: number; readonly add: Totals }[];
}

export interface Schedule<Settings> extends Table<Settings> {
  readonly timing: Timing;
  /** When `turn` last changed. */
  readonly turnStartedAt: number;
}

/** With a `seat`, the server plays `chooseMove` for it. Without one, it applies a `timeout`. */
export interface Due {
  readonly at: number;
  readonly seat?: number;
}

export interface BotRequest<View> {
  /** What that seat sees. */
  readonly view: View;
  readonly seat: number;
  /** Null when standing in for a person. */
  readonly level: string | null;
  /** Fresh, and unrelated to the game's seed. */
  readonly seed: string;
  /** The server is busy: choose cheaply. */
  readonly hurried: boolean;
}

export interface RoomPolicy {
  /** Classic rooms have three-letter codes and admit TCP clients. It cannot change later. */
  readonly classic: boolean;
  /** The fewest players that a browser's host can start with. A TCP host may start alone. */
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** At the start, bots are seated until there are this many players. */
  readonly fillTo?: number;
}

/**
 * What a game adds to the room service, which itself keeps the lobby, seats, host, presence, bots,
 * chat, deck choice, kick, lock and rematch.
 *
 * Every function is pure. `apply` is replayed from the log, after an upgrade too, so it takes time
 * from `now` and chance from the state. It never refuses a move for being past its deadline: only a
 * `timeout` ends a turn, and after an outage the server holds that back.
 */
export interface GamePlugin<Settings = unknown, State = unknown, View = unknown, Event = unknown> {
  readonly id: string;
  readonly usesDeck: boolean;
  /** The default first. Empty if the game seats no bots. */
  readonly botLevels: readonly string[];
  /** Checks a host's settings (merged over the current ones) and fills in defaults. Public JSON. */
  settings(input: Readonly<Record<string, unknown>>): Result<Settings>;
  policy(settings: Settings): RoomPolicy;
  /** Runs once and is never replayed: the log holds the saved state. */
  create(setup: Setup<Settings>): Result<Outcome<State, Event>>;
  apply(
    state: State,
    input: GameInput,
    context: Table<Settings> & { readonly now: number },
  ): Result<Outcome<State, Event>>;
  /** Plain JSON that is never altered afterwards: clients are sent its difference from the last. */
  view(state: State, viewer: Viewer, table: Table<Settings>): View;
  /** Names the turn or phase. A move that was made for another one is refused. */
  turn(state: State): number | string;
  isOver(state: State): boolean;
  /** The earliest thing that the server must do unasked. It waits while no person is present. */
  due(state: State, schedule: Schedule<Settings>): Due | undefined;
  /** Runs in a worker thread. Returns a move that `apply` accepts from that seat. */
  chooseMove(request: BotRequest<View>): unknown;
  save(state: State): string;
  load(text: string): Result<State>;
}
