import { CREAM, INK, shade, tint } from '../studio/colour';
import { blade, oval, spread } from '../studio/geometry';
import type { Painter } from '../studio/painter';

export interface Plumage {
  readonly head: string;
  readonly breast: string;
  readonly wing: string;
  readonly flash: string;
}

/** A perching bird that faces right, with its twig. */
export function songbird(p: Painter, { head, breast, wing, flash }: Plumage): void {
  p.raised('M-120 112Q-30 60 130 62Q-24 76-120 112z', '#a8764a', 10);
  for (const [x, y, angle] of [
    [-96, 100, 3.7],
    [-60, 85, 3.2],
    [-30, 77, 2.6],
    [60, 67, 2.3],
    [84, 64, 0.9],
    [108, 63, 1.9],
  ] as const) {
    p.raised(blade([x, y], angle, 36, 13), p.vary('#7fc050', 0.25), 6);
  }
  p.stroke('M4 44l6 28m-8 1 8-1 7 1M24 40l6 30m-8 1 8-1 7 1', '#e0a070', 3.4);
  for (const angle of [-2.2, -1.95, -2.08])
    p.raised(
      blade([-40, 20], angle, 124, 15),
      p.fade([-40, 20], [-150, 80], shade(wing, 0.3), wing, flash),
      6,
    );
  const body = 'M76-54C68-88 22-92 10-58 0-34-36-14-62 32-30 56 24 62 54 28 74 6 78-28 76-54z';
  p.raised(body, p.fade([60, -40], [-10, 60], breast, tint(breast, 0.25), CREAM), 22, 0.7);
  p.within(body, () => {
    for (const point of p.scatter([0, -30, 76, 76], 10))
      p.fill(blade(point, 3.6, 13, 2), shade(breast, 0.14));
    p.fill(
      'M90-56C60-44 44-54 34-34 20-10-20 10-70 40V-100H90z',
      p.fade([50, -80], [-40, 10], tint(head, 0.2), head, shade(wing, 0.1)),
    );
    p.fill('M62-50C48-56 30-54 24-42 34-32 54-36 62-50z', CREAM);
  });
  for (const [length, colour] of [
    [108, shade(wing, 0.3)],
    [70, flash],
    [52, wing],
  ] as const) {
    for (const angle of spread(-2.45, -2, 5))
      p.outlined(
        blade([22, -22], angle, length * (0.1 - angle * 0.4) * (angle < -2.3 ? 0.8 : 1), 11),
        colour,
        tint(colour, 0.45),
        1,
      );
  }
  p.fill('M73-63 100-54 74-47z', '#f2b84a');
  p.outlined(oval(56, -61, 5), INK, CREAM, 1.4);
  p.disc([57.5, -62.5], 1.5, '#ffffff');
}

export function ladybird(p: Painter): void {
  p.disc([0, -19], 10, INK);
  p.raised(oval(0, 0, 19, 21), p.radial([-6, -8], 28, '#ff8a70', '#e8231f', '#9e1020'), 6, 0.7);
  p.stroke('M0-21V21', INK, 1.4);
  p.bothSides(() => {
    p.fill(oval(8, -8, 3.6) + oval(12, 4, 3) + oval(6, 13, 3), INK);
    p.disc([4.5, -24], 2, CREAM);
  });
}

export function bee(p: Painter): void {
  const body = oval(0, 6, 16, 26);
  p.raised(body, '#ffc21f', 8, 0.7);
  p.within(body, () => p.stroke('M-18-8q18 8 36 0M-18 7q18 8 36 0M-18 22q18 8 36 0', INK, 7));
  p.disc([0, -23], 10, INK);
  p.bothSides(() => {
    p.outlined('M3-10C30-30 58-14 44 0 32 10 14 0 3-10z', '#eaf6ffbb', '#ffffff', 1.2);
    p.stroke('M3-30q3-10 10-12', INK, 2);
  });
}
