import type { Demo } from '../campaigns/first-run';
import { isLoopback, type Settings } from '../config/settings';
import { networkUrls, withoutLastSlash } from '../web/addresses';

function describeDemo({ name, title, id, seats }: Demo, pageUrl: string | undefined): string {
  const width = Math.max(...seats.map((seat) => seat.name.length));
  return [
    `Demo campaign "${name}" (${title}), id ${id}`,
    ...seats.flatMap((seat) => [
      `  ${seat.name.padEnd(width)}  ${seat.token}`,
      ...(pageUrl ? [`  ${' '.repeat(width)}  ${pageUrl}/play#${seat.token}`] : []),
    ]),
  ].join('\n');
}

function describeReach(settings: Settings, url: string): string[] {
  if (settings.PUBLIC_URL !== undefined) return [];
  if (isLoopback(settings.HOST)) {
    return [
      'Only this computer can reach it. For phones on your network, start it with HOST=0.0.0.0 and OPERATOR_KEY set to a password of your own.',
    ];
  }
  const urls = networkUrls(settings, Number(new URL(url).port || 80));
  return urls.length > 0
    ? [`Other devices on your network: ${urls.map((one) => `${one}/`).join(' or ')}`]
    : [];
}

/** What `serve` prints once it is listening at `url`. */
export function welcome(settings: Settings, url: string, demos: Demo[]): string {
  // A browser cannot open the address that means "every interface".
  const local = url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//127.0.0.1:');
  const pageUrl = settings.PLAY_PAGE ? withoutLastSlash(settings.PUBLIC_URL ?? local) : undefined;
  return [
    ...demos.map((demo) => `\n${describeDemo(demo, pageUrl)}`),
    ...(demos.length > 0
      ? ['\nThese tokens are shown only now. Send one in the header "Authorization: Bearer <token>".']
      : []),
    ...(pageUrl ? [`Play at ${pageUrl}/`, ...describeReach(settings, url)] : []),
    `Tour the API at ${withoutLastSlash(settings.PUBLIC_URL ?? local)}/explorer`,
    `Rulekeeper is ready. Open Apollo Sandbox at ${url}/graphql`,
  ].join('\n');
}
