import type { Demo } from '../campaigns/first-run';
import { isLoopback, type Settings } from '../config/settings';
import { networkUrls, withoutLastSlash } from '../web/addresses';
import { handOverDemos } from './demos';
import { describeWayIn } from './share';

function describeReach(settings: Settings, port: number): string[] {
  if (settings.PUBLIC_URL !== undefined) return [];
  if (settings.IN_CONTAINER) {
    return [
      `That is the container's port. For phones on a network that you trust, set PUBLIC_URL to http://<this computer's address>:<the published port>, and under Compose BIND_ADDRESS=0.0.0.0.`,
    ];
  }
  if (isLoopback(settings.HOST))
    return [
      'Only this computer can reach it. For phones on your network, start it with: npm start -- --share',
    ];
  const urls = networkUrls(settings, port).map(({ url }) => `${url}/`);
  return urls.length > 0 ? [`Other devices on your network: ${urls.join(' or ')}`] : [];
}

interface Occasion {
  demos: Demo[];
  showTokens: boolean;
  share: boolean;
}

/** What `serve` prints once it is listening at `url`. */
export function welcome(settings: Settings, url: string, { demos, showTokens, share }: Occasion): string {
  // A browser cannot open the address that means "every interface".
  const local = url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//127.0.0.1:');
  const site = withoutLastSlash(settings.PUBLIC_URL ?? local);
  const port = Number(new URL(url).port || 80);
  const forPlayers =
    (share && settings.PUBLIC_URL === undefined && networkUrls(settings, port)[0]?.url) || site;
  const reach = share ? describeWayIn(settings, site, port) : describeReach(settings, port);
  return [
    ...handOverDemos(settings, demos, settings.PLAY_PAGE ? forPlayers : undefined, showTokens),
    ...(settings.PLAY_PAGE ? [`Play at ${site}/`, ...reach] : []),
    `Tour the API at ${site}/explorer`,
    `Rulekeeper is ready. Open Apollo Sandbox at ${local}/graphql`,
  ].join('\n');
}
