import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { describeRoll, modifier, type Roll } from '../../../../kernel/dice/rolls';
import { about, commandInput, flag, id, maybe, oneOf, realDice, text } from '../../../../kernel/input/shapes';
import { defineCommand } from '../../../../kernel/referee/command';
import type { Scene } from '../../../../kernel/referee/scene';
import type { Turn } from '../../../../kernel/referee/turn';
import { INVALID_INPUT } from '../../../../kernel/rules/refusals';
import { narrowest } from '../../../../kernel/secrets/audiences';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { counted, ended } from '../../../../kernel/text/phrases';
import { PLAY_RULES } from '../../content/rules/play';
import { type Aspect, aspectsOf, aspectTitle, boxesOf } from '../aspects';
import { Characters, type FateCharacter, playerAndGm } from '../character';
import { refuseIfUnborn } from '../generation/family';
import { findAspect, revealAspect } from './aspects';
import {
  type Check,
  checkAudience,
  Checks,
  partiesTo,
  rollAudience,
  type Side,
  withoutSituation,
  withSides,
} from './check-document';
import { allIn, type CheckView, viewFor, withCheck } from './check-view';
import { headlineOf, WHOLE_CHECK } from './check-words';
import { changeCondition, conditionOf, refuseIfTakenOut, timesTicked } from './condition-document';
import { timeCheck } from './deadlines';
import { checkCanPay, PointsAdjusted } from './fate-points';
import { openRollsOf } from './latest-roll';
import { PLAY_REFUSALS } from './refusals';
import { FUDGE_DICE, rollPlan } from './roll-arithmetic';
import { findOpenRoll, whichCheck } from './settle-commands';
import { CheckShown, showWhole } from './settling';

export const EFFECTS = ['REROLL', 'TURN_DIE'] as const;
export type Effect = (typeof EFFECTS)[number];

/** An event whose summary ends with how the check now stands. */
const improvement = <Data extends { check: CheckView }>(type: string, doing: (data: Data) => string) =>
  defineEvent<Data>(type, (data) => `${doing(data)} ${headlineOf(data.check)}`, WHOLE_CHECK);

export const AspectInvoked = improvement<{
  character: CharacterRef;
  /** Null if it was invoked secretly. */
  invokedAspect: string | null;
  invocationEffect: Effect;
  reroll: Roll | null;
  check: CheckView;
}>('fate.aspect.invoked', ({ character, invokedAspect, reroll }) => {
  const effect = reroll ? `rolls again: ${describeRoll(reroll)}` : 'turns a die to +1';
  return `${character.name} invokes ${invokedAspect ?? 'an aspect, secretly,'} and ${effect}.`;
});

export const AspectConfided = defineEvent<{ character: CharacterRef; aspectTitle: string }>(
  'fate.aspect.confided',
  ({ character, aspectTitle: title }) =>
    ended(`The aspect that ${character.name} invoked secretly is ${title}`),
  { bookkeeping: true },
);

export const PointSpent = improvement<{
  character: CharacterRef;
  ally: CharacterRef | null;
  fatePointChange: number;
  fatePoints: number;
  check: CheckView;
}>(
  'fate.points.spent',
  ({ character, ally, fatePointChange }) =>
    `${character.name} spends ${counted(-fatePointChange, 'fate point')} ${ally ? `to give ${ally.name}` : 'for'} +1.`,
);

/**
 * Changes one side's roll. Everyone who has not since rolled something else may think again,
 * unless the roll is one that some of them cannot see, since that would tell them of the change.
 */
function improve(turn: Turn, before: Check, improved: Side): Check {
  const seenByAll = allIn(checkAudience(turn.state, before), rollAudience(turn.state, before, improved));
  const isLatest = ({ characterId }: Side) =>
    openRollsOf(turn.state, characterId).some(({ check }) => check.id === before.id);
  const changed = withSides(before, (side) => ({
    ...(side.characterId === improved.characterId ? improved : side),
    stands: seenByAll ? side.asItFalls || !isLatest(side) : side.stands,
  }));
  const check = turn.put(Checks, changed);
  timeCheck(turn, check, { afresh: seenByAll });
  return check;
}

/** True if ticking the box in the open reveals a secret aspect. */
function checkBox(scene: Scene, character: FateCharacter, aspect: Aspect, unseen: boolean): boolean {
  const { ticks, secretTicks } = conditionOf(scene.state, character.id);
  const title = aspectTitle(aspect);
  if (timesTicked([...ticks, ...secretTicks], aspect.key) >= boxesOf(aspect)) {
    const where = { field: 'aspect', rule: PLAY_RULES.boxes };
    scene.refuse(PLAY_REFUSALS.NO_BOX_LEFT(`Every box of ${title} is ticked until the next refresh.`, where));
    return false;
  }
  const unknownBox = !unseen && timesTicked(ticks, aspect.key) >= aspect.publicLevel;
  if (unknownBox && aspect.kind !== 'PERSONAL') {
    const message = `The table does not know of this box of ${title}. Invoke it secretly, or reveal it first.`;
    scene.refuse(PLAY_REFUSALS.SECRET_ASPECT(message, { field: 'secretly', rule: PLAY_RULES.secretAspect }));
  }
  return unknownBox;
}

export const aspectInvoke = defineCommand({
  name: 'fateAspectInvoke',
  by: 'PLAYER',
  input: commandInput("An aspect brought to bear on a character's latest roll.", {
    characterId: about(id, 'Character', 'Whose aspect and roll it is.'),
    checkId: whichCheck,
    aspect: about(text, 'Aspect', 'Its name, its title (Rivalry with Edmund) or its key.'),
    effect: about(oneOf(EFFECTS, 'FateAspectEffect'), 'To', 'What it does.', {
      labels: { REROLL: 'Roll all four again', TURN_DIE: 'Turn the worst die to +' },
    }),
    secretly: about(
      flag(),
      'Keep from the table which it was',
      'Keeps from the table which aspect it is. Without this, a secret aspect is revealed, and a box from a secret dot is refused.',
    ),
    faces: about(
      maybe(realDice),
      'Real dice',
      'For a reroll: four real Fudge dice, typed in as -1, 0 or 1.',
      { hint: 'What four Fudge dice show, such as ++-0.' },
    ),
  }),
  decide(input, scene) {
    const { effect, secretly } = input;
    if (effect === 'REROLL') scene.checkFaces(input.faces, FUDGE_DICE);
    else if (input.faces) scene.refuse(INVALID_INPUT('Turning a die takes no faces.', { field: 'faces' }));
    const character = scene.play(Characters, input.characterId);
    if (!character) return undefined;

    refuseIfTakenOut(scene, character, 'characterId');
    const open = findOpenRoll(scene, character, 'characterId', input.checkId);
    const aspect = findAspect(scene, character.name, aspectsOf(scene.state, character), input.aspect);
    const audience = open ? rollAudience(scene.state, open.check, open.side) : null;
    const unseen = secretly || audience !== null || character.visibility !== 'OPEN';
    const reveals = aspect && checkBox(scene, character, aspect, unseen);
    if (effect === 'TURN_DIE' && open?.side.faces.every((face) => face === 1)) {
      const where = { field: 'effect', rule: PLAY_RULES.invoke };
      scene.refuse(PLAY_REFUSALS.NO_DIE_TO_TURN('All four dice already show +1.', where));
    }
    if (!open || !aspect) return undefined;

    return (turn) => {
      const { side } = open;
      const plan = open.check.termsConcealed ? withoutSituation(side) : side;
      const reroll =
        effect === 'REROLL' ? rollPlan(turn.diceFor(audience), character.name, plan, input.faces) : null;
      const faces = reroll
        ? reroll.dice.map(({ face }) => face)
        : side.faces.with(side.faces.indexOf(Math.min(...side.faces)), 1);
      if (reveals) revealAspect(turn, character, aspect);
      const row = unseen ? 'secretTicks' : 'ticks';
      changeCondition(turn, character.id, {
        [row]: [...conditionOf(turn.state, character.id)[row], aspect.key],
      });

      const [who, title] = [refTo(character), aspectTitle(aspect)];
      const named = !secretly && (!unseen || allIn(audience, playerAndGm(character)));
      const check = improve(turn, open.check, {
        ...side,
        faces,
        invoked: [...side.invoked, named ? title : null],
      });
      const invoked = {
        character: who,
        invokedAspect: named ? title : null,
        invocationEffect: effect,
        reroll,
      };
      turn.announce(AspectInvoked, { ...invoked, check: viewFor(turn.state, check, audience) }, audience);
      if (!named) turn.emit(AspectConfided, { character: who, aspectTitle: title }, playerAndGm(character));
      showWhole(turn, check, audience);
      return withCheck(turn, check);
    };
  },
});

export const pointSpend = defineCommand({
  name: 'fatePointSpend',
  by: 'PLAYER',
  input: commandInput('Fate points spent for +1 on a roll.', {
    characterId: about(id, 'Character', 'Who pays.'),
    checkId: whichCheck,
    allyId: about(
      maybe(id),
      'Whom to help',
      "Whose latest roll it helps, for two points. Left out, it is the payer's own, for one.",
    ),
  }),
  decide({ characterId, allyId, checkId }, scene) {
    const helping = allyId !== null && allyId !== characterId;
    const [cost, rule, field] = helping
      ? [2, PLAY_RULES.ally, 'allyId']
      : [1, PLAY_RULES.fatePoint, 'characterId'];
    const spender = scene.play(Characters, characterId);
    const roller = helping ? scene.findInPlay(Characters, allyId, field) : spender;
    const open = roller && findOpenRoll(scene, roller, field, checkId);
    if (!spender) return undefined;
    refuseIfUnborn(scene, spender, 'characterId');
    refuseIfTakenOut(scene, spender, 'characterId');
    checkCanPay(scene, spender, cost, { field: 'characterId', rule });
    if (!open) return undefined;

    const { check: before, side } = open;
    if (side.spenderIds.includes(characterId)) {
      scene.refuse(
        PLAY_REFUSALS.FATE_POINT_SPENT(`${spender.name} has already added to this roll.`, { field, rule }),
      );
    }
    if (helping && partiesTo(before).includes(characterId)) {
      scene.refuse(
        INVALID_INPUT(`${spender.name} is opposing ${roller.name} in this check.`, { field, rule }),
      );
    }

    return (turn) => {
      const seeing = rollAudience(turn.state, before, side);
      const purpose = helping ? `+1 to ${roller.name}'s ${side.skill}` : `+1 to ${side.skill}`;
      // The spender's player reads the ledger, and may not be one who sees the roll.
      const reason = seeing ? '+1 to a secret roll' : purpose;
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
      const paid = { character: refTo(spender), fatePointChange: -cost, fatePoints };
      // A balance is as public as its sheet, and a roll as public as it was made.
      const reading = sheetAudience(spender);
      const both = narrowest(seeing, reading);
      turn.announce(PointSpent, { ...paid, ally, check: viewFor(turn.state, check, both) }, both);
      if (!allIn(reading, both)) turn.emit(PointsAdjusted, paid);
      if (!allIn(seeing, both))
        turn.announce(CheckShown, { check: viewFor(turn.state, check, seeing) }, seeing);
      showWhole(turn, check, both);
      return withCheck(turn, check);
    };
  },
});
