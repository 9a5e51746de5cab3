import { shade, tint } from '../studio/colour';
import { around, blade, oval, polar, rectangle, star, times, type Box } from '../studio/geometry';
import type { Painter } from '../studio/painter';

const REPEAT = 54;

/** One repeat of each print, about the origin. */
const PRINTS = [
  star(5, 13, 5.5),
  around(6)
    .map((angle) => blade([0, 0], angle, 18, 6))
    .join(''),
  'M0-24 20 0 0 24-20 0z',
  `M-27 14a27 27 0 0 1 54 0h-5a22 22 0 0 0-44 0zM-14 14a14 14 0 0 1 28 0z`,
  [-0.8, 0, 0.8].map((angle) => blade([0, 14], angle, 30, 7)).join(''),
  around(4)
    .map((angle) => oval(...polar(angle, 9), 7))
    .join(''),
  'M-27-6 0 8 27-6v9L0 17-27 3z',
  star(4, 22, 5) + oval(27, 0, 4),
  'M0 14C-26-4-10-22 0-8 10-22 26-4 0 14z',
];

/** Lines a compartment with printed paper, which darkens into its corners. */
export function wallpaper(p: Painter, box: Box, colour: string, printIndex: number): void {
  const [left, top, width, height] = box;
  p.box(box, colour);
  for (const row of times(height / 40 + 1)) {
    for (const column of times(width / REPEAT + 1)) {
      p.at([left + (column + (row % 2) / 2) * REPEAT, top + row * 40], {}, () =>
        p.fill(
          PRINTS[printIndex % PRINTS.length]!,
          row % 2 ? tint(colour, 0.26) : shade(colour, 0.2),
        ),
      );
    }
  }
  p.fill(rectangle(box), p.fade([0, top], [0, top + 120], '#12061f99', '#12061f22', '#12061f00'));
  p.fill(rectangle(box), p.fade([left, 0], [left + 70, 0], '#12061f77', '#12061f00'));
}
