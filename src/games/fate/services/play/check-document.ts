import * as v from 'valibot';
import { type Audience, gmAnd, narrowest, reaches } from '../../../../kernel/secrets/audiences';
import { playerOf } from '../../../../kernel/campaign/characters';
import { sum } from '../../../../kernel/dice/rolls';
import { defineKind } from '../../../../kernel/state/documents';
import { int } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import { nameAudience, narrowedBy, sheetAudience } from '../../../../kernel/secrets/visibility';
import { shown } from '../../../../kernel/secrets/veil';
import { Characters } from '../character';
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
  /** True when its player cannot see it, so nobody may improve it. */
  asItFalls: v.optional(v.boolean(), false),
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
});
export type Check = v.InferOutput<typeof shape>;

export const Checks = defineKind<Check>({
  name: 'fate.check',
  noun: 'check',
  shape,
  active: ({ status }) => status !== 'FINAL',
  knownTo: (check, viewer, state) => reaches(checkAudience(state, check), viewer),
  fields: {
    ...shown('id', 'status', 'difficulty', 'opponentId', 'exchange', 'ageMatters', 'insiderIds'),
    sides: (check, viewer, state) => asSeen(state, check, (audience) => reaches(audience, viewer)).sides,
    wound: (check, viewer, state) => asSeen(state, check, (audience) => reaches(audience, viewer)).wound,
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

/** The check without the rolls, and the wound, that the viewer is not in on. */
export function asSeen(state: Documents, check: Check, isIn: (audience: Audience | null) => boolean): Check {
  const unseen = {
    skill: '',
    faces: [],
    modifiers: [],
    spenderIds: [],
    dodge: false,
    insiderIds: [],
    asItFalls: false,
  };
  const seen = withSides(check, (side) => (isIn(audienceOf(state, side)) ? side : { ...side, ...unseen }));
  const loser = loserOf(check);
  const woundSeen =
    seen.sides.every(isSeen) && (!loser || isIn(sheetAudience(state.require(Characters, loser.characterId))));
  return woundSeen ? seen : { ...seen, wound: null };
}
