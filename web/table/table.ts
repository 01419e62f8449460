import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { type Loaded, useQuery } from '../api/use-query';
import { LISTED } from '../forms/actions';

const CAMPAIGN = graphql(`
  query Seating {
    campaign {
      id
      name
      game
      viewer {
        id
        name
        role
      }
      seats(first: 200) {
        nodes {
          id
          name
          role
          externalId
        }
      }
    }
  }
`);

const WAITS = graphql(
  `
    query Waits {
      campaign {
        waitingOn {
          seat {
            id
            name
          }
          character {
            id
            name
          }
          mutation
          subjectId
          summary
          deadline
          actions {
            ...ListedAction
          }
        }
      }
    }
  `,
  [LISTED],
);

export const MEMBER = graphql(`
  fragment CastMember on Character {
    __typename
    id
    name
    npc
    retired
    visibility
    description
    pronouns
    owner {
      id
      name
    }
    lentTo {
      id
      name
    }
  }
`);

const CAST = graphql(
  `
    query Cast($viewerId: ID!) {
      campaign {
        players: characters(npc: false, first: 200) {
          nodes {
            ...CastMember
          }
        }
        lent: characters(npc: true, ownerId: $viewerId, first: 200) {
          nodes {
            ...CastMember
          }
        }
        npcs: characters(npc: true, last: 40) {
          nodes {
            ...CastMember
          }
          pageInfo {
            hasPreviousPage
          }
        }
      }
    }
  `,
  [MEMBER],
);

/** The cast is asked for again after any event but these, which are most of play and leave it as it was. */
export const CAST_CHANGES = {
  changedBy: /^(?!(narration|note|dice|roll)\.|\w+\.(check|action|round|purchase)\.)/,
};

export type CastMember = ResultOf<typeof MEMBER>;
export type Campaign = ReturnType<typeof assemble>;
export type Seat = Campaign['seats'][number];
export type Wait = Campaign['waitingOn'][number];

function assemble(
  { campaign }: ResultOf<typeof CAMPAIGN>,
  { campaign: { waitingOn } }: ResultOf<typeof WAITS>,
  { campaign: { players, lent, npcs } }: ResultOf<typeof CAST>,
) {
  const { viewer } = campaign;
  const isGm = viewer.role === 'GM';
  const cast = [
    ...new Map([...players.nodes, ...lent.nodes, ...npcs.nodes].map((one) => [one.id, one])).values(),
  ];
  const mine = cast.filter(({ owner, lentTo }) => (lentTo ?? owner)?.id === viewer.id);
  return {
    ...campaign,
    seats: campaign.seats.nodes,
    /** The player characters, the viewer's own, and the latest NPCs. `useCast` finds the others. */
    cast,
    castIsWhole: !npcs.pageInfo.hasPreviousPage,
    isGm,
    /** The characters that the viewer owns or has been lent. */
    mine,
    mayPlay: (id: string) => isGm || mine.some((one) => one.id === id),
    waitingOn,
    /** What the table is waiting for the viewer to do. */
    myWaits: waitingOn.filter(({ seat }) => (seat ? seat.id === viewer.id : isGm)),
  };
}

/** Loads what every screen of both games needs to know. */
export function useCampaign(): Loaded<Campaign> {
  const seating = useQuery(CAMPAIGN, {}, { changedBy: /^campaign\./ });
  const viewerId = seating.data?.campaign.viewer.id;
  const waits = useQuery(WAITS, {});
  const cast = useQuery(CAST, viewerId ? { viewerId } : null, CAST_CHANGES);
  const data = useMemo(
    () => seating.data && waits.data && cast.data && assemble(seating.data, waits.data, cast.data),
    [seating.data, waits.data, cast.data],
  );
  return { data, error: seating.error ?? waits.error ?? cast.error };
}

export const TableContext = createContext<Campaign | null>(null);

export function useTable(): Campaign {
  const table = useContext(TableContext);
  if (!table) throw new Error('The campaign has not loaded.');
  return table;
}
