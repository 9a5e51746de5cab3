// A bot that takes a seat in a FoilMaker room on a Parlour server and plays one game.
//   node examples/bot.js CODE [http://localhost:3000] [NAME]
import { chooseMove, legalMoves, unwrap } from 'foilmaker-protocol/game';
import { RoomClient } from 'foilmaker-protocol/rooms';
import { WebSocket } from 'ws';

/** @typedef {import('foilmaker-protocol/game').RoomGame} RoomGame */

const [code, server = 'http://localhost:3000', name = 'Portmanteau'] = process.argv.slice(2);
if (!code || !URL.canParse(server)) {
  console.error('Usage: node bot.js CODE [http://localhost:3000] [NAME]');
  process.exit(2);
}

/** @type {RoomClient<RoomGame>} */
const client = new RoomClient({
  url: new URL('/api/rooms', server).href.replace(/^http/, 'ws'),
  WebSocket,
});

/**
 * Welds the clue's two longest words into a new one.
 * @param {string} clue
 */
function inventWord(clue) {
  const words = (clue.match(/\p{L}+/gu) ?? []).sort((one, other) => other.length - one.length);
  const [first = 'snod', second = 'wick'] = words;
  return first.slice(0, 4) + second.slice(-4);
}

/** @param {RoomGame['view']} view */
async function move(view) {
  if (view.phase === 'choosing') return client.move(unwrap(chooseMove(view)));
  const reply = await client.move({ type: 'suggest', text: inventWord(view.clue) });
  return !reply.ok && reply.error.code === 'is-truth' ? client.move({ type: 'lie-for-me' }) : reply;
}

/** Resolves when the client's state is no longer `seen`. */
function changeFrom(/** @type {typeof client.state} */ seen) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state !== seen) queueMicrotask(() => resolve(stop()));
    });
  });
}

try {
  unwrap(await client.guest(name));
  unwrap(await client.join(code, { game: 'foilmaker' }));
  console.log(`Joined room ${code} as ${name}.`);

  // Acting on the latest view, not on events, means that a reconnection needs no special care.
  while (client.state.current?.room.phase !== 'over') {
    const seen = client.state;
    if (!seen.current) throw new Error(seen.ended?.message ?? 'The room is gone.');
    const { view } = seen.current;
    if (view && legalMoves(view).length > 0) {
      const reply = await move(view);
      if (!reply.ok) console.error(reply.error.message);
    }
    await changeFrom(seen);
  }
  const players = client.state.current.view?.players ?? [];
  for (const player of players) console.log(`${player.name}: ${player.score}`);
  await client.leave();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  client.close();
}
