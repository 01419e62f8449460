import { IsNull, MoreThan, Not } from 'typeorm';
import type { GameEvent } from '../../kernel/campaign/journal';
import { DiscordCardRow } from '../../platform/database/entities/discord';
import { Reader } from '../../platform/queries/reader';
import { embedsOf } from '../../platform/webhooks/cards/embeds';
import { quotedBy } from '../../platform/webhooks/cards/rewording';
import { digestOf, rewordedSince } from '../../platform/webhooks/redraws';
import { isAlreadyGone, isRefusal } from '../connection/rest';
import { type Pass, save } from './pass';
import type { Sent } from './sending';

// Keeps the cards that have been posted true to their events.

/** In place of a channel's id: the card was shown privately, through an interaction's token. */
export const EPHEMERAL = '';

const rows = ({ bot }: Pass) => bot.platform.database.source.getRepository(DiscordCardRow);

const keyOf = ({ campaignId, revision, messageId }: DiscordCardRow) => ({ campaignId, revision, messageId });

export const cardFor = ({ head }: Pass, event: GameEvent) => ({ embeds: embedsOf(event, head.name) });

export async function keepCard(
  pass: Pass,
  event: GameEvent,
  sent: Sent,
  seatId: string | null,
): Promise<void> {
  const card = {
    ...sent,
    campaignId: pass.head.id,
    revision: event.revision,
    eventId: event.id,
    seatId,
    topic: quotedBy(event)?.toString() ?? null,
    digest: digestOf(event),
    stale: false,
  };
  await rows(pass).createQueryBuilder().insert().values(card).orIgnore().execute();
}

/** Tells which events after a revision already have a card, in the channel or for a seat. */
export async function cardsAfter(pass: Pass, revision: number) {
  const cards = await rows(pass).findBy({ campaignId: pass.head.id, revision: MoreThan(revision) });
  return ({ id }: GameEvent, seatId: string | null) =>
    cards.some((card) => card.eventId === id && card.seatId === seatId);
}

export async function markReworded(pass: Pass): Promise<void> {
  const { bot, binding, head } = pass;
  let marked = false;
  for await (const about of rewordedSince(bot.platform, head, binding.checkedRevision)) {
    await rows(pass).update({ campaignId: head.id, ...about }, { stale: true });
    marked = true;
  }
  // Otherwise it is saved with the rest, when the pass ends.
  if (marked) await save(pass, { checkedRevision: head.revision });
}

/** A card's event as its readers may read it now. A DM's reader may have lost their seat. */
async function eventOf({ bot, head, players }: Pass, { seatId, revision, eventId }: DiscordCardRow) {
  const viewer = seatId === null ? null : players.find(({ seat }) => seat.id === seatId)?.seat;
  if (viewer === undefined) return undefined;
  const [commit] = await new Reader(bot.platform, head, viewer).look((picture) =>
    picture.journal({ fromRevision: revision, limit: 1 }),
  );
  return commit?.events.find(({ id }) => id === eventId);
}

/** The two ways to change a card. Undefined for a private one whose interaction's token has run out. */
function handleOf(pass: Pass, { channelId, messageId }: DiscordCardRow) {
  const { discord, followUps } = pass.bot;
  const bodyOf = (event: GameEvent) => ({ ...cardFor(pass, event), allowed_mentions: { parse: [] } });
  if (channelId !== EPHEMERAL) {
    return {
      edit: (event: GameEvent) => discord.channels.editMessage(channelId, messageId, bodyOf(event)),
      remove: () => discord.channels.deleteMessage(channelId, messageId),
    };
  }
  const presence = followUps.get(messageId);
  if (!presence) return undefined;
  const { applicationId, token } = presence;
  return {
    edit: (event: GameEvent) =>
      discord.interactions.editReply(applicationId, token, bodyOf(event), messageId),
    remove: () => discord.interactions.deleteReply(applicationId, token, messageId),
  };
}

/** Edits a card, or else deletes it. Gives the new digest if it is still there. */
async function redraw(pass: Pass, card: DiscordCardRow): Promise<string | undefined> {
  const event = await eventOf(pass, card);
  if (event && digestOf(event) === card.digest) return card.digest;
  const handle = handleOf(pass, card);
  pass.checkLease();
  try {
    if (event) return (await handle?.edit(event)) && digestOf(event);
  } catch (error) {
    // An archived thread takes no edit, but does take a deletion.
    if (!isRefusal(error)) throw error;
  }
  await handle?.remove().catch((error: unknown) => {
    if (isAlreadyGone(error)) return;
    // In the table's own channel it can be mended, and is tried again.
    if (!isRefusal(error) || card.channelId === pass.binding.channelId) throw error;
    const { campaignId, channelId, messageId } = card;
    pass.bot.platform.log.warn(
      { campaignId, channelId, messageId },
      'Discord would not remove an outdated card',
    );
  });
  return undefined;
}

/** Redraws the marked cards of the channel, or those that were sent privately. */
export async function redrawCards(pass: Pass, which: 'public' | 'private'): Promise<void> {
  const seatId = which === 'public' ? IsNull() : Not(IsNull());
  for (const card of await rows(pass).findBy({ campaignId: pass.head.id, stale: true, seatId })) {
    const digest = await redraw(pass, card);
    if (digest === undefined) await rows(pass).delete(keyOf(card));
    else await rows(pass).update(keyOf(card), { digest, stale: false });
  }
}
