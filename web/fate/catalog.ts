import { graphql, type ResultOf } from 'rulekeeper/client';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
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

/** The game's tables never change. */
export const useLoadingCatalog = () => useQuery(CATALOG, {}, { changedBy: /^$/ });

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
