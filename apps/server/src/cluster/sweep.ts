import { setImmediate } from 'node:timers/promises';
import type { ExpressionBuilder, Expression, SqlBool } from 'kysely';
import { DAY_MS } from '../accounts/tokens';
import type { Context } from '../context';
import type { Tables } from '../db/schema';

// Small steps, since SQLite works on the event loop and a room takes its log with it.
const ROOMS_PER_STEP = 10;
const TOKENS_PER_STEP = 500;
const DECKS_PER_STEP = 10;

async function deleteInSteps(step: () => Promise<{ numDeletedRows: bigint }>): Promise<number> {
  let total = 0;
  for (;;) {
    const deleted = Number((await step()).numDeletedRows);
    if (deleted === 0) return total;
    total += deleted;
    await setImmediate();
  }
}

/** Deletes finished and abandoned rooms, expired guests and logins, and unused decks. */
export async function sweep({ db, config, log }: Context): Promise<void> {
  const now = Date.now();
  const isExpired = (room: ExpressionBuilder<Tables, 'rooms'>): Expression<SqlBool> =>
    room.or([
      room('changed_at', '<', now - config.keepAbandonedMs),
      room.and([
        room('changed_at', '<', now - config.keepFinishedMs),
        room('phase', 'in', ['over', 'closed']),
        room('id', 'not in', db.selectFrom('room_nodes').select('room_id')),
      ]),
    ]);
  const expiredRooms = db.selectFrom('rooms').select('id').where(isExpired).limit(ROOMS_PER_STEP);
  const rooms = await deleteInSteps(() =>
    // Asked twice, in case a move lands between choosing a room and deleting it.
    db.deleteFrom('rooms').where('id', 'in', expiredRooms).where(isExpired).executeTakeFirst(),
  );

  const expiredTokens = db
    .selectFrom('tokens')
    .select('hash')
    .where('expires_at', '<', now)
    .limit(TOKENS_PER_STEP);
  const tokens = await deleteInSteps(() =>
    db.deleteFrom('tokens').where('hash', 'in', expiredTokens).executeTakeFirst(),
  );

  const unusedDecks = db
    .selectFrom('decks')
    .select('id')
    .where('used_at', '<', now - config.guestDays * DAY_MS)
    .limit(DECKS_PER_STEP);
  const decks = await deleteInSteps(() =>
    db.deleteFrom('decks').where('id', 'in', unusedDecks).executeTakeFirst(),
  );

  if (rooms + tokens + decks > 0) log.debug({ rooms, tokens, decks }, 'swept');
}
