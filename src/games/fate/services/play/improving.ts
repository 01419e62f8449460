import { gmAnd } from '../../../../kernel/audiences';
import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { defineCommand } from '../../../../kernel/command';
import { describeRoll, modifier, type Roll } from '../../../../kernel/dice/rolls';
import { defineEvent } from '../../../../kernel/journal';
import { counted, ended } from '../../../../kernel/phrases';
import { INVALID_INPUT } from '../../../../kernel/refusals';
import type { Scene } from '../../../../kernel/scene';
import { flag, id, int, list, maybe, oneOf, record, text } from '../../../../kernel/shapes';
import type { Turn } from '../../../../kernel/turn';
import { PLAY_RULES } from '../../content/rules/play';
import { type Aspect, aspectsOf, aspectTitle, boxesOf } from '../aspects';
import { Characters, type FateCharacter } from '../character';
import { findAspect } from './aspects';
import {
  type Check,
  Checks,
  type CheckView,
  describeCheck,
  type Side,
  viewCheck,
  withSides,
} from './check-document';
import { changeCondition, conditionOf, refuseIfTakenOut, timesTicked } from './condition-document';
import { checkCanPay } from './fate-points';
import { PLAY_REFUSALS } from './refusals';
import { FUDGE_DICE, rollPlan } from './roll-arithmetic';
import { findOpenRoll } from './settling';

export const EFFECTS = ['REROLL', 'TURN_DIE'] as const;
export type Effect = (typeof EFFECTS)[number];

export const AspectInvoked = defineEvent<{
  character: CharacterRef;
  /** Null if it was invoked secretly. */
  invokedAspect: string | null;
  invocationEffect: Effect;
  reroll: Roll | null;
  check: CheckView;
}>('fate.aspect.invoked', ({ character, invokedAspect, reroll, check }) => {
  const effect = reroll ? `rolls again: ${describeRoll(reroll)}` : 'turns a die to +1';
  return `${character.name} invokes ${invokedAspect ?? 'an aspect, secretly,'} and ${effect}. ${describeCheck(check)}`;
});

export const AspectConfided = defineEvent<{ character: CharacterRef; aspectTitle: string }>(
  'fate.aspect.confided',
  ({ character, aspectTitle: title }) =>
    ended(`The aspect that ${character.name} invoked secretly is ${title}`),
);

export const PointSpent = defineEvent<{
  character: CharacterRef;
  ally: CharacterRef | null;
  fatePointChange: number;
  fatePoints: number;
  check: CheckView;
}>(
  'fate.points.spent',
  ({ character, ally, fatePointChange, check }) =>
    `${character.name} spends ${counted(-fatePointChange, 'fate point')} ${ally ? `to give ${ally.name}` : 'for'} +1. ${describeCheck(check)}`,
);

/** Changes one side's roll. Everyone who has not since rolled something else may think again. */
function improve(turn: Turn, check: Check, improved: Side): CheckView {
  const changed = withSides(check, (side) => ({
    ...(side.characterId === improved.characterId ? improved : side),
    stands: conditionOf(turn.state, side.characterId).checkId !== check.id,
  }));
  return viewCheck(turn.picture, turn.put(Checks, changed));
}

function checkBox(scene: Scene, character: FateCharacter, aspect: Aspect, secretly: boolean): void {
  const { ticks, secretTicks } = conditionOf(scene.state, character.id);
  const title = aspectTitle(aspect);
  if (timesTicked([...ticks, ...secretTicks], aspect.key) >= boxesOf(aspect)) {
    const about = { field: 'aspect', rule: PLAY_RULES.boxes };
    scene.refuse(PLAY_REFUSALS.NO_BOX_LEFT(`Every box of ${title} is ticked until the next refresh.`, about));
  } else if (!secretly && timesTicked(ticks, aspect.key) >= aspect.publicLevel) {
    const about = { field: 'secretly', rule: PLAY_RULES.secretAspect };
    scene.refuse(
      PLAY_REFUSALS.SECRET_ASPECT(
        `The table does not know of this box of ${title}. Invoke it secretly.`,
        about,
      ),
    );
  }
}

export const aspectInvoke = defineCommand({
  name: 'fateAspectInvoke',
  by: 'PLAYER',
  input: record({
    characterId: id,
    aspect: text,
    effect: oneOf(EFFECTS),
    secretly: flag(),
    faces: maybe(list(int())),
  }),
  decide(input, scene) {
    const { effect, secretly } = input;
    if (effect === 'REROLL') scene.checkFaces(input.faces, FUDGE_DICE);
    else if (input.faces) scene.refuse(INVALID_INPUT('Turning a die takes no faces.', { field: 'faces' }));
    const character = scene.play(Characters, input.characterId);
    if (!character) return undefined;

    refuseIfTakenOut(scene, character, 'characterId');
    const open = findOpenRoll(scene, character, 'characterId');
    const aspect = findAspect(scene, character.name, aspectsOf(scene.state, character), input.aspect);
    if (aspect) checkBox(scene, character, aspect, secretly);
    if (effect === 'TURN_DIE' && open?.side.faces.every((face) => face === 1)) {
      const about = { field: 'effect', rule: PLAY_RULES.invoke };
      scene.refuse(PLAY_REFUSALS.NO_DIE_TO_TURN('All four dice already show +1.', about));
    }
    if (!open || !aspect) return undefined;

    return (turn) => {
      const { side } = open;
      const reroll = effect === 'REROLL' ? rollPlan(turn.dice, character.name, side, input.faces) : null;
      const faces = reroll
        ? reroll.dice.map(({ face }) => face)
        : side.faces.with(side.faces.indexOf(Math.min(...side.faces)), 1);
      const row = secretly ? 'secretTicks' : 'ticks';
      changeCondition(turn, character.id, {
        [row]: [...conditionOf(turn.state, character.id)[row], aspect.key],
      });

      const check = improve(turn, open.check, { ...side, faces });
      const [who, title] = [refTo(character), aspectTitle(aspect)];
      const invokedAspect = secretly ? null : title;
      turn.emit(AspectInvoked, { character: who, invokedAspect, invocationEffect: effect, reroll, check });
      if (secretly)
        turn.emit(AspectConfided, { character: who, aspectTitle: title }, gmAnd(character.ownerId));
      return { check };
    };
  },
});

export const pointSpend = defineCommand({
  name: 'fatePointSpend',
  by: 'PLAYER',
  input: record({ characterId: id, allyId: maybe(id) }),
  decide({ characterId, allyId }, scene) {
    const helping = allyId !== null && allyId !== characterId;
    const [cost, rule, field] = helping
      ? [2, PLAY_RULES.ally, 'allyId']
      : [1, PLAY_RULES.fatePoint, 'characterId'];
    const spender = scene.play(Characters, characterId);
    const roller = helping ? scene.findInPlay(Characters, allyId, field) : spender;
    const open = roller && findOpenRoll(scene, roller, field);
    if (!spender) return undefined;
    refuseIfTakenOut(scene, spender, 'characterId');
    checkCanPay(scene, spender, cost, { field: 'characterId', rule });
    if (!open) return undefined;

    const { check: before, side } = open;
    if (side.spenderIds.includes(characterId)) {
      scene.refuse(
        PLAY_REFUSALS.FATE_POINT_SPENT(`${spender.name} has already added to this roll.`, { field, rule }),
      );
    }
    if (helping && [before.sides[0].characterId, before.opponentId].includes(characterId)) {
      scene.refuse(
        INVALID_INPUT(`${spender.name} is opposing ${roller.name} in this check.`, { field, rule }),
      );
    }

    return (turn) => {
      const reason = helping ? `+1 to ${roller.name}'s ${side.skill}` : `+1 to ${side.skill}`;
      const fatePoints = turn.post(characterId, 'FATE_POINTS', -cost, reason);
      const check = improve(turn, before, {
        ...side,
        modifiers: [
          ...side.modifiers,
          modifier(1, helping ? `help from ${spender.name}` : 'fate point', rule),
        ],
        spenderIds: [...side.spenderIds, characterId],
      });
      const ally = helping ? refTo(roller) : null;
      turn.emit(PointSpent, { character: refTo(spender), ally, fatePointChange: -cost, fatePoints, check });
      return { check };
    };
  },
});
