import { formatMah, LAYOUTS, parseLayouts } from 'mahjong-tiles/layouts';
import { DIFFICULTIES, unwrap, type Layout, type Result } from 'mahjong-tiles/solitaire';
import { resolve } from '$app/paths';
import { m } from '$lib/language/messages';
import { dealKindOf, drawGameNumber, GENERATOR, isBuiltIn, withDealKind, type Deal } from './deal';

function slugOf({ name }: Layout): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

/** A layout of the player's own travels inside a link, so that whoever opens it needs no file. */
function boardQuery(layout: Layout): { board: string } {
  const bytes = new TextEncoder().encode(unwrap(formatMah(layout)));
  return { board: btoa(String.fromCharCode(...bytes)) };
}

export function dealToQuery(deal: Deal): Record<string, string> {
  const { layout, seed } = deal;
  const kind = dealKindOf(deal);
  const query = {
    game: seed,
    generator: String(GENERATOR),
    ...(kind !== 'winnable' && { deal: kind }),
  };
  return isBuiltIn(layout)
    ? { layout: slugOf(layout), ...query }
    : { ...query, ...boardQuery(layout) };
}

export function playLink(layout: Layout): string {
  return `${resolve('/mahjong')}?${new URLSearchParams(boardQuery(layout))}`;
}

export function editorLink(layout: Layout): string {
  return `${resolve('/mahjong/editor')}?${new URLSearchParams(boardQuery(layout))}`;
}

export function layoutFromQuery(query: URLSearchParams): Layout | undefined {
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
  if (!['layout', 'board', 'game'].some((name) => query.has(name))) return undefined;

  const layout = layoutFromQuery(query);
  if (!layout || Number(query.get('generator') ?? GENERATOR) !== GENERATOR) {
    const message = layout ? m.mahjong_link_dealer_unknown() : m.mahjong_link_layout_unknown();
    return { ok: false, error: { code: 'invalid-link', message } };
  }
  const seed = query.get('game') || drawGameNumber();
  const kind = [...DIFFICULTIES, 'random' as const].find((known) => known === query.get('deal'));
  return { ok: true, value: withDealKind({ layout, seed }, kind ?? 'winnable') };
}
