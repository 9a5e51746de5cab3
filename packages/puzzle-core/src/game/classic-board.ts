import { Random } from '@parlour/game-kit';
import { assembleCut } from '../cut/assemble';
import { GENERATOR, type CutSpec } from '../cut/cut';
import { gridMesh } from '../cut/grid-mesh';
import type { Point } from '../geometry';
import { makePuzzle, single, type Puzzle, type Setup } from './puzzle';

export const CLASSIC_PIECE = 100;
export const CLASSIC_SIDE = 3;
/** A piece locks within the middle 50 × 50 of its place. */
export const CLASSIC_SNAP = 0.25;

const BOARD: Point = { x: 25, y: 40 };
const BOARD_TO_TRAY = 30;
const TRAY_GAP = 20;
const TRAY_PITCH = CLASSIC_PIECE + TRAY_GAP;

export interface ClassicBoard {
  readonly columns: number;
  readonly rows: number;
  readonly seed: string;
}

export function trayLeft(columns: number): number {
  return BOARD.x + CLASSIC_PIECE * Math.max(columns, CLASSIC_SIDE) + BOARD_TO_TRAY;
}

/** 735 × 380 for up to 3 × 3 pieces, and as much larger as more of them need. */
export function classicSetup({ columns, rows, seed }: ClassicBoard): Setup {
  const size = { width: CLASSIC_PIECE * columns, height: CLASSIC_PIECE * rows };
  const spec: CutSpec = { name: 'square', columns, rows, ...size, seed, generator: GENERATOR };
  return {
    cut: assembleCut(spec, gridMesh(spec)),
    table: {
      width: trayLeft(columns) + TRAY_PITCH * Math.max(columns, CLASSIC_SIDE) + TRAY_GAP,
      height: TRAY_PITCH * Math.max(rows, CLASSIC_SIDE) + TRAY_GAP,
    },
    frame: { ...BOARD, ...size },
    classic: true,
    rotation: false,
    snap: CLASSIC_SNAP,
  };
}

export function dealClassic(board: ClassicBoard): Puzzle {
  const setup = classicSetup(board);
  const { columns, count } = setup.cut;
  const pieces = Array.from({ length: count }, (_, piece) => piece);
  Random.fromSeed(board.seed, 'tray').shuffle(pieces);
  const first = TRAY_GAP + CLASSIC_PIECE / 2;
  const groups = pieces.map((anchor, place) => {
    const x = trayLeft(columns) + first + TRAY_PITCH * (place % columns);
    const y = first + TRAY_PITCH * Math.floor(place / columns);
    return single(setup.cut, { anchor, x, y, turns: 0 }, place);
  });
  return makePuzzle(setup, groups);
}
