import { LAYOUTS } from 'mahjong-tiles/layouts';
import { DIFFICULTIES } from 'mahjong-tiles/solitaire';
import type { Difficulty, GameOptions, Layout } from 'mahjong-tiles/solitaire';
import { layoutName } from 'mahjong-tiles/words';
import * as v from 'valibot';
import { m } from '$lib/language/messages';
import { formatDay } from '$lib/records/labels';
import { fingerprint } from '$lib/storage/fingerprint';
import { dealKindName } from './labels';
import { mahjongWords } from './words';

/** All that decides a game. */
export interface Deal {
  readonly layout: Layout;
  readonly seed: string;
  readonly isRandom: boolean;
  readonly difficulty?: Difficulty | undefined;
}

/** `winnable` is a deal that was not graded. */
export type DealKind = Difficulty | 'winnable' | 'random';

const coordinate = v.pipe(v.number(), v.integer());
export const slotSchema = v.tuple([coordinate, coordinate, coordinate]);
export const layoutSchema = v.object({
  name: v.string(),
  slots: v.pipe(v.array(slotSchema), v.nonEmpty()),
  cover: v.optional(v.picklist(['next', 'any'])),
  author: v.optional(v.string()),
});
export const dealSchema = v.object({
  layout: layoutSchema,
  seed: v.string(),
  isRandom: v.boolean(),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
});

export const FULL_SET = 144;
export const GENERATOR = 1;
const HIGHEST_GAME_NUMBER = 999_999;
const WIDEST_UPRIGHT = 12;

export function drawGameNumber(): string {
  return String(1 + Math.floor(Math.random() * HIGHEST_GAME_NUMBER));
}

export function isUpright({ slots }: Layout): boolean {
  return slots.every(([x]) => x <= WIDEST_UPRIGHT);
}

export function hasOddCount({ slots }: Layout): boolean {
  return slots.length % 2 === 1;
}

export function dealKindOf({ isRandom, difficulty }: Deal): DealKind {
  return isRandom ? 'random' : (difficulty ?? 'winnable');
}

export function withDealKind(game: Pick<Deal, 'layout' | 'seed'>, kind: DealKind): Deal {
  const isGraded = kind !== 'winnable' && kind !== 'random';
  return { ...game, isRandom: kind === 'random', ...(isGraded && { difficulty: kind }) };
}

export function isPhoneUpright(): boolean {
  return matchMedia('(width < 36rem) and (orientation: portrait)').matches;
}

export function firstDeal(): Deal {
  const name = isPhoneUpright() ? 'Lantern' : 'Turtle';
  const layout = LAYOUTS.find((builtIn) => builtIn.name === name)!;
  return { layout, seed: drawGameNumber(), isRandom: false };
}

/** Equal for two layouts exactly when they play alike and have one name. */
export function layoutKey({ name, cover = 'next', slots }: Layout): string {
  return JSON.stringify([name, cover, slots]);
}

export function isBuiltIn(layout: Layout): boolean {
  const namesake = LAYOUTS.find(({ name }) => name === layout.name);
  return namesake !== undefined && layoutKey(namesake) === layoutKey(layout);
}

/** Equal for two layouts exactly when they play alike. Records are kept under it. */
export function shapeOf({ cover = 'next', slots }: Layout): string {
  return fingerprint(JSON.stringify([cover, slots]));
}

export function optionsOf({ layout, seed, isRandom, difficulty }: Deal): GameOptions {
  return { layout, seed, deal: isRandom ? 'random' : 'winnable', difficulty, generator: GENERATOR };
}

export function describeDeal({ layout, seed, isRandom, difficulty }: Deal, daily?: string): string {
  const name = layoutName(layout, mahjongWords.current);
  if (daily) return m.mahjong_caption_daily({ name, date: formatDay(daily) });
  const game = { name, number: seed };
  if (difficulty) return m.mahjong_caption_graded({ ...game, level: dealKindName(difficulty) });
  return isRandom ? m.mahjong_caption_random(game) : m.mahjong_caption(game);
}
