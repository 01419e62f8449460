import { PermissionFlagsBits } from '@discordjs/core';
import { listed } from '../../kernel/text/phrases';
import { refuse } from '../interactions/faults';
import { findTable } from '../interactions/sitting';
import type { Visit } from '../interactions/visit';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;

/** Refuses a channel that has a table already, or in which the bot could not tell the story. */
export async function checkChannel(visit: Visit): Promise<void> {
  const table = await findTable(visit);
  if (table) {
    refuse(
      `${table.campaign.name} is already played here. Use another channel or a thread, or have its GM detach it under Settings in /play.`,
    );
  }
  const needed = {
    'View Channel': ViewChannel,
    ...(visit.inThread
      ? { 'Send Messages in Threads': SendMessagesInThreads }
      : { 'Send Messages': SendMessages }),
    'Embed Links': EmbedLinks,
  };
  const missing = Object.entries(needed).filter(([, bit]) => (visit.permissions & bit) === 0n);
  if (missing.length > 0) {
    const names = listed(missing.map(([name]) => name));
    refuse(`The bot needs ${names} here. Someone who manages the channel can allow that. Then try again.`);
  }
}
