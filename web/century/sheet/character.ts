import { graphql, type InputOf, type MutationName, type ResultOf } from 'rulekeeper/client';
import { type Loaded, useQuery } from '../../api/use-query';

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
    canGiveFirstAid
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
    actions {
      label
      mutation
      input
      open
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
}

export function useCharacter(id: string | null): Loaded<Character> {
  const { data, error } = useQuery(SHEET, id === null ? null : { id });
  return { data: data?.character?.__typename === 'CenturyCharacter' ? data.character : undefined, error };
}

/** What the server says that the viewer may have this character do now. The page has no rules to tell by. */
export function openActions<Name extends MutationName>({ actions }: Character, ...mutations: Name[]) {
  const open = actions.filter((action) => action.open && mutations.includes(action.mutation as Name));
  return open as unknown as { label: string; mutation: Name; input: InputOf<Name> }[];
}
