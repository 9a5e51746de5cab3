import { checkOptions, ok, Random, type Result } from '@parlour/game-kit';
import type { GameView } from '../../game/types';
import { estimate } from '../estimate';
import { shortlist } from '../expert';
import { readSearchOptions, type BotErrorCode, type SearchOptions } from '../options';
import { readPosition, type Position } from '../position';
import { Candidate, leaderOf, pointSize, Trials } from '../trials';
import { Reasons } from './reasons';
import type { RankedMove } from './types';

/** Every move meets this many worlds, whatever the budget, and is then judged after each as many. */
const WORLDS_PER_ROUND = 16;
/** A move is tried no further once it trails the leader by this many 95% margins. */
const DROP_MARGINS = 1.5;
/** The leader's own figures are good enough after this many worlds. */
const ENOUGH_WORLDS = 400;
/** Moves that the network would not try get only this share of the budget. */
const LONG_SHOT_SHARE = 0.3;
/** In `classic` points: one more world could always differ by this much. */
const SURPRISE = 20;
/** No win in n worlds then has a margin of 3 / n, which is the usual 95% bound. */
const WIN_SURPRISE = 1.5;

/** Tries moves until the best is plain or the budget ends, and returns it. `kept` is never dropped. */
function race(
  trials: Trials,
  candidates: readonly Candidate[],
  likely: ReadonlySet<number>,
  { budget, surprise }: { budget: number; surprise: number },
  kept?: number,
): Candidate {
  for (let running = candidates; ;) {
    for (let world = 0; world < WORLDS_PER_ROUND; world++) trials.tryInNextWorld(running);
    const leader = leaderOf(running);
    running = running.filter((other) => {
      if (other === leader || other.at === kept) return true;
      const { mean, margin } = other.gapTo(leader, surprise);
      const hasTime = likely.has(other.at) || trials.work < LONG_SHOT_SHARE * budget;
      return mean < (hasTime ? DROP_MARGINS : 1 / DROP_MARGINS) * margin;
    });
    const isPlain = running.every(({ at }) => at === leader.at || at === kept);
    if (trials.work >= budget || (isPlain && leader.points.length >= ENOUGH_WORLDS)) return leader;
  }
}

/**
 * Ranks the legal moves, best first. With `played`, it ranks just that move and the likely ones.
 * The figures of a move that was dropped early are the leader's, less the gap between the two in
 * the worlds that both met, so that good luck in a few worlds lifts no move.
 */
export function rankPosition(
  position: Position,
  { seed, budget }: { seed: string; budget: number },
  played?: { low: number; high: number },
): { ranked: RankedMove[]; played: RankedMove | undefined } {
  const { game, past } = position;
  const moves = game.findLegalMoves();
  const likely = new Set(shortlist(game, moves).map(({ at }) => at));
  const kept = played && moves.indexOf(played.low, played.high);
  // In the network's order first, which settles ties.
  const others = kept === undefined ? Array(moves.length).keys() : [kept];
  const candidates = [...new Set([...likely, ...others])].map((at) => new Candidate(at));
  const random = Random.fromSeed(seed, `coach ${past.length}`);
  const trials = new Trials(position, moves, random);
  const surprise = SURPRISE * pointSize(game.book.rules);
  const leader = race(trials, candidates, likely, { budget, surprise }, kept);

  const reasons = new Reasons(game);
  const best = {
    points: estimate(leader.points, surprise),
    wins: estimate(leader.wins, WIN_SURPRISE),
  };
  const rank = (candidate: Candidate): RankedMove => {
    const gap = candidate.gapTo(leader, surprise);
    const cost =
      candidate === leader ? { mean: 0, margin: 0 } : { ...gap, mean: Math.max(gap.mean, 0) };
    const winGap = estimate(
      candidate.wins.map((win, world) => leader.wins[world]! - win),
      WIN_SURPRISE,
    );
    const chance = Math.min(Math.max(best.wins.mean - winGap.mean, 0), 1);
    return {
      move: game.moveAt(candidate.at),
      points: {
        mean: best.points.mean - cost.mean,
        margin: estimate(candidate.points, surprise).margin,
      },
      winChance: { mean: chance, margin: estimate(candidate.wins, WIN_SURPRISE).margin },
      cost,
      playouts: candidate.points.length,
      reasons: reasons.of(candidate.at),
    };
  };
  const inOrder = [leader, ...candidates.filter((other) => other !== leader)];
  const ranked = inOrder.map(rank);
  return {
    played: ranked[inOrder.findIndex(({ at }) => at === kept)],
    ranked: ranked.sort((a, b) => a.cost.mean - b.cost.mean),
  };
}

/** Every legal move of the view's seat, from the most expected points down, with reasons. */
export function rankMoves(
  view: GameView,
  options: SearchOptions = {},
): Result<readonly RankedMove[], BotErrorCode> {
  const names = checkOptions(options, ['seed', 'budget']);
  if (!names.ok) return names;
  const search = readSearchOptions(options);
  if (!search.ok) return search;
  const position = readPosition(view);
  return position.ok ? ok(rankPosition(position.value, search.value).ranked) : position;
}
