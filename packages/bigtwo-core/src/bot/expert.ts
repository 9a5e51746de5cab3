import type { Random } from '@parlour/game-kit';
import { countByRank } from '../engine/card-set';
import type { PlayList } from '../engine/plays';
import { SINGLE, typeOf } from '../engine/power';
import { handSize } from '../game/create';
import { Policy, type Breadth } from './network/policy';
import type { Playout } from './playout';
import type { Position } from './position';
import { SureWins } from './sure-win';
import { Candidate, leaderOf, pointSize, Trials } from './trials';

/** Wider than in training: the search finds good moves that the network would never try. */
const SHORTLIST_BREADTH: Breadth = { moves: 24, margin: 99 };
const MOST_CANDIDATES = 8;
/** A move is not tried if its rating trails the network's best by more than this. */
const WIDEST_RATING_GAP = 36;
const WORLDS_PER_ROUND = 8;
/** A candidate is dropped once it trails the leader by this many 95% margins. */
const DROP_MARGINS = 1.1;
/** Deals of more than 13 cards take longer to play out, so there it is dropped sooner. */
const LONG_DEAL_DROP_MARGINS = 0.9;

/* These are in `classic` points. */
/** A candidate starts this far behind, over all worlds together, for each unit of rating. */
const PRIOR_WEIGHT = 1.5;
/** A move that loses a little in most worlds may win this much in one that is still to come. */
const SURPRISE = 40;
/** A candidate that could at best be better by this much is not worth more time. */
const TRIFLE = 0.3;

/** The network's favourites, without those that differ from a better one only in their suits. */
export function shortlist(game: Playout, moves: PlayList): Candidate[] {
  const policy = new Policy(game.book, SHORTLIST_BREADTH);
  const best = policy.ratings[policy.rate(game, moves)]!;
  const shapes = new Set<string>();
  const isNewShape = (at: number): boolean => {
    const type = typeOf(moves.powers[at]!);
    const shape = `${type} ${countByRank(moves.lows[at]!)} ${countByRank(moves.highs[at]!)}`;
    return type === SINGLE || (!shapes.has(shape) && Boolean(shapes.add(shape)));
  };
  const weight = PRIOR_WEIGHT * pointSize(game.book.rules);
  return Array.from({ length: policy.length }, (_, rank) => ({
    at: policy.places[rank]!,
    gap: best - policy.ratings[rank]!,
  }))
    .sort((a, b) => a.gap - b.gap)
    .filter(({ at, gap }) => gap <= WIDEST_RATING_GAP && isNewShape(at))
    .slice(0, MOST_CANDIDATES)
    .map(({ at, gap }) => new Candidate(at, -gap * weight));
}

/** The place in `game.moves` of the one that scores best when the deal is played out many times. */
export function expertChoice(position: Position, random: Random, budget: number): number {
  const { game } = position;
  const { moves } = game;
  let candidates = shortlist(game, moves);
  if (candidates.length > 1) {
    const certain = new SureWins(game);
    const winners = candidates.filter(({ at }) => certain.winsWith(moves, at));
    if (winners.length > 0) candidates = winners;
  }
  if (candidates.length === 1) return candidates[0]!.at;

  const point = pointSize(game.book.rules);
  const margins = handSize(game.book.rules) > 13 ? LONG_DEAL_DROP_MARGINS : DROP_MARGINS;
  const trials = new Trials(position, moves, random);
  for (let worlds = 1; candidates.length > 1 && trials.work < budget; worlds++) {
    trials.tryInNextWorld(candidates);
    if (worlds % WORLDS_PER_ROUND > 0) continue;
    const leader = leaderOf(candidates);
    candidates = candidates.filter((other) => {
      if (other === leader) return true;
      const lead = (leader.total - other.total) / worlds;
      return lead + TRIFLE * point < margins * other.gapTo(leader, SURPRISE * point).margin;
    });
  }
  return leaderOf(candidates).at;
}
