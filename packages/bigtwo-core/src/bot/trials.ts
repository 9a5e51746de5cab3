import type { Random } from '@parlour/game-kit';
import type { PlayList } from '../engine/plays';
import type { Rules } from '../rules/types';
import { CAREFUL, EAGER } from './belief/styles';
import { Worlds } from './belief/worlds';
import { estimate, type Estimate } from './estimate';
import { greedyChoice } from './greedy';
import { Policy, QUICK_BREADTH } from './network/policy';
import { Planner } from './planner';
import { Playout } from './playout';
import type { Position } from './position';
import { againstEager, selfPlay } from './weights';

/** The swaps that leave the first, blind guess at the hidden hands behind. */
const SETTLING_SWAPS = 400;
const SWAPS_PER_WORLD = 40;
/** A swap takes about as long as weighing this many moves. */
const WORK_PER_SWAP = 3;
/** So many careful opponents play as `normal` does, lest a move count on one bot's habits. */
const PLANNER_SHARE = 0.25;

/** About how many of these rules' points matter as much as one of `classic`'s. */
export function pointSize({ scoring }: Rules): number {
  return { winner: 1, pairs: 3, wins: 1 / 15, places: 1 / 5 }[scoring.settlement];
}

/** A move on trial. Its lists have an entry for each world that it was tried in, from the first. */
export class Candidate {
  readonly points: number[] = [];
  /** 1 for a win and 0 for a loss. */
  readonly wins: number[] = [];

  /** `at` is its place in the list of moves. Its points are added to `total`. */
  constructor(
    readonly at: number,
    public total = 0,
  ) {}

  /** How far it trails another, in the worlds that both met, so that luck cancels out. */
  gapTo(leader: Candidate, surprise: number): Estimate {
    return estimate(
      this.points.map((points, world) => leader.points[world]! - points),
      surprise,
    );
  }
}

/** The first of those with the greatest total. */
export function leaderOf(candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((best, other) => (other.total > best.total ? other : best));
}

/** Plays moves out to the end of the deal, all in the same sampled worlds, and counts the work. */
export class Trials {
  /** The moves weighed so far. */
  work = 0;
  private readonly worlds: Worlds;
  private readonly trial: Playout;
  private readonly policy: Policy;
  private readonly planner: Planner;
  /** How the seat itself would go on against players who never hold back. */
  private readonly opportunist: Planner;

  constructor(
    position: Position,
    private readonly moves: PlayList,
    private readonly random: Random,
  ) {
    const { book } = position.game;
    this.worlds = new Worlds(position, random);
    this.trial = new Playout(book);
    this.policy = new Policy(book, QUICK_BREADTH);
    this.planner = new Planner(book, selfPlay());
    this.opportunist = new Planner(book, againstEager());
    this.worlds.advance(SETTLING_SWAPS);
  }

  tryInNextWorld(candidates: readonly Candidate[]): void {
    const { worlds, trial } = this;
    const seat = worlds.game.turn;
    worlds.advance(SWAPS_PER_WORLD);
    this.work += SWAPS_PER_WORLD * WORK_PER_SWAP;
    const carefulPlayers = this.drawCarefulPlayers();
    for (const candidate of candidates) {
      trial.copyFrom(worlds.game);
      trial.playFrom(this.moves, candidate.at);
      this.playOut(carefulPlayers);
      const points = trial.points()[seat]!;
      candidate.points.push(points);
      candidate.wins.push(Number(trial.turn === seat));
      candidate.total += points;
    }
  }

  /** Who moves for each seat in the present world, if its style is careful. */
  private drawCarefulPlayers(): (Policy | Planner)[] {
    const { styles, game } = this.worlds;
    const isMostlyEager = 2 * styles.filter((style) => style === EAGER).length >= styles.length;
    return styles.map((_, seat) => {
      if (seat === game.turn) return isMostlyEager ? this.opportunist : this.policy;
      return this.random.float() < PLANNER_SHARE ? this.planner : this.policy;
    });
  }

  private playOut(carefulPlayers: readonly (Policy | Planner)[]): void {
    const { trial, worlds } = this;
    while (!trial.isOver()) {
      const moves = trial.findMoves();
      const style = worlds.styles[trial.turn];
      this.work += style === CAREFUL ? moves.length : 1;
      let choice: number;
      if (style === CAREFUL) choice = carefulPlayers[trial.turn]!.choose(trial, moves);
      else choice = style === EAGER ? greedyChoice(moves) : this.random.int(moves.length);
      trial.playFrom(moves, choice);
    }
  }
}
