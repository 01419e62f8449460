import { type Dice, type Modifier, modifier, type Roll, roll } from '../../../../kernel/dice/rolls';
import { combatKnacksOf } from '../../content/knacks';
import { CHECK_RULES } from '../../content/rules/checks';
import { COMBAT_RULES } from '../../content/rules/combat';
import type { CombatKnack, Range } from '../../content/stats';
import { planCheck } from '../checks';
import type { HouseRules } from '../house-rules';
import { luckFaults, luckOf } from '../luck';
import { diceOf, knackFor, type Luck, planRoll, type RollPlan, rollPlan } from '../rolling';
import { ACTION_NAMES, type Choice, isBusy, mayAttack } from './choice';
import type { Fighter, Situation } from './encounter';

// The rolls of a fight.

export type Contender = Pick<Fighter, 'character' | 'insultBonus' | 'situation'>;

const knackOf = ({ character }: Contender, knack: CombatKnack) =>
  combatKnacksOf(character).includes(knack) ? knack : null;

/** A defender's knack counts only if it covers every attack on them. */
function knackAgainst(defender: Contender, attacks: readonly Range[]): string | null {
  const [range, otherRange] = new Set(attacks);
  if (!range || !attacks.every((attack) => knackOf(defender, attack))) return null;
  return otherRange ? 'FIGHTING' : range;
}

const bonusOf = ({ insultBonus }: Contender) =>
  insultBonus ? [modifier(1, "last round's insults", COMBAT_RULES.insults)] : [];

/** What the GM's situation adds to a roll, after any other modifiers. */
export const situationTerms = (situation: Situation | null, ...others: Modifier[]) => ({
  advantage: situation?.advantage ?? false,
  advantageFrom: situation?.reason ?? null,
  modifiers:
    situation && situation.modifier !== 0
      ? [...others, modifier(situation.modifier, situation.reason ?? 'the situation', COMBAT_RULES.situation)]
      : others,
});

/** An attack, a defence or a dodge. `attacks` has the range of each attack on the fighter, once that is known. */
export function planFighting(
  fighter: Contender,
  { action, range, disarm, luck }: Pick<Choice, 'action' | 'range' | 'disarm' | 'luck'>,
  houseRules: HouseRules,
  attacks: readonly Range[] = [],
): RollPlan {
  const attacking = mayAttack(action);
  const dodging = !attacking && action !== 'DEFEND';
  const fightingKnack =
    attacking || attacks.length === 0 ? knackOf(fighter, range) : knackAgainst(fighter, attacks);
  const disarming = disarm ? [modifier(-2, 'disarming', COMBAT_RULES.disarm)] : [];
  return planRoll(fighter.character, houseRules, {
    stat: attacking && range === 'MELEE' ? 'FORCEFUL' : 'AGILE',
    rule: attacking ? COMBAT_RULES.attack : dodging ? COMBAT_RULES.cover : COMBAT_RULES.defend,
    purpose: dodging ? 'Dodge' : ACTION_NAMES[action],
    knack: dodging ? knackFor(fighter.character, 'AGILE', 'EVASION') : fightingKnack,
    luck,
    ...situationTerms(fighter.situation, ...disarming, ...bonusOf(fighter)),
  });
}

/** Luck that was sealed lapses if a check has since used it. Bad luck that the GM has called needs no asking. */
export const luckIn = ({ character }: Contender, called: Luck | null): Luck | null =>
  luckOf(character, luckFaults(character, called).length === 0 ? called : null);

/** The check that an ability calls for, if the choice has one. */
export const planAbility = (fighter: Contender, { ability, luck }: Choice, houseRules: HouseRules) =>
  ability &&
  planCheck(
    houseRules,
    fighter.character,
    {
      knack: ability.knack,
      modifier: 0,
      advantage: false,
      luck: luckIn(fighter, luck),
    },
    {
      stat: ability.stat,
      rule: CHECK_RULES.bands,
      ...situationTerms(fighter.situation, ...bonusOf(fighter)),
    },
  );

/** The roll that a choice can call for, if any. */
export const planChoice = (
  fighter: Contender,
  choice: Choice,
  houseRules: HouseRules,
  attacks: readonly Range[] = [],
): RollPlan | null =>
  isBusy(choice.action)
    ? (planAbility(fighter, choice, houseRules)?.plan ?? null)
    : planFighting(fighter, { ...choice, luck: luckIn(fighter, choice.luck) }, houseRules, attacks);

export const planInsult = (fighter: Contender, luck: Luck | null, houseRules: HouseRules): RollPlan =>
  planRoll(fighter.character, houseRules, {
    stat: 'CHARMING',
    rule: COMBAT_RULES.insults,
    purpose: 'Insult',
    knack: knackOf(fighter, 'INSULTS'),
    luck,
    modifiers: bonusOf(fighter),
  });

/** A house rule or a knack can change after faces are sealed, and they may then no longer fit the roll. */
export function rollSealed(dice: Dice, plan: RollPlan, faces: readonly number[] | null): Roll {
  const { count } = diceOf(plan);
  return rollPlan(dice, plan, faces && faces.length >= count ? faces.slice(0, count) : null);
}

/**
 * Rolls for a choice. One who typed in a single pair, and has Advantage from the attack that they meet or from
 * the GM, keeps that pair. The server adds a second, which is also returned alone so that it can be verified.
 */
export function rollChoice(
  dice: Dice,
  fighter: Contender,
  choice: Choice,
  houseRules: HouseRules,
  attacks: readonly Range[],
): { roll: Roll | null; secondPairRoll: Roll | null } {
  const plan = planChoice(fighter, choice, houseRules, attacks);
  if (!plan) return { roll: null, secondPairRoll: null };
  const { faces } = choice;
  const defending = !mayAttack(choice.action) && !isBusy(choice.action);
  const keepsPair = defending || !planChoice({ ...fighter, situation: null }, choice, houseRules)?.keep;
  if (faces?.length !== 2 || !plan.keep || !keepsPair) {
    return { roll: rollSealed(dice, plan, faces), secondPairRoll: null };
  }
  const label = `${fighter.character.name}: Second pair`;
  const secondPairRoll = roll(dice, { label, rule: COMBAT_RULES.typedDice, kind: 'D6', count: 2 });
  const bothPairs = [...faces, ...secondPairRoll.dice.map(({ face }) => face)];
  return { roll: rollPlan(dice, plan, bothPairs), secondPairRoll };
}
