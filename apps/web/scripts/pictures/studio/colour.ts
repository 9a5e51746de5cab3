// Colours are `#rrggbb`.

export const CREAM = '#fff6e0';
export const INK = '#1d1530';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function hex(value: number): string {
  return Math.round(Math.min(255, Math.max(0, value)))
    .toString(16)
    .padStart(2, '0');
}

export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  return `#${channels(from)
    .map((value, at) => hex(value + (target[at]! - value) * amount))
    .join('')}`;
}

/** Shadows grow richer and lean to violet and lights to cream, which keeps both from going grey. */
export function shade(colour: string, amount: number): string {
  const richer = channels(colour).map((value) => hex(255 * (value / 255) ** (1 + amount * 1.3)));
  return mix(`#${richer.join('')}`, '#1d0f38', amount * 0.8);
}

export function tint(colour: string, amount: number): string {
  return mix(colour, '#fffbe6', amount);
}

export function translucent(colour: string, opacity: number): string {
  return colour + hex(opacity * 255);
}

/** The colour at a position from 0 to 1 along evenly spaced stops. */
export function ramp(stops: readonly string[], position: number): string {
  const place = Math.min(0.9999, Math.max(0, position)) * (stops.length - 1);
  const index = Math.floor(place);
  return mix(stops[index]!, stops[index + 1]!, place - index);
}

/** Splits a palette that is written as one text. */
export function palette(colours: string): string[] {
  return colours.split(' ');
}
