import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { id, int, maybe, name, record } from '../../../kernel/input/shapes';
import { CAMPAIGN_YEAR, OLDEST, YOUNGEST } from '../content/ages';
import { REFUSALS } from '../content/refusals';
import { CHILD_RULES } from '../content/rules/children';
import { blankCharacter, Characters } from './character';
import { checkRoomInFamily, joinFamily } from './generation/joining';
import { withParents } from './house-rules';
import { sheetOf } from './sheet';
import { houseRulesOf } from './house-rule-book';

export const ChildJoined = defineEvent<{ character: CharacterRef; age: number; birthPhase: number }>(
  'fate.child.joined',
  ({ character, age, birthPhase }) =>
    `${character.name} joins the family, to be born in phase ${birthPhase} and be ${age} in ${CAMPAIGN_YEAR}.`,
);

export const characterCreate = defineCommand({
  name: 'fateCharacterCreate',
  by: 'PLAYER',
  openCaption: true,
  input: record({ name, age: int(), ownerId: maybe(id), externalId: maybe(name) }),
  decide(input, scene) {
    const { age } = input;
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
    if (age < YOUNGEST || age > OLDEST) {
      const message = `A child is from ${YOUNGEST} to ${OLDEST} in ${CAMPAIGN_YEAR}, not ${age}.`;
      scene.refuse(REFUSALS.INVALID_AGE(message, { field: 'age', rule: CHILD_RULES.age }));
    }
    checkRoomInFamily(scene);
    return (turn) => {
      const child = turn.add(Characters, {
        ...blankCharacter({ ...input, ownerId }),
        connections: withParents(
          [{ name: 'Family', level: 1 }],
          houseRulesOf(turn.state).startingParentConnection,
        ),
      });
      turn.emit(ChildJoined, { character: refTo(child), age, birthPhase: child.birthPhase });
      joinFamily(turn, child, 0);
      return { character: sheetOf(turn.picture, child.id) };
    };
  },
});
