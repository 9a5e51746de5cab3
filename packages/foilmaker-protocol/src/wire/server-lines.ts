import { describeValue, ok, refuse, unwrap, type Result } from '@parlour/game-kit';
import { bareLine, checkLastField, joinFields, SEPARATOR, unknownType } from './fields';
import { isStatus, type LineErrorCode, type PlayerResult, type ServerMessage } from './messages';

type Parsed = Result<ServerMessage, LineErrorCode>;

const FIELDS_PER_PLAYER = 5;
const TOTAL = /^-?\d{1,15}$/;

function parseResponse([command = '', status = '', ...details]: string[]): Parsed {
  return isStatus(status)
    ? ok({ type: 'RESPONSE', command, status, details })
    : refuse('invalid-line', `RESPONSE has the unknown status ${describeValue(status)}.`);
}

function parseCard(fields: string[]): Parsed {
  // The original sends a card's own `--` as it stands. A clue is far likelier to hold one.
  const answer = fields.pop();
  return answer !== undefined && fields.length > 0
    ? ok({ type: 'NEWGAMEWORD', clue: fields.join(SEPARATOR), answer })
    : refuse('invalid-line', 'NEWGAMEWORD needs a clue and an answer.');
}

function parseResult(fields: string[]): Parsed {
  if (fields.length % FIELDS_PER_PLAYER === 1 && fields.at(-1) === '') fields.pop();
  const players: PlayerResult[] = [];
  do {
    const start = players.length * FIELDS_PER_PLAYER;
    const [name = '', message = '', ...totals] = fields.slice(start, start + FIELDS_PER_PLAYER);
    if (totals.length < 3 || !totals.every((total) => TOTAL.test(total))) {
      return refuse(
        'invalid-line',
        `Player ${players.length + 1} of ROUNDRESULT needs a name, a message and three whole numbers.`,
      );
    }
    const [score, fooled, fooledBy] = totals.map(Number) as [number, number, number];
    players.push({ name, message, score, fooled, fooledBy });
  } while (players.length * FIELDS_PER_PLAYER < fields.length);
  return ok({ type: 'ROUNDRESULT', players });
}

/** Reads a server's line. Empty fields are kept, since a message or an option can be empty. */
export function parseServerLine(line: string): Result<ServerMessage, LineErrorCode> {
  const bare = bareLine(line);
  if (!bare.ok) return bare;
  const [type, ...fields] = bare.value.split(SEPARATOR);
  switch (type) {
    case 'RESPONSE':
      return parseResponse(fields);
    case 'NEWPARTICIPANT': {
      const [name = '', score = ''] = fields;
      return TOTAL.test(score)
        ? ok({ type, name, score: Number(score) })
        : refuse('invalid-line', 'NEWPARTICIPANT needs a name and a whole number.');
    }
    case 'NEWGAMEWORD':
      return parseCard(fields);
    case 'ROUNDOPTIONS':
      return fields.length > 0
        ? ok({ type, options: fields })
        : refuse('invalid-line', 'ROUNDOPTIONS has no option.');
    case 'ROUNDRESULT':
      return parseResult(fields);
    case 'GAMEOVER':
      return ok({ type });
    default:
      return unknownType('server');
  }
}

/**
 * Writes a server's line, without its line end. Throws an `Error` with the code `invalid-text` for
 * a field that `checkField` refuses.
 */
export function formatServerLine(message: ServerMessage): string {
  const { type } = message;
  switch (type) {
    case 'RESPONSE':
      return joinFields(
        [type, message.command, message.status, ...message.details],
        checkLastField,
      );
    case 'NEWPARTICIPANT':
      return joinFields([type, message.name, String(message.score)]);
    case 'NEWGAMEWORD':
      return joinFields([type, message.clue, message.answer]);
    case 'ROUNDOPTIONS':
      return joinFields([type, ...message.options]);
    case 'ROUNDRESULT':
      return joinFields([
        type,
        ...message.players.flatMap(({ name, message, score, fooled, fooledBy }) => [
          name,
          message,
          ...[score, fooled, fooledBy].map(String),
        ]),
      ]);
    case 'GAMEOVER':
      return joinFields([type, '']);
    default:
      return unwrap(unknownType('server'));
  }
}
