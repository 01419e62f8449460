import { isLoopback } from '../../platform/config/settings';
import { networkUrls, withoutLastSlash } from '../../platform/web/addresses';
import type { Seat } from '../api';
import type { Bot } from '../bot';
import { digest } from '../digest';
import { memberKey, type Sitting } from '../interactions/sitting';
import { button, type Part, rows, text } from '../screens/parts';
import { plain } from '../screens/words';
import { memberOf, updateMember } from '../store/members';
import { insist } from './seats';

/** Where the play page is, and how far that address reaches. Undefined if there is no telling. */
function siteOf({ platform: { settings }, port }: Bot): { url: string; reach?: string } | undefined {
  if (!settings.PLAY_PAGE) return undefined;
  if (settings.PUBLIC_URL !== undefined) return { url: withoutLastSlash(settings.PUBLIC_URL) };
  const listening = port();
  if (listening === undefined || settings.IN_CONTAINER) return undefined;
  const [network] = networkUrls(settings, listening);
  const host = settings.HOST.includes(':') ? `[${settings.HOST}]` : settings.HOST;
  const where = !network && isLoopback(settings.HOST) ? 'computer' : 'network';
  return {
    url: network?.url ?? `http://${host}:${listening}`,
    reach: `-# This address works only on the bot's own ${where}, unless whoever runs it sets \`PUBLIC_URL\`.`,
  };
}

export function linkScreen(sitting: Sitting, seat: Seat, token: string): Part[] {
  const site = siteOf(sitting.bot);
  const own = seat.id === sitting.seat.id;
  const whose = own ? 'Your' : `${plain(seat.name, 100)}'s`;
  return [
    text(
      `🔑 **${whose} ${site ? 'link to the play page' : 'token, to paste into the play page or another tool'}**`,
      site ? `<${site.url}/play#${token}>` : `\`${token}\``,
      `-# Whoever has it can play this seat and read its secrets, so ${own ? 'keep it to yourself' : 'send it privately'}. It is shown only now.`,
      site?.reach,
    ),
    ...rows(button('Back', sitting.idFor('menu', 0))),
  ];
}

async function issueLink(sitting: Sitting, occasion: string): Promise<Part[]> {
  const { api, bot, seat } = sitting;
  const { token } = await insist(api, {
    mutation: 'seatTokenReissue',
    input: { seatId: seat.id },
    options: { idempotencyKey: `discord link ${occasion}` },
  });
  await updateMember(bot.platform, memberKey(sitting), { unusedSeatId: null });
  // A repeat makes no second link, and the API shows a token only once.
  return token ? linkScreen(sitting, seat, token) : askFirst(sitting);
}

const askFirst = (sitting: Sitting): Part[] => [
  text(
    'Your seat already has a link, and the server keeps no copy of it.',
    'A new link stops the old one, wherever it is open. Playing here is not affected.',
  ),
  ...rows(button('Make a new link', sitting.idFor('link', digest(sitting.id)), 'risky')),
];

export async function link(sitting: Sitting): Promise<Part[]> {
  const { unusedSeatId } = await memberOf(sitting.bot.platform, memberKey(sitting));
  return unusedSeatId === sitting.seat.id ? issueLink(sitting, sitting.id) : askFirst(sitting);
}

export const replaceLink = (sitting: Sitting): Promise<Part[]> => issueLink(sitting, sitting.args[0] ?? '');
