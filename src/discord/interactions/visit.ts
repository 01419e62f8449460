import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type APIUser,
  ComponentType,
  InteractionType,
} from '@discordjs/core';
import type { Bot } from '../bot';
import type { Modal, Part } from '../screens/parts';

/** One interaction, whatever its kind, from a guild that the app serves. */
export interface Visit {
  bot: Bot;
  id: string;
  guildId: string;
  channelId: string;
  inThread: boolean;
  /** What the bot may do in the channel. */
  permissions: bigint;
  user: User;
  /** A slash command's options, or a modal's inputs, by name. */
  typed: Record<string, string | undefined>;
  /** The users that a slash command's options name, by id. */
  named: Record<string, User | undefined>;
  /** What was chosen in a select. */
  picked: string[];
  /** The arguments in a component's id. */
  args: string[];
  /** Has the channel of this campaign brought up to date. */
  wake(campaignId: string): void;
}

export interface User {
  id: string;
  /** What the server calls them, then what Discord does. */
  names: string[];
  bot: boolean;
}

export type Suggestion = APIApplicationCommandOptionChoice<string>;

/** What a handler answers with: a private message, or a modal. */
export type Answer = Part[] | Modal;

/** Ends an interaction with a private message, and leaves alone the message that was pressed. */
export class Notice extends Error {
  constructor(readonly parts: Part[]) {
    super('An interaction ended with a notice.');
  }
}

/** PostgreSQL stores neither a NUL nor half a character. */
const storable = (typed: unknown) => String(typed).replace(/[\0\p{Cs}]/gu, '\uFFFD');

const userOf = ({ id, global_name, username, bot }: APIUser, nick: string | null | undefined): User => ({
  id,
  names: [nick, global_name, username].filter((name) => name != null),
  bot: bot ?? false,
});

type Brought = Pick<Visit, 'typed' | 'named' | 'picked'> & {
  /** A slash command's whole name, or a component's id. */
  target: string;
  /** The option that is being typed, in an autocomplete. */
  focused?: string | undefined;
};

export function broughtBy(interaction: APIInteraction): Brought {
  const brought: Brought = { target: '', typed: {}, named: {}, picked: [] };
  if (interaction.type === InteractionType.Ping) return brought;
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return { ...brought, target: data.custom_id, picked: 'values' in data ? data.values : [] };
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    for (const part of interaction.data.components) {
      if (part.type === ComponentType.Label && part.component.type === ComponentType.TextInput) {
        brought.typed[part.component.custom_id] = storable(part.component.value);
      }
    }
    return { ...brought, target: interaction.data.custom_id };
  }

  const { data } = interaction;
  const given = ('options' in data ? data.options : undefined) ?? [];
  const sub = given.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  for (const option of sub ? (sub.options ?? []) : given) {
    if ('value' in option) brought.typed[option.name] = storable(option.value);
    if ('focused' in option && option.focused) brought.focused = option.name;
  }
  const resolved = data.type === ApplicationCommandType.ChatInput ? data.resolved : undefined;
  for (const user of Object.values(resolved?.users ?? {})) {
    brought.named[user.id] = userOf(user, resolved?.members?.[user.id]?.nick);
  }
  return { ...brought, target: sub ? `${data.name} ${sub.name}` : data.name };
}

export const callerOf = ({ member }: APIInteraction): User | undefined =>
  member && userOf(member.user, member.nick);
