import { v5 as uuidFrom } from 'uuid';
import { type CharacterRef, refTo } from '../../kernel/campaign/characters';
import type { GameEvent } from '../../kernel/campaign/journal';
import { readableTime } from '../../kernel/text/phrases';
import { type Awaited, waitingOnShowing } from '../../kernel/queries/waiting';
import type { Seat } from '../../kernel/campaign/seats';
import { Reader } from '../queries/reader';
import type { Platform } from '../runtime/platform';
import { BEGUN, type DueWait, dueWaits, keyOf, markReminded, nextRecall, ONLOOKER } from './due-waits';
import { viewerOf } from './outbox';
import type { Leased, ReminderPlace } from './queue';

// Reminders are read from `waitingOn` whenever a webhook has caught up. They stay out of the journal,
// where they would move the campaign's revision.

/** This many mentions fit in one Discord message. */
const SEATS_PER_REMINDER = 50;

interface Wait extends Omit<Awaited, 'character'> {
  character: CharacterRef | null;
}

/** It has the fields of an event, so that a receiver can treat it as one. */
export interface Reminder extends GameEvent {
  waits: Wait[];
}

interface Due extends DueWait {
  secret: boolean;
}

function linesOf(type: string, waits: Wait[]): string[] {
  const deadlines = new Set(waits.map(({ deadline }) => deadline));
  const by = (deadline: string | null | undefined) => (deadline ? ` Due by ${readableTime(deadline)}.` : '');
  const shared = deadlines.size === 1;
  const heading = type === BEGUN ? 'The table is waiting.' : 'Time is running out.';
  return [
    heading + (shared ? by(waits[0]?.deadline) : ''),
    ...waits.map(
      ({ seat, summary, deadline }) =>
        `${seat ? `${seat.name}: ` : ''}${summary}${shared ? '' : by(deadline)}`,
    ),
  ];
}

function write(
  { id, campaignId, head, remindersSent }: Leased,
  type: string,
  due: Due[],
  now: Date,
): Reminder {
  const waits = due.map(({ wait }) => ({ ...wait, character: wait.character && refTo(wait.character) }));
  const lines = linesOf(type, waits);
  return {
    // The same in a retry, on any replica.
    id: uuidFrom([id, remindersSent, type, ...due.map(({ key }) => key)].join(), campaignId),
    type,
    cursor: `${head.revision}`,
    revision: head.revision,
    occurredAt: now.toISOString(),
    summary: lines.join(' '),
    lines,
    caption: null,
    captionSecret: false,
    bookkeeping: true,
    actor: null,
    onBehalfOf: null,
    via: null,
    reason: null,
    undone: false,
    struck: false,
    secret: due.some(({ secret }) => secret),
    rolls: [],
    waits,
  };
}

/** One message is of one kind, and all public or all secret. Players come before the GM's long list of NPCs. */
function firstBatch(due: Due[]): Due[] {
  const alike = due.filter(({ type, secret }) => type === due[0]?.type && secret === due[0].secret);
  const seatIds = [...new Set(alike.map(({ wait }) => wait.seat?.id))].slice(0, SEATS_PER_REMINDER);
  const isGms = ({ wait }: Due) => Number(wait.seat?.role === 'GM');
  return alike.filter(({ wait }) => seatIds.includes(wait.seat?.id)).sort((a, b) => isGms(a) - isGms(b));
}

/** Undefined if the campaign has moved on since the endpoint was read, which may have changed what it may see. */
async function readWaits(platform: Platform, { head }: Leased, viewer: Seat): Promise<Awaited[] | undefined> {
  const reader = new Reader(platform, head, viewer);
  const waits = await reader.ask(waitingOnShowing(), {});
  return (await reader.look(({ campaign }) => campaign.revision)) === head.revision ? waits : undefined;
}

/** The reminder that an endpoint is owed now, if any, and where it stands once that is dealt with. */
export async function nextReminder(
  platform: Platform,
  endpoint: Leased,
): Promise<{ event?: Reminder; place?: ReminderPlace }> {
  const { reminders, remindersSent } = endpoint;
  if (!reminders) return { place: { reminded: {}, remindersSent, remindAt: null } };
  const viewer = viewerOf(endpoint);
  const publicWaits = await readWaits(platform, endpoint, ONLOOKER);
  const waits = viewer ? await readWaits(platform, endpoint, viewer) : publicWaits;
  if (!waits || !publicWaits) return {};

  const now = platform.now().getTime();
  const publicKeys = new Set(publicWaits.map(keyOf));
  const { due, reminded } = dueWaits(waits, endpoint.reminded, reminders, now);

  const batch = firstBatch(due.map((each) => ({ ...each, secret: !publicKeys.has(each.key) })));
  if (!batch[0]) return { place: { reminded, remindersSent, remindAt: nextRecall(reminded, reminders) } };
  markReminded(reminded, batch, now);
  return {
    event: write(endpoint, batch[0].type, batch, new Date(now)),
    // It stays due, since another batch may follow.
    place: { reminded, remindersSent: remindersSent + 1, remindAt: endpoint.remindAt },
  };
}
