// Slow, plain solvers that share nothing with the library, to check it against.
import { neighbors, showing } from './positions';

function constraintsOf(position) {
  const cells = position.rows.join('');
  const isHidden = (index) => !/\d/.test(cells[index]);
  const indices = [...cells].map((_, index) => index);
  const constraints = indices
    .filter((index) => !isHidden(index))
    .map((at) => ({
      at,
      need: Number(cells[at]),
      cells: neighbors(position, at).filter(isHidden),
    }));
  return { hidden: indices.filter(isHidden), constraints };
}

/** Every layout, as a set of mine indices, by trying all subsets of the hidden cells. */
export function allLayouts(position) {
  const { hidden, constraints } = constraintsOf(position);
  const bitsOf = (cells) => cells.reduce((bits, cell) => bits | (1 << hidden.indexOf(cell)), 0);
  const checks = [...constraints, { need: position.mines, cells: hidden }].map(
    ({ need, cells }) => ({ need, mask: bitsOf(cells) }),
  );
  const count = (bits) => (bits === 0 ? 0 : 1 + count(bits & (bits - 1)));
  const layouts = [];
  for (let bits = 0; bits < 2 ** hidden.length; bits++) {
    if (checks.every(({ need, mask }) => count(bits & mask) === need)) {
      layouts.push(new Set(hidden.filter((_, bit) => bits & (1 << bit))));
    }
  }
  return layouts;
}

/** How many layouts perfect play wins after revealing `cell`, by trying every order of play. */
export function winsAfter(size, layouts, cell, hidden) {
  const groups = new Map();
  for (const layout of layouts.filter((mines) => !mines.has(cell))) {
    const number = neighbors(size, cell).filter((at) => layout.has(at)).length;
    groups.set(number, [...(groups.get(number) ?? []), layout]);
  }
  const rest = hidden.filter((at) => at !== cell);
  let wins = 0;
  for (const group of groups.values()) {
    const safe = rest.find((at) => group.every((mines) => !mines.has(at)));
    const tries = safe === undefined ? rest : [safe];
    wins +=
      group.length === 1 ? 1 : Math.max(...tries.map((at) => winsAfter(size, group, at, rest)));
  }
  return wins;
}

/** Fills in what single constraints force. False on a contradiction. */
function propagate(constraints, values) {
  for (let changed = true; changed;) {
    changed = false;
    for (const { need, cells } of constraints) {
      const open = cells.filter((cell) => !values.has(cell));
      const left = need - cells.filter((cell) => values.get(cell)).length;
      if (left < 0 || left > open.length) return false;
      if (open.length === 0 || (left > 0 && left < open.length)) continue;
      for (const cell of open) values.set(cell, left > 0);
      changed = true;
    }
  }
  return true;
}

function isSatisfiable(constraints, values) {
  if (!propagate(constraints, values)) return false;
  const open = constraints.flatMap(({ cells }) => cells).find((cell) => !values.has(cell));
  if (open === undefined) return true;
  return [false, true].some((mine) => isSatisfiable(constraints, new Map(values).set(open, mine)));
}

/** Whether the numbers at `clues`, with the total if asked, leave a cell no choice but `isMine`. */
export function forces(position, clues, withTotal, cell, isMine) {
  const { hidden, constraints } = constraintsOf(position);
  const used = constraints.filter(({ at }) => clues.includes(at));
  if (withTotal) used.push({ need: position.mines, cells: hidden });
  return !isSatisfiable(used, new Map([[cell, !isMine]]));
}

/** Cells that the position proves, by refuting the opposite: with nearby numbers, then with all. */
function deduce(position, known) {
  const { hidden, constraints: all } = constraintsOf(position);
  const total = { need: position.mines, cells: hidden };
  const before = known.size;
  propagate([...all, total], known);
  if (known.size > before) return true;
  const live = all.filter(({ cells }) => cells.some((cell) => !known.has(cell)));
  const open = hidden.filter((cell) => !known.has(cell));
  const refute = (cell, constraints) => {
    const wrong = [true, false].find(
      (mine) => !isSatisfiable(constraints, new Map(known).set(cell, mine)),
    );
    if (wrong !== undefined) known.set(cell, !wrong);
    return wrong !== undefined;
  };
  const near = (cell) => {
    const touching = live.filter(({ cells }) => cells.includes(cell)).flatMap(({ cells }) => cells);
    return live.filter(({ cells }) => cells.some((at) => touching.includes(at)));
  };
  const frontier = open.filter((cell) => live.some(({ cells }) => cells.includes(cell)));
  return (
    frontier.filter((cell) => refute(cell, near(cell))).length > 0 ||
    (open.length <= 20 && open.some((cell) => refute(cell, [...live, total])))
  );
}

/** Plays a board from its first cell, revealing only what is proven. */
export function isClearedByLogic(board, start) {
  const cells = board.rows.join('');
  const known = new Map([[start.y * board.width + start.x, false]]);
  while (known.size < cells.length) {
    if (
      !deduce(
        showing(board, (index) => known.get(index) === false),
        known,
      )
    )
      return false;
  }
  return [...known].every(([index, isMine]) => isMine === (cells[index] === '*'));
}
