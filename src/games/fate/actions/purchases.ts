import { balanceOf } from '../../../kernel/campaign/characters';
import { type Choice, type Form, plainChoices } from '../../../kernel/forms';
import { LIMITS } from '../../../kernel/rules/limits';
import { counted, titled } from '../../../kernel/text/phrases';
import type { FateCharacter } from '../services/character';
import { type Parent, PARENTS, type Plan } from '../services/generation/documents';
import {
  costOf,
  FAMILY,
  POINTS_FROM_TRAINING,
  POINTS_PER_ASPECT,
  POINTS_PER_PURCHASE,
  trainingInput,
} from '../services/generation/plans';
import { namesIn } from '../services/names';
import { PYRAMID_LIMITS } from '../services/pyramid/queries';

// What Potential buys: in a plan, a standing order or an advancement.

type Training = NonNullable<Plan['training']>;

const OUTSIDER = 'OUTSIDER';

export const parentChoice = (parent: Parent, detail: string): Choice<string> => ({
  value: parent,
  label: titled(parent),
  detail,
});

export const OUTSIDER_CHOICE: Choice<string> = {
  value: OUTSIDER,
  label: 'An outsider',
  detail: 'A Connection to them. The GM places from 1 to 4 of the points',
};

/** Whether the child has Potential that can pay for training. */
export const canTrain = (child: FateCharacter): boolean =>
  balanceOf(child, 'POTENTIAL') > child.arrears.aspectsOnly + child.arrears.noTraining;

/** `choices` are parents, siblings by id, and the outsider. Null if there is no training, or it is half answered. */
export function askTraining(
  form: Pick<Form, 'choose' | 'aside'>,
  child: FateCharacter,
  choices: Choice<string>[],
  earlier: Training | null | undefined,
  places: { choice: string[]; trainer: string },
): { trains: boolean; training: Training | null } {
  const chosen = form.choose('training', 'Train with', {
    choices,
    required: false,
    default: earlier && (earlier.parent ?? earlier.siblingId ?? OUTSIDER),
    hint: `It costs 1 Potential, and brings ${POINTS_FROM_TRAINING} skill points and a bond. The teacher places some of them.`,
    decides: places.choice,
  });
  const nobody = { parent: null, trainer: null, siblingId: null };
  if (chosen === null) return { trains: false, training: null };
  if (chosen !== OUTSIDER) {
    const parent = PARENTS.find((each) => each === chosen);
    return { trains: true, training: parent ? { ...nobody, parent } : { ...nobody, siblingId: chosen } };
  }
  const trainer = form.aside('trainer', trainingInput.entries.trainer, {
    required: true,
    default: earlier?.trainer,
    suggestions: plainChoices(namesIn(child.connections).filter((name) => !FAMILY.includes(name))),
    decides: [places.trainer],
  });
  return { trains: true, training: trainer === null ? null : { ...nobody, trainer } };
}

interface Means {
  /** The Potential that is left for aspects and skill purchases. */
  potential: number;
  /** How much of it buys only aspects. */
  aspectsOnly: number;
  /** Whether to start on one skill purchase where nothing else is bought. */
  mustBuy?: boolean;
}

type PurchasesForm = Pick<Form<{ skillPurchases?: number | null; aspects?: string[] | null }>, 'ask'>;

export function askPurchases(
  form: PurchasesForm,
  child: FateCharacter,
  { potential, aspectsOnly, mustBuy = false }: Means,
  earlier: Plan | undefined,
): Pick<Plan, 'skillPurchases' | 'aspects'> {
  const bringsPoint = aspectsOnly > 0 ? '' : `, and brings ${counted(POINTS_PER_ASPECT, 'skill point')}`;
  const aspects =
    form.ask('aspects', {
      max: Math.min(potential, LIMITS.listLength),
      default: earlier?.aspects,
      suggestions: plainChoices(namesIn(child.aspects)),
      hint: `What they are like, such as Bookworm or Daredevil. A level costs 1 Potential${bringsPoint}. In play, each level can better a roll.`,
    }) ?? [];
  const fitting = Math.floor(
    (PYRAMID_LIMITS.points - POINTS_FROM_TRAINING - aspects.length) / POINTS_PER_PURCHASE,
  );
  const max = Math.min(fitting, potential - Math.max(aspects.length, aspectsOnly));
  if (max <= 0) return { aspects, skillPurchases: 0 };
  const skillPurchases = form.ask('skillPurchases', {
    max,
    default: earlier?.skillPurchases ?? Number(mustBuy && aspects.length === 0),
    hint: `Each costs 1 Potential, and brings ${POINTS_PER_PURCHASE} skill points. A point lifts a skill one rung.`,
  });
  return { aspects, skillPurchases: skillPurchases ?? 0 };
}

export function describeCost(child: FateCharacter, plan: Plan, points: number): string {
  const potential = balanceOf(child, 'POTENTIAL');
  if (costOf(plan) === 0)
    return `${child.name} keeps ${potential > 1 ? 'all ' : ''}${potential} Potential for later.`;
  return `It costs ${costOf(plan)} of ${potential} Potential, and brings ${counted(points, 'skill point')}.`;
}
