import { type CharacterRef, playerOf } from '../../../../kernel/campaign/characters';
import type { Move } from '../../../../kernel/game';
import { sameName, toldApart } from '../../../../kernel/text/names';
import type { Picture } from '../../../../kernel/secrets/picture';
import { readEach } from '../../../../kernel/state/source';
import { STANDARD_SKILLS } from '../../content/skills';
import { type Aspect, aspectsOf, aspectTitle } from '../aspects';
import { Characters, type FateCharacter } from '../character';
import { Generations } from '../generation/documents';
import { namesIn } from '../names';
import { aspectReveal } from './aspects';
import { type Check, Checks, isSeen } from './check-document';
import { partyIn } from './check-view';
import { conditionOf, timesTicked } from './condition-document';
import { aspectInvoke, pointSpend } from './improving';
import { invocationOf } from './invocation-document';
import { invocationAnswer } from './invocations';
import { cannotAnswer, openRollOf } from './latest-roll';
import { bestAttackOf, isDodge } from './roll-arithmetic';
import { checkAnswer, checkRoll, exchangeRoll } from './roll-commands';
import { checkAccept, checkSettle } from './settle-commands';

/** A campaign can hold thousands of NPCs, and each move is judged. */
const MOST_LISTED = 20;

const distinct = (names: string[]) =>
  names.filter((name, index) => names.findIndex((other) => sameName(other, name)) === index);

/** A borrowed NPC who is masked or hidden would otherwise roll where their own player cannot see. */
const seenByPlayer = (character: FateCharacter) =>
  character.visibility !== 'OPEN' && playerOf(character) !== null ? { visibility: 'PRIVATE' } : {};

function answers(picture: Picture, character: FateCharacter, check: Check, challenger: CharacterRef): Move[] {
  const {
    id: checkId,
    exchange,
    sides: [first],
  } = check;
  const usual = exchange ? [bestAttackOf(character), 'Athletics'] : isSeen(first) ? [] : ['Alertness'];
  const visibility = check.insiderIds ? {} : seenByPlayer(character);
  const skills = distinct([...(isSeen(first) ? [first.skill] : []), ...namesIn(character.skills), ...usual]);
  const callOff = {
    label: `Call off ${challenger.name}'s challenge`,
    command: checkSettle,
    input: { checkId },
  };
  return [
    ...skills.map((skill) => ({
      label: `${exchange && isDodge(skill, null) ? 'Dodge' : 'Answer'} ${challenger.name} with ${skill}`,
      command: checkAnswer,
      input: { checkId, skill, ...visibility },
    })),
    ...(cannotAnswer(picture, check) ? [callOff] : []),
  ];
}

function improvements(picture: Picture, characterId: string, aspects: Aspect[]): Move[] {
  const { ticks } = conditionOf(picture, characterId);
  return [
    { label: 'Stand on the roll', command: checkAccept, input: { characterId } },
    { label: 'Spend a fate point for +1', command: pointSpend, input: { characterId } },
    ...aspects.flatMap((aspect) => {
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

function dealings(picture: Picture, character: FateCharacter, other: CharacterRef): Move[] {
  const characterId = character.id;
  const skill = bestAttackOf(character);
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
      input: { characterId, skill, opponent: { characterId: other.id }, ...seenByPlayer(character) },
    },
  ];
}

/** The children, and then the NPCs who came into the story last. */
function company(picture: Picture): CharacterRef[] {
  const newest = picture.findCharacters(Characters, { limit: MOST_LISTED, newestFirst: true }).toReversed();
  const childIds = picture.get(Generations)?.childIds.slice(0, MOST_LISTED) ?? [];
  return [...picture.requireMany(Characters, childIds), ...newest.filter(({ id }) => !childIds.includes(id))];
}

export function moves(picture: Picture, character: FateCharacter): Move[] {
  const characterId = character.id;
  const invocation = invocationOf(picture, characterId);
  const aspects = aspectsOf(picture, character);
  const challenges = picture
    .list(Checks)
    .filter(({ status, opponentId }) => status === 'UNANSWERED' && opponentId === characterId)
    .slice(0, MOST_LISTED);
  const challengers = readEach(challenges, ({ sides: [first] }) => partyIn(picture, first.characterId));
  const cast = new Map([...company(picture), ...challengers].map((one) => [one.id, one]));
  const others = toldApart([...cast.values()]).filter(({ id }) => id !== characterId);
  return [
    ...Object.entries(invocation ? { COMPLY: 'Give in to', REFUSE: 'Resist' } : {}).map(([answer, verb]) => ({
      label: `${verb} ${invocation?.aspectTitle ?? ''}`,
      command: invocationAnswer,
      input: { characterId, answer },
    })),
    ...readEach(others, (other) =>
      challenges
        .filter(({ sides: [first] }) => first.characterId === other.id)
        .flatMap((check) => answers(picture, character, check, other)),
    ).flat(),
    ...(openRollOf(picture, characterId) ? improvements(picture, characterId, aspects) : []),
    ...distinct(namesIn([...character.skills, ...STANDARD_SKILLS])).map((skill) => ({
      label: `Roll ${skill}`,
      command: checkRoll,
      input: { characterId, skill, ...seenByPlayer(character) },
    })),
    ...readEach(others, (other) => dealings(picture, character, other)).flat(),
    ...aspects
      .filter(({ secret }) => secret)
      .map((aspect) => ({
        label: `Reveal ${aspect.level > 0 ? '' : 'the end of '}${aspectTitle(aspect)}`,
        command: aspectReveal,
        input: { characterId, aspect: aspect.key },
      })),
  ];
}
