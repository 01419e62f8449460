import { balanceOf } from '../../../../kernel/campaign/characters';
import { about, commandInput, id, oneOf, text } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import { PLAY_RULES } from '../../content/rules/play';
import { type Aspect, aspectsCalled, aspectsOf, aspectTitle, boxesOf, publicAspectsOf } from '../aspects';
import { Characters, type FateCharacter } from '../character';
import { refuseIfUnborn } from '../generation/family';
import { sheetOf } from '../sheet';
import { findAspect, revealAspect } from './aspects';
import { stopTimer, timeInvocation } from './deadlines';
import { checkCanPay } from './fate-points';
import {
  answerInvocation,
  type Invocation,
  invocationAudience,
  invocationId,
  InvocationMade,
  invocationOf,
  Invocations,
  InvocationWithdrawn,
  recordOfInvocation,
  viewInvocation,
} from './invocation-document';
import { PLAY_REFUSALS } from './refusals';

const rule = PLAY_RULES.gmInvocation;

/** An open character's aspect as the table sees it, or else a secret aspect, which this will reveal. */
function findAspectAtStake(scene: Scene, character: FateCharacter, typed: string): Aspect | undefined {
  const all = aspectsOf(scene.state, character);
  const known = publicAspectsOf(scene.state, character);
  if (character.visibility === 'OPEN' && aspectsCalled(known, typed).length > 0) {
    return findAspect(scene, character.name, known, typed);
  }
  const aspect = findAspect(scene, character.name, all, typed);
  if (!aspect?.secret || aspect.kind === 'PERSONAL' || character.visibility !== 'OPEN') return aspect;
  const message = `The table does not know of ${aspectTitle(aspect)}. Reveal it first, or agree a price in private and adjust the fate points.`;
  return scene.refuse(PLAY_REFUSALS.SECRET_ASPECT(message, { field: 'aspect', rule }));
}

function findInvocation(scene: Scene, character: FateCharacter | undefined): Invocation | undefined {
  const invocation = character && invocationOf(scene.picture, character.id);
  if (character && !invocation) {
    const message = `No invocation is waiting for ${character.name} to answer it.`;
    scene.refuse(PLAY_REFUSALS.NO_INVOCATION(message, { field: 'characterId', rule }));
  }
  return invocation;
}

export const invocationMake = defineCommand({
  name: 'fateInvocationMake',
  by: 'GM',
  input: commandInput('An aspect to invoke against a character.', {
    characterId: about(id, 'Character', 'Whose it is.'),
    aspect: about(
      text,
      'Aspect',
      'Its name, title or key. A secret aspect is revealed by this; a secret tie has to be revealed first.',
    ),
    demand: about(text, 'It would have them', 'What it would have them do.', {
      hint: 'They earn fate points for giving in, or pay to resist.',
    }),
  }),
  decide({ characterId, aspect: typed, demand }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    refuseIfUnborn(scene, character, 'characterId');
    if (invocationOf(scene.state, characterId)) {
      const message = `${character.name} has yet to answer the last invocation.`;
      scene.refuse(PLAY_REFUSALS.INVOCATION_PENDING(message, { field: 'characterId', rule }));
    }
    const aspect = findAspectAtStake(scene, character, typed);
    if (!aspect) return undefined;
    return (turn) => {
      const secret = character.visibility !== 'OPEN';
      if (aspect.secret && !secret) revealAspect(turn, character, aspect);
      const terms = { aspectTitle: aspectTitle(aspect), stake: boxesOf(aspect), demand, secret };
      const made = turn.put(Invocations, { id: invocationId(characterId), characterId, ...terms });
      const invocation = viewInvocation(turn.picture, turn.picture.require(Invocations, made.id));
      turn.emit(InvocationMade, invocation);
      timeInvocation(turn, made);
      return { invocation };
    };
  },
});

export const invocationAnswer = defineCommand({
  name: 'fateInvocationAnswer',
  by: 'PLAYER',
  input: commandInput("A character's reply to the GM's invocation.", {
    characterId: about(id, 'Character', 'Who replies.'),
    answer: about(oneOf(['COMPLY', 'REFUSE'], 'FateInvocationAnswer'), 'Answer', 'What they do.'),
  }),
  decide({ characterId, answer }, scene) {
    const character = scene.play(Characters, characterId);
    const invocation = findInvocation(scene, character);
    if (!character || !invocation) return undefined;
    const { stake } = invocation;
    const complied = answer === 'COMPLY';
    if (complied) scene.checkBalance(balanceOf(character, 'FATE_POINTS') + stake, 'answer');
    else checkCanPay(scene, character, stake, { field: 'answer', rule });
    return (turn) => {
      answerInvocation(turn, invocation, complied);
      stopTimer(turn, invocation.id);
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});

export const invocationWithdraw = defineCommand({
  name: 'fateInvocationWithdraw',
  by: 'GM',
  input: commandInput('An invocation to take back.', {
    characterId: about(id, 'Character', 'Who it was against.'),
  }),
  decide({ characterId }, scene) {
    const invocation = findInvocation(scene, scene.find(Characters, characterId, 'characterId'));
    if (!invocation) return undefined;
    return (turn) => {
      turn.remove(Invocations, invocation.id);
      stopTimer(turn, invocation.id);
      turn.emit(
        InvocationWithdrawn,
        recordOfInvocation(turn.state, invocation),
        invocationAudience(turn.state, invocation),
      );
      return { character: sheetOf(turn.picture, characterId) };
    };
  },
});
