import type { ComponentChildren } from 'preact';
import { graphql, type ResultOf } from 'rulekeeper/client';
import { useQuery } from '../../api/use-query';
import { Pending } from '../../ui/card';

export const CONDITION = graphql(`
  fragment Condition on FateCondition {
    clipped
    hurt
    injured
    takenOut
    penalty
  }
`);

const CHARACTER = graphql(
  `
    fragment FateSheet on FateCharacter {
      id
      name
      npc
      visibility
      description
      age
      birthYear
      potential
      fatePoints
      items {
        id
        name
        secret
      }
      skills {
        name
        rank
        label
        style
      }
      aspects {
        key
        kind
        name
        level
        publicLevel
        secret
      }
      condition {
        ...Condition
        aspectBoxes {
          key
          title
          boxes
          ticked
        }
      }
    }
  `,
  [CONDITION],
);

const SHEET = graphql(
  `
    query FateSheet($id: ID!) {
      character(id: $id) {
        __typename
        ...FateSheet
      }
    }
  `,
  [CHARACTER],
);

export type Condition = ResultOf<typeof CONDITION>;
export type Character = ResultOf<typeof CHARACTER>;

export interface OfCharacter {
  character: Character;
}

/** Draws its children once the sheet has come, and nothing for a sheet that is closed to the viewer. */
export function WithCharacter({
  id,
  children,
}: {
  id: string;
  children: (character: Character) => ComponentChildren;
}) {
  const loaded = useQuery(SHEET, { id });
  if (!loaded.data) return <Pending of={loaded} />;
  const { character } = loaded.data;
  return character?.__typename === 'FateCharacter' && character.id === id ? <>{children(character)}</> : null;
}
