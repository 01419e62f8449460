import * as v from 'valibot';
import { defineKind } from '../../../../kernel/documents';
import type { Documents } from '../../../../kernel/state';
import { int } from '../../../../kernel/shapes';

export const RUNNER_STATUSES = ['RUNNING', 'ESCAPED', 'CAUGHT'] as const;
export type RunnerStatus = (typeof RUNNER_STATUSES)[number];

const shape = v.object({
  id: v.string(),
  /** The next to be rolled, from 1. */
  leg: int(0),
  runners: v.array(v.object({ characterId: v.string(), status: v.picklist(RUNNER_STATUSES) })),
  pursuerIds: v.array(v.string()),
});
export type Chase = v.InferOutput<typeof shape>;

export const stillRunning = ({ runners }: Chase): string[] =>
  runners.filter(({ status }) => status === 'RUNNING').map(({ characterId }) => characterId);

export const underWay = (chase: Chase): boolean => stillRunning(chase).length > 0;

export const Chases = defineKind<Chase>({ name: 'century.chase', noun: 'chase', shape, active: underWay });

/** The chase under way in which the character runs or pursues, if any. */
export const chaseOf = (documents: Documents, characterId: string): Chase | undefined =>
  documents.list(Chases).find((chase) => [...stillRunning(chase), ...chase.pursuerIds].includes(characterId));
