import { formatMah, LAYOUTS, parseLayouts } from 'mahjong-tiles/layouts';
import { unwrap, type Layout, type Result } from 'mahjong-tiles/solitaire';
import { dailyChallenge } from '$lib/play/daily';

/** All that decides a game. */
export interface Deal {
  readonly layout: Layout;
  readonly seed: string;
  readonly isRandom: boolean;
  /** The date, if this is a daily challenge. */
  readonly daily?: string | undefined;
}

export const GENERATOR = 1;
const HIGHEST_GAME_NUMBER = 999_999;
const WIDEST_UPRIGHT = 12;
/** Fixed, so that layouts added later do not change past challenges. */
const DAILY_LAYOUT_COUNT = 16;
/** Shares no factor with the count, so wide and upright layouts take turns. */
const DAILY_STRIDE = 7;

export function drawGameNumber(): string {
  return String(1 + Math.floor(Math.random() * HIGHEST_GAME_NUMBER));
}

export function isUpright({ slots }: Layout): boolean {
  return slots.every(([x]) => x <= WIDEST_UPRIGHT);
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

export function isSameDeal(a: Deal, b: Deal): boolean {
  return (
    a.seed === b.seed && a.isRandom === b.isRandom && layoutKey(a.layout) === layoutKey(b.layout)
  );
}

export function describeDeal({ layout, seed, isRandom, daily }: Deal): string {
  const game = daily ? `daily challenge ${daily}` : `game ${seed}`;
  return `${layout.name}, ${game}${isRandom ? ', random deal' : ''}`;
}

function slugOf({ name }: Layout): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

/** An imported layout travels inside the link, so that whoever opens it needs no file. */
export function dealToQuery({ layout, seed, isRandom, daily }: Deal): Record<string, string> {
  if (daily) return { daily };
  const query = { game: seed, generator: String(GENERATOR), ...(isRandom && { deal: 'random' }) };
  if (isBuiltIn(layout)) return { layout: slugOf(layout), ...query };
  const bytes = new TextEncoder().encode(unwrap(formatMah(layout)));
  return { ...query, board: btoa(String.fromCharCode(...bytes)) };
}

function layoutFromQuery(query: URLSearchParams): Layout | undefined {
  const board = query.get('board');
  if (board === null) {
    const slug = query.get('layout')?.toLowerCase() ?? 'turtle';
    return LAYOUTS.find((layout) => slugOf(layout) === slug);
  }
  try {
    const bytes = Uint8Array.from(atob(board), (byte) => byte.charCodeAt(0));
    return unwrap(parseLayouts(bytes))[0];
  } catch {
    return undefined;
  }
}

/** The deal that a link asks for, or undefined if it asks for none. */
export function dealFromQuery(query: URLSearchParams): Result<Deal> | undefined {
  const challenge = dailyChallenge(query);
  if (challenge) {
    const layout = LAYOUTS[(challenge.day * DAILY_STRIDE) % DAILY_LAYOUT_COUNT]!;
    const value = { layout, seed: challenge.seed, isRandom: false, daily: challenge.date };
    return { ok: true, value };
  }
  if (!['layout', 'board', 'game'].some((name) => query.has(name))) return undefined;

  const layout = layoutFromQuery(query);
  if (!layout || Number(query.get('generator') ?? GENERATOR) !== GENERATOR) {
    const message = `This link's ${layout ? 'dealer' : 'layout'} is unknown here. The link may be cut short, or come from a newer Parlour.`;
    return { ok: false, error: { code: 'invalid-link', message } };
  }
  const seed = query.get('game') || drawGameNumber();
  return { ok: true, value: { layout, seed, isRandom: query.get('deal') === 'random' } };
}
