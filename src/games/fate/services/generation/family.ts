import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import type { Scene } from '../../../../kernel/referee/scene';
import { type Field, INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { Picture } from '../../../../kernel/secrets/picture';
import type { Documents } from '../../../../kernel/state/state';
import { REFUSALS } from '../../content/refusals';
import { CHILD_RULES } from '../../content/rules/children';
import { GROWTH_RULES } from '../../content/rules/growth';
import { PHASE_RULES } from '../../content/rules/phase';
import { Characters, type FateCharacter } from '../character';
import { type Generation, Generations, type Plan, type Stage } from './documents';

export const idsOf = (children: readonly { id: string }[]): string[] => children.map(({ id }) => id);

/** False before their birth, and for a latecomer until the phase that they enter. */
export const takesPart = ({ phase, stage }: Generation, { birthPhase, joinsIn }: FateCharacter): boolean =>
  stage === 'DONE' || Math.max(birthPhase, joinsIn) <= phase;

/** The children who take part in the phase. */
export const livingIn = (documents: Documents, generation: Generation): FateCharacter[] =>
  documents.requireMany(Characters, generation.childIds).filter((child) => takesPart(generation, child));

/** Every child in play, before generation has a list of its own. */
export const childrenIn = (documents: Documents): FateCharacter[] =>
  documents.list(Characters).filter(({ ownerId }) => ownerId !== null);

/** The children, in a way that reads no NPC. */
export function familyIn(picture: Picture): FateCharacter[] {
  const generation = picture.get(Generations);
  if (generation) return picture.requireMany(Characters, generation.childIds);
  return picture.find(Characters, { having: ['ownerId'] });
}

export const refOf = (documents: Documents, id: string): CharacterRef =>
  refTo(documents.require(Characters, id));

export const refsOf = (documents: Documents, ids: readonly string[]): CharacterRef[] =>
  documents.requireMany(Characters, ids).map(refTo);

/** The sibling whom the plan trains with. */
export const siblingIn = (documents: Documents, { training }: Plan): FateCharacter | null =>
  training?.siblingId ? documents.require(Characters, training.siblingId) : null;

export function phaseUnderWay(documents: Documents): number | undefined {
  const generation = documents.get(Generations);
  return generation?.stage === 'DONE' ? undefined : generation?.phase;
}

export function describeStage(generation: Generation | undefined): string {
  if (!generation) return 'generation has not started';
  const { phase, stage } = generation;
  return stage === 'DONE' ? 'generation is over' : `phase ${phase} is in ${stage.toLowerCase()}`;
}

/** The generation, if it is in one of these stages. `doing` completes "You cannot ... now". */
export function inStage(scene: Scene, doing: string, ...stages: Stage[]): Generation | undefined {
  const generation = scene.state.get(Generations);
  if (generation && stages.includes(generation.stage)) return generation;
  scene.refuse(
    REFUSALS.WRONG_STAGE(`You cannot ${doing} now: ${describeStage(generation)}.`, {
      rule: PHASE_RULES.stages,
    }),
  );
  return undefined;
}

/** A table that has not started generation can play with any child. */
export const isBorn = (documents: Documents, { ownerId, birthPhase }: FateCharacter): boolean =>
  ownerId === null || birthPhase <= (phaseUnderWay(documents) ?? birthPhase);

export function refuseIfUnborn(scene: Scene, character: FateCharacter, field: Field): boolean {
  if (isBorn(scene.state, character)) return false;
  const message = `${character.name} is not born until phase ${character.birthPhase}.`;
  scene.refuse(REFUSALS.NOT_BORN(message, { field, rule: CHILD_RULES.birth }));
  return true;
}

/** Passes on a character who is a child of the family and has been born. */
export function alive(
  scene: Scene,
  generation: Generation | undefined,
  child: FateCharacter | undefined,
  field = 'characterId',
): FateCharacter | undefined {
  if (!generation || !child) return undefined;
  if (!generation.childIds.includes(child.id)) {
    scene.refuse(INVALID_INPUT(`${child.name} is not one of the children.`, { field }));
  } else if (refuseIfUnborn(scene, child, field)) {
    return undefined;
  } else if (!takesPart(generation, child)) {
    const message = `${child.name} came too late for phase ${generation.phase}, and takes part once it is over.`;
    scene.refuse(REFUSALS.NOT_BORN(message, { field, rule: GROWTH_RULES.latecomers }));
  } else {
    return child;
  }
  return undefined;
}

/** Keeps a late command out of the next phase, if it says which it was meant for. */
export function checkPhase(scene: Scene, generation: Generation | undefined, meant: number | null): void {
  if (!generation || meant === null || meant === generation.phase) return;
  const message = `This was meant for phase ${meant}, but ${describeStage(generation)}.`;
  scene.refuse(REFUSALS.WRONG_STAGE(message, { field: 'phase', rule: PHASE_RULES.stages }));
}
