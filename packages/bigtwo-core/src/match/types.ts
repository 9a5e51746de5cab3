import { defineState, type Seed } from '@parlour/game-kit';
import type { Card } from '../cards';
import type {
  CreateErrorCode,
  GameEvent,
  GameState,
  GameView,
  Move,
  MoveErrorCode,
} from '../game/types';
import type { RuleSet } from '../rules/types';

declare const opaque: unique symbol;

/** Several deals and their scores, secrets included. Read it through `matchView`. */
export interface MatchState {
  readonly [opaque]: 'MatchState';
}

/** What `createMatch` takes. */
export interface MatchOptions {
  /** `RULES.classic` by default. */
  readonly rules?: RuleSet;
  /** Decides every deal. The first is the one that `createGame` gives for this seed. */
  readonly seed?: Seed;
  /** From 1 to 100; 4 by default. */
  readonly deals?: number;
}

/** A move in the current deal, or the start of the next, which may bring its own seed or deck. */
export type MatchMove =
  Move | { readonly type: 'deal'; readonly seed?: Seed; readonly deck?: readonly Card[] };

/** What a move in a match brought about. Events are public, and later releases may add types. */
export type MatchEvent =
  | GameEvent
  | { readonly type: 'dealt'; readonly number: number }
  | {
      readonly type: 'match-won';
      readonly seats: readonly number[];
      readonly totals: readonly number[];
    };

/** The match after a move, and what happened on the way. */
export interface MatchOutcome {
  readonly state: MatchState;
  readonly events: readonly MatchEvent[];
}

/** Why a move in a match was refused. */
export type MatchErrorCode = MoveErrorCode | CreateErrorCode | 'deal-not-over';

/** Between deals, the next move is `{ type: 'deal' }`. */
export type MatchStatus = 'playing' | 'between-deals' | 'over';

/** What one seat, or a spectator, can see of a match. It is JSON. */
export interface MatchView {
  readonly status: MatchStatus;
  /** The deal being played, or the one that has just ended. */
  readonly game: GameView;
  /** That deal's number, from 1 to `deals`. */
  readonly number: number;
  readonly deals: number;
  /** One row for each finished deal. */
  readonly scores: readonly { readonly winner: number; readonly points: readonly number[] }[];
  /** By seat. */
  readonly totals: readonly number[];
  /** The seats with the highest total; empty until the match is over. */
  readonly winners: readonly number[];
}

/** The inside of a `MatchState`. */
export interface Match {
  readonly seed: string;
  readonly deals: number;
  readonly finished: readonly GameState[];
  readonly current: GameState;
}

export const {
  isState: isMatch,
  seal: sealMatch,
  unseal: unsealMatch,
} = defineState<MatchState, Match>(({ current }) => current !== undefined);
