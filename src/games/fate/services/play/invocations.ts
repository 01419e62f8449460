import * as v from 'valibot';
import { balanceOf, type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { defineKind } from '../../../../kernel/documents';
import { defineEvent } from '../../../../kernel/journal';
import { counted, ended } from '../../../../kernel/phrases';
import type { Scene } from '../../../../kernel/scene';
import { id, int, oneOf, record, text } from '../../../../kernel/shapes';
import type { Documents } from '../../../../kernel/state';
import { PLAY_RULES } from '../../content/rules/play';
import { aspectsCalled, aspectsOf, aspectTitle, publicAspectsOf } from '../aspects';
import { Characters, type FateCharacter } from '../character';
import { sheetOf } from '../sheet';
import { findAspect } from './aspects';
import { checkCanPay } from './fate-points';
import { PLAY_REFUSALS } from './refusals';

// The GM invoking an aspect against a character.

const shape = v.object({
  id: v.string(),
  characterId: v.string(),
  aspectTitle: v.string(),
  stake: int(0),
  demand: v.string(),
});
export type Invocation = v.InferOutput<typeof shape>;

/** At most one for each character, kept only until it is answered. */
export const Invocations = defineKind<Invocation>({ name: 'fate.invocation', noun: 'invocation', shape });

const idFor = (characterId: string) => `invocation:${characterId}`;

export const invocationOf = (documents: Documents, characterId: string): Invocation | undefined =>
  documents.get(Invocations, idFor(characterId));

export interface InvocationView extends Omit<Invocation, 'id' | 'characterId'> {
  character: CharacterRef;
}

export function viewInvocation(
  documents: Documents,
  { id, characterId, ...terms }: Invocation,
): InvocationView {
  return { character: refTo(documents.require(Characters, characterId)), ...terms };
}

export const InvocationMade = defineEvent<InvocationView>(
  'fate.invocation.made',
  ({ character, aspectTitle: title, stake, demand }) =>
    ended(
      `The GM invokes ${title} against ${character.name}, with ${counted(stake, 'fate point')} at stake: ${demand}`,
    ),
);

export const InvocationAnswered = defineEvent<InvocationView & { complied: boolean; fatePoints: number }>(
  'fate.invocation.answered',
  ({ character, aspectTitle: title, stake, complied }) =>
    `${character.name} ${complied ? `gives in to ${title} and earns` : `resists ${title} and pays`} ${counted(stake, 'fate point')}.`,
);

export const InvocationWithdrawn = defineEvent<InvocationView>(
  'fate.invocation.withdrawn',
  ({ character, aspectTitle: title }) =>
    ended(`The GM withdraws the invocation of ${title} against ${character.name}`),
);

const rule = PLAY_RULES.gmInvocation;

function findPublicAspect(scene: Scene, character: FateCharacter, typed: string) {
  const known = publicAspectsOf(scene.state, character);
  if (
    aspectsCalled(known, typed).length === 0 &&
    aspectsCalled(aspectsOf(scene.state, character), typed).length > 0
  ) {
    const message = `The table does not know of "${typed}". Agree the price in private, and use fatePointsAdjust.`;
    return scene.refuse(PLAY_REFUSALS.SECRET_ASPECT(message, { field: 'aspect', rule }));
  }
  return findAspect(scene, character.name, known, typed);
}

function findInvocation(scene: Scene, character: FateCharacter | undefined): Invocation | undefined {
  const invocation = character && invocationOf(scene.state, character.id);
  if (character && !invocation) {
    const message = `No invocation is waiting for ${character.name} to answer it.`;
    scene.refuse(PLAY_REFUSALS.NO_INVOCATION(message, { field: 'characterId', rule }));
  }
  return invocation;
}

export const invocationMake = defineCommand({
  name: 'fateInvocationMake',
  by: 'GM',
  input: record({ characterId: id, aspect: text, demand: text }),
  decide({ characterId, aspect: typed, demand }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    if (invocationOf(scene.state, characterId)) {
      const message = `${character.name} has yet to answer the last invocation.`;
      scene.refuse(PLAY_REFUSALS.INVOCATION_PENDING(message, { field: 'characterId', rule }));
    }
    const aspect = findPublicAspect(scene, character, typed);
    if (!aspect) return undefined;
    return (turn) => {
      const terms = { aspectTitle: aspectTitle(aspect), stake: aspect.level, demand };
      const invocation = viewInvocation(
        turn.picture,
        turn.put(Invocations, { id: idFor(characterId), characterId, ...terms }),
      );
      turn.emit(InvocationMade, invocation);
      return { invocation };
    };
  },
});

export const invocationAnswer = defineCommand({
  name: 'fateInvocationAnswer',
  by: 'PLAYER',
  input: record({ characterId: id, answer: oneOf(['COMPLY', 'REFUSE']) }),
  decide({ characterId, answer }, scene) {
    const character = scene.play(Characters, characterId);
    const invocation = findInvocation(scene, character);
    if (!character || !invocation) return undefined;
    const { stake } = invocation;
    const complied = answer === 'COMPLY';
    if (complied) scene.checkBalance(balanceOf(character, 'FATE_POINTS') + stake, 'answer');
    else checkCanPay(scene, character, stake, { field: 'answer', rule });
    return (turn) => {
      const reason = `${complied ? 'Gave in to' : 'Resisted'} ${invocation.aspectTitle}`;
      const fatePoints = turn.post(characterId, 'FATE_POINTS', complied ? stake : -stake, reason);
      turn.remove(Invocations, invocation.id);
      turn.emit(InvocationAnswered, { ...viewInvocation(turn.state, invocation), complied, fatePoints });
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});

export const invocationWithdraw = defineCommand({
  name: 'fateInvocationWithdraw',
  by: 'GM',
  input: record({ characterId: id }),
  decide({ characterId }, scene) {
    const invocation = findInvocation(scene, scene.find(Characters, characterId, 'characterId'));
    if (!invocation) return undefined;
    return (turn) => {
      turn.remove(Invocations, invocation.id);
      turn.emit(InvocationWithdrawn, viewInvocation(turn.state, invocation));
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});
