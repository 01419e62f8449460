import { GraphQLError } from 'graphql';
import { Seats } from '../../kernel/campaign/seats';
import { identify } from '../../platform/auth/callers';
import { Reader } from '../../platform/queries/reader';
import { ONLOOKER } from '../../platform/webhooks/due-waits';
import type { Bot } from '../bot';
import { isRefusal } from '../connection/rest';
import { type Binding, bindingOfCampaign, updateBinding } from '../store/bindings';
import { membersOf } from '../store/members';
import { isDiscordId } from '../table/seats';
import { markReworded, redrawCards } from './cards';
import { type Pass, save } from './pass';
import { remind, waitsSeenBy } from './reminders';
import { greet, tellStory } from './story';
import { reportTrouble } from './trouble';
import { removeWaiting, showWaiting } from './waiting';
import { tellSecrets } from './whispers';

export type Outcome = 'settled' | 'more' | 'troubled' | 'left alone';

/** Later than any revision, so that a table which has dismissed the app is not looked at again. */
const NEVER = 2 ** 31 - 1;

async function openPass(bot: Bot, binding: Binding, checks: Pick<Pass, 'overtaken' | 'checkLease'>) {
  const { platform } = bot;
  const caller = await identify(platform, { hashed: binding }).catch((error: unknown) => {
    if (error instanceof GraphQLError && error.extensions.code === 'UNAUTHENTICATED') return undefined;
    throw error;
  });
  if (caller?.kind !== 'seat' || caller.seat.role !== 'INTEGRATION') return undefined;
  const { head } = caller;
  const seats = await new Reader(platform, head, null).look((picture) => picture.list(Seats));
  const memberOf = await membersOf(platform, head.id);
  const players = seats.flatMap((seat) =>
    isDiscordId(seat.externalId) ? [{ seat, member: memberOf(seat.externalId) }] : [],
  );
  return { bot, binding, head, players, ...checks } satisfies Pass;
}

async function tellChannel(pass: Pass): Promise<Outcome> {
  const { channelId } = pass.binding;
  try {
    // Words that have been struck come down before anything new goes up.
    await redrawCards(pass, 'public');
    if (channelId === null) {
      await removeWaiting(pass);
      return 'settled';
    }
    await greet(pass, channelId);
    if (!(await tellStory(pass, channelId)) || pass.overtaken()) return 'more';
    const waits = await waitsSeenBy(pass, ONLOOKER);
    await remind(pass, channelId, waits);
    await showWaiting(pass, channelId, waits);
    if (pass.binding.trouble) await save(pass, { trouble: null });
    return 'settled';
  } catch (error) {
    if (channelId === null || !isRefusal(error)) throw error;
    await reportTrouble(pass, channelId, error);
    return 'troubled';
  }
}

async function tellPrivately(pass: Pass): Promise<void> {
  await redrawCards(pass, 'private');
  if (pass.binding.channelId !== null) await tellSecrets(pass);
}

/** Sends whatever a table is owed. It throws if Discord or the database is busy or away. */
export async function tellTable(
  bot: Bot,
  campaignId: string,
  { leavesChannel, ...checks }: Pick<Pass, 'overtaken' | 'checkLease'> & { leavesChannel: boolean },
): Promise<Outcome> {
  const { platform } = bot;
  const binding = await bindingOfCampaign(platform, campaignId);
  if (!binding || !platform.settings.DISCORD_GUILDS.includes(binding.guildId)) return 'settled';
  const pass = await openPass(bot, binding, checks);
  if (!pass) {
    await updateBinding(platform, binding, { channelId: null, trouble: null, settledRevision: NEVER });
    return 'settled';
  }

  await markReworded(pass);
  // Neither waits on the other's troubles: a channel may be closed while DMs work, or the other way round.
  const [channel] = await Promise.allSettled([leavesChannel ? ('left alone' as const) : tellChannel(pass)]);
  await tellPrivately(pass);
  if (channel.status === 'rejected') throw channel.reason;
  const { revision } = pass.head;
  if (channel.value === 'settled') await save(pass, { checkedRevision: revision, settledRevision: revision });
  return channel.value;
}
