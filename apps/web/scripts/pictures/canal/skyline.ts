import { mix, shade, tint } from '../studio/colour';
import {
  arch,
  around,
  oval,
  polar,
  spread,
  star,
  times,
  WIDTH,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';

const LAMPLIGHT = '#ffd987';

export function rooftops(p: Painter, base: number, colour: string): void {
  for (let x = -40; x < WIDTH;) {
    const [width, top] = [p.between(80, 140), base - p.between(0, 110)];
    const wall = p.vary(colour, 0.2);
    p.box([x + width * 0.65, top - 70, 14, 60], shade(wall, 0.3));
    p.box([x, top, width, 500], wall);
    p.fill(
      `M${x - 6} ${top}l${width * 0.3} -56h${width * 0.4 + 12}l${width * 0.3} 56z`,
      mix(wall, p.pick(['#b8453a', '#2b2a5e']), 0.5),
    );
    for (const row of times(4)) {
      for (const left of spread(x + 14, x + width - 26, 3)) {
        p.box(
          [left, top + 16 + row * 42, 12, 22],
          p.chance(0.5) ? LAMPLIGHT : shade(wall, 0.35),
          2,
        );
      }
    }
    x += width;
  }
}

export function clockTower(
  p: Painter,
  top: Point,
  scale: number,
  stone: string,
  roof: string,
): void {
  p.at(top, { scale }, () => {
    const lit = (colour: string, half: number) =>
      p.fade([-half, 0], [half, 0], shade(colour, 0.35), colour, tint(colour, 0.3));
    p.fill(star(4, 16, 4), '#f7c548');
    p.fill(
      'M0 8C2 50 30 52 28 76 27 86 18 90 18 96h-36C-18 90-27 86-28 76-30 52-2 50 0 8z',
      lit(roof, 28),
    );
    for (const [half, y, height] of [
      [24, 96, 80],
      [42, 176, 110],
      [62, 286, 500],
    ] as const) {
      p.box([-half, y, 2 * half, height], lit(stone, half));
      p.box([-half - 7, y - 4, 2 * half + 14, 10], tint(stone, 0.5));
      p.bothSides(() => p.fill(`M${half - 6} ${y}l6-36 6 36z`, roof));
    }
    p.bothSides(() => p.fill(arch([4, 114, 13, 46]) + arch([10, 320, 30, 90]), LAMPLIGHT));
    p.outlined(oval(0, 232, 31), '#fff3d0', '#c98a35', 6);
    for (const angle of around(12)) p.disc(polar(angle, 23, [0, 232]), 2, '#3a2440');
    p.stroke('M-12 241 0 232l9-19', '#3a2440', 4);
  });
}

export function windmill(p: Painter, hub: Point, scale: number): void {
  p.at(hub, { scale }, () => {
    p.fill('M-38 10h76l44 420H-82z', p.fade([-70, 0], [70, 0], '#3f2d5c', '#8a5568'));
    p.fill('M-46 16C-46-52 46-52 46 16z', '#33254d');
    for (const y of [70, 150]) p.fill(arch([-11, y, 22, 38]), LAMPLIGHT);
    for (const angle of around(4, 0.5)) {
      p.at([0, 0], { angle }, () => {
        p.box([3, -205, 42, 160], '#fff0d8d9');
        for (const y of spread(-205, -45, 9)) p.stroke(`M0 ${y}h45`, '#5a3140', 3);
        p.stroke('M0 0v-212M23-205v160M45-205v160', '#5a3140', 4);
      });
    }
    p.disc([0, 0], 11, '#e2483d');
  });
}
