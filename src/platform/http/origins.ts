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
