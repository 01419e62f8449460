import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { defineEvent } from '../../../../kernel/campaign/journal';
import { ended } from '../../../../kernel/text/phrases';
import { describeGains, type Gains } from '../generation/chapters';
import type { Raise } from '../generation/documents';
import {
  describePlan,
  describeRaises,
  type NamedPlan,
  type SeenPlan,
  trainerName,
} from '../generation/naming';
import type { Step } from './documents';

interface OfChild {
  character: CharacterRef;
}

const NEXT: Record<Step, (name: string) => string> = {
  DIRECTING: (name) => `${name} asks to train, and the GM has points to direct.`,
  SPENDING: (name) => `${name} has points to place in their advancement.`,
  REVIEW: (name) => `${name} hands in an advancement for the GM to approve.`,
};

export const AdvancementMoved = defineEvent<OfChild & { advancementStep: Step }>(
  'fate.advancement.moved',
  ({ character, advancementStep }) => NEXT[advancementStep](character.name),
  { bookkeeping: true },
);

export const AdvancementSealed = defineEvent<
  OfChild & {
    plan: NamedPlan;
    directedRaises: Raise[] | null;
    ownRaises: Raise[] | null;
    returnNote: string | null;
  }
>(
  'fate.advancement.sealed',
  ({ character, plan, directedRaises, ownRaises, returnNote }) =>
    [
      `${character.name} means to ${describePlan(plan)}`,
      ...(directedRaises?.length ? [`They are made to learn ${describeRaises(directedRaises)}`] : []),
      ...(ownRaises ? [`They raise ${describeRaises(ownRaises)}`] : []),
      ...(returnNote === null ? [] : [`It is sent back: ${returnNote}`]),
    ]
      .map(ended)
      .join(' '),
  { bookkeeping: true },
);

export const AdvancementWithdrawn = defineEvent<OfChild>(
  'fate.advancement.withdrawn',
  ({ character }) => ended(`The advancement of ${character.name} is dropped, at no cost`),
  { bookkeeping: true },
);

/** `skillGains`, `potential` and the plan's purchases are null unless sheets are open. */
interface Approval extends OfChild {
  plan: SeenPlan;
  skillGains: Gains['skillGains'] | null;
  aspectGains: Gains['aspectGains'];
  potential: number | null;
}

export const AdvancementApproved = defineEvent<Approval>(
  'fate.advancement.approved',
  ({ character, plan: { training }, skillGains, aspectGains }) => {
    const doings = [
      ...(training ? [`trains with ${trainerName(training)}`] : []),
      ...describeGains(skillGains, aspectGains),
    ];
    return ended(`${character.name} ${doings.join('; ') || 'has been practising'}`);
  },
);
