import type { RequestHandler } from 'express';
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { isLoopback, type Settings } from '../config/settings';
import { forbidden } from '../errors/api-errors';
import { answerWithError } from './answers';

const PROXY_HEADERS = [
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'forwarded',
  'via',
];

/** Names that no public DNS can answer for. The second is how a container on Docker Desktop calls its host. */
const LOCAL_NAME = /\.localhost$|^host\.docker\.internal$/;

export const FOREIGN_HOST =
  'This server has no OPERATOR_KEY, so it answers only at localhost. To reach it by another name or through a proxy, set OPERATOR_KEY.';

const hostnameOf = ({ headers }: IncomingMessage): string =>
  (headers.host ?? '').toLowerCase().replace(/:\d+$/, '');

const namesThisMachine = (name: string): boolean =>
  isLoopback(name.replace(/^\[(.*)\]$/, '$1')) || LOCAL_NAME.test(name);

/** A proxy on the same machine also connects from loopback, but gives itself away in the headers. */
export const isLocal = (request: IncomingMessage): boolean =>
  isLoopback(request.socket.remoteAddress ?? '') &&
  namesThisMachine(hostnameOf(request)) &&
  !PROXY_HEADERS.some((header) => header in request.headers);

/**
 * With no key, a caller is trusted for being on this machine. Any website can point its own name at 127.0.0.1 (DNS
 * rebinding), and the browser then lets its page call this server. Only the Host header shows it.
 */
export function mayServe(
  { OPERATOR_KEY, OPEN_SIGNUP, PUBLIC_URL }: Settings,
  request: IncomingMessage,
): boolean {
  if (OPERATOR_KEY !== undefined || OPEN_SIGNUP || isLocal(request)) return true;
  if (PUBLIC_URL === undefined) return false;
  // The operator has said that there is a proxy, and it either keeps the public name or puts in this server's.
  const name = hostnameOf(request);
  return name === new URL(PUBLIC_URL).hostname || namesThisMachine(name);
}

export const refuseForeignHosts =
  (settings: Settings, log: Logger): RequestHandler =>
  (request, response, next) => {
    if (mayServe(settings, request)) next();
    else answerWithError(request, response, log, forbidden(FOREIGN_HOST));
  };
