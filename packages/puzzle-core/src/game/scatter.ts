import { Random } from '@parlour/game-kit';
import { outlineBox, type Cut } from '../cut/cut';
import { clamp, rectOfBox, turnBox, union, type Box, type Point, type Size } from '../geometry';
import { makePuzzle, single, type Group, type Puzzle } from './puzzle';
import { centeredAt, eachSlot, frameSlots, GAP, nextStrips, slotSize } from './slots';

/** Free table beyond the scattered pieces, on each side, as a part of their extent. */
const WORKING_ROOM = 0.2;
const MOST_WIDENING = 2.5;

export interface ScatterOptions {
  readonly rotation: boolean;
  readonly snap: number;
  readonly aspect: number;
}

/** Enough slots for every piece, in rings around the frame's, whose first is slot (0, 0). */
function ringFrame(count: number, frame: Size, slot: Size, aspect: number): [Point[], Box] {
  const slots: Point[] = [];
  let block: Box = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  while (slots.length < count) {
    const strips = nextStrips(block, slot, aspect);
    for (const strip of strips) eachSlot(strip, (x, y) => slots.push({ x, y }));
    block = union(...strips);
  }
  return [slots, block];
}

function tableFor(cut: Cut, block: Box, slot: Size, rotation: boolean): Size {
  const { width: columns, height: rows } = rectOfBox(block);
  // Any group must fit on the table when it is turned on its side.
  const least = rotation ? Math.max(cut.width, cut.height) + 2 * slot.width : 0;
  const withRoom = (slots: number): number => slots + 2 * Math.ceil(slots * WORKING_ROOM);
  const width = Math.max(least, withRoom(columns) * slot.width);
  const height = Math.max(least, withRoom(rows) * slot.height);
  // Square where that is in reach, so that the table still fills a phone that is turned.
  return {
    width: clamp(height, width, MOST_WIDENING * width),
    height: clamp(width, height, MOST_WIDENING * height),
  };
}

/** Lays out a table with the frame in its middle and the pieces around it, none overlapping. */
export function scatter(cut: Cut, { rotation, snap, aspect }: ScatterOptions): Puzzle {
  const random = Random.fromSeed(cut.seed, 'scatter');
  const slot = slotSize(cut, rotation);
  const taken = frameSlots(cut, slot);
  const [slots, block] = ringFrame(cut.count, taken, slot, aspect);
  const table = tableFor(cut, block, slot, rotation);
  const { width, height } = cut;
  const frame = { x: (table.width - width) / 2, y: (table.height - height) / 2, width, height };

  random.shuffle(slots);
  const gap = GAP * cut.pieceSize;
  const groups: Group[] = [];
  for (let piece = 0; piece < cut.count; piece++) {
    const turns = rotation ? random.int(4) : 0;
    const size = rectOfBox(turnBox(outlineBox(cut, piece), turns));
    const { x: column, y: row } = slots[piece]!;
    const strayX = (random.float() - 0.5) * (slot.width - gap - size.width);
    const strayY = (random.float() - 0.5) * (slot.height - gap - size.height);
    const placement = centeredAt(cut, piece, turns, {
      x: table.width / 2 + (column + 0.5 - taken.width / 2) * slot.width + strayX,
      y: table.height / 2 + (row + 0.5 - taken.height / 2) * slot.height + strayY,
    });
    groups.push(single(cut, placement, piece));
  }
  return makePuzzle({ cut, table, frame, classic: false, rotation, snap }, groups);
}
