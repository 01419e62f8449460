import { type LookupAddress, promises as dns } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { faultInUrl, hostOf, isListed, isPublicAddress, NOT_PUBLIC } from './addresses';

export const NOT_PUBLIC_CODE = 'ENOTPUBLIC';

/** How long a command waits to hear whether a name is private. */
const CHECK_MS = 3_000;

type Addresses = [LookupAddress, ...LookupAddress[]];

const failure = (code: string) => Object.assign(new Error(code), { code });

/** Node has two threads for the system's resolver. A silent name server must not keep both from the database. */
const oneAtATime = pLimit(1);

async function resolve(host: string): Promise<Addresses> {
  // RFC 6761 keeps these names from ever resolving, and asks that they not be looked up.
  const found = /\.invalid\.?$/.test(host)
    ? []
    : await oneAtATime(() => dns.lookup(host, { all: true })).catch(() => []);
  const [first, ...others] = found;
  if (!first) throw failure('ENOTFOUND');
  if (!found.every(({ address }) => isPublicAddress(address))) throw failure(NOT_PUBLIC_CODE);
  return [first, ...others];
}

/** An old answer serves while it is renewed, so a host that is in use never waits behind another's slow lookup. */
const publicAddresses = new LRUCache<string, Addresses>({
  max: 1_000,
  ttl: 60_000,
  allowStale: true,
  fetchMethod: resolve,
});

/** A name that does not resolve yet passes, since a connection is only ever made to a checked address. */
export async function faultInDestination(url: URL, allowedHosts: string[]): Promise<string | undefined> {
  const fault = faultInUrl(url, allowedHosts);
  if (fault || isListed(url, allowedHosts) || isIP(hostOf(url))) return fault;
  const checked = publicAddresses.forceFetch(url.hostname).then(
    () => undefined,
    (error: unknown) => ((error as NodeJS.ErrnoException).code === NOT_PUBLIC_CODE ? NOT_PUBLIC : undefined),
  );
  return Promise.race([checked, sleep(CHECK_MS, undefined, { ref: false })]);
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export const lookUpPublic: LookupFunction = (host, { all }, answer) => {
  publicAddresses.forceFetch(host).then(
    (found) => answer(null, all ? found : found[0].address, found[0].family),
    (error: unknown) => answer(error as NodeJS.ErrnoException, []),
  );
};
