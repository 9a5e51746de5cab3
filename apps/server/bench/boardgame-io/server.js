import { once } from 'node:events';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { bigTwo } from './game.js';

const [deals, style = ''] = process.argv.slice(2);
const { app, db } = Server({ games: [bigTwo(Number(deals), style)], origins: false });
await db.connect();
// Its own `run` takes no host, and would listen on every interface.
const server = app.listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`http://127.0.0.1:${port}`);
