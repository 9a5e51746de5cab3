import { CREAM, INK, shade, tint } from '../studio/colour';
import { blade, oval, spread } from '../studio/geometry';
import type { Painter } from '../studio/painter';

const FOREWING = 'M3-4C16-44 56-74 94-70 102-56 84-36 80-12 60 2 26 2 3 0z';
const HINDWING = 'M3 0C30-4 62-2 74 10 80 36 60 62 36 66 16 56 6 28 3 0z';
const SWALLOW_TAIL = 'M42 58Q52 80 50 96 62 94 56 52z';

/** A butterfly with open wings, 200 across. */
export function butterfly(p: Painter, colour: string, accent: string): void {
  const [tailed, eyed] = [p.chance(0.45), p.chance(0.6)];
  p.bothSides(() => {
    if (tailed) p.fill(SWALLOW_TAIL, INK);
    for (const [wing, from, to] of [
      [HINDWING, 1.7, 2.8],
      [FOREWING, 0.6, 1.55],
    ] as const) {
      p.raised(wing, p.radial([0, 0], 95, shade(colour, 0.3), colour, tint(colour, 0.45)), 10, 0.5);
      p.within(wing, () => {
        for (const angle of spread(from, to, 6)) p.fill(blade([0, 0], angle, 150, 2.2), INK);
        p.stroke(wing, INK, 6);
      });
    }
    p.stroke('M89-65C90-50 78-36 75-14M69 13C72 34 56 56 37 61', INK, 13);
    for (const [x, y] of [
      [89, -63],
      [86, -50],
      [80, -37],
      [76, -22],
      [69, 18],
      [66, 33],
      [58, 47],
      [45, 58],
    ] as const)
      p.disc([x, y], 3, CREAM);
    if (eyed) {
      p.outlined(oval(40, 30, 8), INK, accent, 6);
      p.outlined(oval(58, -38, 6), INK, accent, 5);
    }
    p.stroke('M1-22Q6-46 20-56', INK, 2);
    p.disc([20, -56], 3, accent);
  });
  p.outlined(oval(0, 10, 5.5, 30) + oval(0, -20, 6), '#3a2a33', tint(colour, 0.3), 1);
}
