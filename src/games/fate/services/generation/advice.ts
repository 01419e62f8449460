import type { Picture } from '../../../../kernel/picture';
import { defineQuery } from '../../../../kernel/query';
import { FORBIDDEN, type Refusal, refuseQuery } from '../../../../kernel/refusals';
import { flag, id, int, list, maybe, name, or, record } from '../../../../kernel/shapes';
import { REFUSALS } from '../../content/refusals';
import { PHASE_RULES } from '../../content/rules/phase';
import { Characters, type FateCharacter } from '../character';
import { purseOf } from './budgets';
import { awaitingDirection } from './commands/spending';
import { Generations } from './documents';
import { describeStage, idsOf, livingIn } from './family';
import { type PointsToPlace, nearestOption, optionsFor } from './options';
import { raisesInput } from './raises';
import { Directions, spendingCircle } from './sealed';

/** The points that the viewer would be placing, or why there are none that they may know of. */
export function pointsToPlace(
  picture: Picture,
  child: FateCharacter,
  directing: boolean,
): PointsToPlace | Refusal {
  const field = 'characterId';
  const generation = picture.get(Generations);
  if (generation?.stage !== 'SPENDING') {
    return REFUSALS.WRONG_STAGE(`There are no points to place: ${describeStage(generation)}.`, {
      rule: PHASE_RULES.stages,
    });
  }
  if (!idsOf(livingIn(picture, generation)).includes(child.id)) {
    return REFUSALS.NOT_BORN(`${child.name} takes no part in phase ${generation.phase}.`, { field });
  }
  if (!picture.sees(spendingCircle(picture, child.id))) {
    return FORBIDDEN(`The points of ${child.name} are not yours to see.`, {
      field,
      rule: PHASE_RULES.budgets,
    });
  }
  const purse = purseOf(picture, generation, child);
  if (purse.budget.directed === 0) {
    return directing
      ? REFUSALS.POINTS_MISMATCH(`${child.name} has no points to be directed.`, { field: 'directing' })
      : { purse, directed: [] };
  }
  const directed = directing ? null : Directions.of(picture, child.id);
  return directed === undefined ? awaitingDirection(child) : { purse, directed };
}

function findPoints(
  picture: Picture,
  { characterId, directing }: { characterId: string; directing: boolean },
): PointsToPlace | null {
  const child = picture.get(Characters, characterId);
  if (!child) return null;
  const toPlace = pointsToPlace(picture, child, directing);
  return 'purse' in toPlace ? toPlace : refuseQuery(toPlace);
}

const whose = { characterId: id, directing: flag() };

export const spendingSuggestions = defineQuery({
  name: 'fateSpendingSuggestions',
  args: record({ ...whose, hopes: or(list(name), []), points: maybe(int(1, 4)), first: or(int(1, 20), 5) }),
  answer(args, picture) {
    const toPlace = findPoints(picture, args);
    return toPlace && optionsFor(toPlace, args.hopes, args.first, args.points ?? 0);
  },
});

export const spendingNearest = defineQuery({
  name: 'fateSpendingNearest',
  args: record({ ...whose, raises: raisesInput }),
  answer(args, picture) {
    const toPlace = findPoints(picture, args);
    return toPlace && nearestOption(toPlace, args.raises);
  },
});
