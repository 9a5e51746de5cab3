import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Gate, Gateway } from '../services';
import { WebSocketGateway } from '../ws/gateway';
import type { WebServices } from '../ws/session';
import { createApp, type Stage } from './app';

const HEADERS_TIMEOUT_MS = 15_000;
const REQUEST_TIMEOUT_MS = 60_000;
const LAST_REQUESTS_MS = 2_000;
/** Enough for every client of a restarted node to come back at once. */
const BACKLOG = 4_096;

/** Serves the site, the API and the WebSocket on one port. */
export async function startWebGateway(
  services: WebServices,
  gate: Gate,
  stage: () => Stage,
): Promise<Gateway & { readonly address: string }> {
  const { config, log } = services.context;
  const answer = getRequestListener(createApp(services, stage).fetch, {
    overrideGlobalObjects: false,
  });
  const server = createServer(
    { headersTimeout: HEADERS_TIMEOUT_MS, requestTimeout: REQUEST_TIMEOUT_MS },
    (request, response) => void answer(request, response),
  );
  // Pages load over connections of their own, beside the sockets that the gate counts.
  server.maxConnections = config.maxConnections * 2 + 100;
  await once(
    server.listen({ host: config.host, port: config.port, backlog: BACKLOG }),
    'listening',
  );
  server.on('error', (error) => log.error({ err: error }, 'cannot accept a connection'));

  const sockets = new WebSocketGateway(services, gate);
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const { address, port } = server.address() as AddressInfo;
  return {
    address,
    port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const impatience = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
      await Promise.all([sockets.close(), closed]);
      clearTimeout(impatience);
    },
  };
}
