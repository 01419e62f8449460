import type { Request } from 'express';
import { isLoopback, type Settings } from '../config/settings';
import { networkAddresses } from './network';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export const withoutLastSlash = (url: string): string => url.replace(/\/+$/, '');

export interface NetworkUrl {
  url: string;
  adapter: string;
}

/** Where other devices reach a server that listens on all of this machine's networks, likeliest first. */
export function networkUrls({ HOST, IN_CONTAINER, NETWORK_ADDRESS }: Settings, port: number): NetworkUrl[] {
  // A container's own addresses and port mean nothing outside it.
  if (!EVERY_INTERFACE.includes(HOST) || IN_CONTAINER) return [];
  const found = networkAddresses();
  const chosen = NETWORK_ADDRESS === undefined ? [] : [{ address: NETWORK_ADDRESS, adapter: 'as chosen' }];
  return [...chosen, ...found.filter(({ address }) => address !== NETWORK_ADDRESS)].map(
    ({ address, adapter }) => ({ url: `http://${address}:${port}`, adapter }),
  );
}

/** What the page needs to make a link for someone else. */
export function invitationsFor(settings: Settings, request: Request) {
  const { PUBLIC_URL, IN_CONTAINER: inContainer } = settings;
  const { remoteAddress = '', localPort = 0 } = request.socket;
  // Only a browser on this machine is told its other addresses.
  const told = PUBLIC_URL === undefined && isLoopback(remoteAddress) && isLoopback(request.hostname);
  const networks = (told ? networkUrls(settings, localPort) : []).map(({ url, adapter }) => ({
    url: url + request.baseUrl,
    adapter,
  }));
  const inviteUrl = PUBLIC_URL === undefined ? (networks[0]?.url ?? null) : withoutLastSlash(PUBLIC_URL);
  return { inviteUrl, networks, inContainer };
}
