import { balanceOf } from '../../../kernel/campaign/characters';
import { type Choice, type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import { LAST_PHASE } from '../content/phases';
import { type FateCharacter, seesGrowth } from '../services/character';
import { planSubmit } from '../services/generation/commands/planning';
import { standingOrderClear, standingOrderSet } from '../services/generation/commands/timing';
import { type Generation, PARENTS, planOf } from '../services/generation/documents';
import { livingIn } from '../services/generation/family';
import { barToTraining, lessonsFor, pointsFrom } from '../services/generation/plans';
import { Notes, Plans, StandingOrders } from '../services/generation/sealed';
import { MOST_BY_HOUSE_RULE } from '../services/house-rule-book';
import { choicesOf, type FormOf, GROUPS } from './common';
import {
  askPurchases,
  askTraining,
  canTrain,
  describeCost,
  OUTSIDER_CHOICE,
  parentChoice,
} from './purchases';
import { SKILL_SUGGESTIONS } from './skills';
import { BID_CHOICES } from './slips';

const group = GROUPS.growing;

const PLACES = { choice: ['training', 'training.parent', 'training.siblingId'], trainer: 'training.trainer' };

/** `phase` is null for a standing order, which holds for phases to come. */
function teachersFor(
  picture: Picture,
  generation: Generation,
  child: FateCharacter,
  phase: number | null,
): Choice<string>[] {
  // Once planning has closed, it is too late for a contest.
  const taken =
    phase !== null && generation.stage !== 'PLANNING'
      ? generation.plans.map(({ plan }) => plan.training?.parent)
      : [];
  const siblings = livingIn(picture, generation).filter(
    (other) =>
      !barToTraining(child, other) &&
      (phase === null || !seesGrowth(picture, other) || lessonsFor(child, other, phase).length > 0),
  );
  return [
    ...PARENTS.filter((parent) => !taken.includes(parent)).map((parent) =>
      parentChoice(parent, 'A Connection to them. If another child wants them too, you bid'),
    ),
    ...choicesOf(siblings).map((sibling) => ({
      ...sibling,
      detail: 'They pick one skill, in which they must be 3 ranks ahead. Ask them first',
    })),
    OUTSIDER_CHOICE,
  ];
}

function askPlan(
  form: FormOf<typeof planSubmit>,
  picture: Picture,
  generation: Generation,
  child: FateCharacter,
): void {
  const { phase } = generation;
  const earlier = Plans.of(picture, child.id);
  const newborn = child.birthPhase === phase;
  const teachers = newborn || !canTrain(child) ? [] : teachersFor(picture, generation, child, phase);
  const { trains, training } = askTraining(form, child, teachers, earlier?.training, PLACES);
  if (training) form.set('training', training);
  const potential = balanceOf(child, 'POTENTIAL') - Number(trains);
  const aspectsOnly = newborn ? potential : child.arrears.aspectsOnly;
  const purchases = askPurchases(form, child, { potential, aspectsOnly }, earlier);
  const activity = form.ask('activity', { default: earlier?.activity });
  const plan = { ...purchases, training, activity };
  form.outlook(describeCost(child, plan, newborn ? 0 : pointsFrom(child, plan)));
  form.submitAs('Seal the plan');
}

/** For a spending that was sent back. The training and the pursuit stand. */
function askNewPurchases(
  form: FormOf<typeof planSubmit>,
  generation: Generation,
  child: FateCharacter,
): void {
  const earlier = planOf(generation, child.id);
  form.set('training', earlier.training);
  form.set('activity', earlier.activity);
  const potential = balanceOf(child, 'POTENTIAL') - (earlier.training ? 1 : 0);
  const aspectsOnly = child.birthPhase === generation.phase ? potential : child.arrears.aspectsOnly;
  askPurchases(form, child, { potential, aspectsOnly }, earlier);
}

export function planOffers(picture: Picture, generation: Generation, child: FateCharacter): Offer[] {
  const { phase, stage } = generation;
  const given = { characterId: child.id, phase };
  if (stage === 'PLANNING' || generation.replanningIds.includes(child.id)) {
    const hint =
      child.birthPhase === phase
        ? 'A baby can buy only aspects. Potential that is not spent is kept.'
        : 'Spend Potential on training, aspects and skills, or keep it. When planning closes, the table learns your teacher and your pursuit.';
    return [
      offer(planSubmit, {
        label: `Plan phase ${phase}`,
        group,
        hint,
        given,
        ask: (form) => askPlan(form, picture, generation, child),
      }),
    ];
  }
  if (stage !== 'SPENDING' || Notes.of(picture, child.id) === undefined) return [];
  return [
    offer(planSubmit, {
      name: 'fatePurchasesChange',
      label: 'Change the purchases',
      group,
      hint: 'The GM sent the spending back, so you may buy something else.',
      given,
      ask: (form) => askNewPurchases(form, generation, child),
    }),
  ];
}

/** Six phases at the most generous house rule. */
const MOST_POTENTIAL = LAST_PHASE * MOST_BY_HOUSE_RULE;

export function standingOrderOffers(picture: Picture, generation: Generation, child: FateCharacter): Offer[] {
  const order = StandingOrders.of(picture, child.id);
  const given = { characterId: child.id };
  const leave = offer(standingOrderSet, {
    label: order ? 'Change the standing order' : 'Leave a standing order',
    group,
    hint: `If a deadline passes without you, ${child.name} does as much of this as they can afford.`,
    given,
    ask(form) {
      const teachers = teachersFor(picture, generation, child, null);
      const { training } = askTraining(form, child, teachers, order?.plan.training, PLACES);
      if (training) form.set('training', training);
      askPurchases(form, child, { potential: MOST_POTENTIAL, aspectsOnly: 0 }, order?.plan);
      form.ask('activity', { default: order?.plan.activity });
      form.ask('hopes', { default: order?.hopes, suggestions: SKILL_SUGGESTIONS });
      form.ask('bid', { default: order?.bid, choices: BID_CHOICES, required: true });
      form.ask('stance', { default: order?.stance, required: true });
    },
  });
  return order
    ? [leave, offer(standingOrderClear, { label: 'Tear up the standing order', group, given })]
    : [leave];
}
