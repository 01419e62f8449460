import * as v from 'valibot';
import { admits } from '../../../../kernel/secrets/audiences';
import { defineKind } from '../../../../kernel/state/documents';
import { ended, listed } from '../../../../kernel/text/phrases';
import { int } from '../../../../kernel/input/shapes';
import { shown } from '../../../../kernel/secrets/veil';
import { type Documents } from '../../../../kernel/state/state';
import { phaseNumbered } from '../../content/phases';
import { ASPECT_KINDS, aspectTitle } from '../aspects';
import { Characters, playerAndGm, readsGrowth } from '../character';
import { houseRulesOf } from '../house-rule-book';
import { NO_PURCHASES, raiseShape } from './documents';
import {
  describeTies,
  namedPlanShape,
  namedSlipShape,
  planSeen,
  type TieChange,
  tieChangeShape,
  trainerName,
} from './naming';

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
    chapter({ characterId, chapter }, viewer, state) {
      const child = state.require(Characters, characterId);
      if (admits(playerAndGm(child), viewer)) return chapter;
      if (readsGrowth(state, child, viewer)) return { ...chapter, secrets: null };
      return { ...chapter, plan: { ...chapter.plan, ...NO_PURCHASES }, skillGains: [], secrets: null };
    },
  },
});

export const chapterId = (characterId: string, phase: number): string => `chapter:${characterId}:${phase}`;

export type Gains = Pick<Chapter, 'skillGains' | 'aspectGains'>;

export const describeSkills = (skillGains: Gains['skillGains']): string =>
  listed(skillGains.map(({ name, label }) => `${label} at ${name}`));

/** Each completes "Lucy ...". `skillGains` is null where the reader may not see them. */
export const describeGains = (
  skillGains: Gains['skillGains'] | null,
  aspectGains: Gains['aspectGains'],
  tieChanges: readonly TieChange[] = [],
): string[] => [
  ...(skillGains?.length ? [`becomes ${describeSkills(skillGains)}`] : []),
  ...describeTies(
    tieChanges,
    aspectGains.map((gain) => `${aspectTitle(gain)} +${gain.change}`),
  ),
];

function summarize(chapter: Chapter, openSheets: boolean): string {
  const { born, plan, wonContest, skillGains, aspectGains, tieChanges } = chapter;
  const trainer = plan.training && trainerName(plan.training);
  const doings = [
    born && 'is born',
    trainer &&
      (wonContest === null
        ? `trains with ${trainer}`
        : `${wonContest ? 'wins' : 'loses'} the contest for ${trainer}`),
    plan.activity && `takes up ${plan.activity}`,
    ...describeGains(openSheets ? skillGains : null, aspectGains, tieChanges),
  ].filter((doing) => typeof doing === 'string');
  const otherwise = openSheets ? 'bides their time' : 'goes their own way';
  return ended(`${plan.character.name} ${doings.join('; ') || otherwise}`);
}

export type ToldChapter = ReturnType<typeof tell>;

/** `withGrowth` keeps the purchases and skills. The summary holds only what the table sees, so it can be repeated to anyone. */
export function tell(documents: Documents, chapter: Chapter, withGrowth: boolean) {
  const { firstYear, lastYear } = phaseNumbered(chapter.phase);
  return {
    ...chapter,
    plan: planSeen(chapter.plan, withGrowth),
    skillGains: withGrowth ? chapter.skillGains : null,
    character: chapter.plan.character,
    firstYear,
    lastYear,
    summary: summarize(chapter, houseRulesOf(documents).openSheets),
  };
}
