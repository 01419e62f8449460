import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from '@discordjs/core';
import { Api } from '../api';
import type { Bot } from '../bot';
import { oneLine } from '../screens/parts';

const { Boolean: FLAG, String: TEXT, Subcommand: SUBCOMMAND, User: USER } = ApplicationCommandOptionType;

const suggested = (name: string, description: string, required = false) =>
  ({ type: TEXT, name, description, required, autocomplete: true }) as const;

/** The slash commands. The games are whichever the API lists. */
export async function commandsFor(bot: Bot): Promise<RESTPutAPIApplicationCommandsJSONBody> {
  const { games } = await new Api(bot, {}).query<{ games: { key: string; title: string }[] }>(
    '{ games { key title } }',
  );
  const choices = games.map(({ key, title }) => ({ name: oneLine(title, 100), value: key }));
  const commands: RESTPutAPIApplicationCommandsJSONBody = [
    {
      name: 'table',
      description: 'Set up a game in this channel, or your seat at it',
      options: [
        {
          type: SUBCOMMAND,
          name: 'start',
          description: 'Start a campaign here, with you as its GM',
          options: [
            { type: TEXT, name: 'game', description: 'Which game to play', required: true, choices },
            { type: TEXT, name: 'name', description: "What to call it. By default, the game's title" },
          ],
        },
        {
          type: SUBCOMMAND,
          name: 'join',
          description: 'Take a seat at this table',
          options: [
            { type: USER, name: 'player', description: 'For the GM: seat someone else' },
            suggested('seat', 'For the GM: give that player a seat that the campaign already has'),
          ],
        },
        { type: SUBCOMMAND, name: 'attach', description: 'Bring a campaign of yours to this channel' },
        { type: SUBCOMMAND, name: 'link', description: 'Get your own link to the play page' },
      ],
    },
    {
      name: 'play',
      description: 'See what awaits you, and all that you can do',
      options: [suggested('character', 'Whom to act for')],
    },
    {
      name: 'roll',
      description: 'Roll for your character, or roll any dice',
      options: [
        suggested('what', 'A stat or skill, or dice such as 2d6+1', true),
        suggested('character', 'Who rolls. By default, your own character'),
        { type: FLAG, name: 'secret', description: 'Show it only to you and the GM' },
      ],
    },
    {
      name: 'say',
      description: 'Post to the story, or whisper',
      options: [
        { type: TEXT, name: 'text', description: 'What to say', required: true },
        suggested('as', 'Who speaks. By default, your own character'),
        suggested('to', 'Whisper it to this player. The GM hears every whisper'),
      ],
    },
    {
      name: 'sheet',
      description: "Read a character's sheet",
      options: [suggested('character', 'Whose sheet. By default, your own')],
    },
    {
      name: 'recap',
      description: 'Read the story so far',
      options: [suggested('episode', 'Which episode. By default, the latest events')],
    },
  ];
  return commands.map((command) => ({
    ...command,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}
