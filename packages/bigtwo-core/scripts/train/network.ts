/*
 * Learns the expert's network by self-play: actor-critic with generalised advantage estimation.
 * Some seats are played by the network's past selves or by the planner, so that it does not fit
 * one way of playing. It never meets the expert's search.
 */
import { Random } from '@parlour/game-kit';
import { ROW_COUNT, UNITS, type Rows } from '../../src/bot/network/inputs';
import { OUTPUT_DIVISOR, type Network } from '../../src/bot/network/network';
import { FULL_BREADTH, Policy } from '../../src/bot/network/policy';
import { Planner } from '../../src/bot/planner';
import type { Playout } from '../../src/bot/playout';
import { selfPlay } from '../../src/bot/weights';
import { rulebook, type Rulebook } from '../../src/engine/rulebook';
import { Critic, newCriticWeights, type Forecast } from './critic';
import { dealOut, drawBySoftmax, NEGLIGIBLE, writeNetwork } from './shared';
import { TABLES } from './tables';
import { Tape, Weights, type Sum } from './tape';

const BATCHES = 16_000;
/** The critic learns alone at first. */
const CRITIC_HEAD_START = 200;
const BATCHES_PER_GENERATION = 1000;
const PAST_SELVES = 8;
const PAST_SELF_SHARE = 0.1;
const PLANNER_SHARE = 0.05;
/** How much of the next decision's outcome, against its forecast, counts towards this one's. */
const LAMBDA = 0.8;

/** From the first batch to the last. The entropy bonus, in points, keeps it trying other moves. */
const POLICY_RATE = [0.002, 0.00005] as const;
const CRITIC_RATE = [0.002, 0.0002] as const;
const ENTROPY_BONUS = [0.2, 0.06] as const;
const scheduled = ([first, last]: readonly [number, number], batch: number): number =>
  first + ((last - first) * batch) / BATCHES;

const random = Random.fromSeed('network');
const tape = new Tape(UNITS);
const learner = new Weights(ROW_COUNT, UNITS).randomise(random, 0.15);
const criticWeights = newCriticWeights(random);
const pastSelves = Array.from({ length: PAST_SELVES }, () => new Weights(ROW_COUNT, UNITS));

/** Remembers the sums of its last situation. */
class TapedNetwork implements Network {
  weights = learner;
  gate: Sum = 0;
  moves: Sum[] = [];
  private situation: Sum = 0;

  look(situation: Rows, gates: Rows): void {
    this.situation = tape.sum(this.weights, situation);
    this.gate = tape.sum(this.weights, gates);
    this.moves = [];
  }

  value(move: Rows): number {
    const hidden = tape.sum(this.weights, move, this.situation);
    this.moves.push(hidden);
    return tape.output(hidden, this.gate) / OUTPUT_DIVISOR;
  }
}

interface Decision {
  readonly seat: number;
  readonly forecast: Forecast;
  readonly gate: Sum;
  readonly moves: readonly Sum[];
  readonly chances: readonly number[];
  readonly choice: number;
}

class Trainer {
  private readonly network = new TapedNetwork();
  private readonly policy: Policy;
  private readonly planner: Planner;
  private readonly critic: Critic;

  constructor(
    private readonly book: Rulebook,
    private readonly scale: number,
  ) {
    this.policy = new Policy(book, FULL_BREADTH, this.network);
    this.planner = new Planner(book, selfPlay());
    this.critic = new Critic(book, criticWeights, tape);
  }

  learnFromDeal(entropyBonus: number): void {
    const game = dealOut(this.book, random);
    const decisions = this.play(game);
    const points = game.points();
    const mean = points.reduce((sum, own) => sum + own) / points.length;
    let outcome = points.map((own) => (own - mean) * this.scale);
    for (const decision of decisions.reverse()) {
      const { values } = decision.forecast;
      const errors = outcome.map((own, seat) => own - values[seat]!);
      this.critic.correct(decision.forecast, errors, game.turn);
      reinforce(decision, errors[decision.seat]!, entropyBonus);
      outcome = values.map((value, seat) => value + LAMBDA * errors[seat]!);
    }
    tape.runBackwards();
  }

  /** The points a deal that the network's best moves win against the planner's. */
  measure(deals: number): number {
    const shuffles = Random.fromSeed('progress');
    this.network.weights = learner;
    let total = 0;
    for (let deal = 0; deal < deals; deal++) {
      const game = dealOut(this.book, shuffles);
      const seat = deal % game.counts.length;
      while (!game.isOver()) {
        const player = game.turn === seat ? this.policy : this.planner;
        game.playFrom(game.moves, player.choose(game, game.findMoves()));
      }
      total += game.points()[seat]!;
      tape.runBackwards();
    }
    return total / deals;
  }

  private play(game: Playout): Decision[] {
    const { network, policy } = this;
    const players = game.counts.map(drawPlayer);
    const decisions: Decision[] = [];
    while (!game.isOver()) {
      const moves = game.findMoves();
      const weights = players[game.turn];
      if (!weights) {
        game.playFrom(moves, this.planner.choose(game, moves));
        continue;
      }
      network.weights = weights;
      policy.rate(game, moves);
      let choice = 0;
      if (policy.length > 1) {
        const chances = network.moves.map((_, rank) => policy.ratings[rank]!);
        choice = drawBySoftmax(chances, random);
        if (weights === learner) {
          const { gate, moves } = network;
          const forecast = this.critic.forecast(game);
          decisions.push({ seat: game.turn, forecast, gate, moves, chances, choice });
        }
      }
      game.playFrom(moves, policy.places[choice]!);
    }
    return decisions;
  }
}

/** A network's weights, or nothing for the planner. */
function drawPlayer(): Weights | undefined {
  const draw = random.float();
  if (draw < PLANNER_SHARE) return undefined;
  return draw < PLANNER_SHARE + PAST_SELF_SHARE ? random.pick(pastSelves) : learner;
}

function reinforce(decision: Decision, advantage: number, entropyBonus: number): void {
  const { gate, moves, chances, choice } = decision;
  const surprises = chances.map((chance) => -Math.log(chance + 1e-12));
  const entropy = chances.reduce((sum, chance, at) => sum + chance * surprises[at]!, 0);
  chances.forEach((chance, at) => {
    const departure = Number(at === choice) - chance;
    if (Math.abs(departure) < NEGLIGIBLE) return;
    const amount = advantage * departure + entropyBonus * chance * (surprises[at]! - entropy);
    tape.reward(moves[at]!, gate, amount / OUTPUT_DIVISOR);
  });
}

export function trainNetwork(): void {
  const trainers = TABLES.map(({ rules, scale }) => new Trainer(rulebook(rules), scale));
  for (let batch = 1; batch <= BATCHES; batch++) {
    TABLES.forEach(({ deals }, table) => {
      const entropyBonus = scheduled(ENTROPY_BONUS, batch);
      for (let deal = 0; deal < deals; deal++) trainers[table]!.learnFromDeal(entropyBonus);
    });
    const rate = batch > CRITIC_HEAD_START ? scheduled(POLICY_RATE, batch) : 0;
    learner.step(rate);
    criticWeights.strength.step(scheduled(CRITIC_RATE, batch), Infinity);
    criticWeights.payment.step(scheduled(CRITIC_RATE, batch), Infinity);
    if (batch % BATCHES_PER_GENERATION > 0) continue;
    pastSelves[(batch / BATCHES_PER_GENERATION) % PAST_SELVES]!.values.set(learner.values);
    const points = trainers[0]!.measure(20_000).toFixed(2);
    console.log(`Batch ${batch} of ${BATCHES}: ${points} points a deal against three planners`);
    writeNetwork('network', learner);
  }
}
