import type { IncomingMessage } from 'node:http';
import type { Settings } from '../config/settings';

const HOSTED_SANDBOX = 'https://studio.apollographql.com';

export const allowedOrigins = ({ CORS_ORIGINS }: Settings): '*' | string[] =>
  CORS_ORIGINS.includes('*') ? '*' : [HOSTED_SANDBOX, ...CORS_ORIGINS];

/** Browsers apply no CORS to a WebSocket, so the server must. Other programs send no Origin, or the server's own. */
export function mayConnect(settings: Settings, { headers: { origin, host } }: IncomingMessage): boolean {
  const allowed = allowedOrigins(settings);
  if (origin === undefined || allowed === '*' || allowed.includes(origin)) return true;
  if (settings.PUBLIC_URL !== undefined && new URL(settings.PUBLIC_URL).origin === origin) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

/**
 * A GET from a program, from the server's own pages or from a listed origin. Another site's page sends its Origin
 * when it fetches; an image, a script or a link sends none, but the browser says whose it is in Sec-Fetch-Site.
 */
export function isTrustedGet(settings: Settings, request: IncomingMessage): boolean {
  const { origin, 'sec-fetch-site': site = 'none' } = request.headers;
  if (request.method !== 'GET') return false;
  return origin === undefined ? site === 'none' || site === 'same-origin' : mayConnect(settings, request);
}
