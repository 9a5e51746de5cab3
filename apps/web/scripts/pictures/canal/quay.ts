import { garland } from '../motifs/bunting';
import { person } from '../motifs/people';
import { broadleaf } from '../motifs/trees';
import { INK, palette } from '../studio/colour';
import { arch, around, oval, polar, spread, times, WIDTH, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRIGHTS, flowerBox } from './houses';

export const DOORSTEPS = 1235;
export const WATERLINE = 1372;
const KERB = 1282;
const LAMP_POSTS = [-150, 330, 810, 1290, 1770, 2250, 2730];

function bicycle(p: Painter, foot: Point): void {
  p.at(foot, { mirror: p.chance(0.5) }, () => {
    p.stroke(oval(-30, -20, 20) + oval(30, -20, 20), INK, 4);
    p.stroke('M-30-20-13-48H20L-3-20zM-3-20-15-56M30-20 18-62h-9', p.pick(BRIGHTS), 4.5);
    p.stroke('M-22-58h13', INK, 5);
    flowerBox(p, [23, -60, 20, 14], '#c98a4b');
  });
}

function lampPost(p: Painter, x: number): void {
  p.at([x, KERB], {}, () => {
    p.glow([0, -250], 130, '#ffe2a0', 0.85);
    p.fill('M-11 0l5-50 3-178h6l3 178 5 50zM-21-272 0-294l21 22z', INK);
    p.outlined('M-10-230l-7-42h34l-7 42z', '#fff6c8', INK, 3.5);
  });
}

function wall(p: Painter): void {
  const stones = palette('#7d5a66 #96696a #5f4d6b #a67c6d #6b6478 #84504f');
  p.box([0, KERB, WIDTH, WATERLINE - KERB], '#33243f');
  for (const row of times(4)) {
    for (let x = -p.between(0, 40); x < WIDTH;) {
      const width = p.between(34, 74);
      p.box([x, KERB + 11 + row * 20, width - 3, 17], p.vary(p.pick(stones), 0.15), 4);
      x += width;
    }
  }
  p.box([0, KERB - 2, WIDTH, 11], '#dcc3ae');
  for (const x of [560, 1530, 2080]) {
    p.fill(arch([x - 56, WATERLINE - 56, 112, 56]), '#1a1433');
    for (const angle of spread(-1.45, 1.45, 11)) {
      const point = polar(angle, 62, [x, WATERLINE]);
      p.at(point, { angle }, () => p.box([-8, -10, 16, 20], p.vary('#e6cdb4', 0.2), 2));
      p.disc(polar(angle, 46, [x, WATERLINE]), 3, '#ffe9a8');
    }
  }
  for (const x of [190, 1040, 1860]) {
    p.stroke(oval(x, KERB + 48, 19), '#fff6e0', 10);
    for (const angle of around(4)) p.disc(polar(angle, 19, [x, KERB + 48]), 6, '#e2483d');
  }
}

export function quay(p: Painter): void {
  p.box([0, DOORSTEPS, WIDTH, KERB - DOORSTEPS], '#6e5468');
  for (const [x, y] of p.scatter([0, DOORSTEPS + 6, WIDTH, 36], 13))
    p.fill(oval(x, y, 7, 3), p.vary('#c49a86', 0.4));
  broadleaf(p, [70, 1268], 470, '#e8892f');
  broadleaf(p, [1010, 1268], 400, '#f08fae');
  broadleaf(p, [1960, 1268], 440, '#5da04c');
  for (const x of spread(130, 2330, 23))
    person(p, [x + p.jitter(40), p.between(1256, 1274)], p.pick([70, 108, 114, 120]));

  const bulb = p.deck(palette('#ffe9a8 #ffb3a0 #b8f0d8 #fff6e0'));
  LAMP_POSTS.slice(1).forEach((x, index) => {
    for (const [left, top] of garland(
      p,
      [LAMP_POSTS[index]!, KERB - 285],
      [x, KERB - 285],
      46,
      30,
    )) {
      const colour = bulb();
      p.glow([left, top + 7], 24, colour, 0.8);
      p.disc([left, top + 7], 5.5, colour);
    }
    lampPost(p, x);
  });
  wall(p);
  for (const x of [250, 690, 905, 1420, 1660, 2170]) bicycle(p, [x, KERB]);
  for (const x of [400, 760, 1180, 1700, 2290]) flowerBox(p, [x, KERB + 4, 96, 22], '#1d5c4d');
}
