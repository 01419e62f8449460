import * as v from 'valibot';
import { defineKind } from '../../../../kernel/state/documents';
import { int } from '../../../../kernel/input/shapes';
import { shown } from '../../../../kernel/secrets/veil';
import { Characters, readsGrowth } from '../character';

export const STAGES = ['PLANNING', 'BIDDING', 'SPENDING', 'DONE'] as const;
export type Stage = (typeof STAGES)[number];

export const PARENTS = ['MUMMY', 'DADDY'] as const;
export type Parent = (typeof PARENTS)[number];

export const STANCES = ['RIVALRY', 'ALLIANCE'] as const;
export type Stance = (typeof STANCES)[number];

export const planShape = v.object({
  skillPurchases: int(0),
  aspects: v.array(v.string()),
  /** Exactly one of its fields is set. */
  training: v.nullable(
    v.object({
      parent: v.nullable(v.picklist(PARENTS)),
      trainer: v.nullable(v.string()),
      siblingId: v.nullable(v.string()),
    }),
  ),
  activity: v.nullable(v.string()),
});
export type Plan = v.InferOutput<typeof planShape>;

export const slipShape = v.object({
  bid: v.nullable(int(0)),
  gifts: v.array(v.object({ toId: v.string(), points: int(0), secret: v.boolean() })),
});
export type Slip = v.InferOutput<typeof slipShape>;

export const budgetShape = v.object({ points: int(0), directed: int(0), directedMax: int(0) });
export type Budget = v.InferOutput<typeof budgetShape>;

export const raiseShape = v.object({ skill: v.string(), ranks: int(0), style: v.nullable(v.string()) });
export type Raise = v.InferOutput<typeof raiseShape>;

export const spendingShape = v.object({
  raises: v.array(raiseShape),
  stances: v.array(v.object({ towardId: v.string(), stance: v.picklist(STANCES) })),
});
export type Spending = v.InferOutput<typeof spendingShape>;

/** What the GM sent back, as it was handed in. Each part is null if there was none, or if it still stands. */
export const returnedShape = v.object({
  directedRaises: v.nullable(v.array(raiseShape)),
  raises: v.nullable(v.array(raiseShape)),
  stances: spendingShape.entries.stances,
});
export type Returned = v.InferOutput<typeof returnedShape>;

export const standingOrderShape = v.object({
  plan: planShape,
  bid: int(0),
  hopes: v.array(v.string()),
  stance: v.picklist(STANCES),
});
export type StandingOrder = v.InferOutput<typeof standingOrderShape>;

const contestShape = v.object({
  parent: v.picklist(PARENTS),
  /** The backers are those who gave openly, once bidding has closed. */
  sides: v.array(v.object({ contestantId: v.string(), backerIds: v.array(v.string()) })),
  winnerId: v.nullable(v.string()),
});
export type Contest = v.InferOutput<typeof contestShape>;

export const NO_PURCHASES: Pick<Plan, 'skillPurchases' | 'aspects'> = { skillPurchases: 0, aspects: [] };

const shape = v.object({
  id: v.string(),
  phase: int(1),
  stage: v.picklist(STAGES),
  /** In the order they joined, born or not, less any who were withdrawn. */
  childIds: v.array(v.string()),
  /** Empty until planning closes. */
  plans: v.array(v.object({ characterId: v.string(), plan: planShape })),
  contests: v.array(contestShape),
  /** Those whose plan the GM has reopened since planning closed. */
  replanningIds: v.optional(v.array(v.string()), []),
  /** What the GM has changed in this phase, for the life stories. */
  adjustments: v.array(v.object({ characterId: v.string(), text: v.string() })),
});
export type Generation = v.InferOutput<typeof shape>;

/** The phase as the table knows it, and each child's purchases. Other secrets have documents of their own, in sealed.ts. */
export const Generations = defineKind<Generation>({
  name: 'fate.generation',
  noun: 'generation',
  shape,
  knownTo: 'everyone',
  fields: {
    ...shown('id', 'phase', 'stage', 'childIds', 'contests', 'replanningIds', 'adjustments'),
    plans(generation, viewer, state) {
      const children = state.requireMany(
        Characters,
        generation.plans.map(({ characterId }) => characterId),
      );
      const readable = children.filter((child) => readsGrowth(state, child, viewer)).map(({ id }) => id);
      return generation.plans.map(({ characterId, plan }) => ({
        characterId,
        plan: readable.includes(characterId) ? plan : { ...plan, ...NO_PURCHASES },
      }));
    },
  },
});

export const EMPTY_PLAN: Plan = { ...NO_PURCHASES, training: null, activity: null };
export const BLANK_SLIP: Slip = { bid: null, gifts: [] };

export const planOf = ({ plans }: Generation, id: string): Plan =>
  plans.find(({ characterId }) => characterId === id)?.plan ?? EMPTY_PLAN;

export const contestOf = ({ contests }: Generation, id: string): Contest | undefined =>
  contests.find(({ sides }) => sides.some(({ contestantId }) => contestantId === id));

/** The contest that their present plan is in. One who had to plan again after it was decided has left it. */
export function contestEntered(generation: Generation, id: string): Contest | undefined {
  const contest = contestOf(generation, id);
  return contest?.parent === planOf(generation, id).training?.parent ? contest : undefined;
}

/** The sibling who directs a point of this child's. Null if the GM does, as for one who was withdrawn, or if nobody does. */
export function directingSiblingId(generation: Generation, id: string): string | null {
  const siblingId = planOf(generation, id).training?.siblingId ?? null;
  return siblingId !== null && generation.childIds.includes(siblingId) ? siblingId : null;
}
