import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { SEEN_BY } from '../../../kernel/forms';
import { about, commandInput, id, int, maybe, name } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { CAMPAIGN_YEAR, OLDEST, YOUNGEST } from '../content/ages';
import { REFUSALS } from '../content/refusals';
import { CHILD_RULES } from '../content/rules/children';
import { blankCharacter, Characters } from './character';
import { checkRoomInFamily, joinFamily } from './generation/joining';
import { houseRulesOf } from './house-rule-book';
import { withParents } from './house-rules';
import { sheetOf } from './sheet';

export const ChildJoined = defineEvent<{ character: CharacterRef; age: number; birthPhase: number }>(
  'fate.child.joined',
  ({ character, age, birthPhase }) =>
    `${character.name} joins the family, to be born in phase ${birthPhase} and be ${age} in ${CAMPAIGN_YEAR}.`,
);

export const characterCreate = defineCommand({
  name: 'fateCharacterCreate',
  by: 'PLAYER',
  openCaption: true,
  input: commandInput('A child who joins the family.', {
    name: about(name, 'Name', 'What they are called.', { seenBy: SEEN_BY.table }),
    age: about(int(), 'Age', 'In 1939, from 6 to 18.'),
    ownerId: about(
      maybe(id),
      'Played by',
      'The seat that plays them: yours by default. Only the GM may name another.',
      { only: 'GM' },
    ),
    externalId: about(maybe(name), 'External id', 'Your own id for them.', { only: 'PROGRAMS' }),
  }),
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
