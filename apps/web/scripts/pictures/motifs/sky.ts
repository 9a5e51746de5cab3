import { mix, translucent } from '../studio/colour';
import { blade, oval, rectangle, spread, TURN, type Box, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';

/** Covers a box in visible strokes that follow a slow current, so that no sky or sea is flat. */
export function brushwork(
  p: Painter,
  box: Box,
  colourAt: (point: Point) => string,
  swirl: number,
): void {
  const [across, down] = [p.wave(1300), p.wave(900)];
  for (const point of p.scatter(box, 60)) p.disc(point, 75, colourAt(point));
  for (const point of p.scatter(box, 27)) {
    const [x, y] = point;
    const angle = TURN / 4 + swirl * (across(x + y * 0.6) + 0.5 * down(y - x * 0.3));
    const length = p.between(90, 210);
    const colour = p.vary(colourAt([x + p.jitter(90), y + p.jitter(70)]), 0.09);
    p.fill(blade([x - length / 2, y], angle, length, p.between(10, 24)), translucent(colour, 0.8));
  }
}

/** A heaped cloud on a flat base, in three banks from its lit top to its shaded belly. */
export function cloud(p: Painter, base: Point, width: number, light: string, dark: string): void {
  p.at(base, { scale: width / 400 }, () => {
    p.within(rectangle([-300, -300, 600, 300]), () => {
      for (const [bank, height] of [1, 0.62, 0.3].entries()) {
        const top = mix(light, dark, bank * 0.16);
        for (const along of p.shuffled(spread(-0.9, 0.9, 8 + bank))) {
          const swell = (1 - along * along) * height;
          const radius = 16 + swell * p.between(28, 52);
          const [x, y] = [along * 185 + p.jitter(10), -swell * p.between(35, 75)];
          p.fill(
            oval(x, y, radius * 1.25, radius),
            p.fade([x, y - radius], [x, y + radius * 1.2], top, mix(top, dark, 0.45), dark),
          );
        }
      }
    });
    p.fill(blade([-260, -1], TURN / 4, 520, 11), dark);
    p.fill(blade([p.between(-220, -40), 15], TURN / 4, 260, 7), mix(light, dark, 0.5));
  });
}

export function flock(p: Painter, box: Box, count: number, size: number, colour: string): void {
  for (let bird = 0; bird < count; bird++) {
    const lift = p.between(-14, 2);
    p.at(p.pointIn(box), { scale: (size / 40) * p.between(0.7, 1.2), angle: p.jitter(0.4) }, () =>
      p.bothSides(() =>
        p.fill(`M-1 4Q8 ${lift / 2 - 3} 22 ${lift}Q8 ${lift / 2 - 10} -1 -1z`, colour),
      ),
    );
  }
}
