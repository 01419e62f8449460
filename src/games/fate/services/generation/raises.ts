import { SEEN_BY } from '../../../../kernel/forms';
import { about, inputType, int, list, maybe, name, or } from '../../../../kernel/input/shapes';
import type { Refusal, Warning } from '../../../../kernel/rules/refusals';
import { sameName } from '../../../../kernel/text/names';
import { counted, listed } from '../../../../kernel/text/phrases';
import { labelOf } from '../../content/ladder';
import { REFUSALS } from '../../content/refusals';
import { GROWTH_RULES } from '../../content/rules/growth';
import { TRAINING_RULES } from '../../content/rules/phase';
import { POINT_RULES, SKILL_RULES } from '../../content/rules/skills';
import { standardSkill } from '../../content/skills';
import { type FateCharacter, rankIn, type Skill } from '../character';
import { slipsInSkill, spelled } from '../names';
import { canSpend, countsOf, pointsToBalance, shortRungs, TOP_RANK } from '../pyramid/pyramid';
import type { Budget, Raise } from './documents';

export const raisesInput = list(
  inputType('FateRaiseInput', 'Points to put into a skill.', {
    skill: about(name, 'Skill', 'A standard skill or any other.', { seenBy: SEEN_BY.books }),
    ranks: about(
      or(int(1, 1_000), 1),
      'Points',
      'How many ranks to add, at a point each; not the rank to reach.',
    ),
    style: about(maybe(name), 'Style', 'Needed when Unarmed is first bought.', { seenBy: SEEN_BY.books }),
  }),
);

export const ranksIn = (raises: readonly Raise[]): number =>
  raises.reduce((sum, { ranks }) => sum + ranks, 0);

const opensIn = (child: FateCharacter, skill: string): number =>
  child.birthPhase - 1 + (standardSkill(skill)?.fromLifePhase ?? 2);

export const isOpenTo = (child: FateCharacter, phase: number, skill: string): boolean =>
  phase >= opensIn(child, skill);

export const canTeach = (trainer: FateCharacter, pupil: FateCharacter, skill: string): boolean =>
  rankIn(trainer, skill) - rankIn(pupil, skill) >= 3;

function withStyle(known: string | null, added: string | null): string | null {
  if (known === null || added === null) return known ?? added?.trim() ?? null;
  const repeated = sameName(known, added) || known.split(', ').some((style) => sameName(style, added));
  return repeated ? known : `${known}, ${added.trim()}`;
}

/** Sorted by name, since the order of purchase would show which points were directed. */
export function raised(skills: readonly Skill[], raises: readonly Raise[]): Skill[] {
  const after = [...skills];
  for (const { skill, ranks, style } of raises) {
    const name = spelled(after, skill);
    const index = after.findIndex((held) => held.name === name);
    const held = after[index];
    after[held ? index : after.length] = {
      name,
      rank: (held?.rank ?? 0) + ranks,
      style: withStyle(held?.style ?? null, style),
    };
  }
  return after.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A child's points in one phase. */
export interface Purse {
  child: FateCharacter;
  phase: number;
  budget: Budget;
  /** The sibling who trains them, if one does. */
  trainer: FateCharacter | null;
}

export const rungsOf = (skills: readonly Skill[]) =>
  countsOf(skills.map(({ rank }) => Math.min(rank, TOP_RANK)));

/** The fewest points that would balance the pyramid: 0 unless an amendment has upset it. */
export const pointsOwed = ({ skills }: FateCharacter): number => pointsToBalance(rungsOf(skills));

export const describeShortfall = (skills: readonly Skill[]): string =>
  listed(
    shortRungs(rungsOf(skills)).map(
      ({ rank, label, has, needs, short }) =>
        `${label} is ${short} short (it has ${has}, and needs ${needs} to hold up ${needs - 1} ${labelOf(rank + 1)})`,
    ),
  );

export function faultsInSkills(
  { child, phase }: Purse,
  raises: readonly Raise[],
  after: readonly Skill[],
): Refusal[] {
  return after.flatMap(({ name, rank, style }) => {
    const index = raises.findIndex(({ skill }) => sameName(skill, name));
    if (index < 0) return [];
    const at = (part: string) => `raises.${index}.${part}`;
    const faults: Refusal[] = [];
    if (!isOpenTo(child, phase, name)) {
      const opens = opensIn(child, name);
      const message = `${name} opens in phase ${opens - child.birthPhase + 1} of a child's life, and ${child.name} is in phase ${phase - child.birthPhase + 1} of theirs.`;
      faults.push(REFUSALS.SKILL_LOCKED(message, { field: at('skill'), rule: SKILL_RULES.gates }));
    }
    if (rank > TOP_RANK) {
      const message = `${name} would be ${counted(rank - TOP_RANK, 'rank')} past Superb.`;
      faults.push(REFUSALS.SKILL_CAP(message, { field: at('ranks'), rule: SKILL_RULES.ranks }));
    }
    if (style === null && standardSkill(name)?.needsStyle) {
      const message = `${name} needs a style, such as boxing or wrestling.`;
      faults.push(REFUSALS.STYLE_REQUIRED(message, { field: at('style'), rule: SKILL_RULES.style }));
    }
    return faults;
  });
}

/** Every fault in the points that the GM or a sibling places. */
export function faultsInDirection(purse: Purse, raises: readonly Raise[]): Refusal[] {
  const { child, budget, trainer } = purse;
  const after = raised(child.skills, raises);
  const faults = faultsInSkills(purse, raises, after);
  raises.forEach(({ skill }, index) => {
    if (!trainer || canTeach(trainer, child, skill)) return;
    const message = `${trainer.name} cannot teach ${spelled(after, skill)} to ${child.name}. A trainer must be 3 ranks ahead, in a skill that the pupil can take now.`;
    faults.push(
      REFUSALS.TRAINER_NOT_ELIGIBLE(message, {
        field: `raises.${index}.skill`,
        rule: TRAINING_RULES.eligible,
      }),
    );
  });

  const placed = ranksIn(raises);
  const rest = budget.points - placed;
  if (placed < budget.directed || placed > budget.directedMax) {
    const from = budget.directed < budget.directedMax ? `from ${budget.directed} to ` : '';
    const message = `${child.name} has ${from}${counted(budget.directedMax, 'point')} to be directed, and these raises take ${placed}.`;
    faults.push(REFUSALS.POINTS_MISMATCH(message, { field: 'raises', rule: POINT_RULES.spendAll }));
  } else if (!canSpend(rungsOf(after), rest)) {
    const message = `After this, ${describeShortfall(after)}. ${child.name} cannot balance the pyramid with ${counted(rest, 'point')} left.`;
    faults.push(REFUSALS.PYRAMID_DEAD_END(message, { field: 'raises', rule: SKILL_RULES.directedFirst }));
  }
  return faults;
}

/** Every fault in the points that the player places. */
export function faultsInSpending(
  purse: Purse,
  directed: readonly Raise[],
  raises: readonly Raise[],
): Refusal[] {
  const { child, budget } = purse;
  const after = raised(child.skills, [...directed, ...raises]);
  const faults = faultsInSkills(purse, raises, after);
  const own = budget.points - ranksIn(directed);
  if (ranksIn(raises) !== own) {
    const message = `${child.name} has ${counted(own, 'point')} to place, and these raises take ${ranksIn(raises)}.`;
    faults.push(REFUSALS.POINTS_MISMATCH(message, { field: 'raises', rule: POINT_RULES.spendAll }));
  }
  const shortfall = describeShortfall(after);
  if (shortfall && budget.points > 0) {
    const message = `The pyramid does not stand: ${shortfall}.`;
    faults.push(REFUSALS.PYRAMID_UNBALANCED(message, { field: 'raises', rule: SKILL_RULES.pyramid }));
  }
  return faults;
}

/** The names among the raises that look mistyped. */
export const slipsInRaises = ({ skills }: FateCharacter, raises: readonly Raise[]): Warning[] =>
  raises.flatMap(({ skill }, index) => slipsInSkill(skills, skill, `raises.${index}.skill`));

/** Why so few points cannot be spent at all, if they cannot. */
export function faultsInPoints(child: FateCharacter, points: number, field: string): Refusal[] {
  const owed = pointsOwed(child);
  if (points === 0 || points >= owed) return [];
  const message = `It takes ${counted(owed, 'skill point')} to balance ${child.name}'s pyramid, and this buys ${points}. Buy more, or save up.`;
  return [REFUSALS.PYRAMID_DEAD_END(message, { field, rule: GROWTH_RULES.rebalance })];
}

export const awaitingDirection = ({ name }: FateCharacter): Refusal =>
  REFUSALS.STILL_WAITING(`The directed points for ${name} have to be placed first.`, {
    rule: SKILL_RULES.directedFirst,
  });
