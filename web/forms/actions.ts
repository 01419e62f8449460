import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';

export const LISTED = graphql(`
  fragment ListedAction on Action {
    key
    name
    label
    group
    characterId
    subjectId
  }
`);

/** An action as a list shows it, without its form. */
export type Listed = ResultOf<typeof LISTED>;

const OF_CAMPAIGN = graphql(
  `
    query CampaignActions {
      campaign {
        actions {
          ...ListedAction
          open
        }
      }
    }
  `,
  [LISTED],
);

const OF_CHARACTER = graphql(
  `
    query CharacterActions($id: ID!) {
      character(id: $id) {
        id
        actions {
          ...ListedAction
          open
        }
      }
    }
  `,
  [LISTED],
);

/**
 * What the viewer can do now as this character, or with null, as no character. It is undefined until it is
 * known. Given undefined, it asks nothing. A closed action is left out, unless people would look for it and
 * should read why not.
 */
export function useActions(
  characterId: string | null | undefined,
  evenIfClosed: readonly string[] = [],
): Listed[] | undefined {
  const campaign = useQuery(OF_CAMPAIGN, characterId === null ? {} : null).data?.campaign;
  const character = useQuery(OF_CHARACTER, characterId ? { id: characterId } : null).data?.character;
  const owner = characterId === null ? campaign : character?.id === characterId ? character : undefined;
  return owner?.actions.filter(({ open, name }) => open || evenIfClosed.includes(name));
}

/** The actions with these names, in the order of the names. An action is named for its mutation by default. */
export const only = (actions: readonly Listed[] | undefined, ...names: string[]): Listed[] =>
  names.flatMap((name) => actions?.filter((action) => action.name === name) ?? []);

/** The actions that belong to one fight, check, note or other thing. */
export const about = (actions: readonly Listed[] | undefined, subjectId: string): Listed[] =>
  actions?.filter((action) => action.subjectId === subjectId) ?? [];
