import { Random, unwrap } from '@parlour/game-kit';
import { describe, expect, it } from 'vitest';
import { clears, isWinnable, looseTiles, randomShape, tower } from '../../test/plain-rules';
import { searchMoves } from '../board/move-search';
import { Pile } from '../board/pile';
import { race } from '../board/search';
import { applyMove, createGame, legalMoves, TURTLE, view } from '../solitaire';
import oracle from './fixtures/turtle-deals.json';
import { hint, lastWinnable, solve } from './index';
import { searchPairings } from './pairing-search';

/** A small position in mid-game: some slots empty, and groups of mixed even sizes. */
function randomPosition(random: Random) {
  const count = 2 * (1 + random.int(9));
  const groups: (number | null)[] = Array(random.int(4)).fill(null);
  const shape = randomShape(random, count + groups.length);
  const mostPairs = random.pick([2, 2, 4, 9]);
  for (let group = 0; groups.length < shape.slots.length; group++) {
    groups.push(...Array(2 * (1 + random.int(mostPairs))).fill(7 * group));
  }
  return { ...shape, groups: random.shuffle(groups.slice(0, shape.slots.length)) };
}

describe('solve', () => {
  it('agrees with another solver on 200 Turtle deals', () => {
    expect(oracle.slots).toEqual(TURTLE.slots);
    for (const { groups, winnable } of oracle.deals) {
      const position = { slots: TURTLE.slots, groups };
      const solution = unwrap(solve(position));
      expect(solution.winnable).toBe(winnable);
      expect(clears(position, solution.moves)).toBe(winnable);
    }
  });

  it('agrees with brute force, and so does each exact search alone', () => {
    const random = Random.fromSeed('brute force');
    let winnable = 0;
    for (let round = 0; round < 2500; round++) {
      const position = randomPosition(random);
      const truth = isWinnable(position);
      winnable += Number(truth);
      const solution = unwrap(solve(position));
      expect([solution.winnable, clears(position, solution.moves)]).toEqual([truth, truth]);

      const pile = new Pile(position.slots, position.cover, (at) => position.groups[at] !== null);
      const groupOf = pile.slotOf.map((slot) => position.groups[slot]! / 7);
      const groups = [...new Set(groupOf)].map((group) =>
        [...groupOf.keys()].filter((tile) => groupOf[tile] === group),
      );
      for (const search of [searchPairings(pile, groups), searchMoves(pile, groupOf, random)]) {
        const order = race([search], { left: Infinity });
        expect([order !== null, clears(position, pile.toPairs(order ?? []))]).toEqual([
          truth,
          truth,
        ]);
      }
    }
    expect(winnable).toBeGreaterThan(400);
    expect(winnable).toBeLessThan(2100);
  });

  it('follows the cover rule', () => {
    const bridge = { slots: [[0, 0, 0] as const, [0, 0, 2] as const], groups: [1, 1] };
    expect(unwrap(solve(bridge)).winnable).toBe(true);
    expect(unwrap(solve({ ...bridge, cover: 'any' })).winnable).toBe(false);
  });

  it('finds an empty board won, and an odd group lost', () => {
    const slots = looseTiles(4);
    expect(unwrap(solve({ slots, groups: Array(4).fill(null) }))).toEqual({
      winnable: true,
      moves: [],
    });
    expect(unwrap(solve({ slots, groups: [1, 1, 1, 2] }))).toEqual({ winnable: false, moves: [] });
  });

  it.each([
    [500, true],
    [501, false],
  ])('decides one group of 1,000 with a tower of %i', (height, winnable) => {
    const slots = [...tower(0, height), ...looseTiles(1000 - height)];
    expect(unwrap(solve({ slots, groups: slots.map(() => 0) })).winnable).toBe(winnable);
  });

  it('gives the right verdict or none, whatever the budget', () => {
    for (const winnable of [true, false]) {
      const { groups } = oracle.deals.find((deal) => deal.winnable === winnable)!;
      const outcomes = [0, 1, 1e3, 1e4, 1e5, 1e6, Infinity].map((budget) => {
        const result = solve({ slots: TURTLE.slots, groups }, { budget });
        return result.ok ? result.value.winnable : result.error.code;
      });
      expect([...new Set(outcomes)]).toEqual(['budget-exceeded', winnable]);
    }
  });

  it.each([
    [null, {}, 'invalid-position'],
    [{ slots: looseTiles(2), groups: [1] }, {}, 'invalid-position'],
    [{ slots: looseTiles(2), groups: [1, NaN] }, {}, 'invalid-position'],
    [{ slots: looseTiles(2), groups: Array(2) }, {}, 'invalid-position'],
    [{ slots: looseTiles(2), groups: [1, 1], cover: 'all' }, {}, 'invalid-layout'],
    [{ slots: [...tower(0, 1), ...tower(1, 1)], groups: [1, 1] }, {}, 'overlapping-slots'],
    [{ slots: looseTiles(1002), groups: [] }, {}, 'too-large'],
    [{ slots: [], groups: [] }, { budget: NaN }, 'invalid-options'],
    [{ slots: [], groups: [] }, null, 'invalid-options'],
  ])('refuses bad input %#', (position, options, code) => {
    expect(solve(position as never, options as never)).toMatchObject({ error: { code } });
  });
});

describe('hint', () => {
  it('wins the game when followed, although it is asked afresh each time', () => {
    let state = unwrap(createGame({ seed: 'hints' }));
    for (let move = 0; move < 72; move++) {
      const slots = unwrap(hint(view(state)))!;
      state = unwrap(applyMove(state, { type: 'match', slots })).state;
    }
    expect(view(state).status).toBe('won');
    expect(unwrap(hint(view(state)))).toBeNull();
  });

  it('avoids the match that loses', () => {
    const position = { slots: [...looseTiles(2), ...tower(0, 2)], groups: [5, 5, 5, 5] };
    expect(unwrap(hint(position))).toContain(3);
    expect(unwrap(hint({ ...position, groups: [null, null, 5, 5] }))).toBeNull();
  });
});

describe('lastWinnable', () => {
  it('finds the last position that brute force can win, across shuffles too', () => {
    const random = Random.fromSeed('rewind');
    let rewound = 0;
    for (let seed = 0; seed < 300; seed++) {
      const game = createGame({ layout: { name: 'Heap', ...randomShape(random, 16) }, seed });
      if (!game.ok) continue;
      let state = game.value;
      const views = [view(state)];
      while (views.at(-1)!.status === 'playing') {
        const move = random.int(6) ? random.pick(legalMoves(view(state))) : { type: 'shuffle' };
        const step = applyMove(state, move as never);
        if (step.ok) views.push(view((state = step.value.state)));
      }
      const expected = views.findLastIndex((position) => isWinnable(position));
      expect(unwrap(lastWinnable(views))).toBe(expected);
      rewound += Number(expected < views.length - 1);
    }
    expect(rewound).toBeGreaterThan(20);
  });

  it('gives null when no position can be won, and shares one budget', () => {
    const lost = { slots: tower(0, 2), groups: [1, 1] };
    expect(unwrap(lastWinnable([lost], { budget: 1000 }))).toBeNull();
    expect(lastWinnable(Array(50).fill(lost), { budget: 1000 })).toMatchObject({
      error: { code: 'budget-exceeded' },
    });
  });
});
