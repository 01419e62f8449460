import { type CharacterRef, refTo } from '../characters';
import { defineCommand } from '../command';
import { defineEvent } from '../journal';
import { ended } from '../phrases';
import { INVALID_INPUT } from '../refusals';
import type { Seat } from '../seats';
import { id, name, record } from '../shapes';

export const CharacterRenamed = defineEvent<{ character: CharacterRef; formerName: string }>(
  'character.renamed',
  ({ character, formerName }) => ended(`${formerName} is now called ${character.name}`),
);

export const CharacterReassigned = defineEvent<{ character: CharacterRef; owner: Seat }>(
  'character.reassigned',
  ({ character, owner }) => ended(`${character.name} is now played by ${owner.name}`),
  { bookkeeping: true },
);

export const characterRename = defineCommand({
  name: 'characterRename',
  by: 'PLAYER',
  input: record({ characterId: id, name }),
  decide(input, scene) {
    const { game } = scene;
    const former = scene.play(game.characters, input.characterId);
    if (!former) return undefined;
    return (turn) => {
      const character = turn.update(game.characters, former.id, { name: input.name });
      turn.emit(CharacterRenamed, { character: refTo(character), formerName: former.name });
      return { character: game.sheet(turn.picture, turn.picture.require(game.characters, character.id)) };
    };
  },
});

export const characterReassign = defineCommand({
  name: 'characterReassign',
  by: 'GM',
  input: record({ characterId: id, ownerId: id }),
  decide(input, scene) {
    const { game } = scene;
    const former = scene.findInPlay(game.characters, input.characterId, 'characterId');
    const owner = scene.findOwner(input.ownerId);
    if (former?.ownerId === null) {
      scene.refuse(INVALID_INPUT(`${former.name} is an NPC, whom the GM plays.`, { field: 'characterId' }));
    }
    if (!former || !owner) return undefined;
    if (former.ownerId === owner.id) {
      scene.refuse(INVALID_INPUT(`${owner.name} already plays ${former.name}.`, { field: 'ownerId' }));
    }
    return (turn) => {
      const character = turn.update(game.characters, former.id, { ownerId: owner.id });
      turn.emit(CharacterReassigned, { character: refTo(character), owner });
      game.reassigned?.(turn, character);
      return { character: game.sheet(turn.picture, turn.picture.require(game.characters, character.id)) };
    };
  },
});
