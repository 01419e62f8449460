import { balanceOf } from '../../../kernel/campaign/characters';
import { type Offer, offer } from '../../../kernel/forms';
import { Picture } from '../../../kernel/secrets/picture';
import {
  advancementApprove,
  advancementDirect,
  advancementReturn,
  advancementSubmit,
  advancementWithdraw,
  potentialAward,
} from '../services/advancement/commands';
import { advancementOf, purseFor, type Terms, termsOf } from '../services/advancement/documents';
import { samePurchases } from '../services/advancement/handing-in';
import type { FateCharacter } from '../services/character';
import { PARENTS } from '../services/generation/documents';
import { describePlan, describeRaises, namePlan } from '../services/generation/naming';
import { costOf } from '../services/generation/plans';
import { pointsOwed } from '../services/generation/raises';
import { Returns } from '../services/generation/sealed';
import { type FormOf, GROUPS } from './common';
import { askPoints } from './points';
import {
  askPurchases,
  askTraining,
  canTrain,
  describeCost,
  OUTSIDER_CHOICE,
  parentChoice,
} from './purchases';
import { askSendBack } from './spending';

const group = GROUPS.growing;

function askAdvancement(
  form: FormOf<typeof advancementSubmit>,
  picture: Picture,
  child: FateCharacter,
  terms: Terms | undefined,
): void {
  const parents = PARENTS.map((parent) =>
    parentChoice(parent, 'A Connection to them. The GM places 1 of the points'),
  );
  const teachers = canTrain(child) ? [...parents, OUTSIDER_CHOICE] : [];
  const places = { choice: ['parent', 'trainer'], trainer: 'trainer' };
  const { trains, training } = askTraining(form, child, teachers, terms?.plan.training, places);
  if (training?.parent) form.set('parent', training.parent);
  else if (training) form.set('trainer', training.trainer);
  const means = {
    potential: balanceOf(child, 'POTENTIAL') - Number(trains),
    aspectsOnly: child.arrears.aspectsOnly,
    mustBuy: !trains,
  };
  const plan = { ...askPurchases(form, child, means, terms?.plan), training, activity: null };

  const kept = terms && samePurchases(terms.plan, plan) ? terms.directed : null;
  const directed = trains ? kept : [];
  const purse = purseFor(picture, child, plan);
  if (directed && purse.budget.points >= pointsOwed(child)) {
    askPoints(form, { purse, directed }, terms?.raises ?? Returns.of(picture, child.id)?.raises);
  } else {
    form.set('raises', []);
    if (trains)
      form.outlook(
        `${describeCost(child, plan, purse.budget.points)} The GM places the teacher's share first.`,
      );
  }
  form.submitAs('Ask the GM');
}

function reviewOffers(picture: Picture, child: FateCharacter, { plan, directed, raises }: Terms): Offer[] {
  const given = { characterId: child.id };
  const direct = offer(advancementDirect, {
    label: `Choose the lessons for ${child.name}`,
    group,
    hint: 'The teacher places these points first, and the pupil places the rest.',
    given,
    ask(form) {
      askPoints(
        form,
        { purse: purseFor(picture, child, plan), directed: null },
        directed ?? Returns.of(picture, child.id)?.directedRaises,
      );
      form.submitAs('Set the lessons');
    },
  });
  const approve = offer(advancementApprove, {
    label: 'Approve the advancement',
    group,
    given,
    // A button that is pressed late must not approve other terms.
    occasion: JSON.stringify([plan, directed, raises]),
    ask: (form) =>
      form.outlook(
        () =>
          `${child.name} means to ${describePlan(namePlan(picture, child.id, plan))}, and raises ${describeRaises([...(directed ?? []), ...(raises ?? [])])}.`,
      ),
  });
  return [
    ...(plan.training ? [direct] : []),
    ...(raises ? [approve] : []),
    offer(advancementReturn, {
      label: 'Send it back',
      group,
      given,
      ask: (form) => askSendBack(form, !!directed?.length),
    }),
    offer(advancementWithdraw, {
      label: 'Drop the advancement',
      group,
      given,
      confirm: `The purchases and the placed points are lost, and ${child.name} keeps the Potential. Drop it?`,
    }),
  ];
}

/** For a child of the family, once generation is over. */
export function advancementOffers(picture: Picture, child: FateCharacter): Offer[] {
  const given = { characterId: child.id };
  const terms = termsOf(picture, child.id);
  const spend = offer(advancementSubmit, {
    label: !terms
      ? 'Spend Potential'
      : terms.directed && !terms.raises
        ? 'Place the skill points'
        : 'Change the advancement',
    group,
    hint: terms?.note
      ? `The GM sent it back: ${terms.note}`
      : 'Buys training, aspects or skills. The sheet changes once the GM approves.',
    given,
    occasion: advancementOf(picture, child.id)?.step ?? null,
    ask: (form) => askAdvancement(form, picture, child, terms),
  });
  const award = offer(potentialAward, {
    label: 'Award Potential',
    group: GROUPS.sheet,
    hint: 'Each point buys training, a level of an aspect or 3 skill points.',
    given,
    ask(form) {
      const free = balanceOf(child, 'POTENTIAL') - (terms ? costOf(terms.plan) : 0);
      form.ask('points', { default: 1, min: -free || 1 });
      form.ask('reason');
    },
  });
  return [
    ...(balanceOf(child, 'POTENTIAL') > 0 ? [spend] : []),
    ...(terms ? reviewOffers(picture, child, terms) : []),
    award,
  ];
}
