import type { PlayList } from '../../engine/plays';
import type { Rulebook } from '../../engine/rulebook';
import { Planner, WEIGHT_UNIT, winningChoice } from '../planner';
import type { Playout } from '../playout';
import { onFirstUse, selfPlay } from '../weights';
import { NETWORK } from '../weights/network.generated';
import { Inputs, Rows, UNITS } from './inputs';
import { PackedNetwork, unpackWeights, type Network } from './network';

const networkWeights = onFirstUse(() => unpackWeights(NETWORK));

/** The network corrects the planner, whose score counts this much. */
const PLANNER_SHARE = 0.4;

/** Which of the planner's moves the network sees. */
export interface Breadth {
  readonly moves: number;
  /** How far a move may trail the planner's best, as the logarithm of their odds. */
  readonly margin: number;
}

/** The breadth that the network was trained with. */
export const FULL_BREADTH: Breadth = { moves: 10, margin: 24 };
/** Nearly as strong and much faster, for use inside a search. */
export const QUICK_BREADTH: Breadth = { moves: 5, margin: 10 };

/** Rates moves with the planner, and the best of them with the network too. */
export class Policy {
  /** The result of `rate`: places in the list of moves, and the logarithms of their odds. */
  length = 0;
  readonly places: Int32Array;
  readonly ratings: Float64Array;

  private readonly planner: Planner;
  private readonly inputs: Inputs;
  private readonly move = new Rows();

  constructor(
    book: Rulebook,
    private readonly breadth: Breadth,
    private readonly network: Network = new PackedNetwork(networkWeights(), UNITS),
  ) {
    this.planner = new Planner(book, selfPlay());
    this.inputs = new Inputs(book, this.planner.features.unseen);
    this.places = new Int32Array(breadth.moves + 1);
    this.ratings = new Float64Array(breadth.moves + 1);
  }

  /** Returns where the best rating is. A forced move, or one that goes out, is rated alone. */
  rate(game: Playout, moves: PlayList): number {
    const { places, ratings, inputs, move, network } = this;
    const only = moves.length === 1 ? 0 : winningChoice(game, moves);
    if (only >= 0) {
      this.length = 1;
      places[0] = only;
      ratings[0] = 0;
      return 0;
    }
    this.shortlist(game, moves);
    if (this.length === 1) return 0;
    inputs.look(game, game.turn);
    network.look(inputs.situation, inputs.gates);
    const { plan } = this.planner;
    let best = 0;
    for (let rank = 0; rank < this.length; rank++) {
      const at = places[rank]!;
      plan.split(
        game.lows[game.turn]! ^ moves.lows[at]!,
        game.highs[game.turn]! ^ moves.highs[at]!,
      );
      move.length = 0;
      inputs.describePlay(move, moves.powers[at]!);
      inputs.describeKept(move, plan);
      ratings[rank] = PLANNER_SHARE * ratings[rank]! + network.value(move);
      if (ratings[rank]! > ratings[best]!) best = rank;
    }
    return best;
  }

  /** The place in `moves` of the best. */
  choose(game: Playout, moves: PlayList): number {
    return this.places[this.rate(game, moves)]!;
  }

  /** Keeps the planner's best in order, by insertion. A tie goes to the move with lower suits. */
  private shortlist(game: Playout, moves: PlayList): void {
    const { planner, places, ratings, breadth } = this;
    planner.look(game);
    let length = 0;
    for (let at = 0; at < moves.length; at++) {
      const rating = planner.score(moves, at) / WEIGHT_UNIT;
      let rank = length;
      for (; rank > 0 && ratings[rank - 1]! < rating; rank--) {
        ratings[rank] = ratings[rank - 1]!;
        places[rank] = places[rank - 1]!;
      }
      ratings[rank] = rating;
      places[rank] = at;
      if (length < breadth.moves) length++;
    }
    while (ratings[length - 1]! < ratings[0]! - breadth.margin) length--;
    this.length = length;
  }
}
