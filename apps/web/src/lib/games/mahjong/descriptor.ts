import { applyMove, loadGame, saveGame, seedOf, status, view } from 'mahjong-tiles/solitaire';
import type { GameState, Move } from 'mahjong-tiles/solitaire';
import { describeRefusal } from 'mahjong-tiles/words';
import * as v from 'valibot';
import type { Descriptor } from '$lib/session/descriptor';
import type { Session } from '$lib/session/session';
import { opened } from '$lib/storage/envelope';
import { openBridge } from './bridge';
import { dailyDeal } from './daily';
import { dealSchema, drawGameNumber } from './deal';
import { firstDeal, isBuiltIn, optionsOf, shapeOf, type Deal } from './deal';
import { dealFromQuery, dealToQuery } from './link';
import { mahjongWords } from './words';

export type MahjongSession = Session<Deal, GameState, Move>;

/** A deal on an imported layout may need a long search. */
export const dealer = openBridge();

const version1Schema = v.object({
  start: v.string(),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('match'), slots: v.tuple([v.number(), v.number()]) }),
      v.object({ type: v.literal('shuffle') }),
    ]),
  ),
  index: v.pipe(v.number(), v.integer(), v.minValue(0)),
  ms: v.pipe(v.number(), v.minValue(0)),
  isAssisted: v.boolean(),
  isRandom: v.boolean(),
  daily: v.optional(v.string()),
});

export const mahjong: Descriptor<Deal, GameState, Move> = {
  id: 'mahjong',
  isTimed: true,
  dealSchema,
  async create(deal) {
    const dealt = await dealer.call('createGame', optionsOf(deal));
    if (!dealt || dealt.ok) return dealt;
    const message = describeRefusal(dealt.error, mahjongWords.current);
    return { ok: false, error: { ...dealt.error, message } };
  },
  save: saveGame,
  load: loadGame,
  apply: applyMove,
  // A board with no move left is not lost: undo and shuffle go on from it.
  outcome: ({ state, deal, daily }) =>
    status(state) === 'won'
      ? { won: true, details: daily ? { daily: true } : { seed: deal.seed } }
      : undefined,

  firstDeal,
  daily: dailyDeal,
  another: (deal) => ({ ...deal, seed: drawGameNumber() }),
  dealId: ({ layout, seed, isRandom, difficulty }) =>
    JSON.stringify([shapeOf(layout), seed, difficulty ?? isRandom]),
  readLink: dealFromQuery,
  link: ({ deal }) => dealToQuery(deal),

  kind: ({ deal: { layout, difficulty } }) => ({
    ...(isBuiltIn(layout)
      ? { layout: layout.name }
      : { name: layout.name, tiles: layout.slots.length, shape: shapeOf(layout) }),
    ...(difficulty && { difficulty }),
  }),
  progress: ({ state }) => ({ left: view(state).remaining }),

  fromVersion1(data) {
    const { moves, isRandom, ms, isAssisted, daily, ...stored } = v.parse(version1Schema, data);
    const start = opened(loadGame(stored.start));
    const states = [start];
    for (const move of moves) states.push(opened(applyMove(states.at(-1)!, move)).state);
    const steps = moves.map((move, at) => ({ at: 0, move, state: states[at + 1]! }));
    const index = Math.min(stored.index, steps.length);
    const { name, slots, cover } = view(start);
    return {
      deal: { layout: { name, slots, cover }, seed: seedOf(start), isRandom },
      state: states[index]!,
      history: { start, steps, index },
      moveCount: steps.length,
      isTouched: steps.length > 0 || isAssisted,
      ...{ ms, isAssisted, daily },
    };
  },
};
