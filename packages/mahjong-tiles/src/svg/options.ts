import { describeValue, isRecord, ok, refuse, type Result } from '@parlour/game-kit';
import { THEMES, type Theme, type ThemeName } from './themes';

/** How tiles look. */
export interface StyleOptions {
  /** A built-in theme, or colours that replace those of `ivory`. */
  readonly theme?: ThemeName | Partial<Theme>;
  /** Draws the face alone, with no sides and no shading. */
  readonly flat?: boolean;
  /** Starts every id in the markup. */
  readonly idPrefix?: string;
}

/** How one picture looks and is labelled. */
export interface PictureOptions extends StyleOptions {
  /** Pixels, or a CSS length such as `'2em'`. The height follows. */
  readonly width?: number | string;
  /** The tooltip and accessible name. An empty one marks the picture as decoration. */
  readonly label?: string;
}

export interface Length {
  readonly amount: number;
  readonly unit: string;
}

/** Options once they are checked. */
export interface Style {
  readonly theme: Theme;
  readonly flat: boolean;
  readonly idPrefix: string | undefined;
  readonly width: Length | undefined;
  readonly label: string | undefined;
}

type Checked<T> = Result<T, 'invalid-options'>;

const COLOR = /^(?!.*url\()[#\w(][\w\s#%(),./+-]{0,199}$/i;

function invalid(name: string, expected: string, value: unknown): Checked<never> {
  return refuse('invalid-options', `${name} must be ${expected}, not ${describeValue(value)}.`);
}

function resolveTheme(theme: unknown = 'ivory'): Checked<Theme> {
  if (typeof theme === 'string' && Object.hasOwn(THEMES, theme)) {
    return ok(THEMES[theme as ThemeName]);
  }
  if (!isRecord(theme)) {
    return invalid('theme', `${Object.keys(THEMES).join(', ')} or an object of colours`, theme);
  }
  const colors = { ...THEMES.ivory };
  for (const [name, color] of Object.entries(theme)) {
    if (!Object.hasOwn(colors, name)) {
      return invalid("A theme's key", `one of ${Object.keys(colors).join(', ')}`, name);
    }
    if (color === undefined) continue;
    if (typeof color !== 'string' || !COLOR.test(color)) {
      return invalid(`theme.${name}`, 'a CSS colour', color);
    }
    colors[name as keyof Theme] = color;
  }
  return ok(colors);
}

function resolveWidth(width: unknown): Checked<Length | undefined> {
  if (width === undefined) return ok(undefined);
  const text = typeof width === 'number' || typeof width === 'string' ? String(width) : '';
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+)([a-z]{1,5}|%)?$/.exec(text) ?? [];
  return Number(amount) > 0
    ? ok({ amount: Number(amount), unit })
    : invalid('width', 'a positive number of pixels or a length such as "2em"', width);
}

export function resolveStyle(options: unknown = {}): Checked<Style> {
  if (!isRecord(options)) return invalid('The options', 'an object', options);
  const { flat, idPrefix, label } = options;
  const theme = resolveTheme(options.theme);
  if (!theme.ok) return theme;
  const width = resolveWidth(options.width);
  if (!width.ok) return width;
  for (const name of ['flat', 'red', 'sideways']) {
    const { [name]: value = false } = options;
    if (typeof value !== 'boolean') return invalid(name, 'true or false', value);
  }
  if (label !== undefined && typeof label !== 'string') return invalid('label', 'a text', label);
  if (idPrefix !== undefined && !(typeof idPrefix === 'string' && /^\w[\w-]*$/.test(idPrefix))) {
    return invalid('idPrefix', 'letters, digits and hyphens', idPrefix);
  }
  return ok({ theme: theme.value, flat: flat === true, idPrefix, width: width.value, label });
}
