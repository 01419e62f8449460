import { useRef, useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { TextField } from '../ui/fields';
import { CAST_CHANGES, type CastMember, MEMBER, useTable } from './table';

// The page holds only part of a large cast. These reach the rest.

const ONE = graphql(
  `
    query CastMember($id: ID!) {
      character(id: $id) {
        ...CastMember
      }
    }
  `,
  [MEMBER],
);

const SEARCH = graphql(
  `
    query CastSearch($name: String!) {
      campaign {
        characters(name: $name, first: 20) {
          nodes {
            ...CastMember
          }
        }
      }
    }
  `,
  [MEMBER],
);

/** Undefined until they have come, and for one who is retired or unknown to the viewer. */
export function useCastMember(id: string): CastMember | undefined {
  const { cast, castIsWhole } = useTable();
  const held = cast.find((one) => one.id === id);
  const asked = useQuery(ONE, held || castIsWhole || !id ? null : { id }, CAST_CHANGES).data?.character;
  return held ?? (asked?.id === id && !asked.retired ? asked : undefined);
}

/**
 * Characters to choose among. In a large cast, `search` is a field that narrows them by name, to be drawn
 * above the chooser. Those already chosen stay on offer whatever is typed.
 */
export function useCast(chosenIds: readonly string[]) {
  const { cast, castIsWhole } = useTable();
  const [typed, setTyped] = useState('');
  const name = castIsWhole ? '' : typed.trim();
  const matches = useQuery(SEARCH, name ? { name } : null, CAST_CHANGES).data?.campaign.characters.nodes;
  const found = useRef(new Map<string, CastMember>()).current;
  for (const match of matches ?? []) found.set(match.id, match);

  const offered = matches ?? cast;
  const chosen = chosenIds
    .filter((id) => !offered.some((one) => one.id === id))
    .flatMap((id) => cast.find((one) => one.id === id) ?? found.get(id) ?? []);
  const search = castIsWhole ? null : (
    <TextField
      type="search"
      field={{ value: typed, set: setTyped }}
      label="Find by name"
      hint={matches?.length === 0 ? 'Nobody has that name.' : 'The cast is large, so not all are listed.'}
    />
  );
  return { characters: [...chosen, ...offered], search };
}
