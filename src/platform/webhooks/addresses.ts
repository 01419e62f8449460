import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/;

export const NOT_PUBLIC =
  "is a private, loopback or link-local address, which the server's operator has not listed in WEBHOOK_ALLOWED_HOSTS";

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  // A DNS64 network gives such an address for every host that has only IPv4.
  if (address.kind() === 'ipv6' && address.match(NAT64)) {
    return isPublicAddress(address.toByteArray().slice(-4).join('.'));
  }
  // ipaddr calls all unassigned IPv6 space unicast, and some of that space wraps an IPv4 address.
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_UNICAST));
}

/** `URL` has already turned every spelling of an address, such as 0x7f.1, into the usual one. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$|\.+$/g, '');

const portOf = (url: URL) => url.port || (url.protocol === 'https:' ? '443' : '80');

/** Each entry of `WEBHOOK_ALLOWED_HOSTS` is a host, for any port, or `host:port`. */
export function isListed(url: URL, allowedHosts: readonly string[]): boolean {
  return allowedHosts.some((entry) => {
    const written = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry;
    const listed = URL.parse(`http://${written}`);
    const anyPort = !/:\d+$/.test(written);
    return listed && hostOf(listed) === hostOf(url) && (anyPort || portOf(listed) === portOf(url));
  });
}

/** What can be held against a URL without looking its name up. It continues a sentence, and never quotes the URL. */
export function faultInUrl(url: URL, allowedHosts: readonly string[]): string | undefined {
  if (!['http:', 'https:'].includes(url.protocol)) return 'must start with https://';
  if (isListed(url, allowedHosts)) return undefined;
  const host = hostOf(url);
  if (ipaddr.isValid(host) ? !isPublicAddress(host) : LOCAL_NAME.test(host)) return NOT_PUBLIC;
  return url.protocol === 'https:' ? undefined : 'must start with https://';
}
