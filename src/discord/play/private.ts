import { pack } from '../../platform/webhooks/cards/fit';
import { EVENT, type SeenEvent } from '../api';
import { isNewsTo } from '../channel/news';
import { memberKey, type Sitting } from '../interactions/sitting';
import { reading } from '../screens/paging';
import { button, type Part } from '../screens/parts';
import { eventText, moment } from '../screens/words';
import { type Member, updateMember } from '../store/members';

// A seat's secret events: whispers, clues, private rolls and the like.

export const UNREAD_LENGTH = 1_000;
const UNREAD_EVENTS = 50;
const EVENTS_PER_PAGE = 20;

const HEADING = '🔒 **For your eyes only**';
const MORE = '-# There is more under **Private**.';

interface Secrets {
  nodes: SeenEvent[];
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

async function secretsOf({ api }: Sitting, range: { last: number; after?: string; before?: string }) {
  const { campaign } = await api.query<{ campaign: { events: Secrets } }>(
    `query ($last: Int, $after: String, $before: String) { campaign {
      events(secret: true, last: $last, after: $after, before: $before) {
        nodes { ${EVENT} } pageInfo { hasPreviousPage startCursor } } } }`,
    range,
  );
  return campaign.events;
}

// The heading above them says that they are secret.
const unmarked = (event: SeenEvent) => eventText({ ...event, secret: false, captionSecret: false });

/** What others have told a seat in private since it last looked. It then counts as read. */
export async function takeUnread(sitting: Sitting, member: Member): Promise<string | undefined> {
  const after = Math.min(member.readRevision, sitting.campaign.revision);
  const { nodes } = await secretsOf(sitting, { last: UNREAD_EVENTS, after: `${after}` });
  const readRevision = nodes.at(-1)?.revision;
  if (readRevision === undefined) return undefined;
  await updateMember(sitting.bot.platform, memberKey(sitting), { readRevision });

  const whole = nodes.filter((event) => isNewsTo(sitting.seat.id, event)).map(unmarked);
  if (whole.length === 0) return undefined;
  const room = UNREAD_LENGTH - HEADING.length - MORE.length - 2;
  const [shown] = pack(whole, [room], (markdown) => markdown);
  return [HEADING, shown, ...(shown === whole.join('\n') ? [] : [MORE])].join('\n');
}

/** The latest secrets, or those before a cursor. */
export async function showPrivate(sitting: Sitting): Promise<Part[]> {
  const [page, before] = sitting.args;
  const { nodes, pageInfo } = await secretsOf(sitting, { last: EVENTS_PER_PAGE, before });
  const entries = nodes
    .toReversed()
    .map((event) => `${unmarked(event)}\n-# ${moment(event.occurredAt, 'R')}`);
  const nothing = 'Whispers, clues and secret rolls will be kept here. There are none yet.';
  const earlier = pageInfo.hasPreviousPage && pageInfo.startCursor;
  return reading(
    [HEADING, ...(entries.length > 0 ? entries : [nothing])].join('\n\n'),
    Number(page),
    (to) => sitting.idFor('private', to, ...(before ? [before] : [])),
    earlier ? button('Earlier', sitting.idFor('private', 0, earlier)) : null,
    button('Back', sitting.idFor('menu', 0)),
  );
}
