import { describeValue, isIntegerIn, isRecord } from './checks';
import { ok, refuse, type Result } from './result';

/** Refuses unknown names, since a misspelt option would start a different game without a word. */
export function checkOptions(
  options: unknown,
  names: readonly string[],
): Result<Record<string, unknown>, 'invalid-options'> {
  if (!isRecord(options)) {
    return refuse('invalid-options', `The options are an object, not ${describeValue(options)}.`);
  }
  const stray = Object.keys(options).find(
    (name) => options[name] !== undefined && !names.includes(name),
  );
  if (stray === undefined) return ok(options);
  const known = names.join(', ');
  return refuse('invalid-options', `There is no option ${describeValue(stray)}. Use: ${known}.`);
}

/** Without `most`, `Infinity` passes too: leave it out only for a search that is sure to end. */
export function checkBudget(budget: unknown, most = Infinity): Result<number, 'invalid-options'> {
  if (budget === most || isIntegerIn(budget, 0, most)) return ok(budget as number);
  const range =
    most === Infinity ? 'from 0, or Infinity' : `from 0 to ${most.toLocaleString('en')}`;
  const found = describeValue(budget);
  return refuse('invalid-options', `budget is a whole number ${range}, not ${found}.`);
}
