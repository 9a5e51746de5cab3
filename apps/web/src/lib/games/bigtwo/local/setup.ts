import { resolveRules, type RuleSet } from 'bigtwo-core';
import * as v from 'valibot';
import { dailyChallenge } from '$lib/play/daily';
import { linkTo } from '$lib/play/links';
import { LEVELS } from '../bots';

export const LONGEST_NAME = 20;

const rulesSchema = v.custom<RuleSet>(
  (rules) => rules !== undefined && resolveRules(rules as RuleSet).ok,
  'Its rules are not known.',
);

export const setupSchema = v.object({
  mode: v.picklist(['bots', 'shared'], 'Its way of playing is not known.'),
  rules: rulesSchema,
  deals: v.number('Its number of deals is not a number.'),
  level: v.picklist(Object.keys(LEVELS) as (keyof typeof LEVELS)[], 'Its bots are not known.'),
  /** At one screen, by seat. A blank one gets a default. */
  names: v.array(v.string()),
  cover: v.boolean(),
  /** The date, in a daily challenge. */
  daily: v.optional(v.string()),
});

/** How a match on this device is played. */
export type Setup = v.InferOutput<typeof setupSchema>;

export const DEFAULT_SETUPS: Record<Setup['mode'], Setup> = {
  bots: { mode: 'bots', rules: 'classic', deals: 4, level: 'normal', names: [], cover: false },
  shared: { mode: 'shared', rules: 'classic', deals: 1, level: 'normal', names: [], cover: false },
};

export function linkToMatch({ mode, rules, deals, level }: Setup, seed: string): string {
  return linkTo({
    seed,
    mode,
    rules: typeof rules === 'string' ? rules : JSON.stringify(rules),
    deals,
    level,
  });
}

function rulesInLink(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The match that a shared link or a daily challenge asks for, or what is wrong with the link. */
export function matchInLink(
  query: URLSearchParams,
): { setup: Setup; seed: string } | string | undefined {
  const daily = dailyChallenge(query);
  if (daily)
    return { setup: { ...DEFAULT_SETUPS.bots, deals: 1, daily: daily.date }, seed: daily.seed };
  const seed = query.get('seed');
  if (seed === null) return undefined;
  const parsed = v.safeParse(setupSchema, {
    ...DEFAULT_SETUPS.bots,
    mode: query.get('mode') ?? 'bots',
    rules: rulesInLink(query.get('rules') ?? 'classic'),
    deals: Number(query.get('deals') ?? 1),
    level: query.get('level') ?? 'normal',
  });
  return parsed.success ? { setup: parsed.output, seed } : parsed.issues[0].message;
}
