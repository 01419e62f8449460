import * as v from 'valibot';
import {
  balanceOf,
  type Character,
  characterEntries,
  type CharacterRef,
  NEW_CHARACTER,
  refTo,
  type Sheet,
  sheetHeading,
} from '../../src/kernel/campaign/characters';
import { defineEvent } from '../../src/kernel/campaign/journal';
import { SEEN_BY } from '../../src/kernel/forms';
import { about, commandInput, name } from '../../src/kernel/input/shapes';
import { defineCommand } from '../../src/kernel/referee/command';
import { type Seen, shown } from '../../src/kernel/secrets/veil';
import { defineCharacters } from '../../src/kernel/secrets/visibility';

export const KEY = 'MARBLES';
export const BAG = 'MARBLES';
const FIRST_BAG = 10;

export const Children = defineCharacters<Character>({
  name: 'marbles.child',
  noun: 'child',
  shape: v.object(characterEntries),
  active: ({ retired }) => !retired,
  fields: shown('balances'),
});

export interface MarblesSheet extends Sheet {
  marbles: number;
}

export const sheetOf = (child: Seen<Character>): MarblesSheet => ({
  ...sheetHeading(KEY, child),
  marbles: balanceOf(child, BAG),
});

export const ChildJoined = defineEvent<{ character: CharacterRef }>(
  'marbles.child.joined',
  ({ character }) => `${character.name} joins the game with ${FIRST_BAG} marbles.`,
);

export const childCreate = defineCommand({
  name: 'marblesChildCreate',
  by: 'PLAYER',
  input: commandInput('A new child.', {
    name: about(name, 'Name', 'What they are called.', { seenBy: SEEN_BY.table }),
  }),
  decide({ name }, scene) {
    const ownerId = scene.ownerOfNewCharacter(null);
    return (turn) => {
      const child = turn.add(Children, { ...NEW_CHARACTER, name, ownerId, externalId: null });
      turn.post(child.id, BAG, FIRST_BAG, 'A first bag');
      turn.emit(ChildJoined, { character: refTo(child) });
      return {};
    };
  },
});
