// Each tree stands on its point and is lit from the top left.
import { mix, shade, translucent } from '../studio/colour';
import { blade, oval, seedHead, spread, TURN, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';

const BARK = '#4a2f2c';

function sunlit(colour: string, light: number): string {
  return light > 0 ? mix(colour, '#fff2a8', light * 0.55) : shade(colour, -light * 0.5);
}

/** A round mass of leaves. */
export function foliage(
  p: Painter,
  [x, y]: Point,
  radius: number,
  colour: string,
  leaves: number,
): void {
  p.disc([x, y], radius * 0.95, shade(colour, 0.35));
  const size = (radius * 3.6) / Math.sqrt(leaves);
  for (const [dx, dy] of p.shuffled(seedHead(leaves, radius * 0.9))) {
    const light = (-dx * 0.5 - dy * 0.8) / radius + p.jitter(0.3);
    p.fill(
      blade([x + dx, y + dy], Math.atan2(dx, -dy) + p.jitter(1), size, size * 0.55),
      sunlit(colour, light),
    );
  }
}

export function broadleaf(p: Painter, foot: Point, height: number, colour: string): void {
  const leaves = Math.max(14, Math.round(height / 3.5));
  p.at(foot, { scale: height / 100 }, () => {
    p.fill(oval(8, 0, 24, 4), translucent('#1d0f38', 0.22));
    p.fill('M-5 0Q-2-14-3-30L-16-50-13-51 0-37 12-54 15-52 3-30Q2-12 5 0z', BARK);
    for (const [x, y] of [
      [0, -78],
      [-19, -64],
      [19, -65],
      [-22, -47],
      [22, -47],
      [0, -55],
    ] as const) {
      foliage(p, [x + p.jitter(4), y + p.jitter(4)], p.between(14, 19), colour, leaves);
    }
  });
}

export function poplar(p: Painter, foot: Point, height: number, colour: string): void {
  p.at(foot, { scale: height / 100 }, () => {
    p.box([-1.5, -14, 3, 14], BARK);
    p.fill(
      'M0-8C-22-10-14-62 0-100 14-62 22-10 0-8z',
      p.fade([-14, 0], [14, 0], sunlit(colour, 0.4), colour, sunlit(colour, -0.9)),
    );
    for (const y of spread(-12, -72, 9)) {
      p.fill(blade([0, y], -0.55, 17 + y * 0.12, 3), sunlit(colour, 0.75));
      p.fill(blade([0, y - 3], 0.55, 17 + y * 0.12, 3), sunlit(colour, -0.1));
    }
  });
}

export function fir(p: Painter, foot: Point, height: number, colour: string): void {
  p.at(foot, { scale: height / 100 }, () => {
    p.box([-2.5, -14, 5, 14], BARK);
    for (const tier of spread(0, 1, 6)) {
      for (const side of [1, -1, 0.5, -0.5, 0]) {
        const shape = blade(
          [0, -40 - tier * 62],
          TURN / 2 - side * 0.72,
          40 - tier * 20,
          11 - tier * 5,
        );
        p.fill(shape, sunlit(colour, tier * 0.25 - side * 0.5 - 0.15));
      }
    }
  });
}
