import { MessageFlags } from '@discordjs/core';
import type { GameEvent } from '../../kernel/campaign/journal';
import { events as eventsQuery } from '../../kernel/queries/events';
import { Reader } from '../../platform/queries/reader';
import { presenceKey } from '../bot';
import { isRefusal } from '../connection/rest';
import { takesDms, updateMember } from '../store/members';
import { cardFor, cardsAfter, EPHEMERAL, keepCard } from './cards';
import { isNewsTo } from './news';
import { dm, type Pass, type Player, save } from './pass';
import type { Sent } from './sending';

// A secret is never pointed at from the channel, since even a mention would show that there is one.
// It goes by DM, or to a reader who is at the table now. Anyone else finds it at the top of /play.

const EVENTS_PER_READ = 50;

const presenceOf = ({ bot, binding }: Pass, { member }: Player) =>
  binding.channelId === null ? undefined : bot.present.get(presenceKey(binding.channelId, member.userId));

async function showNow(pass: Pass, player: Player, event: GameEvent): Promise<Sent | undefined> {
  const presence = presenceOf(pass, player);
  if (!presence) return undefined;
  const message = { ...cardFor(pass, event), allowed_mentions: { parse: [] }, flags: MessageFlags.Ephemeral };
  pass.checkLease();
  try {
    const { id } = await pass.bot.discord.interactions.followUp(
      presence.applicationId,
      presence.token,
      message,
    );
    pass.bot.followUps.set(id, presence);
    return { channelId: EPHEMERAL, messageId: id };
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

async function tell(pass: Pass, player: Player, event: GameEvent): Promise<void> {
  const { seat, member } = player;
  const direct = takesDms(member) ? await dm(pass, member, cardFor(pass, event), event.id) : undefined;
  const sent = direct ?? (await showNow(pass, player, event));
  if (sent) await keepCard(pass, event, sent, seat.id);
  // A message that only they can see is lost when Discord is closed, so only a DM counts as read.
  if (direct) await updateMember(pass.bot.platform, member, { readRevision: event.revision });
}

export async function tellSecrets(pass: Pass): Promise<void> {
  const { bot, binding, head, players } = pass;
  const from = binding.whisperedRevision;
  if (from >= head.revision) return;
  for (const player of players.filter((each) => takesDms(each.member) || presenceOf(pass, each))) {
    const { seat, member } = player;
    // They may have read it in /play already.
    const read = takesDms(member) ? 0 : Math.min(member.readRevision, head.revision);
    let after: string | null = `${Math.max(from, read)}`;
    while (after !== null) {
      const args: { secret: boolean; first: number; after: string } = {
        secret: true,
        first: EVENTS_PER_READ,
        after,
      };
      const { nodes, pageInfo } = await new Reader(bot.platform, head, seat).ask(eventsQuery, args);
      const news = nodes.filter((event) => event.revision <= head.revision && isNewsTo(seat.id, event));
      const hasCard = news.length > 0 ? await cardsAfter(pass, from) : undefined;
      for (const event of news) if (!hasCard?.(event, seat.id)) await tell(pass, player, event);
      after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    }
  }
  await save(pass, { whisperedRevision: head.revision });
}
