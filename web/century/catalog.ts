import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';

const CATALOG = graphql(`
  query CenturyCatalog {
    centuryCampaignCatalog {
      characterTypes {
        key
        name
        description
        homebrew
        wealthy
        lucky
        knacks
        kits {
          key
          cashCents
          items {
            name
          }
        }
      }
      namedTypes {
        key
        name
      }
      readyMade {
        key
        name
        type
        stats {
          forceful
          agile
          insightful
          charming
        }
      }
      knacks {
        key
        name
        meaning
        usualStat
      }
      tiers {
        key
        name
        homebrew
        minimumCents
      }
      eras {
        key
        name
        fromYear
        toYear
      }
    }
  }
`);

export type Catalog = ResultOf<typeof CATALOG>['centuryCampaignCatalog'];

/** The game's tables, with this campaign's own additions. Undefined until they have come. */
export const useCatalog = (): Catalog | undefined =>
  useQuery(CATALOG, {}, { changedBy: /^century\.(type|tier|era|house)/ }).data?.centuryCampaignCatalog;
