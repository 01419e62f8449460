import { playerOf } from '../../../../kernel/campaign/characters';
import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, type Page, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { flag, id, record } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import { Characters } from '../character';
import { houseRulesOf } from '../house-rules';
import { namesOf } from '../phrases';
import { type CenturySheet, sheetOf } from '../sheet';
import {
  canRun,
  castOf,
  type Chase,
  Chases,
  everyoneIn,
  type RunnerStatus,
  stillRunning,
  underWay,
} from './chase-document';

export interface ChaseView extends Pick<Chase, 'id' | 'leg' | 'travel' | 'situations' | 'lastLeg'> {
  over: boolean;
  runners: { character: CenturySheet; status: RunnerStatus }[];
  pursuers: CenturySheet[];
}

export function viewChase(picture: Picture, chaseId: string): ChaseView {
  const chase = picture.require(Chases, chaseId);
  const { id, leg, travel, situations, lastLeg, runners, pursuerIds } = chase;
  picture.prefetch(Characters, everyoneIn(chase));
  return {
    id,
    leg,
    travel,
    situations,
    lastLeg,
    over: !underWay(chase),
    runners: readEach(runners, ({ characterId, status }) => ({
      character: sheetOf(picture, characterId),
      status,
    })),
    pursuers: readEach(pursuerIds, (pursuerId) => sheetOf(picture, pursuerId)),
  };
}

export const chaseQuery = defineQuery({
  name: 'centuryChase',
  args: record({ id }),
  answer: (args, picture) => (picture.get(Chases, args.id) ? viewChase(picture, args.id) : null),
});

export const chasesQuery = defineQuery({
  name: 'centuryChases',
  args: record({ ...pageArgs, includeOver: flag() }),
  answer(args, picture): Page<ChaseView> {
    const page = pageOf(picture, Chases, { ...args, includeInactive: args.includeOver });
    return mapPage(page, (chase) => viewChase(picture, chase.id));
  },
});

/** The GM can always call the next leg. By house rule, so can the player of anyone who is still in the chase. */
function waitsOf(picture: Picture, chase: Chase): Wait[] {
  const mutation = 'centuryChaseRoll';
  const summary = `The chase after ${namesOf(castOf(picture, chase, stillRunning(chase)))} waits for leg ${chase.leg} to be rolled.`;
  const callers = houseRulesOf(picture).playersRollChases
    ? castOf(picture, chase, [...stillRunning(chase), ...chase.pursuerIds])
    : [];
  return [
    ...callers
      .filter((character) => playerOf(character) !== null && canRun(character))
      .map((character) => ({ seatId: playerOf(character), characterId: character.id, mutation, summary })),
    { seatId: null, characterId: null, mutation, summary },
  ];
}

export const chaseWaits = (picture: Picture): Wait[] =>
  readEach(picture.list(Chases), (chase) => waitsOf(picture, chase)).flat();
