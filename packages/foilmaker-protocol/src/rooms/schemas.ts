import { isRecord, ok, refuse, type Result } from '@parlour/game-kit';
import * as v from 'valibot';
import type { ClientMessage, ServerMessage } from './messages';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const role = v.picklist(['player', 'presider', 'spectator']);
const text = v.string();
const inRoom = { id, room: id };
const credentials = { id, name: text, password: text };
const refusal = v.object({ code: text, message: text });

type Schemas<Message extends { readonly type: string }> = Record<Message['type'], v.GenericSchema>;

const CLIENT_FIELDS: Record<ClientMessage['type'], v.ObjectEntries> = {
  hello: { id, protocol: count, token: v.optional(text) },
  ping: { id },
  guest: { id, name: text },
  register: credentials,
  login: credentials,
  logout: { id },
  create: { id, game: text, settings: v.optional(v.unknown()), role: v.optional(role) },
  join: { id, code: text, game: v.optional(text), role: v.optional(role) },
  watch: { id, code: text, game: v.optional(text) },
  resume: { ...inRoom, watching: v.optional(v.boolean()) },
  detach: { id },
  'preview-deck': { id },
  leaderboard: { id, game: text, by: v.optional(text), limit: v.optional(count) },
  move: { ...inRoom, turn: text, move: v.unknown() },
  chat: { ...inRoom, text },
  'set-role': { ...inRoom, role },
  leave: inRoom,
  configure: { ...inRoom, settings: v.unknown() },
  'set-deck': { ...inRoom, deck: id },
  'add-bot': { ...inRoom, level: v.optional(text) },
  kick: { ...inRoom, member: count },
  'make-host': { ...inRoom, member: count },
  lock: { ...inRoom, locked: v.boolean() },
  start: inRoom,
  reopen: inRoom,
};

const CLIENT_SCHEMAS = Object.fromEntries(
  Object.entries(CLIENT_FIELDS).map(([type, fields]) => [
    type,
    v.object({ type: text, ...fields }),
  ]),
);

// Loose, so that fields from a newer server pass through.
const list = v.array(v.unknown());
const roomInfo = v.looseObject({ id: text, code: text, members: list });
const SERVER_SCHEMAS: Schemas<ServerMessage> = {
  reply: v.variant('ok', [
    v.looseObject({ id: text, ok: v.literal(true) }),
    v.looseObject({ id: v.nullable(text), ok: v.literal(false), error: refusal }),
  ]),
  sync: v.looseObject({
    version: count,
    room: roomInfo,
    you: v.nullable(count),
    turn: text,
    view: v.unknown(),
    chat: list,
  }),
  update: v.looseObject({
    version: count,
    patch: v.optional(list),
    turn: v.optional(text),
    events: v.optional(list),
    notices: v.optional(list),
    chat: v.optional(list),
  }),
  removed: v.looseObject({ reason: refusal }),
};

/** Why a message could not be read. */
export type MessageErrorCode = 'invalid-message' | 'unknown-type';

function readObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parse<Message>(
  json: string,
  schemas: Readonly<Record<string, v.GenericSchema>>,
): Result<Message, MessageErrorCode> {
  const message = readObject(json);
  if (typeof message?.type !== 'string') {
    return refuse('invalid-message', 'A message is a JSON object with a "type".');
  }
  if (!Object.hasOwn(schemas, message.type)) {
    return refuse('unknown-type', 'This type of message is not part of the protocol.');
  }
  const parsed = v.safeParse(schemas[message.type]!, message, { abortEarly: true });
  if (parsed.success) return ok(parsed.output as Message);
  // The field's value is left out: it could be a password.
  const field = v.getDotPath(parsed.issues[0]);
  return refuse('invalid-message', `"${field}" is missing or malformed in "${message.type}".`);
}

/** Checks the shape of a client's message and drops the fields that the protocol lacks. */
export function parseClientMessage(json: string): Result<ClientMessage, MessageErrorCode> {
  return parse(json, CLIENT_SCHEMAS);
}

/** Checks the envelope of a server's message. Views and events are the game's to check. */
export function parseServerMessage(json: string): Result<ServerMessage, MessageErrorCode> {
  return parse(json, SERVER_SCHEMAS);
}

/** The id of a client's message, even if the rest is malformed, so that a refusal can name it. */
export function messageIdOf(json: string): string | null {
  const candidate = readObject(json)?.id;
  return v.is(id, candidate) ? candidate : null;
}
