import { Random } from '@parlour/game-kit';
import { describe, expect, it } from 'vitest';
import { isFree, isWinnable, looseTiles, randomShape, tower } from '../../test/plain-rules';
import { parseTiles } from '../index';
import { applyMove, createGame, legalMoves, status, unwrap, view } from './index';
import type { GameState, Slot } from './index';

const start = (slots: Slot[], mpsz: string) =>
  unwrap(createGame({ layout: { name: 'Test', slots }, tiles: unwrap(parseTiles(mpsz)), seed: 1 }));
const match = (state: GameState, a: number, b: number) =>
  applyMove(state, { type: 'match', slots: [a, b] });
const row = (count: number) => Array.from({ length: count }, (_, at): Slot => [2 * at, 0, 0]);

describe('a match', () => {
  it('removes two free matching tiles, and an empty board wins', () => {
    const before = start(row(4), '1p12f1p');
    const first = unwrap(match(before, 3, 0));
    const removed = { slots: [3, 0], tiles: ['circle-1', 'circle-1'] };
    expect(first.events).toEqual([{ type: 'matched', ...removed }]);
    expect(view(first.state)).toMatchObject({
      tiles: [null, 'flower-plum', 'flower-orchid', null],
      free: [false, true, true, false],
      removed: [removed],
      remaining: 2,
    });
    expect(view(before).remaining).toBe(4);

    const last = unwrap(match(structuredClone(first.state), 1, 2));
    expect([last.events.at(-1), status(last.state)]).toEqual([{ type: 'won' }, 'won']);
    expect(applyMove(last.state, { type: 'shuffle' })).toMatchObject({
      error: { code: 'game-over' },
    });
  });

  it('says why it is refused', () => {
    const state = start([...row(3), ...tower(8, 2), [12, 0, 0]], '1f1p5f1p26f');
    const reason = (a: number, b: number, from = state) => {
      const result = match(from, a, b);
      return result.ok ? 'accepted' : `${result.error.code}: ${result.error.message}`;
    };
    expect(reason(0, 1)).toBe('tile-blocked: Circle 1 is blocked: it has tiles on both sides.');
    expect(reason(3, 0)).toBe('tile-blocked: Circle 1 is blocked: it has a tile on top of it.');
    expect(reason(0, 2)).toBe('tiles-differ: Plum and Spring do not match.');
    expect(reason(0, 1, unwrap(match(state, 0, 4)).state)).toMatch(/^empty-slot/);
  });

  it.each(
    [null, 'shuffle', { type: 'undo' }, { type: 'match' }].concat(
      [
        [0, 0],
        [0, 2],
        [0, -1],
        [0.5, 1],
        [0, NaN],
        ['0', '1'],
        [0, 1, 0],
      ].map((slots) => ({ type: 'match', slots })),
    ),
  )('refuses %j as malformed', (move) => {
    expect(applyMove(start(row(2), '11p'), move as never)).toMatchObject({
      error: { code: 'invalid-move' },
    });
  });

  it('is listed and accepted exactly when the plain rules allow it', () => {
    const random = Random.fromSeed('rules');
    for (let seed = 0; seed < 60; seed++) {
      const layout = { name: 'Heap', ...randomShape(random, 2 * (4 + random.int(20))) };
      const tiles = random.shuffle(
        unwrap(parseTiles('1122p'.repeat(12))).slice(0, layout.slots.length),
      );
      let state = unwrap(createGame({ layout, tiles }));
      for (;;) {
        const seen = view(state);
        const slots = [...seen.slots.keys()];
        expect(seen.free).toEqual(slots.map((slot) => isFree(seen, slot)));
        const free = slots.filter((slot) => seen.free[slot]);
        const allowed = free.flatMap((a) =>
          free.filter((b) => a < b && tiles[a] === tiles[b]).map((b) => [a, b]),
        );
        expect(legalMoves(seen).map((move) => move.slots)).toEqual(allowed);
        expect(seen.status === 'playing').toBe(allowed.length > 0);
        const [a, b] = random
          .shuffle(slots)
          .slice(0, 2)
          .sort((x, y) => x - y);
        expect(match(state, a!, b!).ok).toBe(allowed.some(([x, y]) => x === a && y === b));
        if (allowed.length === 0) break;
        state = unwrap(applyMove(state, random.pick(legalMoves(seen)))).state;
      }
    }
  });
});

describe('a shuffle', () => {
  it('keeps the tiles and their slots, and leaves a winnable game whenever there is one', () => {
    const random = Random.fromSeed('shuffles');
    const outcomes = new Set<boolean>();
    for (let seed = 0; seed < 500; seed++) {
      const layout = { name: 'Heap', ...randomShape(random, 16) };
      let state = unwrap(createGame({ layout, seed, deal: 'random' }));
      while (status(state) === 'playing' && view(state).remaining > 8) {
        state = unwrap(applyMove(state, random.pick(legalMoves(view(state))))).state;
      }
      const before = view(state);
      const result = applyMove(state, { type: 'shuffle' });
      outcomes.add(result.ok);
      expect(result.ok).toBe(
        isWinnable({ ...before, groups: before.tiles.map((tile) => tile && 0) }),
      );
      if (!result.ok) continue;
      const after = view(result.value.state);
      expect(isWinnable(after)).toBe(true);
      expect(after.tiles.toSorted()).toEqual(before.tiles.toSorted());
      expect(after).toMatchObject({ free: before.free, removed: before.removed, shuffles: 1 });
      expect(applyMove(state, { type: 'shuffle' })).toEqual(result);
    }
    expect(outcomes.size).toBe(2);
  });

  it('stays the same for good, so that a list of moves replays', () => {
    const { state } = unwrap(applyMove(start(row(12), '111122334455p'), { type: 'shuffle' }));
    expect(view(state).groups.join(' ')).toMatchInlineSnapshot(`"12 11 9 13 9 10 10 9 13 9 11 12"`);
  });

  it('cannot help two stacked tiles, and says to undo', () => {
    const { state, events } = unwrap(
      match(start([...looseTiles(2), ...tower(0, 2)], '1111p'), 0, 1),
    );
    expect([events.at(-1), status(state)]).toEqual([{ type: 'stuck' }, 'stuck']);
    expect(applyMove(state, { type: 'shuffle' })).toMatchObject({
      error: {
        code: 'no-winnable-shuffle',
        message: expect.stringMatching(/No shuffle can help.*Undo/),
      },
    });
  });
});
