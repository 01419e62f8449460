import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';

const CATALOG = graphql(`
  query CenturyCatalog {
    centuryCampaignCatalog {
      characterTypes {
        key
        name
        homebrew
        knacks
      }
      knacks {
        key
        name
        meaning
      }
      tiers {
        key
        name
        homebrew
      }
      eras {
        key
        name
      }
    }
  }
`);

/** The game's tables, with this campaign's own additions. Undefined until they have come. */
export const useCatalog = () =>
  useQuery(CATALOG, {}, { changedBy: /^century\.(type|tier|era|character\.created)/ }).data
    ?.centuryCampaignCatalog;
