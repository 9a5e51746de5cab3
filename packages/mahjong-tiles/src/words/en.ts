import { deepFreeze, grammarOf } from '@parlour/game-kit';
import { sharedRefusals, type SharedRefusals } from '@parlour/game-kit/words/en';
import type { Location } from '../slot';
import type { ThemeName } from '../theme-name';
import type { Suit } from '../tiles';
import { names, type Names } from './en-names';
import { at, fileRefusals, gameRefusals, layoutRefusals, notationRefusals } from './en-refusals';

const { number, plural } = grammarOf('en-GB');

/** All that the package says to a player, in one language. */
export interface Words extends Names {
  /** A language tag, such as `'zh-Hant'`. */
  readonly locale: string;
  /** As headings, in the plural. */
  readonly suits: Readonly<Record<Suit, string>>;
  readonly themes: Readonly<Record<ThemeName, string>>;
  /** The built-in layouts, by their English names. One that is left out keeps that name. */
  readonly layouts: Readonly<Record<string, string>>;
  readonly location: (location: Location) => string;
  readonly tilesLeft: (count: number) => string;
  readonly events: {
    readonly matched: (tile: string) => string;
    /** Two flowers or two seasons. */
    readonly matchedUnlike: (first: string, second: string) => string;
    readonly shuffled: string;
    readonly stuck: string;
    readonly won: string;
  };
  readonly hints: {
    readonly pair: (first: PlacedTile, second: PlacedTile) => string;
    readonly lost: string;
  };
  /** By `reason`. */
  readonly refusals: SharedRefusals &
    Readonly<
      typeof notationRefusals & typeof layoutRefusals & typeof gameRefusals & typeof fileRefusals
    >;
}

interface PlacedTile {
  readonly name: string;
  readonly location: string;
}

const location: Words['location'] = ({ row, column, layer }) =>
  `row ${number(row)}, column ${number(column)}, layer ${layer}`;

/** English. */
export const words: Words = /* @__PURE__ */ deepFreeze({
  locale: 'en-GB',
  ...names,
  suits: {
    character: 'Characters',
    circle: 'Circles',
    bamboo: 'Bamboos',
    wind: 'Winds',
    dragon: 'Dragons',
    flower: 'Flowers',
    season: 'Seasons',
  },
  themes: {
    ivory: 'Ivory',
    bamboo: 'Bamboo',
    porcelain: 'Porcelain',
    jade: 'Jade',
    ebony: 'Ebony',
    contrast: 'Contrast',
  },
  layouts: {},
  location,
  tilesLeft: (count) => plural(count, { one: '# tile left.', other: '# tiles left.' }),
  events: {
    matched: (tile) => `Matched ${tile}.`,
    matchedUnlike: (first, second) => `Matched ${first} with ${second}.`,
    shuffled: 'Shuffled, so that it can be won.',
    stuck: 'No two free tiles match.',
    won: 'You cleared the board!',
  },
  hints: {
    pair: (first, second) =>
      `Hint: match ${first.name} (${first.location}) with ${second.name} (${second.location}).`,
    lost: 'There are matches left, but none of them leads to a clear board.',
  },
  refusals: {
    ...sharedRefusals,
    ...notationRefusals,
    ...layoutRefusals,
    ...gameRefusals,
    ...fileRefusals,
    // The `message` of these is for programmers: it counts from 0, or names a function.
    'tile-gone': () => 'That tile has left the board.',
    'layout-overlaps': (details) =>
      `Two tiles overlap at ${location(details.location)}. Move or remove one.`,
    'file-layout-overlaps': (details) =>
      `${at(details.place)}: two tiles overlap at ${location(details.location)}. Move or remove one.`,
    'back-has-no-face': 'Face-down tiles (x) cannot be used here.',
    'kmahjongg-too-large': ({ width, height, depth, limit }) =>
      `A grid of ${width} by ${height} by ${depth} passes ${number(limit)} cells. Save it for ffalt/mah instead.`,
  },
});
