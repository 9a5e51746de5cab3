import { createMatch, matchView, type MatchOptions, type RoomGame } from 'bigtwo-core';
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result';

export type Settings = RoomGame['settings'];

const LONGEST_TURN_SECONDS = 600;
const TURN_SECONDS = `A turn lasts a whole number of seconds from 1 to ${LONGEST_TURN_SECONDS}, or null for no limit.`;

const schema = v.strictObject(
  {
    rules: v.optional(v.unknown()),
    deals: v.optional(v.unknown()),
    turnSeconds: v.optional(
      v.nullable(
        v.pipe(
          v.number(TURN_SECONDS),
          v.integer(TURN_SECONDS),
          v.minValue(1, TURN_SECONDS),
          v.maxValue(LONGEST_TURN_SECONDS, TURN_SECONDS),
        ),
      ),
      45,
    ),
  },
  (issue) => `Big Two has no setting ${issue.received.slice(0, 40)}.`,
);

export function parseSettings(input: unknown): Result<Settings> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) return refuse('invalid-options', parsed.issues[0].message);
  const { turnSeconds, ...options } = parsed.output;
  // A trial match has the library check the rest, and gives the rules in their shortest form.
  const trial = createMatch({ ...options, seed: 0 } as MatchOptions);
  if (!trial.ok) return trial;
  const { game, deals } = matchView(trial.value);
  return ok({ rules: game.rules, deals, turnSeconds });
}
