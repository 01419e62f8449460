import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { about, commandInput, id, text } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { nearestName } from '../../../../kernel/text/names';
import { listed, titled } from '../../../../kernel/text/phrases';
import { SECRET_RULES } from '../../content/rules/secrets';
import { type Aspect, ASPECT_KINDS, aspectsCalled, aspectsOf, aspectTitle } from '../aspects';
import { addDots, addLevels, Characters, type FateCharacter } from '../character';
import { findNamed } from '../names';
import { sheetOf } from '../sheet';
import { PLAY_REFUSALS } from './refusals';

/** What was typed, for a refusal to quote. A client may have sent a key, which means nothing to a player. */
function inWords({ picture }: Scene, typed: string): string {
  const kind = ASPECT_KINDS.find((each) => typed.startsWith(`${each}:`));
  if (!kind) return typed;
  const rest = typed.slice(kind.length + 1);
  const isTie = kind === 'RIVALRY' || kind === 'ALLIANCE' || kind === 'INFLUENCED_BY';
  return aspectTitle({
    kind,
    name: isTie ? (picture.get(Characters, rest)?.name ?? 'someone') : titled(rest),
  });
}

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
    const choices = new Set(found.map(aspectTitle));
    const advice =
      choices.size === found.length
        ? `Choose between ${listed([...choices])}`
        : 'Pick one from the sheet, by its key';
    return refuse(`${owner} has several aspects called "${typed}". ${advice}.`);
  }
  const titles = aspects.map(aspectTitle);
  const asked = inWords(scene, typed);
  const near = nearestName(asked, titles);
  if (near !== undefined) return refuse(`${owner} has no aspect "${asked}". Did you mean ${near}?`);
  return refuse(`${owner} has no aspect "${asked}"${titles.length > 0 ? `, only ${listed(titles)}` : ''}.`);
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
  input: commandInput('A secret to make known.', {
    characterId: about(id, 'Character', 'Whose it is.'),
    aspect: about(text, 'Aspect', 'The name, title or key of a secret aspect, or of a tie with secret dots.'),
  }),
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
