import { describeValue, isRecord, ok, refuse, type Result } from '@parlour/game-kit';
import { checkSwitches, element, picture } from '@parlour/game-kit/svg';
import { isStackBase, type HandItem } from '../notation/items';
import type { NotationErrorCode } from '../notation/limits';
import { formatHand, parseHand } from '../notation/mpsz';
import { isTile, type Tile } from '../tiles';
import type { Names } from '../words/en-names';
import { refuseNotation } from '../words/en-refusals';
import { TILE_GEOMETRY } from './geometry';
import { idFor, resolveStyle, type PictureOptions } from './options';
import { shareRepeats } from './repeats';
import { SPRITE_PREFIX, symbolId, symbols } from './symbols';
import { describeTile, tileSize, type PosedTile } from './tile';

/** A hand as text (see `parseHand`), or as a list of tiles and items. */
export type Hand = string | readonly (Tile | HandItem)[];

/** How a hand is drawn. */
export interface HandOptions extends PictureOptions {
  /** Leaves the faces to a `spriteSvg` in the same page, made with these `hands` and options. */
  readonly sprite?: boolean;
}

const MOST_TILES = 144;
const GAP = 24;
/** Flat tiles have no sides to set them apart. */
const FLAT_SPACING = 2;
/** Of an upright tile. */
const HEIGHT_IN_EM = 2;

function pose(item: Exclude<HandItem, { type: 'gap' }>): PosedTile {
  return item.type === 'back'
    ? { face: 'back', sideways: item.sideways }
    : { face: item.tile, red: item.red, sideways: item.sideways ?? item.stacked };
}

export const posesIn = (items: readonly HandItem[]): PosedTile[] =>
  items.flatMap((item) => (item.type === 'gap' ? [] : [pose(item)]));

function isItem(item: unknown): item is HandItem {
  if (!isRecord(item)) return false;
  return item.type === 'tile' ? isTile(item.tile) : item.type === 'back' || item.type === 'gap';
}

function itemsIn(list: readonly unknown[]): Result<HandItem[], 'invalid-notation'> {
  const items: HandItem[] = [];
  for (const entry of list) {
    const item = isTile(entry) ? { type: 'tile', tile: entry } : entry;
    if (!isItem(item)) {
      return refuse('invalid-notation', `${describeValue(entry)} is neither a tile nor an item.`);
    }
    if (item.type === 'tile' && item.stacked && !isStackBase(items.at(-1))) {
      return refuse('invalid-notation', 'A stacked tile comes right after one sideways tile.');
    }
    items.push(item);
  }
  return ok(items);
}

export function readItems(hand: Hand): Result<HandItem[], NotationErrorCode> {
  const items = Array.isArray(hand) ? itemsIn(hand) : parseHand(hand as string);
  if (!items.ok) return items;
  const size = posesIn(items.value).length;
  if (size === 0) return refuseNotation('invalid-notation', 'hand-empty');
  if (size <= MOST_TILES) return items;
  return refuseNotation('too-large', 'hand-too-long', { size, limit: MOST_TILES });
}

/** Names the tiles in order, in the groups that the gaps make. */
function describeHand(items: readonly HandItem[], words: Names): string {
  const groups: string[][] = [[]];
  for (const item of items) {
    if (item.type === 'gap') groups.push([]);
    else groups.at(-1)!.push(describeTile(pose(item), words));
  }
  return words.pictures.hand(groups.filter((names) => names.length > 0));
}

/**
 * A hand as one labelled picture. Unless it is given a `width`, its tiles are two lines of text
 * high, so it scales with the text around it.
 */
export function handSvg(
  hand: Hand,
  options: HandOptions = {},
): Result<string, NotationErrorCode | 'invalid-options'> {
  const checked = resolveStyle(options);
  if (!checked.ok) return checked;
  const switches = checkSwitches(options, ['sprite']);
  if (!switches.ok) return switches;
  const items = readItems(hand);
  if (!items.ok) return items;

  const style = checked.value;
  const id = options.sprite
    ? (style.idPrefix ?? SPRITE_PREFIX)
    : idFor(style, { hand: formatHand(items.value) });
  const spacing = style.flat ? FLAT_SPACING : -TILE_GEOMETRY.depth;
  const upright = tileSize(style).height;
  const lying = tileSize(style, true).height;
  const hasStack = items.value.some((item) => item.type === 'tile' && item.stacked);
  const height = hasStack ? 2 * lying + spacing : upright;
  let x = 0;
  const uses: string[] = [];
  for (const item of items.value) {
    if (item.type === 'gap') {
      x += GAP;
      continue;
    }
    const size = tileSize(style, pose(item).sideways);
    const href = `#${symbolId(pose(item), id)}`;
    if (item.type === 'tile' && item.stacked) {
      // It is painted first, so that the tile below it hides its side.
      uses.splice(-1, 0, element('use', { href, x: x - size.width - spacing, y: 0, ...size }));
    } else {
      uses.push(element('use', { href, x, y: height - size.height, ...size }));
      x += size.width + spacing;
    }
  }

  const width = x - spacing;
  const shownWidth = { amount: (HEIGHT_IN_EM * width) / upright, unit: 'em' };
  const frame = { width, height, shownWidth, label: describeHand(items.value, style.words) };
  const faces = options.sprite ? '' : shareRepeats(symbols(posesIn(items.value), style, id), id);
  return ok(picture(style, frame, faces, ...uses));
}
