import type { Theme } from '../themes';
import {
  around,
  dot,
  dots,
  fill,
  line,
  ORIGIN,
  outlined,
  petal,
  placed,
  rays,
  ring,
  scallops,
  toward,
} from './brush';

type Disc = readonly [x: number, y: number, color: 'red' | 'green' | 'blue'];

// prettier-ignore
const ARRANGEMENTS: Readonly<Record<number, { radius: number; discs: readonly Disc[] }>> = {
  2: { radius: 15.5, discs: [[30, 23, 'green'], [30, 57, 'blue']] },
  3: { radius: 11.8, discs: [[17, 18, 'blue'], [30, 40, 'red'], [43, 62, 'green']] },
  4: { radius: 11.6, discs: [[17, 23, 'blue'], [43, 23, 'green'], [17, 57, 'green'], [43, 57, 'blue']] },
  5: { radius: 10.6, discs: [
    [16, 19, 'blue'], [44, 19, 'green'], [30, 40, 'red'], [16, 61, 'green'], [44, 61, 'blue'],
  ] },
  6: { radius: 9.8, discs: [
    [19, 15.5, 'green'], [41, 15.5, 'green'],
    [19, 43.5, 'red'], [41, 43.5, 'red'], [19, 64.5, 'red'], [41, 64.5, 'red'],
  ] },
  7: { radius: 8.4, discs: [
    [13.5, 13.5, 'green'], [30, 20.5, 'green'], [46.5, 27.5, 'green'],
    [20, 48.5, 'red'], [40, 48.5, 'red'], [20, 66.5, 'red'], [40, 66.5, 'red'],
  ] },
  8: { radius: 8.3, discs: [
    [20, 13.6, 'blue'], [40, 13.6, 'blue'], [20, 31.2, 'blue'], [40, 31.2, 'blue'],
    [20, 48.8, 'blue'], [40, 48.8, 'blue'], [20, 66.4, 'blue'], [40, 66.4, 'blue'],
  ] },
  9: { radius: 8.1, discs: [
    [13, 17, 'green'], [30, 17, 'green'], [47, 17, 'green'],
    [13, 40, 'red'], [30, 40, 'red'], [47, 40, 'red'],
    [13, 63, 'blue'], [30, 63, 'blue'], [47, 63, 'blue'],
  ] },
};

/** A coin of radius 10 with a flower in it. Larger coins have room for more petals and a beaded rim. */
function coin(radius: number, color: string, { face }: Theme): string {
  if (radius > 15) {
    return (
      ring(8.7, color, 2.6) +
      dots(
        around(20).map((angle) => toward(ORIGIN, angle, 8.7)),
        0.55,
        face,
      ) +
      placed(ORIGIN, 0.9, 0, flower(10, color, face))
    );
  }
  return ring(9, color, 2) + flower(radius > 10 ? 8 : 6, color, face);
}

function flower(petals: number, color: string, face: string): string {
  const core = 7.1 / (Math.cos(Math.PI / petals) + Math.sin(Math.PI / petals));
  return (
    fill(scallops(petals, core), color) +
    line(rays(around(petals, 180 / petals), 2.6, core), face, 0.6) +
    ring(2.3, face, 1)
  );
}

function medallion(ink: Theme): string {
  const petals = (count: number, start: number, length: number, width: number): string =>
    around(count, start)
      .map((angle) => petal(ORIGIN, angle, length, width))
      .join('');
  return placed(
    [30, 40],
    1,
    0,
    fill(scallops(24, 23.2), ink.green),
    dots(
      around(24).map((angle) => toward(ORIGIN, angle, 22.6)),
      1.15,
      ink.face,
    ),
    dot(ORIGIN, 19.8, ink.face),
    ring(18.3, ink.blue, 1.2),
    dots(
      around(12, 15).map((angle) => toward(ORIGIN, angle, 15.7)),
      1.1,
      ink.gold,
    ),
    outlined(petals(12, 0, 16.8, 6.4), ink.blue, ink.face, 0.7),
    line(rays(around(12), 11.5, 14.2), ink.face, 0.9),
    dot(ORIGIN, 10.4, ink.face),
    placed(ORIGIN, 0.94, 0, coin(11, ink.red, ink)),
  );
}

export function circles(rank: number, ink: Theme): string {
  if (rank === 1) return medallion(ink);
  const { radius, discs } = ARRANGEMENTS[rank]!;
  return discs
    .map(([x, y, color]) => placed([x, y], radius / 10, 0, coin(radius, ink[color], ink)))
    .join('');
}
