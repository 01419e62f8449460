import type { Move } from '../../../../kernel/game';
import { sameName } from '../../../../kernel/names';
import type { Picture } from '../../../../kernel/picture';
import { readEach } from '../../../../kernel/source';
import { STANDARD_SKILLS } from '../../content/skills';
import { aspectsOf, aspectTitle } from '../aspects';
import { Characters, type FateCharacter, rankIn } from '../character';
import { type Check, Checks, openRollOf } from './check-document';
import { checkAnswer, checkRoll, exchangeRoll } from './roll-commands';
import { conditionOf, timesTicked } from './condition-document';
import { aspectInvoke, pointSpend } from './improving';
import { invocationAnswer, invocationOf } from './invocations';
import { checkAccept } from './settling';

/** A campaign can hold thousands of NPCs, and each move is judged. */
const MOST_LISTED = 20;

const FIGHTING = ['Brawling', 'Unarmed', 'Fencing', 'Firearms'];

const distinct = (names: string[]) =>
  names.filter((name, index) => names.findIndex((other) => sameName(other, name)) === index);

const skillNames = ({ skills }: FateCharacter) => skills.map(({ name }) => name);

function answers(picture: Picture, character: FateCharacter, { id, sides: [first] }: Check): Move[] {
  const challenger = picture.require(Characters, first.characterId);
  return distinct([first.skill, ...skillNames(character)]).map((skill) => ({
    label: `Answer ${challenger.name} with ${skill}`,
    command: checkAnswer,
    input: { checkId: id, skill },
  }));
}

function improvements(picture: Picture, character: FateCharacter): Move[] {
  const characterId = character.id;
  const { ticks } = conditionOf(picture, characterId);
  return [
    { label: 'Stand on the roll', command: checkAccept, input: { characterId } },
    { label: 'Spend a fate point for +1', command: pointSpend, input: { characterId } },
    ...aspectsOf(picture, character).flatMap((aspect) => {
      const secretly =
        aspect.level > aspect.publicLevel && timesTicked(ticks, aspect.key) >= aspect.publicLevel;
      return Object.entries({ REROLL: 'roll again', TURN_DIE: 'turn a die' }).map(([effect, purpose]) => ({
        label: `${secretly ? 'Secretly invoke' : 'Invoke'} ${aspectTitle(aspect)} to ${purpose}`,
        command: aspectInvoke,
        input: { characterId, aspect: aspect.key, effect, secretly },
      }));
    }),
  ];
}

function dealings(picture: Picture, character: FateCharacter, other: FateCharacter): Move[] {
  const characterId = character.id;
  const skill = FIGHTING.reduce((best, next) =>
    rankIn(character, next) > rankIn(character, best) ? next : best,
  );
  const help = {
    label: `Spend two fate points to give ${other.name} +1`,
    command: pointSpend,
    input: { characterId, allyId: other.id },
  };
  return [
    ...(openRollOf(picture, other.id) ? [help] : []),
    {
      label: `Fight ${other.name} with ${skill}`,
      command: exchangeRoll,
      input: { characterId, skill, opponent: { characterId: other.id } },
    },
  ];
}

export function moves(picture: Picture, character: FateCharacter): Move[] {
  const characterId = character.id;
  const invocation = invocationOf(picture, characterId);
  const challenges = picture
    .list(Checks)
    .filter(({ status, opponentId }) => status === 'UNANSWERED' && opponentId === characterId);
  const others = picture.find(Characters, { limit: MOST_LISTED }).filter(({ id }) => id !== characterId);
  return [
    ...Object.entries(invocation ? { COMPLY: 'Give in to', REFUSE: 'Resist' } : {}).map(([answer, verb]) => ({
      label: `${verb} ${invocation?.aspectTitle ?? ''}`,
      command: invocationAnswer,
      input: { characterId, answer },
    })),
    ...readEach(challenges.slice(0, MOST_LISTED), (check) => answers(picture, character, check)).flat(),
    ...(openRollOf(picture, characterId) ? improvements(picture, character) : []),
    ...distinct([...skillNames(character), ...STANDARD_SKILLS.map(({ name }) => name)]).map((skill) => ({
      label: `Roll ${skill}`,
      command: checkRoll,
      input: { characterId, skill },
    })),
    ...readEach(others, (other) => dealings(picture, character, other)).flat(),
  ];
}
