import { bunting } from '../motifs/bunting';
import { CREAM, palette } from '../studio/colour';
import { oval, rectangle, spread, WHOLE, WIDTH, type Box } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { doll, marbles, plate, potion, teacups, teapot, yarn } from './crockery';
import { clock, globe, hourglass, orrery, ship, telescope, violin } from './instruments';
import { books, candle, cat, inkwell, onBooks, owl } from './library';
import { BRASS, plank, type Exhibit } from './materials';
import {
  ammonite,
  beetles,
  bonsai,
  butterflies,
  cactus,
  crystals,
  goldfish,
  pottedPlant,
  toadstools,
} from './nature';
import { wallpaper } from './wallpaper';

/** A width, a paper's colour, and the exhibits with their distance from the left wall. */
type Compartment = readonly [
  width: number,
  paper: string,
  ...exhibits: (readonly [x: number, Exhibit])[],
];

const SHELF_HEIGHT = 392;
const BOARD = 26;
const DRAWER_HEIGHT = 76;
/** The compartments that are hung with bunting, counted from 1. */
const FLAGGED = [3, 6, 13, 15, 19];
const OAK = '#a8642f';

// prettier-ignore
const SHELVES: readonly (readonly Compartment[])[] = [
  [
    [520, '#1f5f6b', [130, books(240)], [385, onBooks(3, 240, owl)]],
    [500, '#2a4f9e', [230, ship]],
    [430, '#8f2f4a', [76, potion('flask', '#4fe08a')], [178, potion('tall', '#ffb02a')], [268, potion('cone', '#4fb8ff')], [372, potion('tall', '#e05ae0')]],
    [370, '#3f7a48', [185, butterflies]],
    [424, '#c98a2a', [130, bonsai], [340, violin]],
  ],
  [
    [350, '#b8502f', [170, globe]],
    [560, '#e0a8a0', [165, onBooks(4, 260, teapot)], [390, teacups], [510, inkwell]],
    [420, '#33307a', [95, books(170)], [290, cat]],
    [500, '#2f8a80', [130, clock], [380, onBooks(2, 220, toadstools)]],
    [414, '#5a2f7a', [205, orrery]],
  ],
  [
    [470, '#6b8f3a', [125, beetles], [350, pottedPlant('#2f5fc0', '#ffc21f')]],
    [400, '#1d2f66', [150, telescope], [300, crystals('#5fe0e8')]],
    [540, '#d9a83f', [108, doll(1.42, '#d9262f', '#24478f')], [290, doll(1.1, '#1f8a70', '#e8602a')], [420, doll(0.8, '#6b3fb0', '#f2b134')], [502, doll(0.46, '#2f6cd8', '#e8487a')]],
    [400, '#7a2430', [140, books(260)], [335, candle]],
    [434, '#3f7fb0', [125, onBooks(2, 220, yarn(palette('#e8485a #f2b134 #8a5fd0 #3fc0a0 #fff0d0')))], [335, cactus]],
  ],
  [
    [430, '#4a3f8f', [140, onBooks(3, 250, goldfish)], [350, hourglass]],
    [480, '#1f6b52', [120, onBooks(3, 210, crystals('#b070f0'))], [360, books(220)]],
    [440, '#c9603f', [115, onBooks(4, 210, plate('#234fb0'))], [330, pottedPlant('#f2e2c0', '#f25f9f')]],
    [450, '#27607f', [120, onBooks(4, 220, ammonite)], [310, marbles], [410, candle]],
    [444, '#9a3f70', [110, books(200)], [330, onBooks(3, 210, plate('#e0602a'))]],
  ],
];

function drawers(p: Painter, top: number): void {
  const paint = p.deck(palette('#c9503a #2f8a80 #e0a83a #3a5fa8 #7a9a4a #b86a8f #e8d4a8 #6b4a96'));
  const width = (WIDTH - BOARD) / 13;
  for (const left of spread(BOARD, WIDTH - width, 13)) {
    plank(p, [left, top, width - 14, DRAWER_HEIGHT], paint());
    const middle = left + width / 2 - 7;
    p.outlined(rectangle([middle - 34, top + 12, 68, 22]), CREAM, BRASS, 4);
    p.stroke(
      `M${middle - 25} ${top + 25}${spread(0, 1, p.whole(4, 8))
        .map(() => `q3 ${-p.between(4, 16)} 6 0`)
        .join('')}`,
      '#4a2f2c',
      1.5,
    );
    p.raised(
      p.chance(0.5) ? oval(middle, top + 55, 11) : `M${middle - 22} ${top + 64}a22 20 0 0 1 44 0z`,
      BRASS,
      6,
      0.7,
    );
  }
}

export function paintCabinet(p: Painter): void {
  p.box(WHOLE, '#4a2814');
  let [top, papers] = [BOARD, 0];
  for (const [index, shelf] of SHELVES.entries()) {
    let left = BOARD;
    for (const [width, paper, ...exhibits] of shelf) {
      const inside: Box = [left, top, width, SHELF_HEIGHT];
      p.within(rectangle(inside), () => {
        wallpaper(p, inside, paper, papers++);
        if (FLAGGED.includes(papers))
          bunting(
            p,
            [left, top + 8],
            [left + width, top + 8],
            36,
            palette('#fff0d0 #f2b134 #4fc0b0 #f2708f'),
          );
        for (const [x, exhibit] of exhibits)
          p.at([left + x, top + SHELF_HEIGHT], {}, () => exhibit(p));
      });
      plank(p, [left - BOARD, top, BOARD, SHELF_HEIGHT], OAK);
      left += width + BOARD;
    }
    plank(p, [left - BOARD, top, BOARD, SHELF_HEIGHT], OAK);
    if (index === 0) plank(p, [0, 0, WIDTH, BOARD], OAK);
    top += SHELF_HEIGHT;
    if (index === 1) {
      plank(p, [0, top, WIDTH, DRAWER_HEIGHT + 2 * BOARD], OAK);
      drawers(p, top + BOARD);
      top += DRAWER_HEIGHT + BOARD;
    } else plank(p, [0, top, WIDTH, BOARD], OAK);
    top += BOARD;
  }
}
