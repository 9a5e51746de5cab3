import { defineState } from '@parlour/game-kit';
import type { Card } from '../cards';
import type { RuleSet } from '../rules/types';
import type { DealResult, GameState, Move } from './types';

export type Play = Extract<Move, { type: 'play' }>;

/** What never changes during a deal. */
export interface Setup {
  readonly rules: RuleSet;
  readonly seed: string | null;
  readonly deck: readonly Card[];
  readonly leader: number | null;
}

/** The inside of a `GameState`. */
export interface Deal {
  readonly setup: Setup;
  /** Each seat's cards. */
  readonly lows: readonly number[];
  readonly highs: readonly number[];
  /** The winner, once there is a result. */
  readonly turn: number;
  readonly table: Play | null;
  readonly tablePower: number;
  /** A bit for each seat. */
  readonly passed: number;
  readonly history: readonly Move[];
  readonly result: DealResult | null;
}

export const { isState, seal, unseal } = defineState<GameState, Deal>(
  ({ lows }) => lows !== undefined,
);

export function isOpening({ history, setup, result }: Deal): boolean {
  return history.length === 0 && setup.leader === null && result === null;
}
