import { brushwork } from '../motifs/sky';
import { CREAM, INK, palette, ramp, shade } from '../studio/colour';
import {
  arch,
  blade,
  oval,
  rectangle,
  spread,
  times,
  TURN,
  WIDTH,
  type Box,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';

const WATER = palette('#bfeee6 #4fc0d0 #2a8fc9 #2a62b0');

export function river(p: Painter, box: Box): void {
  const [, top, , depth] = box;
  p.within(rectangle(box), () => {
    brushwork(p, box, ([x, y]) => ramp(WATER, x / WIDTH / 2 + (y - top) / depth / 2), 0.04);
    for (const point of p.scatter(box, 52))
      p.fill(blade(point, TURN / 4, p.between(26, 70), 3), '#ffffffaa');
  });
  for (const x of spread(0, WIDTH, 130))
    p.fill(oval(x, top + p.jitter(4), p.between(10, 20), 8), p.vary('#c9b090', 0.35));
}

export function sailingBoat(p: Painter, at: Point, scale: number, colour: string): void {
  p.at(at, { scale }, () => {
    p.fill(oval(0, 4, 58, 8), '#12305e55');
    p.raised('M4-22V-136Q44-80 52-22z', CREAM, 5);
    p.fill('M4-50H47l-4-16H4z', colour);
    p.raised('M-3-22V-120Q-30-70-50-22z', colour, 5);
    p.stroke('M0-14v-128', '#5c3420', 3);
    p.fill('M-58-16H58Q48 4 30 4H-34Q-50 2-58-16z', shade(colour, 0.3));
    p.stroke('M-58-16H58', CREAM, 3);
  });
}

function train(p: Painter): void {
  for (const along of spread(0, 1, 16)) {
    const [x, y, radius] = [
      86 - along * 420,
      -104 - 80 * Math.sqrt(along) + p.jitter(12),
      11 + along * 24,
    ];
    p.disc(
      [x, y],
      radius,
      p.fade([x, y - radius], [x, y + radius], '#ffffff', '#fff6ea', '#d9c8d9'),
    );
  }
  for (const [index, colour] of palette('#c9302a #f2b134 #24609e #c9302a').entries()) {
    const left = -136 * (index + 1);
    p.raised(rectangle([left, -62, 128, 50]), colour, 6);
    p.box([left - 3, -70, 134, 10], CREAM, 5);
    for (const x of spread(10, 100, 5)) p.box([left + x, -53, 17, 20], '#fff3c0', 3);
    for (const x of [18, 38, 90, 110]) p.disc([left + x, -9], 9, INK);
  }
  p.fill('M78-60l-5-34h26l-5 34zM-4-90h48v8H-4zM100-22l22 20H96z', INK);
  p.box([30, -64, 78, 42], '#1f7a52', 14);
  p.box([0, -82, 40, 62], '#1f7a52');
  p.box([9, -74, 21, 20], '#fff3c0', 3);
  p.stroke('M56-63v40M80-63v40', '#ffc233', 3);
  for (const x of [18, 52, 86]) p.outlined(oval(x, -15, 13), '#d9302a', INK, 4);
}

export function viaduct(p: Painter, [left, top, width, height]: Box): void {
  const span = 150;
  const openings = times(width / span).map((at) =>
    arch([left + at * span + 20, top + 40, span - 40, height - 40]),
  );
  // An opening is traced the same way round as the wall, so the wall is traced backwards to cut it.
  const wall = `M${left} ${top}v${height}h${width}v${-height}z${openings.join('')}`;
  p.raised(wall, '#8a4a3a', 14);
  p.within(wall, () => {
    for (const row of times(height / 13)) {
      for (const column of times(width / 28 + 1))
        p.box(
          [left + (column - (row % 2) / 2) * 28, top + row * 13, 26, 11],
          p.vary('#e09a6a', 0.25),
          2,
        );
    }
    p.stroke(openings.join(''), '#fbe2bc', 16);
  });
  p.box([left, top - 4, width, 12], '#fbe2bc');
  p.at([left + width * 0.62, top - 4], {}, () => train(p));
}
