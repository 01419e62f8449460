import * as v from 'valibot';
import { playerOf } from '../../../../kernel/campaign/characters';
import { sum } from '../../../../kernel/dice/rolls';
import { int } from '../../../../kernel/input/shapes';
import { type Audience, gmAnd, narrowest, reaches } from '../../../../kernel/secrets/audiences';
import { shown } from '../../../../kernel/secrets/veil';
import { nameAudience, narrowedBy, sheetAudience } from '../../../../kernel/secrets/visibility';
import { defineKind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import { PLAY_RULES } from '../../content/rules/play';
import { Characters } from '../character';
import { judgeAgainst, judgeOpposed, type Result, type RollPlan } from './roll-arithmetic';
import { WOUNDS } from './wound-track';

/** The characters whose players are in on a secret, besides the GM. Null when the whole table is. */
const insiders = v.optional(v.nullable(v.array(v.string())), null);

const sideShape = v.object({
  characterId: v.string(),
  skill: v.string(),
  /** Empty for a viewer who may not see the roll. */
  faces: v.array(int(-1, 1)),
  modifiers: v.array(v.object({ value: int(), source: v.string(), ruleId: v.nullable(v.string()) })),
  /** Who has spent fate points on it. */
  spenderIds: v.array(v.string()),
  stands: v.boolean(),
  dodge: v.optional(v.boolean(), false),
  /** Who sees the roll. */
  insiderIds: insiders,
  /** True when its player cannot see it, or several face it, so nobody may improve it. */
  asItFalls: v.optional(v.boolean(), false),
  /** The title of each aspect that was invoked on it, or null for one that was kept secret. */
  invoked: v.optional(v.array(v.nullable(v.string())), []),
});
export type Side = v.InferOutput<typeof sideShape>;

const shape = v.object({
  id: v.string(),
  status: v.picklist(['UNANSWERED', 'OPEN', 'FINAL']),
  difficulty: v.nullable(int()),
  opponentId: v.nullable(v.string()),
  exchange: v.boolean(),
  ageMatters: v.boolean(),
  /** Whoever began it, and then the opponent once they have answered. */
  sides: v.tupleWithRest([sideShape], sideShape),
  /** Kept once it has landed, since the wound track moves on. */
  wound: v.nullable(v.picklist(WOUNDS)),
  /** Who knows that there is a check at all. */
  insiderIds: insiders,
  /** The fight of many that this exchange is part of. */
  fightId: v.optional(v.nullable(v.string()), null),
  /** The same in all the checks that face one roll of their opponent's. */
  groupId: v.optional(v.nullable(v.string()), null),
  /** True if only the GM knows its difficulty, and what was added for the situation. */
  termsConcealed: v.optional(v.boolean(), false),
});
export type Check = v.InferOutput<typeof shape> & {
  /** Never stored. It is set where the terms have been taken out, since it cannot then be worked out. */
  verdict?: Result['outcome'] | null | undefined;
};

export const Checks = defineKind<Check>({
  name: 'fate.check',
  noun: 'check',
  shape,
  active: ({ status }) => status !== 'FINAL',
  knownTo: (check, viewer, state) => reaches(checkAudience(state, check), viewer),
  fields: {
    ...shown('id', 'status', 'opponentId', 'exchange', 'ageMatters', 'insiderIds'),
    ...shown('fightId', 'groupId', 'termsConcealed'),
    difficulty: (check, viewer) =>
      check.termsConcealed && !reaches(gmAnd(), viewer) ? null : check.difficulty,
    sides: (check, viewer, state) => asSeen(state, check, (audience) => reaches(audience, viewer)).sides,
    wound: (check, viewer, state) => asSeen(state, check, (audience) => reaches(audience, viewer)).wound,
    verdict: (check, viewer, state) =>
      check.termsConcealed
        ? asSeen(state, check, (audience) => reaches(audience, viewer)).verdict
        : undefined,
  },
});

/** Whether the table has to wait for it. Any other check can simply be left behind. */
export const isPending = ({ status, exchange }: Check): boolean =>
  status === 'UNANSWERED' || (status === 'OPEN' && exchange);

export const partiesTo = ({ sides: [first], opponentId }: Check): string[] =>
  opponentId === null ? [first.characterId] : [first.characterId, opponentId];

export const isSeen = ({ faces }: Side): boolean => faces.length > 0;

export const totalOf = ({ faces, modifiers }: Side): number =>
  sum(faces) + sum(modifiers.map(({ value }) => value));

/** Undefined without an opponent's roll, or in a tie. */
export function loserOf({ sides: [first, second] }: Check): Side | undefined {
  if (!second || totalOf(first) === totalOf(second)) return undefined;
  return totalOf(first) < totalOf(second) ? first : second;
}

export const withSides = (check: Check, change: (side: Side) => Side): Check => ({
  ...check,
  sides: readEach(check.sides, change) as Check['sides'],
});

// These read every sheet, so they take the state and not a picture.

export const audienceOf = (state: Documents, { insiderIds }: Pick<Side, 'insiderIds'>): Audience | null =>
  insiderIds && gmAnd(...state.requireMany(Characters, insiderIds).map(playerOf));

/** Who may know of the check. */
export const checkAudience = (state: Documents, check: Check): Audience | null =>
  narrowedBy(audienceOf(state, check), state.requireMany(Characters, partiesTo(check)), nameAudience);

/** Who sees every one of these rolls in it. */
export const rollAudience = (state: Documents, check: Check, ...sides: Side[]): Audience | null =>
  narrowest(checkAudience(state, check), ...sides.map((side) => audienceOf(state, side)));

/** A roll without what the GM added for the situation. */
export const withoutSituation = <Planned extends RollPlan>(plan: Planned): Planned => ({
  ...plan,
  modifiers: plan.modifiers.filter(({ ruleId }) => ruleId !== PLAY_RULES.situation.id),
});

function withoutTerms(check: Check): Check {
  const {
    sides: [first, second],
    difficulty,
  } = check;
  const judged = second
    ? judgeOpposed(totalOf(first), totalOf(second), null)
    : difficulty !== null && judgeAgainst(totalOf(first), difficulty);
  const verdict = judged && check.sides.every(isSeen) ? judged.outcome : null;
  return { ...withSides(check, withoutSituation), difficulty: null, wound: null, verdict };
}

/** The check without the rolls, the terms and the wound that the viewer is not in on. */
export function asSeen(state: Documents, check: Check, isIn: (audience: Audience | null) => boolean): Check {
  const unseen = {
    skill: '',
    faces: [],
    modifiers: [],
    spenderIds: [],
    dodge: false,
    insiderIds: [],
    asItFalls: false,
    invoked: [],
  };
  const seen = withSides(check, (side) => (isIn(audienceOf(state, side)) ? side : { ...side, ...unseen }));
  if (check.termsConcealed && !isIn(gmAnd())) return withoutTerms(seen);
  const loser = loserOf(check);
  const woundSeen =
    seen.sides.every(isSeen) && (!loser || isIn(sheetAudience(state.require(Characters, loser.characterId))));
  return woundSeen ? seen : { ...seen, wound: null };
}
