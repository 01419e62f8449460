import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Client, graphql, type ResultOf } from 'rulekeeper/client';
import { readAllPages } from '../api/use-query';

const CAMPAIGN = graphql(`
  query Table {
    campaign {
      id
      name
      game
      playersEnterDice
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
        summary
        deadline
      }
    }
  }
`);

const CAST = graphql(`
  query Cast($after: String) {
    campaign {
      characters(first: 200, after: $after) {
        nodes {
          __typename
          id
          name
          npc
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
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export type CastMember = ResultOf<typeof CAST>['campaign']['characters']['nodes'][number];
export type Table = Awaited<ReturnType<typeof loadTable>>;
export type Seat = Table['seats'][number];
export type Wait = Table['waitingOn'][number];

/** What every screen of both games needs to know. */
export async function loadTable(client: Client) {
  const [{ campaign }, cast] = await Promise.all([
    client.request(CAMPAIGN),
    readAllPages(async (after) => (await client.request(CAST, { after })).campaign.characters),
  ]);
  const { viewer } = campaign;
  const isGm = viewer.role === 'GM';
  const mine = cast.filter(({ owner, lentTo }) => (lentTo ?? owner)?.id === viewer.id);
  return {
    ...campaign,
    seats: campaign.seats.nodes,
    /** Everyone whom the viewer knows of, but the retired. */
    cast,
    isGm,
    /** The characters that the viewer owns or has been lent. */
    mine,
    /** Those whom the viewer may act for: for a GM, everyone. */
    playable: isGm ? cast : mine,
    /** What the table is waiting for the viewer to do. */
    myWaits: campaign.waitingOn.filter(({ seat }) => (seat ? seat.id === viewer.id : isGm)),
  };
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('The campaign has not loaded.');
  return table;
}
