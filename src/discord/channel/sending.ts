import { RESTJSONErrorCodes, type RESTPostAPIChannelMessageJSONBody } from '@discordjs/core';
import type { Bot } from '../bot';
import { hasCode } from '../connection/rest';

export type Outgoing = Pick<
  RESTPostAPIChannelMessageJSONBody,
  'content' | 'embeds' | 'components' | 'allowed_mentions'
>;

export interface Sent {
  channelId: string;
  messageId: string;
}

const NO_SHARED_SERVER = 50_278;

export const isDmClosed = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.CannotSendMessagesToThisUser, NO_SHARED_SERVER);

/**
 * It pings nobody unless it says whom. For a few minutes Discord answers a repeated nonce with the first message,
 * so a crash between sending and recording sends nothing twice.
 */
export async function sendMessage(
  bot: Bot,
  channelId: string,
  message: Outgoing,
  nonce: string,
): Promise<Sent> {
  const body = { allowed_mentions: { parse: [] }, ...message, nonce, enforce_nonce: true };
  return { channelId, messageId: (await bot.discord.channels.createMessage(channelId, body)).id };
}

export async function sendDm(bot: Bot, userId: string, message: Outgoing, nonce: string): Promise<Sent> {
  const channelId = bot.dmChannels.get(userId) ?? (await bot.discord.users.createDM(userId)).id;
  bot.dmChannels.set(userId, channelId);
  return sendMessage(bot, channelId, message, nonce);
}
