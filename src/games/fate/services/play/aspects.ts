import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineCommand } from '../../../../kernel/referee/command';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { nearestName } from '../../../../kernel/text/names';
import { listed } from '../../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import type { Scene } from '../../../../kernel/referee/scene';
import { id, record, text } from '../../../../kernel/input/shapes';
import type { Turn } from '../../../../kernel/referee/turn';
import { SECRET_RULES } from '../../content/rules/secrets';
import { type Aspect, aspectsCalled, aspectsOf, aspectTitle } from '../aspects';
import { addDots, addLevels, Characters, type FateCharacter } from '../character';
import { findNamed } from '../names';
import { sheetOf } from '../sheet';
import { PLAY_REFUSALS } from './refusals';

export function findAspect(
  scene: Scene,
  owner: string,
  aspects: readonly Aspect[],
  typed: string,
): Aspect | undefined {
  const refuse = (message: string) =>
    scene.refuse(PLAY_REFUSALS.UNKNOWN_ASPECT(message, { field: 'aspect' }));
  const found = aspectsCalled(aspects, typed);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const choices = found.map((aspect) =>
      aspectsCalled(aspects, aspectTitle(aspect)).length > 1
        ? `${aspectTitle(aspect)} (${aspect.key})`
        : aspectTitle(aspect),
    );
    return refuse(`${owner} has several aspects called "${typed}". Choose between ${listed(choices)}.`);
  }
  const titles = aspects.map(aspectTitle);
  const near = nearestName(typed, titles);
  if (near !== undefined) return refuse(`${owner} has no aspect "${typed}". Did you mean ${near}?`);
  return refuse(`${owner} has no aspect "${typed}"${titles.length > 0 ? `, only ${listed(titles)}` : ''}.`);
}

export const AspectRevealed = defineEvent<{ character: CharacterRef; aspectTitle: string; level: number }>(
  'fate.aspect.revealed',
  ({ character, aspectTitle: title, level }) =>
    level > 0
      ? `It comes out that ${character.name} has ${title} at level ${level}.`
      : `It comes out that ${character.name} has no ${title} after all.`,
);

/** Adds the aspect's secret dots to those that the table sees. */
export function revealAspect(turn: Turn, character: FateCharacter, aspect: Aspect): void {
  const { aspects, secretAspects, ties, secretTies } = character;
  const secret = aspect.kind === 'PERSONAL' ? findNamed(secretAspects, aspect.name) : undefined;
  const dots = secretTies.filter(({ towardId }) => towardId === aspect.towardId);
  turn.update(Characters, character.id, {
    aspects: secret ? addLevels(aspects, aspect.name, secret.level) : aspects,
    secretAspects: secretAspects.filter((each) => each !== secret),
    ties: addDots(ties, dots),
    secretTies: secretTies.filter((each) => !dots.includes(each)),
  });
  turn.emit(AspectRevealed, {
    character: refTo(character),
    aspectTitle: aspectTitle(aspect),
    level: aspect.level,
  });
}

export const aspectReveal = defineCommand({
  name: 'fateAspectReveal',
  by: 'PLAYER',
  input: record({ characterId: id, aspect: text }),
  decide({ characterId, aspect: typed }, scene) {
    const character = scene.play(Characters, characterId);
    const aspect = character && findAspect(scene, character.name, aspectsOf(scene.state, character), typed);
    if (!character || !aspect) return undefined;
    if (!aspect.secret) {
      scene.refuse(
        INVALID_INPUT(`${aspectTitle(aspect)} is no secret.`, {
          field: 'aspect',
          rule: SECRET_RULES.aspects,
        }),
      );
    }
    return (turn) => {
      revealAspect(turn, character, aspect);
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});
