import { characterDescribe, characterRename, characterRestore } from '../commands/characters';
import { diceRoll } from '../commands/rolls';
import type { Ruleset } from '../referee/ruleset';
import type { Command } from '../referee/command';
import { TALLY_REQUEST } from '../tallies/request';
import { type Requestable, requestable } from './requestable';

export const DICE_REQUEST = requestable(diceRoll, {
  deed: ({ dice }) => `roll ${dice ?? 'the dice'}`,
});

/** The common commands that it makes sense to ask for. */
const COMMON = [
  DICE_REQUEST,
  TALLY_REQUEST,
  requestable(characterRename, { deed: () => 'take a new name' }),
  requestable(characterDescribe, { deed: () => 'change their description' }),
  requestable(characterRestore, { deed: () => 'return to the story' }),
];

interface RequestHooks extends Ruleset {
  commands?: readonly Command[];
  requests?: readonly Requestable[];
}

/** Any command of the game can be asked for. */
export function findRequestable(game: RequestHooks, mutation: string): Requestable | undefined {
  const described = [...(game.requests ?? []), ...COMMON].find(({ command }) => command.name === mutation);
  const command = game.commands?.find(({ name, permanent }) => name === mutation && !permanent);
  return described ?? (command && { command });
}
