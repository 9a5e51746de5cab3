import { ok, refuse, unwrap, type Result } from '@parlour/game-kit';
import {
  bareLine,
  checkField,
  checkLastField,
  joinFields,
  splitFields,
  unknownType,
} from './fields';
import type { ClientMessage, LineErrorCode } from './messages';

const FIELD_NAMES: Record<ClientMessage['type'], readonly string[]> = {
  CREATENEWUSER: ['name', 'password'],
  LOGIN: ['name', 'password'],
  STARTNEWGAME: ['session'],
  JOINGAME: ['session', 'game'],
  ALLPARTICIPANTSHAVEJOINED: ['session', 'game'],
  PLAYERSUGGESTION: ['session', 'game', 'text'],
  PLAYERCHOICE: ['session', 'game', 'text'],
  LOGOUT: [],
};

function fieldNames(type: string): Result<readonly string[], 'unknown-type'> {
  return Object.hasOwn(FIELD_NAMES, type)
    ? ok(FIELD_NAMES[type as ClientMessage['type']])
    : unknownType('client');
}

/**
 * Reads a client's line as the original server does: nothing is trimmed, and surplus fields are
 * ignored. A refusal never repeats the line, which may hold a password.
 */
export function parseClientLine(line: string): Result<ClientMessage, LineErrorCode> {
  const bare = bareLine(line);
  if (!bare.ok) return bare;
  const [type = '', ...fields] = splitFields(bare.value);
  const names = fieldNames(type);
  if (!names.ok) return names;
  if (fields.length < names.value.length) {
    return refuse('invalid-line', `${type} lacks its ${names.value[fields.length]}.`);
  }
  const values = Object.fromEntries(names.value.map((name, index) => [name, fields[index]]));
  return ok({ type, ...values } as ClientMessage);
}

/**
 * Writes a client's line, without its line end. Throws an `Error` with the code `invalid-text` for
 * a field that cannot travel: check what players type with `checkField` first.
 */
export function formatClientLine(message: ClientMessage): string {
  if (message.type === 'LOGOUT') return 'LOGOUT--';
  const names = unwrap(fieldNames(message.type));
  const fields = names.map((name) => (message as Record<string, string>)[name]!);
  if (fields.at(-1) === '') unwrap(refuse('invalid-text', `The ${names.at(-1)} cannot be empty.`));
  const isPassedOn = message.type === 'PLAYERSUGGESTION';
  return joinFields([message.type, ...fields], isPassedOn ? checkField : checkLastField);
}
