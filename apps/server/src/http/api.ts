import type { HttpBindings } from '@hono/node-server';
import type { Player } from 'foilmaker-protocol/rooms';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { clientAddress } from '../guards/address';
import { ok, refuse, type Result } from '../result';
import { NOT_LOGGED_IN, type WebServices } from '../ws/session';

type Environment = { Bindings: HttpBindings; Variables: { player: Player } };

/** A megabyte of text, with room for JSON's quoting and UTF-8's longer letters. */
const MOST_UPLOAD_BYTES = 4 * 1024 * 1024;
/** Each is held in memory until it is whole. */
const MOST_UPLOADS_AT_ONCE = 64;
const BUSY = refuse('rate-limited', 'Many decks are being uploaded. Try again in a moment.');

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  'not-logged-in': 401,
  'not-found': 404,
  'room-not-found': 404,
  'room-closed': 404,
  'too-large': 413,
  'rate-limited': 429,
  'room-unreadable': 500,
  'too-many-decks': 503,
  unavailable: 503,
};

function respond(c: Context, result: Result<object>): Response {
  if (result.ok) return c.json(result.value);
  return c.json({ error: result.error }, STATUSES[result.error.code] ?? 400);
}

/** What does not fit a socket: looking up a code before connecting, and uploading a deck. */
export function createApi({ context, rooms, tokens, decks }: WebServices): Hono<Environment> {
  const { config } = context;
  const addressOf = (c: Context<Environment>): string =>
    clientAddress(c.env.incoming, config.trustProxy);

  let uploading = 0;

  return new Hono<Environment>()
    .use(async (c, next) => {
      c.header('Cache-Control', 'no-store');
      await next();
    })
    .get('/codes/:code', async (c) => {
      const room = await rooms.look({ address: addressOf(c) }, { code: c.req.param('code') });
      if (!room.ok) return respond(c, room);
      const { code, game, phase, settings } = room.value;
      return respond(c, ok({ code, game, phase, settings }));
    })
    .post(
      '/decks',
      async (c, next) => {
        const player = await tokens.resolve(
          c.req.header('Authorization')?.replace(/^Bearer /, '') ?? '',
        );
        if (!player.ok) return respond(c, player);
        if (!player.value) return respond(c, NOT_LOGGED_IN);
        c.set('player', player.value);
        if (uploading >= MOST_UPLOADS_AT_ONCE) return respond(c, BUSY);
        uploading++;
        return next().finally(() => uploading--);
      },
      bodyLimit({
        maxSize: MOST_UPLOAD_BYTES,
        onError: (c) => respond(c, refuse('too-large', 'A deck can hold at most 1 MB of text.')),
      }),
      async (c) => {
        const deck: unknown = await c.req.json().catch(() => undefined);
        return respond(c, await decks.upload(c.get('player'), addressOf(c), deck));
      },
    )
    .all('*', (c) => respond(c, refuse('not-found', 'The API has no such route.')));
}
