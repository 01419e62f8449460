import { type Client, graphql, type ResultOf } from 'rulekeeper/client';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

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
        needsStyle
      }
      ages {
        age
        birthYear
        birthPhase
        ageSteps
      }
      pointsPerPurchase
      pointsPerAspect
      pointsFromTraining
      woundBoxes
    }
  }
`);

export type Catalog = ResultOf<typeof CATALOG>['fateCatalog'];

let known: Catalog | undefined;

/** The game's tables never change, so they are asked for once. */
export const loadCatalog = async (client: Client) =>
  (known ??= (await client.request(CATALOG, {})).fateCatalog);

export const CatalogContext = createContext<Catalog | null>(null);

export function useCatalog(): Catalog {
  const catalog = useContext(CatalogContext);
  if (!catalog) throw new Error('The catalog has not loaded.');
  return catalog;
}

export function useRankName() {
  const { ladder } = useCatalog();
  return (rank: number) => ladder.find((rung) => rung.rank === rank)?.label ?? String(rank);
}
