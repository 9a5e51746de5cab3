/** A number, reduced to what it says about unknown cells: `need` of these `cells` are mines. */
export interface Clue {
  /** Where the number itself is. */
  readonly at: number;
  readonly need: number;
  readonly cells: readonly number[];
}

/** A clue while its frontier is being ordered and counted. */
export interface Link {
  readonly clue: Clue;
  readonly boxes: Box[];
  /** How many of its boxes, and of its cells, the current sweep has yet to reach. */
  boxesAhead: number;
  cellsAhead: number;
  /** Where a sweep's states keep its remaining need. */
  slot: number;
}

/** Cells that touch the same clues. They are interchangeable, so only their count of mines matters. */
export interface Box {
  readonly cells: number[];
  readonly links: readonly Link[];
  /** The chance of a mine in each of its cells, once counted. */
  probability: number;
  isVisited: boolean;
}

function sameLinks(a: readonly Link[], b: readonly Link[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function groupIntoBoxes(clues: readonly Clue[]): Box[] {
  const linksOf = new Map<number, Link[]>();
  for (const clue of clues) {
    const link: Link = { clue, boxes: [], boxesAhead: 0, cellsAhead: 0, slot: 0 };
    for (const cell of clue.cells) {
      const links = linksOf.get(cell);
      if (links) links.push(link);
      else linksOf.set(cell, [link]);
    }
  }
  const boxes: Box[] = [];
  linksOf.forEach((links, cell) => {
    for (const twin of links[0]!.boxes) {
      if (sameLinks(twin.links, links)) {
        twin.cells.push(cell);
        return;
      }
    }
    const box: Box = { cells: [cell], links, probability: 0, isVisited: false };
    for (const link of links) link.boxes.push(box);
    boxes.push(box);
  });
  return boxes;
}

/** Splits the clues' cells into frontiers that share no clue. Each lists its boxes breadth first. */
export function findFrontiers(clues: readonly Clue[]): Box[][] {
  const frontiers: Box[][] = [];
  for (const first of groupIntoBoxes(clues)) {
    if (first.isVisited) continue;
    first.isVisited = true;
    const frontier = [first];
    for (let next = 0; next < frontier.length; next++) {
      for (const link of frontier[next]!.links) {
        for (const box of link.boxes) {
          if (box.isVisited) continue;
          box.isVisited = true;
          frontier.push(box);
        }
      }
    }
    frontiers.push(frontier);
  }
  return frontiers;
}
