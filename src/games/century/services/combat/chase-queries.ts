import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, type Page, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { flag, id, record } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import { Characters } from '../character';
import { namesOf } from '../phrases';
import { type CenturySheet, sheetOf } from '../sheet';
import { castOf, Chases, everyoneIn, type RunnerStatus, stillRunning, underWay } from './chase-document';

export interface ChaseView {
  id: string;
  leg: number;
  over: boolean;
  runners: { character: CenturySheet; status: RunnerStatus }[];
  pursuers: CenturySheet[];
}

export function viewChase(picture: Picture, chaseId: string): ChaseView {
  const chase = picture.require(Chases, chaseId);
  const { id, leg, runners, pursuerIds } = chase;
  picture.prefetch(Characters, everyoneIn(chase));
  return {
    id,
    leg,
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

export const chaseWaits = (picture: Picture): Wait[] =>
  readEach(picture.list(Chases), (chase) => ({
    seatId: null,
    characterId: null,
    mutation: 'centuryChaseRoll',
    summary: `The chase after ${namesOf(castOf(picture, chase, stillRunning(chase)))} waits for leg ${chase.leg} to be rolled.`,
  }));
