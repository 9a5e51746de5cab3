import { BORDER } from '../cut/cut';
import { union, type Point } from '../geometry';
import { itemAt } from './chunks';
import type { Draft } from './draft';
import type { GameEvent } from './events';
import { homeOf, keepOnTable, originOf } from './placement';
import { byStacking, groupOf, type Group, type Placement, type Puzzle } from './puzzle';

/** The groups that were next to this one in the picture, wherever they lie now. */
function neighbourGroups({ setup, owners, groups }: Puzzle, { id, members }: Group): Group[] {
  const { firstSide, across } = setup.cut;
  const found = new Set<number>();
  for (const piece of members) {
    for (let side = firstSide[piece]!, stop = firstSide[piece + 1]!; side < stop; side++) {
      const other = across[side]!;
      const owner = other === BORDER ? id : itemAt(owners, other);
      if (owner !== id) found.add(owner);
    }
  }
  return Array.from(found, (owner) => itemAt(groups, owner)!);
}

function merge(draft: Draft, parts: Group[], placement: Placement, locked: boolean): Group {
  // The largest part keeps its id, so that few pieces change hands.
  const [largest, ...rest] = parts.sort((a, b) => b.members.length - a.members.length);
  for (const part of rest) draft.dissolve(part, largest!.id);
  const members = largest!.members.concat(rest.flatMap((part) => part.members));
  const span = parts.map((part) => part.span).reduce(union);
  return draft.place({ members, span }, keepOnTable(draft.setup, span, placement), locked);
}

/** Lets the group of a piece that was just put down snap to the frame and to its true neighbours. */
export function settle(draft: Draft, piece: number, events: GameEvent[]): void {
  const { setup } = draft;
  const { cut } = setup;
  const moved = groupOf(draft, piece);
  if (moved.locked) return;

  const tolerance = setup.snap * cut.pieceSize;
  const fits = (placement: Placement, origin: Point): boolean => {
    if (placement.turns !== moved.turns) return false;
    const { x, y } = originOf(cut, placement);
    return Math.abs(x - origin.x) <= tolerance && Math.abs(y - origin.y) <= tolerance;
  };

  const dropped = originOf(cut, moved);
  const neighbours = setup.classic ? [] : neighbourGroups(draft, moved);
  const touching = neighbours.filter((group) => fits(group, dropped)).sort(byStacking);
  const base = touching[0] ?? moved;
  const home = homeOf(setup, piece);
  const locked = fits(home, dropped) || fits(home, originOf(cut, base));
  if (!locked && base === moved) return;

  // Snapping shifts what it joins, which can bring further neighbours into line.
  const placement = locked ? home : base;
  const origin = originOf(cut, placement);
  const parts = new Set([moved, ...touching]);
  for (const part of parts) {
    if (part.locked || (part === base && !locked)) continue;
    for (const group of part === moved ? neighbours : neighbourGroups(draft, part)) {
      if (fits(group, origin)) parts.add(group);
    }
  }

  const { id, members } = merge(draft, [...parts].reverse(), placement, locked);
  if (parts.size > 1) events.push({ type: 'joined', piece, group: id, size: members.length });
  if (locked) events.push({ type: 'locked', piece });
}
