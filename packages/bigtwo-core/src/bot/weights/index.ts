import { judgementOf, type Judgement } from '../plan';
import { AGAINST_EAGER } from './against-eager.generated';
import { SELF_PLAY } from './self-play.generated';

function onFirstUse(weights: readonly number[]): () => Judgement {
  let judgement: Judgement | undefined;
  return () => (judgement ??= judgementOf(weights));
}

export const selfPlay = onFirstUse(SELF_PLAY);
export const againstEager = onFirstUse(AGAINST_EAGER);
