import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { SEEN_BY } from '../../../kernel/forms';
import { about, commandInput, id, int, maybe, name } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { Scene } from '../../../kernel/referee/scene';
import { CAMPAIGN_YEAR, OLDEST, YOUNGEST } from '../content/ages';
import { REFUSALS } from '../content/refusals';
import { CHILD_RULES } from '../content/rules/children';
import { GROWTH_RULES } from '../content/rules/growth';
import { ageIn1939, yearsPassed } from './calendar';
import { blankCharacter, Characters } from './character';
import { Generations } from './generation/documents';
import { checkRoomInFamily, joinFamily } from './generation/joining';
import { houseRulesOf } from './house-rule-book';
import { withParents } from './house-rules';
import { sheetOf } from './sheet';

export const ChildJoined = defineEvent<{ character: CharacterRef; age: number; birthPhase: number }>(
  'fate.child.joined',
  ({ character, age }) => `${character.name} joins the family, as a child of ${CAMPAIGN_YEAR - age}.`,
);

/** A late child comes with Potential to spend, and a second one could give it all to the first. */
function checkLeave(scene: Scene): void {
  const generation = scene.state.get(Generations);
  if (!generation) return;
  const family = scene.state.requireMany(Characters, generation.childIds);
  if (generation.stage === 'DONE')
    scene.askGm(
      "A new child is the GM's to allow, now that play has begun.",
      'name',
      GROWTH_RULES.anotherChild,
    );
  else if (family.some(({ ownerId }) => ownerId === scene.actor.id))
    scene.askGm(
      "A second child is the GM's to allow, now that generation has begun.",
      'name',
      GROWTH_RULES.anotherChild,
    );
}

export const characterCreate = defineCommand({
  name: 'fateCharacterCreate',
  by: 'PLAYER',
  openCaption: true,
  input: commandInput('A child who joins the family.', {
    name: about(name, 'Name', 'What they are called.', { seenBy: SEEN_BY.table }),
    age: about(int(), 'Age', 'In the present year. In 1939 a child is from 6 to 18.'),
    ownerId: about(
      maybe(id),
      'Played by',
      'The seat that plays them: yours by default. Only the GM may name another.',
      { only: 'GM' },
    ),
    externalId: about(maybe(name), 'External id', 'Your own id for them.', { only: 'PROGRAMS' }),
  }),
  decide(input, scene) {
    const age = ageIn1939(scene.state, input.age);
    const ownerId = scene.ownerOfNewCharacter(input.ownerId);
    if (age < YOUNGEST || age > OLDEST) {
      const passed = yearsPassed(scene.state);
      const message = `A child is from ${YOUNGEST + passed} to ${OLDEST + passed} in ${CAMPAIGN_YEAR + passed}, not ${input.age}.`;
      scene.refuse(REFUSALS.INVALID_AGE(message, { field: 'age', rule: CHILD_RULES.age }));
    }
    checkRoomInFamily(scene);
    checkLeave(scene);
    return (turn) => {
      const child = turn.add(Characters, {
        ...blankCharacter({ ...input, age, ownerId }),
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
