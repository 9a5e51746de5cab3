import {
  createGame,
  PRESETS,
  type Cell,
  type GameState,
  type Preset,
  type Result,
} from 'minesweeper-core';
import { count } from '../../play/words';

export const LONGEST_SIDE = 100;

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

/** All that decides a board. Without a seed it is a new one, and without a start the player picks it. */
export interface Deal extends Size {
  readonly noGuess: boolean;
  readonly seed?: string;
  readonly generator?: number;
  readonly start?: Cell;
  /** The date, if this is a daily challenge. */
  readonly daily?: string;
}

export const PRESET_NAMES: Record<Preset, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

export function refusal(message: string): Result<never> {
  return { ok: false, error: { code: 'invalid-options', message } };
}

export function describeSize({ width, height, mines }: Size): string {
  return `${width} × ${height}, ${count(mines, 'mine')}`;
}

export function presetOf(size: Size): Preset | undefined {
  const presets = Object.keys(PRESETS) as Preset[];
  return presets.find((preset) => describeSize(PRESETS[preset]) === describeSize(size));
}

export function nameOfSize(size: Size): string {
  const preset = presetOf(size);
  return preset ? PRESET_NAMES[preset] : describeSize(size);
}

export function refuseOversize({ width, height }: Size): Result<never> | undefined {
  if (!(width > LONGEST_SIDE || height > LONGEST_SIDE)) return undefined;
  return refusal(
    `This page plays boards up to ${LONGEST_SIDE} × ${LONGEST_SIDE}, not ${width} × ${height}.`,
  );
}

export function createDealtGame(deal: Deal): Result<GameState> {
  const { width, height, mines, noGuess, seed, generator } = deal;
  return refuseOversize(deal) ?? createGame({ width, height, mines, noGuess, seed, generator });
}
