import { type CharacterRef, playerOf, refTo } from '../../../../kernel/campaign/characters';
import type { Wait } from '../../../../kernel/game';
import { about } from '../../../../kernel/input/described';
import type { Picture } from '../../../../kernel/secrets/picture';
import { mapPage, type Page, pageArgs, pageOf } from '../../../../kernel/queries/paging';
import { defineQuery } from '../../../../kernel/referee/query';
import { flag, id, record } from '../../../../kernel/input/shapes';
import { readEach } from '../../../../kernel/state/source';
import { houseRulesOf } from '../house-rules';
import { namesOf } from '../phrases';
import { type CenturySheet, viewSheet } from '../sheet';
import {
  canRun,
  type Chase,
  Chases,
  everyoneIn,
  type RunnerStatus,
  stillRunning,
  underWay,
} from './chase-document';
import { type Known, knownAmong } from './masks';

export interface ChaseView extends Pick<Chase, 'id' | 'leg' | 'travel' | 'situations' | 'lastLeg'> {
  over: boolean;
  runners: { character: CenturySheet | null; characterId: string; name: string; status: RunnerStatus }[];
  /** Without the masked, who are only in `pursuing`. */
  pursuers: CenturySheet[];
  pursuing: CharacterRef[];
}

export function viewChase(picture: Picture, chaseId: string): ChaseView {
  const chase = picture.require(Chases, chaseId);
  const { id, leg, travel, situations, lastLeg, runners, pursuerIds } = chase;
  const cast = knownAmong(picture, everyoneIn(chase));
  const pursuing = cast.filter((known) => pursuerIds.includes(known.id));
  return {
    id,
    leg,
    travel,
    situations,
    lastLeg,
    over: !underWay(chase),
    runners: runners.map(({ characterId, status }) => {
      const { name, sheet } = cast.find((known) => known.id === characterId) as Known;
      return { character: sheet && viewSheet(picture, sheet), characterId, name, status };
    }),
    pursuers: pursuing.flatMap(({ sheet }) => (sheet ? [viewSheet(picture, sheet)] : [])),
    pursuing: pursuing.map(refTo),
  };
}

export const chaseQuery = defineQuery({
  name: 'centuryChase',
  args: record({ id: about(id, 'Chase', "The chase's id.") }),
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
  const cast = knownAmong(picture, everyoneIn(chase));
  const running = cast.filter(({ id }) => stillRunning(chase).includes(id));
  const summary = `The chase after ${namesOf(running)} waits for leg ${chase.leg} to be rolled.`;
  const inIt = [...running, ...cast.filter(({ id }) => chase.pursuerIds.includes(id))];
  const callers = houseRulesOf(picture).playersRollChases ? inIt.flatMap(({ sheet }) => sheet ?? []) : [];
  return [
    ...callers
      .filter((character) => playerOf(character) !== null && canRun(character))
      .map((character) => ({
        seatId: playerOf(character),
        characterId: character.id,
        subjectId: chase.id,
        mutation,
        summary,
      })),
    { seatId: null, characterId: null, subjectId: chase.id, mutation, summary },
  ];
}

export const chaseWaits = (picture: Picture): Wait[] =>
  readEach(picture.list(Chases), (chase) => waitsOf(picture, chase)).flat();
