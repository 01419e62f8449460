import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';

const CATALOG = graphql(`
  query FateCatalog {
    fateCatalog {
      ladder {
        rank
        label
      }
      phases {
        number
        firstYear
        lastYear
      }
      skills {
        name
        description
      }
      woundBoxes
    }
  }
`);

type Catalog = ResultOf<typeof CATALOG>['fateCatalog'];

const UNTIL_LOADED: Catalog = { ladder: [], phases: [], skills: [], woundBoxes: 0 };

/** The game's tables, which never change. */
export const useCatalog = () => useQuery(CATALOG, {}, { changedBy: /^$/ }).data?.fateCatalog ?? UNTIL_LOADED;

export function useRankName() {
  const { ladder } = useCatalog();
  return (rank: number) => ladder.find((rung) => rung.rank === rank)?.label ?? String(rank);
}
