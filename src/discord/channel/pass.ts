import type { CampaignHead } from '../../kernel/campaign/head';
import type { Seat } from '../api';
import type { Bot } from '../bot';
import { isRefusal } from '../connection/rest';
import { digest } from '../digest';
import { type Binding, updateBinding } from '../store/bindings';
import { type Member, updateMember } from '../store/members';
import { isDmClosed, type Outgoing, sendDm, sendMessage, type Sent } from './sending';

/** One round of bringing a table's messages up to date, as of one revision. */
export interface Pass {
  bot: Bot;
  binding: Binding;
  head: CampaignHead;
  /** The seats that are tied to Discord users. */
  players: Player[];
  /** Whether the campaign has changed since, so that what has been read may have been struck. */
  overtaken(): boolean;
  /** Throws unless this replica may still write to Discord. */
  checkLease(): void;
}

export interface Player {
  seat: Seat;
  member: Member;
}

export const save = ({ bot, binding }: Pass, changes: Partial<Binding>): Promise<void> =>
  updateBinding(bot.platform, binding, changes);

/** Posts to the table's channel. `what` tells this message from any other, and is the same in a retry. */
export async function post(pass: Pass, channelId: string, message: Outgoing, what: unknown): Promise<Sent> {
  const { waiting, trouble } = pass.binding;
  pass.checkLease();
  if (waiting && !waiting.buried) await save(pass, { waiting: { ...waiting, buried: true } });
  const sent = await sendMessage(pass.bot, channelId, message, digest([channelId, what], 24));
  if (trouble) await save(pass, { trouble: null });
  return sent;
}

/** Undefined if Discord refuses it. That a user's DMs are closed is remembered. */
export async function dm(
  pass: Pass,
  member: Member,
  message: Outgoing,
  what: unknown,
): Promise<Sent | undefined> {
  pass.checkLease();
  try {
    return await sendDm(pass.bot, member.userId, message, digest([member.userId, what], 24));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (member.reach === 'DM' && isDmClosed(error))
      await updateMember(pass.bot.platform, member, { dmClosed: true });
    // For the rest of this pass, at least, they are reached in the other ways.
    member.dmClosed = true;
    return undefined;
  }
}

export const channelUrl = ({ guildId }: Binding, channelId: string): string =>
  `https://discord.com/channels/${guildId}/${channelId}`;
