import type { Request } from 'express';
import { networkInterfaces } from 'node:os';
import { isLoopback, type Settings } from '../config/settings';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export const withoutLastSlash = (url: string): string => url.replace(/\/+$/, '');

/** Where other devices on this machine's networks reach a server that listens on all of them. */
export function networkUrls({ HOST }: Settings, port: number): string[] {
  if (!EVERY_INTERFACE.includes(HOST)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}

/** The address to put in a link for someone else, where it is not the one that this request came to. */
export function inviteUrl(settings: Settings, request: Request): string | null {
  if (settings.PUBLIC_URL !== undefined) return withoutLastSlash(settings.PUBLIC_URL);
  const { remoteAddress = '', localPort = 0 } = request.socket;
  // Only a browser on this machine is told its other addresses.
  if (!isLoopback(remoteAddress) || !isLoopback(request.hostname)) return null;
  const [url] = networkUrls(settings, localPort);
  return url === undefined ? null : url + request.baseUrl;
}
