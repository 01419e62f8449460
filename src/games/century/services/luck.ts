import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { commandInput } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import type { Field, Refusal } from '../../../kernel/rules/refusals';
import type { Turn } from '../../../kernel/referee/turn';
import { REFUSALS } from '../content/refusals';
import { CHECK_RULES } from '../content/rules/checks';
import { type CenturyCharacter, Characters } from './character';
import { characterId } from './inputs';
import type { Luck } from './rolling';
import { sheetOf } from './sheet';

export const BadLuckCalled = defineEvent<{ character: CharacterRef }>(
  'century.bad-luck.called',
  ({ character }) => `${character.name} has run out of luck: their next roll will be unlucky.`,
);

const unavailable = (message: string, field: Field) =>
  REFUSALS.LUCK_UNAVAILABLE(message, { field, rule: CHECK_RULES.luck });

/** Why the character cannot call this luck, if they cannot. */
export function luckFaults(
  { name, luck }: CenturyCharacter,
  called: Luck | null,
  field: Field = 'luck',
): Refusal[] {
  if (called === null) return [];
  if (luck === null) return [unavailable(`${name} is no Gambler, and cannot call their luck.`, field)];
  if (called === 'LUCKY' && luck !== 'READY')
    return [unavailable(`${name} still owes an unlucky roll.`, field)];
  return called === 'UNLUCKY' && luck === 'READY'
    ? [unavailable(`${name} owes no unlucky roll.`, field)]
    : [];
}

/** The luck of the character's next roll: what was called for it now, or earlier. */
export const luckOf = ({ luck }: CenturyCharacter, called: Luck | null): Luck | null =>
  luck === 'DUE' ? 'UNLUCKY' : called;

export function settleLuck(turn: Turn, id: string, luck: Luck | null): void {
  if (luck) turn.update(Characters, id, { luck: luck === 'LUCKY' ? 'OWED' : 'READY' });
}

export const badLuckCall = defineCommand({
  name: 'centuryBadLuckCall',
  by: 'PLAYER',
  input: commandInput('A Gambler who owes an unlucky roll.', {
    characterId,
  }),
  decide({ characterId }, scene) {
    // The GM calls this in their own right, not on the player's behalf.
    const character = scene.byGm
      ? scene.findInPlay(Characters, characterId, 'characterId')
      : scene.play(Characters, characterId);
    if (!character) return undefined;
    scene.refuse(...luckFaults(character, 'UNLUCKY', 'characterId'));
    if (character.luck === 'DUE')
      scene.refuse(unavailable(`The next roll by ${character.name} is unlucky already.`, 'characterId'));
    return (turn) => {
      turn.update(Characters, character.id, { luck: 'DUE' });
      turn.emit(BadLuckCalled, { character: refTo(character) });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});
