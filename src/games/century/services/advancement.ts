import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, maybe, name, oneOf } from '../../../kernel/input/shapes';
import { addItem, checkRoomForItems } from '../../../kernel/items/items';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { ended, titled } from '../../../kernel/text/phrases';
import type { Scene } from '../../../kernel/referee/scene';
import type { Documents } from '../../../kernel/state/state';
import type { Turn } from '../../../kernel/referee/turn';
import { type EraKey, ERAS, erasBetween } from '../content/eras';
import { CRIMEFIGHTER, type Gadget, GADGET_KEYS, GADGETS, type Path, type PathKind } from '../content/paths';
import { REFUSALS } from '../content/refusals';
import { ERA_RULES } from '../content/rules/eras';
import { allPaths, allTypes, joined, type OwnType, ownTypesOf } from './catalog';
import { type CenturyCharacter, Characters, type Item } from './character';
import { checkAtLeisure } from './condition';
import { eraOf } from './eras';
import { houseRulesOf } from './house-rules';
import { describeLesson, judgeLesson, learn, type Lesson, lessonEntries } from './lessons';
import { findNamed, titleTyped } from './matching';
import { sheetOf } from './sheet';

interface TypeChange extends Lesson {
  character: CharacterRef;
  formerTitle: string;
  newTitle: string;
  gadget: Item | null;
}

const describeChange = (verb: string) => (change: TypeChange) =>
  ended(
    `${change.character.name} ${verb} from ${change.formerTitle} to ${change.newTitle}` +
      `${change.gadget ? `, with a ${change.gadget.name.toLowerCase()}` : ''}${describeLesson(change)}`,
  );

export const CharacterAdvanced = defineEvent<TypeChange>(
  'century.character.advanced',
  describeChange('advances'),
);
export const CharacterEvolved = defineEvent<TypeChange>(
  'century.character.evolved',
  describeChange('evolves'),
);

export const CharacterAged = defineEvent<Lesson & { character: CharacterRef; era: EraKey }>(
  'century.character.aged',
  (aged) => `${aged.character.name} grows older into ${ERAS[aged.era].name}${describeLesson(aged)}.`,
);

/** Refuses a character who has already entered the campaign's era, and returns that era. */
export function checkBehindTheTimes(scene: Scene, character: CenturyCharacter): EraKey {
  const era = eraOf(scene.state);
  if (character.era === era) {
    const message = `${character.name} already belongs to ${ERAS[era].name}. This waits for a later era to begin.`;
    scene.refuse(REFUSALS.WRONG_ERA(message, { field: 'characterId', rule: ERA_RULES.passage }));
  }
  checkAtLeisure(scene, character, 'move on to a new era');
  return era;
}

/** The types that a character advanced from. Where that was not recorded, their knacks tell. */
function originsOf(own: OwnType[], { advancedFrom, type, knacks }: CenturyCharacter): string[] {
  if (advancedFrom) return advancedFrom;
  const leadsHere = ({ kind, to }: Path) => kind === 'ADVANCED' && to === type?.key;
  const possible = allPaths(own)
    .filter(leadsHere)
    .map(({ from }) => from);
  if (possible.length < 2) return possible;
  return allTypes(own)
    .filter(
      (origin) => possible.includes(origin.key) && origin.knacks.every((knack) => knacks.includes(knack)),
    )
    .map(({ key }) => key);
}

/** The types to which paths of this kind lead from the character's, each with the era that opens it. */
export function destinations(documents: Documents, character: CenturyCharacter, kind: PathKind) {
  const own = ownTypesOf(documents);
  const starts = [character.type?.key, ...(kind === 'EVOLVED' ? originsOf(own, character) : [])];
  const paths = allPaths(own).filter((path) => path.kind === kind && starts.includes(path.from));
  return allTypes(own).flatMap((type) =>
    paths
      .filter(({ to }) => to === type.key)
      .slice(0, 1)
      .map(({ era }) => ({ type, era })),
  );
}

function findDestination(scene: Scene, character: CenturyCharacter, kind: PathKind, typed: string) {
  const open = destinations(scene.picture, character, kind);
  const type = findNamed(
    open.map(({ type }) => type),
    typed,
  );
  const path = open.find((candidate) => candidate.type === type);
  const about = { field: 'type', rule: ERA_RULES.paths };
  if (!path) {
    const choices = open.map(({ type }) => type.name).join(' or ');
    const none = `${character.name} has no ${kind.toLowerCase()} path`;
    const message = choices ? ended(`${none} to "${typed}". The choice is ${choices}`) : `${none} to follow.`;
    return scene.refuse(REFUSALS.NO_SUCH_PATH(message, about));
  }
  if (erasBetween(path.era, eraOf(scene.state)) < 0) {
    scene.refuse(REFUSALS.WRONG_ERA(`The path to ${path.type.name} opens in ${ERAS[path.era].name}.`, about));
  }
  return path.type;
}

/** Looks up one who is to age or evolve, which is up to the GM unless a house rule leaves it to their player. */
function findVeteran(scene: Scene, input: Lesson & { characterId: string }): CenturyCharacter | undefined {
  if (scene.actor.role === 'GM') return scene.findInPlay(Characters, input.characterId, 'characterId');
  const veteran = scene.play(Characters, input.characterId);
  if (!veteran) return undefined;
  const rule = ERA_RULES.entering;
  if (!houseRulesOf(scene.state).playersEnterEras)
    scene.askGm("Entering the new era is the GM's to allow.", 'characterId', rule);
  for (const field of ['knack', 'combatKnack'] as const) {
    if (input[field] !== null) scene.askGm("A new knack is the GM's to allow.", field, rule);
  }
  return veteran;
}

const pathEntries = {
  ...lessonEntries,
  type: about(name, 'Becomes', 'The key or title of a type that a path leads to.', { isKey: true }),
  gadget: about(
    maybe(oneOf(GADGET_KEYS, 'CenturyGadget')),
    'Gadget',
    'Required for a Crimefighter, and for nobody else.',
  ),
};

type PathInput = Lesson & { characterId: string; type: string; gadget: Gadget | null };

function followPath(kind: PathKind, input: PathInput, scene: Scene) {
  const character =
    kind === 'EVOLVED'
      ? findVeteran(scene, input)
      : scene.findInPlay(Characters, input.characterId, 'characterId');
  if (!character) return undefined;
  if (kind === 'ADVANCED') checkAtLeisure(scene, character, 'advance');
  const era = kind === 'EVOLVED' ? checkBehindTheTimes(scene, character) : character.era;
  const lesson = judgeLesson(scene, character, input);
  const type = findDestination(scene, character, kind, input.type);
  if (!type) return undefined;
  if ((type.key === CRIMEFIGHTER) !== (input.gadget !== null)) {
    const message = `A Crimefighter, and nobody else, chooses a gadget: ${GADGET_KEYS.map(titled).join(' or ')}.`;
    scene.refuse(REFUSALS.INVALID_KIT(message, { field: 'gadget', rule: ERA_RULES.crimefighter }));
  }
  if (input.gadget) checkRoomForItems(scene, character, 'gadget');

  const advancedFrom =
    kind === 'ADVANCED'
      ? joined(...originsOf(ownTypesOf(scene.state), character), character.type?.key ?? null)
      : [];

  return (turn: Turn) => {
    const title = titleTyped(type, input.type) ?? type.name;
    const luck = character.luck ?? (type.lucky ? 'READY' : null);
    turn.update(Characters, character.id, {
      type,
      title,
      era,
      luck,
      advancedFrom,
      ...learn(character, lesson, type),
    });
    turn.emit(kind === 'ADVANCED' ? CharacterAdvanced : CharacterEvolved, {
      character: refTo(character),
      formerTitle: character.title ?? '',
      newTitle: title,
      gadget: input.gadget && addItem(turn, character.id, GADGETS[input.gadget]),
      ...lesson,
    });
    return { character: sheetOf(turn.picture, character.id) };
  };
}

export const characterAdvance = defineCommand({
  name: 'centuryCharacterAdvance',
  by: 'GM',
  input: commandInput('A step to an advanced type.', {
    ...pathEntries,
  }),
  decide: (input, scene) => followPath('ADVANCED', input, scene),
});

export const characterEvolve = defineCommand({
  name: 'centuryCharacterEvolve',
  by: 'PLAYER',
  input: commandInput('A step to an evolved type.', {
    ...pathEntries,
  }),
  decide: (input, scene) => followPath('EVOLVED', input, scene),
});

export const characterAge = defineCommand({
  name: 'centuryCharacterAge',
  by: 'PLAYER',
  input: commandInput('A character who grows older, and perhaps more skilled.', {
    ...lessonEntries,
  }),
  decide(input, scene) {
    const character = findVeteran(scene, input);
    if (!character) return undefined;
    const era = checkBehindTheTimes(scene, character);
    const lesson = judgeLesson(scene, character, input);
    return (turn) => {
      turn.update(Characters, character.id, { era, ...learn(character, lesson) });
      turn.emit(CharacterAged, { character: refTo(character), era, ...lesson });
      return { character: sheetOf(turn.picture, character.id) };
    };
  },
});
