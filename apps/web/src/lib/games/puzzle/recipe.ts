import { chooseGrid, createGame, unwrap, view, type CutName, type Grid } from 'puzzle-core';
import { dailyChallenge } from '$lib/play/daily';
import { refuse, type Opened } from '$lib/storage/envelope';
import { PICTURES } from './pictures';

/** Stands in a recipe for the player's own photo, which is kept on the shelf. */
export const PHOTO = 'photo';

const DAILY_PIECES = 48;
const FIRST_GENERATOR = 1;

/** All that it takes to make a puzzle again. Its query is its link, and its key on the shelf. */
export interface Recipe extends Grid {
  /** A built-in picture's id, or PHOTO. */
  readonly picture: string;
  readonly cut: CutName | 'classic';
  readonly rotation: boolean;
  readonly seed: string;
  readonly generator: number;
  /** The date, for a daily challenge. */
  readonly daily?: string;
}

export type Picture = (typeof PICTURES)[number];

export function builtInPicture(id: string): Picture | undefined {
  return PICTURES.find((picture) => picture.id === id);
}

export function newRecipe(choice: Omit<Recipe, 'seed' | 'generator'>): Recipe {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
  const { generator } = view(unwrap(createGame({ preset: 'classic' })));
  return { ...choice, seed, generator };
}

export function newClassicRecipe(): Recipe {
  return newRecipe({
    picture: PICTURES[0]!.id,
    cut: 'classic',
    columns: 3,
    rows: 3,
    rotation: false,
  });
}

export function queryOf(recipe: Recipe): string {
  const { picture, cut, columns, rows, rotation, seed, generator, daily } = recipe;
  if (daily) return `daily=${daily}`;
  return new URLSearchParams({
    picture,
    cut,
    grid: `${columns}x${rows}`,
    ...(rotation && { rotation: 'on' }),
    seed,
    generator: String(generator),
  }).toString();
}

/** Gives undefined for an address that names no puzzle. The library checks the values. */
export function readRecipe(query: URLSearchParams): Opened<Recipe> | undefined {
  const daily = dailyChallenge(query);
  if (daily) {
    const { id, width, height } = PICTURES[daily.day % PICTURES.length]!;
    const grid = unwrap(chooseGrid({ width, height, pieces: DAILY_PIECES }));
    const rules = { cut: 'tabs', rotation: false, generator: FIRST_GENERATOR } as const;
    return {
      ok: true,
      value: { picture: id, ...grid, ...rules, seed: daily.seed, daily: daily.date },
    };
  }

  const [picture, seed] = [query.get('picture'), query.get('seed')];
  if (picture === null) return undefined;
  if (picture !== PHOTO && !builtInPicture(picture)) {
    return refuse('This link names a picture that is not in the gallery.');
  }
  const grid = /^(\d+)x(\d+)$/.exec(query.get('grid') ?? '');
  if (!grid || !seed) return refuse('This link is cut short: it lacks its grid or its seed.');
  return {
    ok: true,
    value: {
      picture,
      cut: (query.get('cut') ?? 'tabs') as Recipe['cut'],
      columns: Number(grid[1]),
      rows: Number(grid[2]),
      rotation: query.has('rotation'),
      seed,
      generator: Number(query.get('generator') ?? FIRST_GENERATOR),
    },
  };
}

/** Names the puzzles whose times compare with each other. */
export function describeRecipe({ cut, columns, rows, rotation }: Recipe): string {
  if (cut === 'classic') return `Classic ${columns} × ${rows}`;
  return `${(columns * rows).toLocaleString('en')} pieces${rotation ? ', turned' : ''}`;
}
