import * as v from 'valibot';
import { type CharacterRef, refTo, type Sheet } from '../campaign/characters';
import { defineCommand } from '../referee/command';
import { hookedGame } from './hooks';
import { defineEvent } from '../campaign/journal';
import { ended } from '../text/phrases';
import { INVALID_INPUT } from '../rules/refusals';
import type { Seat } from '../campaign/seats';
import { about, commandInput, id, name, text } from '../input/shapes';
import { describe, sorted } from '../input/described';
import type { Turn } from '../referee/turn';

export const CharacterRenamed = defineEvent<{ character: CharacterRef; formerName: string }>(
  'character.renamed',
  ({ character, formerName }) => ended(`${formerName} is now called ${character.name}`),
  { bookkeeping: ({ character, formerName }) => character.name === formerName },
);

export const CharacterReassigned = defineEvent<{ character: CharacterRef; owner: Seat }>(
  'character.reassigned',
  ({ character, owner }) => ended(`${character.name} is now played by ${owner.name}`),
  { bookkeeping: true },
);

export const CharacterDescribed = defineEvent<{
  character: CharacterRef;
  description: string | null;
  pronouns: string | null;
}>(
  'character.described',
  ({ character, description, pronouns }) => {
    const who = pronouns === null ? character.name : `${character.name} (${pronouns})`;
    return description === null ? `${who} has no description.` : ended(`${who}: ${description}`);
  },
  { bookkeeping: true },
);

export const CharacterRestored = defineEvent<{ character: CharacterRef }>(
  'character.restored',
  ({ character }) => `${character.name} returns to the story.`,
);

/** The result of a command about one character. */
export function sheetAfter({ game, picture }: Turn, characterId: string): { character: Sheet } {
  return { character: game.sheet(picture, picture.require(game.characters, characterId)) };
}

export const characterRename = defineCommand({
  name: 'characterRename',
  by: 'PLAYER',
  input: commandInput('A new name for a character.', {
    characterId: about(id, 'Character', 'Whom to rename.'),
    name: about(name, 'Name', 'Any text on one line that is not blank.', {
      seenBy: 'Everyone who knows of them',
    }),
  }),
  decide(input, scene) {
    const game = hookedGame(scene);
    const former = scene.play(game.characters, input.characterId);
    if (!former) return undefined;
    return (turn) => {
      const character = turn.update(game.characters, former.id, { name: input.name });
      turn.announce(CharacterRenamed, { character: refTo(character), formerName: former.name });
      return sheetAfter(turn, character.id);
    };
  },
});

export const characterReassign = defineCommand({
  name: 'characterReassign',
  by: 'GM',
  input: commandInput('A new player for a character.', {
    characterId: about(id, 'Character', 'Whom to hand over.'),
    ownerId: about(id, 'New player', 'The seat that will play them.', {
      hint: 'They will read the whole sheet, with its secrets and its ledger.',
    }),
  }),
  decide(input, scene) {
    const game = hookedGame(scene);
    const former = scene.findInPlay(game.characters, input.characterId, 'characterId');
    const owner = scene.findOwner(input.ownerId);
    if (former?.ownerId === null) {
      scene.refuse(
        INVALID_INPUT(`${former.name} is an NPC, who can be lent but not reassigned.`, {
          field: 'characterId',
        }),
      );
    }
    if (!former || !owner) return undefined;
    if (former.ownerId === owner.id) {
      scene.refuse(INVALID_INPUT(`${owner.name} already plays ${former.name}.`, { field: 'ownerId' }));
    }
    return (turn) => {
      const character = turn.update(game.characters, former.id, { ownerId: owner.id });
      turn.emit(CharacterReassigned, { character: refTo(character), owner });
      game.reassigned?.(turn, character);
      return sheetAfter(turn, character.id);
    };
  },
});

/** Left out, it stays as it is. Null or an emptied box clears it. */
const clearable = (shape: v.GenericSchema<string>) =>
  v.nullish(
    sorted(
      v.pipe(
        v.string('must be text'),
        v.transform((given) => (given.trim() === '' ? null : given)),
        v.nullable(shape) as v.GenericSchema<string | null>,
      ),
      describe(shape).sort,
    ),
  );

export const characterDescribe = defineCommand({
  name: 'characterDescribe',
  by: 'PLAYER',
  input: commandInput(
    'How a character seems to those who meet them. A field that is left out stays; null or empty text clears it.',
    {
      characterId: about(id, 'Character', 'Whom to describe.'),
      description: about(
        clearable(text),
        'Description',
        'Up to 2,000 characters. The table reads it even of a masked NPC.',
        {
          hint: 'What someone sees on meeting them.',
        },
      ),
      pronouns: about(clearable(name), 'Pronouns', 'Any text on one line: she/her.', {
        hint: 'Such as she/her.',
      }),
    },
  ),
  decide(input, scene) {
    const character = scene.play(scene.game.characters, input.characterId);
    if (input.description === undefined && input.pronouns === undefined) {
      scene.refuse(INVALID_INPUT('Give a description or pronouns to change.', { field: 'description' }));
    }
    if (!character) return undefined;
    const { description = character.description, pronouns = character.pronouns } = input;
    return (turn) => {
      turn.update(turn.game.characters, character.id, { description, pronouns });
      turn.announce(CharacterDescribed, { character: refTo(character), description, pronouns });
      return sheetAfter(turn, character.id);
    };
  },
});

export const characterRestore = defineCommand({
  name: 'characterRestore',
  by: 'GM',
  openCaption: true,
  input: commandInput('A character who has left play.', {
    characterId: about(id, 'Character', 'Whom to bring back.'),
  }),
  decide({ characterId }, scene) {
    const game = hookedGame(scene);
    const retired = scene.find(game.characters, characterId, 'characterId');
    if (!retired) return undefined;
    if (retired.retired) game.checkRestoring?.(scene, retired);
    else scene.refuse(INVALID_INPUT(`${retired.name} has not left play.`, { field: 'characterId' }));
    return (turn) => {
      const character = turn.update(game.characters, characterId, { retired: false });
      turn.announce(CharacterRestored, { character: refTo(character) });
      game.restored?.(turn, character);
      return sheetAfter(turn, characterId);
    };
  },
});
