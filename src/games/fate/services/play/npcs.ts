import type * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { defineEvent } from '../../../../kernel/journal';
import { INVALID_INPUT } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { id, int, list, maybe, name, or, record } from '../../../../kernel/shapes';
import type { Turn } from '../../../../kernel/turn';
import { PLAY_RULES } from '../../content/rules/play';
import { spelled, spellingOf } from '../names';
import { blankCharacter, Characters, type FateCharacter } from '../character';
import { sheetOf } from '../sheet';
import { Checks, isPending } from './check-document';
import { invocationOf, Invocations } from './invocations';
import { moveOn, settle } from './settling';

export const NPC_LIMITS = { defaultAge: 30, age: 120, aspectLevel: 10, ageSteps: 10 };

interface AboutNpc {
  character: CharacterRef;
}

export const NpcCreated = defineEvent<AboutNpc>(
  'fate.npc.created',
  ({ character }) => `${character.name} enters the story.`,
);
export const NpcUpdated = defineEvent<AboutNpc>(
  'fate.npc.updated',
  ({ character }) => `The GM changes ${character.name}'s sheet.`,
);
export const NpcRetired = defineEvent<AboutNpc>(
  'fate.npc.retired',
  ({ character }) => `${character.name} leaves the story.`,
);

export const ageInput = int(0, NPC_LIMITS.age);
export const ageStepsInput = int(-NPC_LIMITS.ageSteps, NPC_LIMITS.ageSteps);
const skills = list(record({ name, rank: int(-4, 6), style: maybe(name) }));
const aspects = list(record({ name, level: or(int(1, NPC_LIMITS.aspectLevel), 1) }));

interface Traits {
  skills: v.InferOutput<typeof skills>;
  aspects: v.InferOutput<typeof aspects>;
}

/** Refuses a name that is given twice, and tidies the rest. */
function checkTraits(scene: Scene, traits: Traits): Traits {
  for (const field of ['skills', 'aspects'] as const) {
    const keys = traits[field].map((trait) => spellingOf(trait.name));
    traits[field].forEach((trait, index) => {
      if (keys.indexOf(spellingOf(trait.name)) === index) return;
      scene.refuse(
        INVALID_INPUT(`${trait.name.trim()} is listed twice.`, { field: `${field}.${index}.name` }),
      );
    });
  }
  return {
    skills: traits.skills.map((skill) => ({
      ...skill,
      name: spelled([], skill.name),
    })),
    aspects: traits.aspects.map((aspect) => ({ ...aspect, name: aspect.name.trim() })),
  };
}

function findNpc(scene: Scene, characterId: string): FateCharacter | undefined {
  const character = scene.findInPlay(Characters, characterId, 'characterId');
  if (!character || character.ownerId === null) return character;
  const about = { field: 'characterId', rule: PLAY_RULES.npc };
  return scene.refuse(INVALID_INPUT(`${character.name} is a player's child, not an NPC.`, about));
}

export const npcCreate = defineCommand({
  name: 'fateNpcCreate',
  by: 'GM',
  input: record({
    name,
    externalId: maybe(name),
    age: or(ageInput, NPC_LIMITS.defaultAge),
    skills: or(skills, []),
    aspects: or(aspects, []),
    fatePoints: or(int(0), 0),
  }),
  decide(input, scene) {
    scene.checkRoomForCharacters();
    const traits = checkTraits(scene, input);
    return (turn) => {
      const npc = turn.add(Characters, { ...blankCharacter({ ...input, ownerId: null }), ...traits });
      turn.post(npc.id, 'FATE_POINTS', input.fatePoints, 'Opening balance');
      turn.emit(NpcCreated, { character: refTo(npc) });
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});

export const npcUpdate = defineCommand({
  name: 'fateNpcUpdate',
  by: 'GM',
  input: record({ characterId: id, age: maybe(ageInput), skills: maybe(skills), aspects: maybe(aspects) }),
  decide(input, scene) {
    const npc = findNpc(scene, input.characterId);
    const traits = checkTraits(scene, {
      skills: input.skills ?? npc?.skills ?? [],
      aspects: input.aspects ?? npc?.aspects ?? [],
    });
    if (!npc) return undefined;
    return (turn) => {
      const aged = blankCharacter({ ...npc, age: input.age ?? npc.age });
      turn.update(Characters, npc.id, { ...traits, age: aged.age, birthPhase: aged.birthPhase });
      turn.emit(NpcUpdated, { character: refTo(npc) });
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});

/** Takes a child or an NPC out of play, leaving nothing that waits for them. */
export function retire(turn: Turn, characterId: string): void {
  for (const check of turn.state.list(Checks).filter(isPending)) {
    if ([check.sides[0].characterId, check.opponentId].includes(characterId)) settle(turn, check);
  }
  moveOn(turn, characterId);
  const invocation = invocationOf(turn.state, characterId);
  if (invocation) turn.remove(Invocations, invocation.id);
  turn.update(Characters, characterId, { retired: true });
}

export const npcRetire = defineCommand({
  name: 'fateNpcRetire',
  by: 'GM',
  input: record({ characterId: id }),
  decide({ characterId }, scene) {
    const npc = findNpc(scene, characterId);
    if (!npc) return undefined;
    return (turn) => {
      retire(turn, npc.id);
      turn.emit(NpcRetired, { character: refTo(npc) });
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});
