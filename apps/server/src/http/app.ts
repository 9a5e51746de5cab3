import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { trustedOrigins } from '../guards/origin';
import { INTERNAL_ERROR } from '../rooms/refusals';
import type { WebServices } from '../ws/session';
import { createApi } from './api';
import { createSite } from './site';

export type Stage = 'starting' | 'running' | 'stopping';

export function createApp(services: WebServices, stage: () => Stage): Hono {
  const { config, health, metrics, log } = services.context;
  const app = new Hono();
  // These three mean something only over TLS, and browsers warn of them on a plain LAN address.
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );

  for (const path of ['/healthz', '/api/*'])
    app.use(path, cors({ origin: trustedOrigins(config) }));

  app.get('/healthz', (c) => {
    const status = stage() !== 'running' ? stage() : health.up ? 'ok' : 'database-unavailable';
    return c.json({ status }, status === 'ok' ? 200 : 503, { 'Cache-Control': 'no-store' });
  });
  if (config.metricsToken) app.use('/metrics', bearerAuth({ token: config.metricsToken }));
  app.get('/metrics', async (c) =>
    c.body(await metrics.registry.metrics(), 200, { 'Content-Type': metrics.registry.contentType }),
  );
  app.route('/api', createApi(services));
  app.route('/', createSite(config.site));

  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    log.error({ err: error }, 'fault in an HTTP request');
    return c.json({ error: INTERNAL_ERROR.error }, 500);
  });
  return app;
}
