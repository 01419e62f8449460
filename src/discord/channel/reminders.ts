import { type Awaited, waitingOnShowing } from '../../kernel/queries/waiting';
import { events } from '../../kernel/queries/events';
import { Reader } from '../../platform/queries/reader';
import {
  BEGUN,
  DEADLINE_NEAR,
  type DueWait,
  dueWaits,
  keyOf,
  markReminded,
  nextRecall,
  ONLOOKER,
} from '../../platform/webhooks/due-waits';
import type { Seat } from '../api';
import { chunks, linkButton, rows } from '../screens/parts';
import { bold } from '../screens/words';
import { takesDms } from '../store/members';
import { channelUrl, dm, type Pass, type Player, post, save } from './pass';
import { waitingText } from './waiting';

const NOTICE = { minutesBeforeDeadline: 60 };
const WITHOUT_FORMS = waitingOnShowing();
const MENTIONS_PER_MESSAGE = 50;

const WORDS = { [BEGUN]: 'The table is waiting for you.', [DEADLINE_NEAR]: 'Time is running out.' };

export const waitsSeenBy = ({ bot, head }: Pass, viewer: Seat): Promise<Awaited[]> =>
  new Reader(bot.platform, head, viewer).ask(WITHOUT_FORMS, {});

/** The waits that only their own seats know of. Nothing but a DM can tell of those. */
async function secretWaits(pass: Pass, publicKeys: Set<string>): Promise<Awaited[]> {
  const waits: Awaited[] = [];
  for (const { seat } of pass.players.filter(({ member }) => takesDms(member))) {
    const seen = await waitsSeenBy(pass, seat);
    waits.push(...seen.filter((wait) => wait.seat?.id === seat.id && !publicKeys.has(keyOf(wait))));
  }
  return waits;
}

/** Whoever has just moved the game on is looking at it, and needs no ping. */
async function lastActorId({ bot, head }: Pass): Promise<string | undefined> {
  const { nodes } = await new Reader(bot.platform, head, ONLOOKER).ask(events, { last: 1 });
  return nodes[0]?.actor?.id;
}

/** Mentions, or DMs, those whose wait has begun or is nearly over. */
export async function remind(pass: Pass, channelId: string, publicWaits: Awaited[]): Promise<void> {
  const { bot, binding, head, players } = pass;
  const now = bot.platform.now().getTime();
  const publicKeys = new Set(publicWaits.map(keyOf));
  const waits = [...publicWaits, ...(await secretWaits(pass, publicKeys))];
  const { due, reminded } = dueWaits(waits, binding.reminded, NOTICE, now);
  // Until it has been sent, a reminder keeps the state that makes it due.
  const saveProgress = () => save(pass, { reminded: { ...binding.reminded, ...reminded } });

  for (const type of [BEGUN, DEADLINE_NEAR] as const) {
    const batch = due.filter((each) => each.type === type);
    if (batch.length === 0) continue;
    const skipped = type === BEGUN ? await lastActorId(pass) : undefined;
    const dueOf = ({ seat }: Player) =>
      batch.filter(({ wait }) => wait.seat?.id === seat.id && seat.id !== skipped);
    const occasion = (waits: DueWait[]) => [type, waits.map(({ key, wait }) => [key, wait.deadline])];

    for (const player of players.filter((each) => takesDms(each.member) && dueOf(each).length > 0)) {
      const theirs = dueOf(player);
      const content = waitingText(
        `${bold(head.name)} · ${WORDS[type]}`,
        theirs.map(({ wait }) => wait),
      );
      const components = rows(linkButton('Go to the table', channelUrl(binding, channelId)));
      if (await dm(pass, player.member, { content, components }, [occasion(theirs), head.revision])) {
        markReminded(reminded, theirs, now);
        await saveProgress();
      }
    }
    // After the DMs, so that a closed one falls back to a mention.
    const mentioned = players.filter(
      (player) =>
        !takesDms(player.member) &&
        player.member.reach !== 'SILENCE' &&
        dueOf(player).some(({ key }) => publicKeys.has(key)),
    );
    for (const some of chunks(mentioned, MENTIONS_PER_MESSAGE)) {
      const users = some.map(({ member }) => member.userId);
      const content = `${users.map((id) => `<@${id}>`).join(' ')} ${WORDS[type]}`;
      await post(pass, channelId, { content, allowed_mentions: { parse: [], users } }, [
        type,
        users,
        head.revision,
      ]);
    }
    markReminded(reminded, batch, now);
    await saveProgress();
  }
  const remindAt = nextRecall(reminded, NOTICE);
  const place = JSON.stringify([reminded, remindAt]);
  if (place !== JSON.stringify([binding.reminded, binding.remindAt]))
    await save(pass, { reminded, remindAt });
}
