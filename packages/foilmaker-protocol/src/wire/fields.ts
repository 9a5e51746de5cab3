import { describeValue, ok, refuse, unwrap, type Result } from '@parlour/game-kit';

export const SEPARATOR = '--';

/** Splits a request as the original server does: empty fields stay inside, but not at the end. */
export function splitFields(line: string): string[] {
  const fields = line.split(SEPARATOR);
  while (fields.at(-1) === '') fields.pop();
  return fields;
}

/** Takes off the one line end that a line may still have. */
export function bareLine(line: unknown): Result<string, 'invalid-line'> {
  if (typeof line !== 'string') {
    return refuse('invalid-line', `A line is text, not ${describeValue(line)}.`);
  }
  const bare = line.replace(/\r?\n$|\r$/, '');
  return /[\r\n]/.test(bare)
    ? refuse('invalid-line', 'This is more than one line. Split it with a LineSplitter first.')
    : ok(bare);
}

/**
 * Checks that a text can travel as a field. The protocol has no escaping, so `--`, a line break or
 * a final `-` would shift or forge the fields after it. The message never repeats the text.
 */
export function checkField(text: string): Result<string, 'invalid-text'> {
  if (typeof text !== 'string') {
    return refuse('invalid-text', `A field is text, not ${describeValue(text)}.`);
  }
  if (/[\r\n]/.test(text)) return refuse('invalid-text', 'The text cannot hold a line break.');
  if (text.includes(SEPARATOR)) {
    return refuse('invalid-text', 'The text cannot hold two hyphens in a row.');
  }
  return text.endsWith('-')
    ? refuse('invalid-text', 'The text cannot end with a hyphen.')
    : ok(text);
}

/** A final hyphen is harmless in a last field that is never passed on, such as a password. */
export function checkLastField(text: string): Result<string, 'invalid-text'> {
  const checked = checkField(typeof text === 'string' ? `${text}.` : text);
  return checked.ok ? ok(text) : checked;
}

/** Throws rather than write a line that would be read back as other fields. */
export function joinFields(fields: readonly string[], checkLast = checkField): string {
  const last = fields.length - 1;
  return fields
    .map((field, index) => unwrap(index === last ? checkLast(field) : checkField(field)))
    .join(SEPARATOR);
}

export function unknownType(sender: string): Result<never, 'unknown-type'> {
  return refuse('unknown-type', `No ${sender} message has this type. Types are in capitals.`);
}
