/*
 * The expert does not know who it is playing. It weighs three styles for each opponent by how well
 * they explain that opponent's moves in this deal.
 */
import type { Random } from '@parlour/game-kit';

/** Plays much as the network would. */
export const CAREFUL = 0;
/** Plays whenever it can, as many cards and as low as it can. */
export const EAGER = 1;
/** Plays anything. */
export const ERRATIC = 2;
export const STYLES = [CAREFUL, EAGER, ERRATIC];
const PRIORS = [0.8, 0.14, 0.06];
/** The share of tables at which all the opponents play alike, so that each tells on the others. */
const ALIKE = 0.6;

/** One opponent's `odds`, from `Tells`. */
interface Weighed {
  readonly odds: Float64Array;
}

function chanceIfAlike(opponents: readonly Weighed[], style: number): number {
  let chance = ALIKE * PRIORS[style]!;
  for (const { odds } of opponents) chance *= odds[style]!;
  return chance;
}

function chanceAlone({ odds }: Weighed): number {
  return (
    PRIORS[CAREFUL]! * odds[CAREFUL]! +
    PRIORS[EAGER]! * odds[EAGER]! +
    PRIORS[ERRATIC]! * odds[ERRATIC]!
  );
}

/** The chance of every opponent's clues together, whatever their styles. */
export function chanceOfClues(opponents: readonly Weighed[]): number {
  let chance = 1 - ALIKE;
  for (const opponent of opponents) chance *= chanceAlone(opponent);
  for (const style of STYLES) chance += chanceIfAlike(opponents, style);
  return chance;
}

/** A style for each opponent, drawn in proportion to how well they explain the clues. */
export function drawStyles(opponents: readonly Weighed[], random: Random): number[] {
  let draw = random.float() * chanceOfClues(opponents);
  const shared = STYLES.find((style) => (draw -= chanceIfAlike(opponents, style)) < 0);
  return opponents.map((opponent) => {
    if (shared !== undefined) return shared;
    let own = random.float() * chanceAlone(opponent);
    return STYLES.find((style) => (own -= PRIORS[style]! * opponent.odds[style]!) < 0) ?? CAREFUL;
  });
}
