import { PermissionFlagsBits } from '@discordjs/core';
import { describeFault } from '../../platform/errors/faults';
import type { Bot } from '../bot';
import { commandsFor } from '../interactions/commands';
import { backOff, pause } from './pauses';
import { BadToken, isBadToken } from './rest';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;

/** A bot needs no permission to answer a command, nor to change its own messages. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks;

const invitation = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS.toString()}`;

/** Registers the slash commands, and prints the link that invites the bot. It keeps trying while Discord is away. */
export async function introduce(bot: Bot, signal: AbortSignal): Promise<void> {
  const { discord, platform, print } = bot;
  const commands = await commandsFor(bot);
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      const { id, interactions_endpoint_url: endpoint } = await discord.applications.getCurrent({ signal });
      // Global ones, so that a server which is not yet listed can be told its id.
      await discord.applicationCommands.bulkOverwriteGlobalCommands(id, commands, { signal });
      print(`Invite the Discord bot to your server: ${invitation(id)}`);
      if (platform.settings.DISCORD_GUILDS.length === 0) {
        print(
          'DISCORD_GUILDS is empty. Type /play in your Discord server, and the bot will say what to set.',
        );
      }
      if (endpoint) {
        print("The bot will hear no commands until you clear its application's Interactions Endpoint URL.");
      }
      return;
    } catch (error) {
      if (isBadToken(error)) throw new BadToken();
      if (failures === 0 && !(signal.aborted as boolean)) {
        print(`Discord does not answer (${describeFault(error).message}). The Discord app will keep trying.`);
      }
      await pause(backOff(failures, error), signal);
    }
  }
}
