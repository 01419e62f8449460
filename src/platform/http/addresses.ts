import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';

/** Gives the address that a request is counted under: the nearest one that is not a trusted proxy's. */
export function addressFinder(trustedProxies: string[]): (request: IncomingMessage) => string {
  // Not `request.ip`: an upgrade is no Express request, and an embedder's app has its own trust.
  const trusted = proxyAddr.compile(trustedProxies);
  return ({ socket, headers }) => {
    let address = socket.remoteAddress ?? '';
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    while (trusted(address, 0)) {
      const next = withoutPort(forwarded.pop()?.trim() ?? '');
      if (!ipaddr.isValid(next)) break;
      address = next;
    }
    return networkOf(address);
  };
}

const withoutPort = (hop: string): string => hop.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');

/** One IPv6 customer has a whole /64. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
