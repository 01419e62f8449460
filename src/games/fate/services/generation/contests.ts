import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import type { Documents } from '../../../../kernel/state/state';
import { Characters, type FateCharacter, levelIn } from '../character';
import { type Contest, contestOf, type Generation, type Parent, PARENTS, type Slip } from './documents';
import { Slips } from './sealed';

export const contestantsOf = ({ sides }: Contest): string[] => sides.map(({ contestantId }) => contestantId);

/** One for each parent whom two or more want. */
export const contestsFrom = (plans: Generation['plans']): Contest[] =>
  PARENTS.map((parent) => ({
    parent,
    sides: plans
      .filter(({ plan }) => plan.training?.parent === parent)
      .map(({ characterId }) => ({ contestantId: characterId, backerIds: [] })),
    winnerId: null,
  })).filter(({ sides }) => sides.length > 1);

/** The slips that `documents` can read, less any bid or gift that a withdrawal has left without a contest. */
export function slipsIn(documents: Documents, generation: Generation): Map<string, Slip> {
  const slips = [...Slips.read(documents, generation.childIds)];
  return new Map(
    slips.map(([id, { bid, gifts }]) => [
      id,
      {
        bid: contestOf(generation, id) ? bid : null,
        gifts: gifts.filter(({ toId }) => contestOf(generation, toId)),
      },
    ]),
  );
}

export interface Standing {
  parent: Parent;
  character: CharacterRef;
  bid: number;
  gifts: number;
  total: number;
  connection: number;
  /** Nobody is ahead of them, on points or then on Connection. */
  leading: boolean;
}

type Count = Pick<Standing, 'total' | 'connection'>;

/** The higher bid with its gifts wins. Between equal bids, the stronger Connection to the parent wins. */
function beats(one: Count, other: Count): boolean {
  if (one.total !== other.total) return one.total > other.total;
  return one.connection > other.connection;
}

/** It needs every slip, so it is for the rules and the GM. */
export function standingsIn(documents: Documents, slips: Map<string, Slip>, contest: Contest): Standing[] {
  const given = [...slips.values()].flatMap(({ gifts }) => gifts);
  const counts = documents.requireMany(Characters, contestantsOf(contest)).map((child) => {
    const bid = slips.get(child.id)?.bid ?? 0;
    const gifts = given.reduce((sum, { toId, points }) => sum + (toId === child.id ? points : 0), 0);
    const connection = levelIn(child.connections, contest.parent);
    return { parent: contest.parent, character: refTo(child), bid, gifts, total: bid + gifts, connection };
  });
  return counts.map((count) => ({ ...count, leading: !counts.some((other) => beats(other, count)) }));
}

export const leadersIn = (documents: Documents, generation: Generation, contest: Contest): FateCharacter[] =>
  documents.requireMany(
    Characters,
    standingsIn(documents, slipsIn(documents, generation), contest)
      .filter(({ leading }) => leading)
      .map(({ character }) => character.id),
  );

/** The contest as the table learns it. */
export const decided = (contest: Contest, slips: Map<string, Slip>, winnerId: string | null): Contest => ({
  parent: contest.parent,
  sides: contestantsOf(contest).map((contestantId) => ({
    contestantId,
    backerIds: [...slips]
      .filter(([, { gifts }]) => gifts.some(({ toId, secret }) => toId === contestantId && !secret))
      .map(([id]) => id),
  })),
  winnerId,
});

/** All that a slip gives openly to one contestant. */
export const openlyGiven = ({ gifts }: Slip, contestantId: string): number =>
  gifts.reduce((sum, { toId, points, secret }) => sum + (toId === contestantId && !secret ? points : 0), 0);
