import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, maybe } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { titled } from '../../../kernel/text/phrases';
import { INVALID_INPUT, LIMIT_EXCEEDED } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { KNACK_HINT } from '../content/explanations';
import { combatKnacksOf, MOST_KNACKS } from '../content/knacks';
import { ERA_RULES } from '../content/rules/eras';
import type { CombatKnack } from '../content/stats';
import type { CharacterType } from '../content/types';
import { joined } from './catalog';
import { type CenturyCharacter, Characters } from './character';
import { characterId, combatKnack, keyText } from './inputs';
import { knackToLearn } from './named-knacks';
import { sheetOf } from './sheet';

/** What the GM adds to a character who advances, ages, evolves or is taught. */
export interface Lesson {
  knack: string | null;
  combatKnack: CombatKnack | null;
}

const nameLesson = ({ knack, combatKnack }: Lesson) =>
  combatKnack ? `the ${titled(combatKnack)} knack in a fight` : `the ${titled(knack ?? '')} knack`;

/** Follows the words that say how a character changed. */
export const describeLesson = (lesson: Lesson): string =>
  (lesson.knack ?? lesson.combatKnack) ? `, and gains ${nameLesson(lesson)}` : '';

export const lessonEntries = {
  characterId,
  knack: about(maybe(keyText), 'A new knack', 'A knack to add: a built-in one, or any other.', {
    hint: KNACK_HINT,
  }),
  combatKnack: about(maybe(combatKnack), 'Or one for fights', 'A knack for fights, to add instead.', {
    advanced: true,
  }),
};

export function judgeLesson(scene: Scene, character: CenturyCharacter, input: Lesson): Lesson {
  const lesson = {
    knack: input.knack && knackToLearn(scene, input.knack, 'knack', character.knacks),
    combatKnack: input.combatKnack,
  };
  const refuse = (message: string, field: string) =>
    scene.refuse(INVALID_INPUT(message, { field, rule: ERA_RULES.advancing }));
  if (lesson.knack && lesson.combatKnack)
    refuse('Only one knack is added: an everyday one, or one for fights.', 'combatKnack');
  const known = `${character.name} already has that knack.`;
  if (lesson.knack && character.knacks.includes(lesson.knack)) refuse(known, 'knack');
  if (lesson.combatKnack && combatKnacksOf(character).includes(lesson.combatKnack))
    refuse(known, 'combatKnack');
  if (lesson.knack && character.knacks.length >= MOST_KNACKS) {
    scene.refuse(
      LIMIT_EXCEEDED(`${character.name} can learn at most ${MOST_KNACKS} knacks.`, { field: 'knack' }),
    );
  }
  return lesson;
}

export const learn = (character: CenturyCharacter, lesson: Lesson, type?: CharacterType) => ({
  knacks: joined(...character.knacks, ...(type?.knacks ?? []), lesson.knack),
  combatKnacks: joined(...character.combatKnacks, ...(type?.combatKnacks ?? []), lesson.combatKnack),
});

export const KnackTaught = defineEvent<Lesson & { character: CharacterRef }>(
  'century.knack.taught',
  ({ character, ...lesson }) => `${character.name} gains ${nameLesson(lesson)}.`,
);

export const knackTeach = defineCommand({
  name: 'centuryKnackTeach',
  by: 'GM',
  input: commandInput('A knack for a character to learn.', {
    ...lessonEntries,
  }),
  decide(input, scene) {
    if (input.knack === null && input.combatKnack === null) {
      scene.refuse(INVALID_INPUT('Name the knack to teach.', { field: 'knack', rule: ERA_RULES.teaching }));
    }
    const character = scene.findInPlay(Characters, input.characterId, 'characterId');
    if (!character) return undefined;
    const lesson = judgeLesson(scene, character, input);
    return (turn) => {
      turn.update(Characters, character.id, learn(character, lesson));
      turn.emit(KnackTaught, { character: refTo(character), ...lesson });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});
