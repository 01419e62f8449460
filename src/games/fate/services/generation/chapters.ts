import * as v from 'valibot';
import { admits } from '../../../../kernel/secrets/audiences';
import { defineKind } from '../../../../kernel/state/documents';
import { ended, listed } from '../../../../kernel/text/phrases';
import { int } from '../../../../kernel/input/shapes';
import { shown } from '../../../../kernel/secrets/veil';
import { phaseNumbered } from '../../content/phases';
import { ASPECT_KINDS, aspectTitle } from '../aspects';
import { raiseShape } from './documents';
import {
  describeDots,
  namedPlanShape,
  namedSlipShape,
  type TieChange,
  tieChangeShape,
  trainerName,
} from './naming';
import { ownerAndGm } from './sealed';

const chapterShape = v.object({
  phase: int(1),
  born: v.boolean(),
  plan: namedPlanShape,
  /** Null unless they were in a contest. */
  wonContest: v.nullable(v.boolean()),
  skillGains: v.array(v.object({ name: v.string(), ranks: int(0), rank: int(), label: v.string() })),
  aspectGains: v.array(v.object({ kind: v.picklist(ASPECT_KINDS), name: v.string(), change: int(0) })),
  tieChanges: v.array(tieChangeShape),
  adjustments: v.array(v.string()),
  /** Null for everyone but the owner and the GM, whether or not there was anything to hide. */
  secrets: v.nullable(
    v.object({
      slip: v.nullable(namedSlipShape),
      directedRaises: v.array(raiseShape),
      tieChanges: v.array(tieChangeShape),
    }),
  ),
});
export type Chapter = v.InferOutput<typeof chapterShape>;

/** One committed phase of one child's life. */
export const Chapters = defineKind({
  name: 'fate.chapter',
  noun: 'chapter of a life',
  shape: v.object({ id: v.string(), characterId: v.string(), chapter: chapterShape }),
  knownTo: 'everyone',
  fields: {
    ...shown('id', 'characterId'),
    chapter: ({ characterId, chapter }, viewer, state) =>
      admits(ownerAndGm(state, characterId), viewer) ? chapter : { ...chapter, secrets: null },
  },
});

export const chapterId = (characterId: string, phase: number): string => `chapter:${characterId}:${phase}`;

export type Gains = Pick<Chapter, 'skillGains' | 'aspectGains'>;

/** Each completes "Lucy ...". */
export function describeGains(
  { skillGains, aspectGains }: Gains,
  tieChanges: readonly TieChange[],
): string[] {
  const skills = skillGains.map(({ name, label }) => `${label} at ${name}`);
  const aspects = [
    ...aspectGains.map((gain) => `${aspectTitle(gain)} +${gain.change}`),
    ...tieChanges.map(describeDots),
  ];
  return [
    ...(skills.length > 0 ? [`becomes ${listed(skills)}`] : []),
    ...(aspects.length > 0 ? [`gains ${listed(aspects)}`] : []),
  ];
}

function summarize({ born, plan, wonContest, tieChanges, ...gains }: Chapter): string {
  const trainer = plan.training && trainerName(plan.training);
  const doings = [
    born && 'is born',
    trainer &&
      (wonContest === null
        ? `trains with ${trainer}`
        : `${wonContest ? 'wins' : 'loses'} the contest for ${trainer}`),
    plan.activity && `takes up ${plan.activity}`,
    ...describeGains(gains, tieChanges),
  ].filter((doing) => typeof doing === 'string');
  return ended(`${plan.character.name} ${doings.join('; ') || 'bides their time'}`);
}

export type ToldChapter = ReturnType<typeof tell>;

/** The summary is made of public parts only, so it can be repeated to anyone. */
export function tell(chapter: Chapter) {
  const { firstYear, lastYear } = phaseNumbered(chapter.phase);
  return { ...chapter, character: chapter.plan.character, firstYear, lastYear, summary: summarize(chapter) };
}
