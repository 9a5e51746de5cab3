import type { IncomingMessage } from 'node:http';
import type { Config } from '../config';

export function trustedOrigins({ publicUrl, allowedOrigins }: Config): string[] {
  return publicUrl ? [publicUrl, ...allowedOrigins] : allowedOrigins;
}

/** A page may connect if this server served it or the operator named it. Programs send no origin. */
export function isOriginAllowed({ headers }: IncomingMessage, config: Config): boolean {
  const { origin, host } = headers;
  if (origin === undefined || trustedOrigins(config).includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
