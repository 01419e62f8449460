import type * as v from 'valibot';
import { about, flag, id, int, list, maybe, name, or, record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import { FORBIDDEN, type Refusal, refuseQuery } from '../../../../kernel/rules/refusals';
import type { Picture } from '../../../../kernel/secrets/picture';
import { REFUSALS } from '../../content/refusals';
import { PHASE_RULES } from '../../content/rules/phase';
import { purseFor, termsOf } from '../advancement/documents';
import { Characters, type FateCharacter, playerAndGm, seesGrowth } from '../character';
import { EMPTY_PLAN, Generations, type Raise } from './documents';
import { describeStage, idsOf, livingIn } from './family';
import { nearestOption, optionsFor, type PointsToPlace } from './options';
import { faultsInCost, pointsFrom } from './plans';
import { purseSeen } from './purses';
import { awaitingDirection, type Purse, raisesInput } from './raises';
import { Directions, lessonCircle, spendingCircle } from './sealed';

const notYours = ({ name }: FateCharacter) =>
  FORBIDDEN(`The points of ${name} are not yours to see.`, {
    field: 'characterId',
    rule: PHASE_RULES.budgets,
  });

/** `placed` is where the directed points have gone, if they have. */
function shareOf(purse: Purse, placed: Raise[] | undefined, directing: boolean): PointsToPlace | Refusal {
  if (purse.budget.directed === 0) {
    return directing
      ? REFUSALS.POINTS_MISMATCH(`${purse.child.name} has no points to be directed.`, { field: 'directing' })
      : { purse, directed: [] };
  }
  const directed = directing ? null : placed;
  return directed === undefined ? awaitingDirection(purse.child) : { purse, directed };
}

/** The points that the viewer would be placing in this phase, or why there are none that they may know of. */
export function pointsToPlace(
  picture: Picture,
  child: FateCharacter,
  directing: boolean,
): PointsToPlace | Refusal {
  const generation = picture.get(Generations);
  if (generation?.stage !== 'SPENDING') {
    return REFUSALS.WRONG_STAGE(`There are no points to place: ${describeStage(generation)}.`, {
      rule: PHASE_RULES.stages,
    });
  }
  if (!idsOf(livingIn(picture, generation)).includes(child.id)) {
    return REFUSALS.NOT_BORN(`${child.name} takes no part in phase ${generation.phase}.`, {
      field: 'characterId',
    });
  }
  if (!picture.sees((directing ? lessonCircle : spendingCircle)(picture, child.id))) return notYours(child);
  const purse = purseSeen(picture, generation, child);
  if (directing && purse.trainer && !seesGrowth(picture, purse.trainer)) return notYours(purse.trainer);
  return shareOf(purse, Directions.of(picture, child.id), directing);
}

const whose = {
  characterId: about(id, 'Child', 'The child who learns.'),
  directing: about(
    flag(),
    'Directing',
    'True for the points of fateSkillsDirect, and false for those of fateSkillsSpend.',
  ),
  skillPurchases: about(
    maybe(int(0, 1_000)),
    'Skill purchases',
    'After generation: the skill purchases of an advancement that has yet to be handed in.',
  ),
  aspects: about(
    maybe(list(name)),
    'Aspects',
    'After generation: its aspects. With neither, the advancement under way is meant.',
  ),
};
type Asked = v.InferOutput<ReturnType<typeof record<typeof whose>>>;

/** After generation: the purchases that the player is thinking of, or else the advancement under way. */
function pointsInPlay(picture: Picture, child: FateCharacter, { skillPurchases, aspects, directing }: Asked) {
  if (!picture.sees(playerAndGm(child))) return notYours(child);
  if (skillPurchases !== null || aspects !== null) {
    const plan = { ...EMPTY_PLAN, skillPurchases: skillPurchases ?? 0, aspects: aspects ?? [] };
    return (
      faultsInCost(child, plan, pointsFrom(child, plan))[0] ??
      shareOf(purseFor(picture, child, plan), [], directing)
    );
  }
  const terms = termsOf(picture, child.id);
  if (terms) return shareOf(purseFor(picture, child, terms.plan), terms.directed ?? undefined, directing);
  const message = `There are no points to place: generation is over, and ${child.name} has no advancement under way.`;
  return REFUSALS.WRONG_STAGE(message, { rule: PHASE_RULES.stages });
}

export function findPoints(picture: Picture, asked: Asked): PointsToPlace | null {
  const child = picture.get(Characters, asked.characterId);
  if (!child) return null;
  const inPlay = picture.get(Generations)?.stage === 'DONE' && child.ownerId !== null;
  const toPlace = inPlay
    ? pointsInPlay(picture, child, asked)
    : pointsToPlace(picture, child, asked.directing);
  return 'purse' in toPlace ? toPlace : refuseQuery(toPlace);
}

export const spendingSuggestions = defineQuery({
  name: 'fateSpendingSuggestions',
  args: record({
    ...whose,
    hopes: about(
      or(list(name), []),
      'Hopes',
      'The skills hoped for, dearest first. One that cannot be raised is passed over.',
    ),
    points: about(
      maybe(int(1, 4)),
      'Points',
      'How many points to direct, where the GM has the choice. By default, the fewest.',
    ),
    first: about(or(int(1, 20), 5), 'How many', 'The most to offer, up to 20.'),
  }),
  answer(args, picture) {
    const toPlace = findPoints(picture, args);
    return toPlace && optionsFor(toPlace, args.hopes, args.first, args.points ?? 0);
  },
});

export const wishedPlacing = record({
  ...whose,
  raises: about(raisesInput, 'Points', 'The placing that was wanted, legal or not.'),
});

export const spendingNearest = defineQuery({
  name: 'fateSpendingNearest',
  args: wishedPlacing,
  answer(args, picture) {
    const toPlace = findPoints(picture, args);
    return toPlace && nearestOption(toPlace, args.raises);
  },
});
