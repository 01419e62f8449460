import { graphql, type ResultOf } from 'rulekeeper/client';
import { type Loaded, useQuery } from '../../api/use-query';
import type { Listed } from '../../forms';

const CHARACTER = graphql(`
  fragment CenturySheet on CenturyCharacter {
    id
    name
    npc
    title
    gender
    home
    era
    description
    stats {
      forceful
      agile
      insightful
      charming
    }
    health
    maxHealth
    knockedOut
    care
    admitted
    knacks
    combatKnacks
    luck
    cashCents
    walletPoints
    windfalls
    stashedWindfalls
    estate {
      residence
      perks
    }
    items {
      id
      name
      secret
      weapon {
        range
        twoHanded
      }
    }
  }
`);

const SHEET = graphql(
  `
    query CenturySheet($id: ID!) {
      character(id: $id) {
        __typename
        ...CenturySheet
      }
    }
  `,
  [CHARACTER],
);

export type Character = ResultOf<typeof CHARACTER>;

export interface OfCharacter {
  character: Character;
  /** What the viewer can have them do now. */
  actions: Listed[];
}

export function useCharacter(id: string): Loaded<Character> {
  const { data, error } = useQuery(SHEET, { id });
  return { data: data?.character?.__typename === 'CenturyCharacter' ? data.character : undefined, error };
}
