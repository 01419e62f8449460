import { RESTJSONErrorCodes } from '@discordjs/core';
import type { ChannelTrouble } from '../../platform/database/entities/discord';
import { codeOf } from '../connection/rest';
import { bold } from '../screens/words';
import { dm, type Pass, save } from './pass';

const TROUBLES = new Map<number | undefined, ChannelTrouble>([
  [RESTJSONErrorCodes.UnknownChannel, 'GONE'],
  [RESTJSONErrorCodes.MissingAccess, 'NO_PERMISSION'],
  [RESTJSONErrorCodes.MissingPermissions, 'NO_PERMISSION'],
  [RESTJSONErrorCodes.ThreadLocked, 'LOCKED'],
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread, 'LOCKED'],
]);

const TEXTS: Record<ChannelTrouble, string> = {
  GONE: "The table's channel has been deleted. Its GM can use /table attach in another, and the story will go on there.",
  NO_PERMISSION:
    'The bot cannot post in this channel, so the story is held back. Whoever manages it must allow the bot View Channel, Send Messages (or Send Messages in Threads) and Embed Links.',
  LOCKED: 'This thread is locked, so the story is held back. A moderator can unlock it.',
  REFUSED:
    "Discord refuses the bot's messages in this channel, so the story is held back. The GM can move the table with /table attach.",
};

/** For an error with which Discord has refused a message. */
export const troubleOf = (error: unknown): ChannelTrouble => TROUBLES.get(codeOf(error)) ?? 'REFUSED';

export const troubleText = (trouble: ChannelTrouble): string => TEXTS[trouble];

/** Tells the operator's log and the GMs, once. A GM gets this DM unasked, since the channel cannot carry it. */
export async function reportTrouble(pass: Pass, channelId: string, error: unknown): Promise<void> {
  const { bot, binding, head, players } = pass;
  const trouble = troubleOf(error);
  if (trouble === binding.trouble) return;
  bot.platform.log.warn({ campaignId: head.id, channelId, code: codeOf(error) }, TEXTS[trouble]);
  const content = `⚠️ ${bold(head.name)}${trouble === 'GONE' ? '' : `, in <#${channelId}>`}\n${TEXTS[trouble]} No move has been lost.`;
  for (const { member } of players.filter(({ seat }) => seat.role === 'GM')) {
    await dm(pass, member, { content }, [trouble, channelId, binding.sentRevision]);
  }
  await save(pass, trouble === 'GONE' ? { trouble, channelId: null, waiting: null } : { trouble });
}
