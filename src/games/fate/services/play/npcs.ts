import type * as v from 'valibot';
import {
  type CharacterRef,
  refTo,
  VISIBILITIES,
  type Visibility,
} from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import {
  about,
  commandInput,
  flag,
  id,
  inputType,
  int,
  list,
  maybe,
  name,
  oneOf,
  or,
  text,
} from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { LIMITS } from '../../../../kernel/rules/limits';
import { INVALID_INPUT, SIMILAR_NAME } from '../../../../kernel/rules/refusals';
import { readEach } from '../../../../kernel/state/source';
import { sameName } from '../../../../kernel/text/names';
import { PLAY_RULES } from '../../content/rules/play';
import { SECRET_RULES } from '../../content/rules/secrets';
import { agedNow, ageIn1939 } from '../calendar';
import {
  blankCharacter,
  Characters,
  type FateCharacter,
  hidesAnAspect,
  namesOf,
  playerAndGm,
  withoutSecrets,
} from '../character';
import { fightOf } from '../fight/documents';
import { leaveFight } from '../fight/ending';
import { ageInput, ageStepsInput, NPC_LIMITS } from '../inputs';
import { slipsInSkill, spelled, spellingOf } from '../names';
import { sheetOf } from '../sheet';
import { Checks, isPending, partiesTo } from './check-document';
import { stopTimer, timeCheck } from './deadlines';
import { invocationOf, Invocations } from './invocation-document';
import { openRollsOf } from './latest-roll';
import { PLAY_REFUSALS } from './refusals';
import { moveOn, settle } from './settling';

interface AboutNpc {
  character: CharacterRef;
}

export const NpcCreated = defineEvent<AboutNpc>(
  'fate.npc.created',
  ({ character }) => `${character.name} enters the story.`,
);
export const NpcsCreated = defineEvent<{ characters: CharacterRef[] }>(
  'fate.npcs.created',
  ({ characters }) => `${namesOf(characters)} ${characters.length > 1 ? 'enter' : 'enters'} the story.`,
);
export const NpcsRetired = defineEvent<{ characters: CharacterRef[] }>(
  'fate.npcs.retired',
  ({ characters }) => `${namesOf(characters)} ${characters.length > 1 ? 'leave' : 'leaves'} the story.`,
);
export const NpcUpdated = defineEvent<AboutNpc>(
  'fate.npc.updated',
  ({ character }) => `The GM changes ${character.name}'s sheet.`,
  { bookkeeping: true },
);
export const NpcRetired = defineEvent<AboutNpc>(
  'fate.npc.retired',
  ({ character }) => `${character.name} leaves the story.`,
);

const skills = list(
  inputType('FateNpcSkillInput', "One of an NPC's skills.", {
    name: about(name, 'Skill', 'Any name.'),
    rank: about(int(-4, 6), 'Rank', 'From Abysmal, -4, to Legendary, 6.'),
    style: about(maybe(name), 'Style', 'The way it is practised, such as boxing.'),
  }),
);
const aspects = list(
  inputType('FateNpcAspectInput', "One of an NPC's aspects.", {
    name: about(name, 'Aspect', 'Any name.'),
    level: about(or(int(1, NPC_LIMITS.aspectLevel), 1), 'Level', 'From 1 to 10.', {
      hint: 'How often it can be invoked before a refresh.',
    }),
    secret: about(flag(), 'Secret', 'Keeps it from the table, even when the rest of the sheet is open.'),
  }),
);

interface Traits {
  skills: v.InferOutput<typeof skills>;
  aspects: v.InferOutput<typeof aspects>;
}

/** Refuses a name that is given twice, and warns of one that looks mistyped. */
function checkTraits(scene: Scene, traits: { [Field in keyof Traits]: Traits[Field] | null }): void {
  for (const field of ['skills', 'aspects'] as const) {
    const names = traits[field]?.map((trait) => trait.name) ?? [];
    const spellings = names.map(spellingOf);
    names.forEach((typed, index) => {
      const at = `${field}.${index}.name`;
      if (spellings.indexOf(spellingOf(typed)) < index)
        scene.refuse(INVALID_INPUT(`${typed.trim()} is listed twice.`, { field: at }));
      else if (names.slice(0, index).some((earlier) => sameName(earlier, typed)))
        scene.warn(SIMILAR_NAME(`${typed.trim()} is listed twice, in two spellings.`, { field: at }));
      else if (field === 'skills') scene.warn(...slipsInSkill([], typed, at));
    });
  }
}

const skillsFrom = (given: Traits['skills']) => ({
  skills: given.map((skill) => ({ ...skill, name: spelled([], skill.name) })),
});

function aspectsFrom(given: Traits['aspects']) {
  const those = (secrecy: boolean) =>
    given.filter(({ secret }) => secret === secrecy).map(({ name, level }) => ({ name: name.trim(), level }));
  return { aspects: those(false), secretAspects: those(true) };
}

function findNpc(scene: Scene, characterId: string, field = 'characterId'): FateCharacter | undefined {
  const character = scene.findInPlay(Characters, characterId, field);
  if (!character || character.ownerId === null) return character;
  const where = { field, rule: PLAY_RULES.npc };
  return scene.refuse(INVALID_INPUT(`${character.name} is a player's child, not an NPC.`, where));
}

const sheetEntries = {
  name: about(name, 'Name', 'What they are called.'),
  age: about(
    or(ageInput, NPC_LIMITS.defaultAge),
    'Age',
    'In the present year, up to 120. From 16 they count as Mature II.',
  ),
  skills: about(or(skills, []), 'Skills', 'They need not form a pyramid.'),
  aspects: about(or(aspects, []), 'Aspects', 'Besides the one for their age.'),
  fatePoints: about(or(int(0), 0), 'Fate points', 'What they start with.', { advanced: true }),
  ageSteps: about(
    maybe(ageStepsInput),
    'Age steps',
    'In place of the steps that go with their age, which for an adult are +2. Up to 10 either way.',
    { advanced: true, hint: 'Added where age matters. An adult has +2 unless you give others.' },
  ),
  visibility: about(
    or(oneOf(VISIBILITIES, 'CharacterVisibility'), 'OPEN'),
    'The table knows',
    'How much the table may know of them.',
    {
      labels: {
        HIDDEN: ['Nothing yet', 'Only you know of them'],
        MASKED: ['Their name and looks', 'The sheet stays closed, and they roll unseen'],
        OPEN: ['Their whole sheet', 'All but secret aspects'],
      },
    },
  ),
  description: about(maybe(text), 'Description', 'What anyone who meets them sees. A mask shows it too.', {
    advanced: true,
  }),
  pronouns: about(maybe(name), 'Pronouns', 'Such as she/her.', { advanced: true }),
};
const npcShape = commandInput('Someone for the GM to play.', {
  ...sheetEntries,
  externalId: about(maybe(name), 'External id', 'Your own id for them.', { only: 'PROGRAMS' }),
});

function addNpc(turn: Turn, input: v.InferOutput<typeof npcShape>): FateCharacter {
  const { ageSteps, visibility, description, pronouns } = input;
  const npc = turn.add(Characters, {
    ...blankCharacter({ ...input, age: ageIn1939(turn.state, input.age), ownerId: null }),
    ...skillsFrom(input.skills),
    ...aspectsFrom(input.aspects),
    ageSteps,
    visibility,
    description,
    pronouns,
  });
  turn.post(npc.id, 'FATE_POINTS', input.fatePoints, 'Opening balance');
  return npc;
}

export const npcCreate = defineCommand({
  name: 'fateNpcCreate',
  by: 'GM',
  input: npcShape,
  decide(input, scene) {
    scene.checkRoomForCharacters();
    checkTraits(scene, input);
    return (turn) => {
      const npc = addNpc(turn, input);
      turn.announce(NpcCreated, { character: refTo(npc) });
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});

export const npcsCreate = defineCommand({
  name: 'fateNpcsCreate',
  by: 'GM',
  input: commandInput('A gang of NPCs with the same sheet, numbered: Bully 1, Bully 2.', {
    ...sheetEntries,
    count: about(int(1, NPC_LIMITS.atOnce), 'How many', 'How many, up to 50.'),
    firstNumber: about(
      or(int(1, LIMITS.characters), 1),
      'Numbered from',
      'The number of the first, for adding to a gang.',
      { advanced: true },
    ),
  }),
  decide({ count, firstNumber, ...input }, scene) {
    scene.checkRoomForCharacters(count);
    checkTraits(scene, input);
    const names = Array.from({ length: count }, (_, index) => `${input.name.trim()} ${firstNumber + index}`);
    if (names.some(({ length }) => length > LIMITS.nameLength)) {
      scene.refuse(
        INVALID_INPUT(`With its number, a name can be at most ${LIMITS.nameLength} characters long.`, {
          field: 'name',
        }),
      );
    }
    return (turn) => {
      const npcs = names.map((numbered) => addNpc(turn, { ...input, name: numbered, externalId: null }));
      turn.announce(NpcsCreated, { characters: npcs.map(refTo) });
      return { npcs: readEach(npcs, (npc) => sheetOf(turn.picture, npc.id)) };
    };
  },
});

export const npcUpdate = defineCommand({
  name: 'fateNpcUpdate',
  by: 'GM',
  input: commandInput("Changes to an NPC's sheet. What is left out stays as it is.", {
    characterId: about(id, 'NPC', 'The NPC.'),
    age: about(maybe(ageInput), 'Age', 'In the present year.'),
    skills: about(maybe(skills), 'Skills', 'Replaces them all.'),
    aspects: about(maybe(aspects), 'Aspects', 'Replaces them all, secret ones included.'),
  }),
  decide(input, scene) {
    const npc = findNpc(scene, input.characterId);
    checkTraits(scene, input);
    if (!npc) return undefined;
    return (turn) => {
      const updated = turn.update(Characters, npc.id, {
        ...(input.age !== null && agedNow(turn.state, input.age)),
        ...(input.skills && skillsFrom(input.skills)),
        ...(input.aspects && aspectsFrom(input.aspects)),
      });
      if (hidesAnAspect(npc, updated)) turn.conceals();
      const same = (view: (sheet: FateCharacter) => unknown) =>
        JSON.stringify(view(npc)) === JSON.stringify(view(updated));
      const onlySecrets = same(withoutSecrets) && !same(({ secretAspects }) => secretAspects);
      turn.emit(NpcUpdated, { character: refTo(npc) }, onlySecrets ? playerAndGm(npc) : null);
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});

const pendingChecksOf = ({ state }: Scene | Turn, characterId: string) =>
  state.list(Checks).filter((check) => isPending(check) && partiesTo(check).includes(characterId));

/** Takes a child or an NPC out of play, leaving nothing that waits for them. */
export function retire(turn: Turn, characterId: string): void {
  const fight = fightOf(turn.state, characterId);
  if (fight) leaveFight(turn, fight, turn.state.require(Characters, characterId));
  for (const { id } of pendingChecksOf(turn, characterId)) {
    // Settling one exchange of a fight can call another off.
    const check = turn.state.require(Checks, id);
    if (isPending(check)) timeCheck(turn, settle(turn, check));
  }
  moveOn(turn, characterId);
  const invocation = invocationOf(turn.state, characterId);
  if (invocation) {
    turn.remove(Invocations, invocation.id);
    stopTimer(turn, invocation.id);
  }
  turn.update(Characters, characterId, { retired: true });
}

export const npcRetire = defineCommand({
  name: 'fateNpcRetire',
  by: 'GM',
  openCaption: true,
  input: commandInput('An NPC who leaves the story.', {
    characterId: about(id, 'NPC', 'The NPC.'),
  }),
  decide({ characterId }, scene) {
    const npc = findNpc(scene, characterId);
    if (!npc) return undefined;
    return (turn) => {
      retire(turn, npc.id);
      turn.announce(NpcRetired, { character: refTo(npc) });
      return { character: sheetOf(turn.picture, npc.id) };
    };
  },
});

export const npcsRetire = defineCommand({
  name: 'fateNpcsRetire',
  by: 'GM',
  openCaption: true,
  handlesHidden: true,
  input: commandInput('NPCs who leave the story together.', {
    characterIds: about(list(id), 'Who leaves', 'The NPCs.'),
  }),
  decide({ characterIds }, scene) {
    if (characterIds.length === 0)
      scene.refuse(INVALID_INPUT('Name at least one NPC.', { field: 'characterIds' }));
    const npcs = readEach([...new Set(characterIds)], (each) =>
      findNpc(scene, each, `characterIds.${characterIds.indexOf(each)}`),
    ).filter((npc) => npc !== undefined);
    return (turn) => {
      readEach(npcs, (npc) => [invocationOf(turn.state, npc.id), openRollsOf(turn.state, npc.id)]);
      for (const npc of npcs) retire(turn, npc.id);
      const known = npcs.filter(({ visibility }) => visibility !== 'HIDDEN');
      if (known.length > 0) turn.announce(NpcsRetired, { characters: known.map(refTo) });
      for (const npc of npcs.filter((each) => !known.includes(each)))
        turn.announce(NpcRetired, { character: refTo(npc) });
      return { npcs: readEach(npcs, (npc) => sheetOf(turn.picture, npc.id)) };
    };
  },
});

/** Someone would be left waiting for an opponent who is not there. */
export function checkConcealing(scene: Scene, { id, name }: FateCharacter, visibility: Visibility): void {
  if (visibility !== 'HIDDEN') return;
  if (fightOf(scene.state, id)) {
    const where = { field: 'visibility', rule: SECRET_RULES.hidden };
    scene.refuse(PLAY_REFUSALS.ALREADY_FIGHTING(`${name} is in a fight, so cannot be hidden.`, where));
  }
  if (pendingChecksOf(scene, id).length === 0) return;
  const message = `${name} is in a check that has yet to be settled, so cannot be hidden.`;
  scene.refuse(PLAY_REFUSALS.CHECK_PENDING(message, { field: 'visibility', rule: SECRET_RULES.hidden }));
}
