import { bunting } from '../motifs/bunting';
import { brushwork, cloud, flock } from '../motifs/sky';
import { palette, ramp } from '../studio/colour';
import { star, WIDTH } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRIGHTS, house } from './houses';
import { DOORSTEPS, quay } from './quay';
import { clockTower, rooftops, windmill } from './skyline';
import { flowerBarge, houseboat, reflection, rowingBoat, swan } from './water';

const DUSK = palette('#1c2466 #3b3f9a #7a55ad #cf6a9f #f8907c #ffc477 #ffe7a8');

const HOUSES = [
  [205, 3, '#2f7f86'],
  [235, 4, '#c9483b'],
  [190, 3, '#efb53f'],
  [230, 4, '#34508f'],
  [200, 2, '#e58a8f'],
  [245, 3, '#7c3b52'],
  [195, 4, '#6aa878'],
  [240, 3, '#e07a35'],
  [200, 4, '#7462ad'],
  [250, 3, '#e8d3ae'],
  [210, 3, '#a8323e'],
] as const;

function sky(p: Painter): void {
  brushwork(p, [0, 0, WIDTH, 700], ([x, y]) => ramp(DUSK, (x / WIDTH) * 0.62 + y / 1150), 0.3);
  for (const point of p.scatter([0, 0, 1000, 250], 75))
    p.fill(star(4, p.between(5, 14), 2.4, point), '#fff3c8');
  p.glow([200, 130], 200, '#fff3c8', 0.5);
  p.fill('M215 62a70 70 0 1 0 52 104A60 60 0 0 1 215 62z', '#fff3c8');
  for (const [x, y, width] of [
    [520, 150, 330],
    [60, 330, 380],
    [960, 110, 300],
    [1330, 210, 460],
    [1720, 100, 380],
    [2290, 120, 400],
    [1900, 290, 330],
    [850, 320, 340],
  ] as const) {
    cloud(p, [x, y], width, ramp(DUSK, x / WIDTH / 2 + 0.55), ramp(DUSK, x / WIDTH / 3 + 0.22));
  }
  flock(p, [1050, 20, 620, 200], 13, 46, '#33254d');
  for (const left of [970, 1570, 1690, 2290]) flock(p, [left, 135, 100, 90], 2, 52, '#33254d');
  flock(p, [1900, 20, 480, 140], 6, 40, '#33254d');
}

export function paintCanal(p: Painter): void {
  sky(p);
  clockTower(p, [940, 215], 0.75, '#7d6aa8', '#2f7f86');
  clockTower(p, [1160, 40], 1.1, '#c98a78', '#3fa39a');
  windmill(p, [2130, 250], 1);
  rooftops(p, 500, '#9a6aa0');
  rooftops(p, 620, '#6b4a80');

  let left = 0;
  for (const [index, [width, floors, colour]] of HOUSES.entries()) {
    p.at([left + width / 2, DOORSTEPS], {}, () => house(p, width, floors, colour, index));
    left += width;
  }
  bunting(p, [210, 600], [850, 740], 30, BRIGHTS);
  bunting(p, [1310, 610], [1930, 600], 30, BRIGHTS);
  quay(p);

  reflection(p);
  houseboat(p, [420, 1560], '#1f7a6c', '#f0d9a8');
  houseboat(p, [2050, 1540], '#2f4f9e', '#d9594a');
  flowerBarge(p, [1230, 1690], '#c9483b');
  rowingBoat(p, [1880, 1750], '#efb53f');
  swan(p, [170, 1740], 1.2, false);
  swan(p, [420, 1715], 1.05, true);
  swan(p, [660, 1765], 0.6, true);
  swan(p, [2260, 1730], 1.1, true);
  swan(p, [1450, 1470], 0.75, false);
}
