import * as v from 'valibot';
import type { CharacterRef } from '../../../../kernel/campaign/characters';
import { counted, listed, titled } from '../../../../kernel/text/phrases';
import { int } from '../../../../kernel/input/shapes';
import type { Documents } from '../../../../kernel/state/state';
import { addLevels, type Dots, dotsToward, type NamedLevel } from '../character';
import {
  type Contest,
  type Parent,
  PARENTS,
  type Plan,
  type Raise,
  type Returned,
  type Slip,
  type Spending,
  type Stance,
} from './documents';
import { refOf, refsOf } from './family';
import { raised } from './raises';

// Choices as events, views and life stories give them: with names in place of ids, and in words.

export const refShape = v.object({ id: v.string(), name: v.string(), externalId: v.nullable(v.string()) });

export const namedPlanShape = v.object({
  character: refShape,
  skillPurchases: int(0),
  aspects: v.array(v.string()),
  training: v.nullable(
    v.object({
      parent: v.nullable(v.picklist(PARENTS)),
      trainer: v.nullable(v.string()),
      sibling: v.nullable(refShape),
    }),
  ),
  activity: v.nullable(v.string()),
});
export type NamedPlan = v.InferOutput<typeof namedPlanShape>;

/** A plan whose purchases are null, if its reader may not see them. */
export interface SeenPlan extends Omit<NamedPlan, 'skillPurchases' | 'aspects'> {
  skillPurchases: number | null;
  aspects: string[] | null;
}

export const planSeen = (plan: NamedPlan, withPurchases: boolean): SeenPlan =>
  withPurchases ? plan : { ...plan, skillPurchases: null, aspects: null };

export const namePlan = (documents: Documents, id: string, { training, ...plan }: Plan): NamedPlan => ({
  character: refOf(documents, id),
  ...plan,
  training: training && {
    parent: training.parent,
    trainer: training.trainer,
    sibling: training.siblingId === null ? null : refOf(documents, training.siblingId),
  },
});

export const trainerName = ({ parent, trainer, sibling }: NonNullable<NamedPlan['training']>): string =>
  sibling?.name ?? trainer ?? titled(parent ?? '');

/** A level more for each mention. */
export const withLevels = (held: NamedLevel[], names: readonly string[]): NamedLevel[] =>
  names.reduce((levels, name) => addLevels(levels, name, 1), held);

/** False for a plan that has only purchases, if its reader may not see them. */
export const showsSomething = ({ skillPurchases, training, activity }: SeenPlan): boolean =>
  skillPurchases !== null || training !== null || activity !== null;

/** Completes "Lucy plans to ...", for a plan that shows something. */
export function describePlan({ skillPurchases, aspects, training, activity }: SeenPlan): string {
  const spending = [
    training && `train with ${trainerName(training)}`,
    !!skillPurchases && `make ${counted(skillPurchases, 'skill purchase')}`,
    ...withLevels([], aspects ?? []).map(({ name, level }) => `gain ${counted(level, 'level')} of ${name}`),
  ].filter((part) => typeof part === 'string');
  const doings = [
    ...(spending.length === 0 && skillPurchases !== null ? ['save their Potential'] : spending),
    ...(activity ? [`take up ${activity}`] : []),
  ];
  return listed(doings);
}

export const namedSlipShape = v.object({
  character: refShape,
  bid: v.nullable(int(0)),
  gifts: v.array(v.object({ to: refShape, points: int(0), secret: v.boolean() })),
});
export type NamedSlip = v.InferOutput<typeof namedSlipShape>;

export const nameSlip = (documents: Documents, id: string, { bid, gifts }: Slip): NamedSlip => ({
  character: refOf(documents, id),
  bid,
  gifts: gifts.map(({ toId, points, secret }) => ({ to: refOf(documents, toId), points, secret })),
});

export const describeSlip = ({ bid, gifts }: NamedSlip): string =>
  listed([
    ...(bid === null ? [] : [`bids ${bid}`]),
    ...gifts.map(
      ({ to, points, secret }) => `${secret ? 'secretly' : 'openly'} gives ${points} to ${to.name}`,
    ),
  ]) || 'leaves the slip blank';

export interface NamedContest {
  parent: Parent;
  sides: { contestant: CharacterRef; backers: CharacterRef[] }[];
  winner: CharacterRef | null;
}

export const nameContest = (documents: Documents, { parent, sides, winnerId }: Contest): NamedContest => ({
  parent,
  sides: sides.map(({ contestantId, backerIds }) => ({
    contestant: refOf(documents, contestantId),
    backers: refsOf(documents, backerIds),
  })),
  winner: winnerId === null ? null : refOf(documents, winnerId),
});

export interface NamedStance {
  toward: CharacterRef;
  stance: Stance;
}

export const nameStances = (documents: Documents, stances: Spending['stances']): NamedStance[] =>
  stances.map(({ towardId, stance }) => ({ toward: refOf(documents, towardId), stance }));

export const nameReturned = (documents: Documents, returned: Returned | undefined) =>
  returned ? { ...returned, stances: nameStances(documents, returned.stances) } : null;

export const tieChangeShape = v.object({
  toward: refShape,
  change: int(),
  /** Where the tie stood before. Chapters from before version 0.3 do not say. */
  former: v.optional(int(), 0),
});
export type TieChange = v.InferOutput<typeof tieChangeShape>;

export const nameDots = (
  documents: Documents,
  held: readonly Dots[],
  changes: readonly Dots[],
): TieChange[] =>
  changes.map(({ towardId, dots }) => ({
    toward: refOf(documents, towardId),
    change: dots,
    former: dotsToward(held, towardId),
  }));

const tieOf = (dots: number) => (dots > 0 ? 'Alliance' : 'Rivalry');

const wearsDown = ({ change, former }: TieChange) => change * former < 0;

function describeWearingDown({ toward, change, former }: TieChange): string {
  const now = former + change;
  const result = now * former < 0 ? `turns into ${tieOf(now)} ${Math.abs(now)}` : `falls to ${Math.abs(now)}`;
  return `${change > 0 ? 'warms to' : 'cools toward'} ${toward.name}, and their ${tieOf(former)} ${result}`;
}

/** Each completes "Lucy ...". `otherGains` are listed along with the dots that she gains. */
export function describeTies(changes: readonly TieChange[], otherGains: readonly string[] = []): string[] {
  const dots = changes
    .filter((each) => !wearsDown(each))
    .map(
      ({ toward, change }) => `${counted(Math.abs(change), 'dot')} of ${tieOf(change)} toward ${toward.name}`,
    );
  const gains = listed([...otherGains, ...dots]);
  return [...(gains ? [`gains ${gains}`] : []), ...changes.filter(wearsDown).map(describeWearingDown)];
}

export const describeRaises = (raises: readonly Raise[]): string =>
  listed(raised([], raises).map(({ name, rank }) => `${name} +${rank}`)) || 'nothing';
