import { refTo } from '../../../../kernel/campaign/characters';
import type { Dice, Roll } from '../../../../kernel/dice/rolls';
import type { Rule } from '../../../../kernel/rules/rules';
import { type Audience } from '../../../../kernel/secrets/audiences';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { COMBAT_RULES } from '../../content/rules/combat';
import type { HouseRules } from '../house-rules';
import { type Choice, isAttack, isBusy } from './choice';
import type { Fighter } from './encounter';
import { type Guard, settleAttack, winsInsults } from './hits';
import { drawChoice, type Drawn } from './left-to-chance';
import { luckIn, planInsult, rollChoice, rollSealed } from './plans';
import type { BlowReport } from './report';
import { canShoot, fightsArmed, looseWeapon } from './weapons';

// The dice of one round and what they decide, all judged on how things stood when it began.

export interface Intent extends Fighter {
  choice: Choice;
}

interface Rolled extends Drawn {
  roll: Roll | null;
  secondPairRoll: Roll | null;
  insultRoll: Roll | null;
}

export interface Clashed extends Rolled {
  blows: BlowReport[];
  wonInsults: boolean;
}

const among = <One extends Intent>(all: readonly One[], id: string | null) =>
  all.find(({ characterId }) => characterId === id);

function rollFor(dice: Dice, one: Intent & Drawn, all: (Intent & Drawn)[], houseRules: HouseRules) {
  const { action, choice, characterId } = one;
  const target = among(all, choice.targetId);
  const insults =
    action === 'DEFEND' && target?.action === 'DEFEND' && target.choice.targetId === characterId;
  const attacks = all
    .filter((other) => isAttack(other.action) && other.choice.targetId === characterId)
    .map((attacker) => attacker.choice.range);
  const onlyIfAttacked = insults || action === 'TAKE_COVER' || action === 'FLEE';
  // Luck is for one roll. Under attack it goes on the defence.
  const insultLuck = attacks.length === 0 ? luckIn(one, choice.luck) : null;
  return {
    ...(onlyIfAttacked && attacks.length === 0
      ? { roll: null, secondPairRoll: null }
      : rollChoice(dice, one, { ...choice, action }, houseRules, attacks)),
    insultRoll: insults
      ? rollSealed(dice, planInsult(one, insultLuck, houseRules), choice.insultFaces)
      : null,
  };
}

function guardOf({ action, roll }: Rolled): Guard | null {
  if (!roll || isBusy(action)) return null;
  return { mode: action === 'ALL_OUT' || action === 'CAREFUL' ? action : 'DEFEND', total: roll.total };
}

const armed = ({ character, choice, action }: Intent & Drawn) =>
  fightsArmed(character, { ...choice, action });

export const wastedOn = ({ character }: Fighter, explanation: string, rule: Rule): BlowReport => ({
  target: refTo(character),
  hits: 0,
  disarms: false,
  explanation,
  ruleIds: [rule.id],
});

function blowsOf(one: Intent & Rolled, all: (Intent & Rolled)[], { extraHit }: HouseRules): BlowReport[] {
  const { disarm, range, targetId, secondTargetId } = one.choice;
  const guard = guardOf(one);
  const target = among(all, targetId);
  const second = among(all, secondTargetId);
  if (!guard || guard.mode === 'DEFEND' || !target) return [];
  // The gun can go after the shot is sealed: by an undo, or unannounced if it was secret.
  if (range === 'RANGED' && !canShoot(one.character)) {
    return [wastedOn(target, 'there was nothing left to shoot with', COMBAT_RULES.attack)];
  }
  if (disarm && target.choice.unarmed) {
    return [wastedOn(target, 'the weapon was put away', COMBAT_RULES.unarmed)];
  }
  if (disarm && !looseWeapon(target.character)) {
    return [wastedOn(target, 'there was no weapon to knock away', COMBAT_RULES.disarmTerms)];
  }
  return settleAttack(
    { ...guard, armed: armed(one), disarm },
    { guard: guardOf(target), armed: armed(target) },
    extraHit,
    second && { armed: armed(second) },
  ).map(({ hits, disarms, steps }, index) => ({
    target: refTo((index > 0 && second ? second : target).character),
    hits,
    disarms,
    explanation: steps.map(({ text }) => text).join(', '),
    ruleIds: steps.map(({ rule }) => rule.id),
  }));
}

/** Choices left to chance are drawn first. Then each fighter rolls, in the order they are listed. */
export function clash<One extends Intent>(
  diceFor: (audience: Audience | null) => Dice,
  intents: One[],
  houseRules: HouseRules,
): (One & Clashed)[] {
  const drawn = intents.map((one) => ({
    ...one,
    ...drawChoice(diceFor(null), one, one.choice, intents),
  }));
  const rolled = drawn.map((one) => ({
    ...one,
    ...rollFor(diceFor(sheetAudience(one.character)), one, drawn, houseRules),
  }));
  return rolled.map((one) => {
    const retort = among(rolled, one.choice.targetId)?.insultRoll;
    const wonInsults = !!one.insultRoll && !!retort && winsInsults(one.insultRoll.total, retort.total);
    return { ...one, blows: blowsOf(one, rolled, houseRules), wonInsults };
  });
}
