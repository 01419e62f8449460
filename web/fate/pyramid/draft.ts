import { graphql, type InputOf, type ResultOf } from 'rulekeeper/client';
import type { Form } from '../../forms';

/** The pyramid as it would stand, and why a skill is closed. Which skills are open is the form's to say. */
export const DRAFT = graphql(`
  query FateDraft(
    $characterId: ID!
    $directing: Boolean!
    $skillPurchases: Int
    $aspects: [String!]
    $raises: [FateRaiseInput!]!
  ) {
    draft: fateSpendingDraft(
      characterId: $characterId
      directing: $directing
      skillPurchases: $skillPurchases
      aspects: $aspects
      raises: $raises
    ) {
      fewest
      most
      skills {
        name
        rank
        style
      }
      shortRungs {
        rank
        short
      }
      nextPoints {
        skill
        bar
      }
      newSkillBar
    }
  }
`);

export const NEAREST = graphql(`
  query FateNearest(
    $characterId: ID!
    $directing: Boolean!
    $skillPurchases: Int
    $aspects: [String!]
    $raises: [FateRaiseInput!]!
  ) {
    nearest: fateSpendingNearest(
      characterId: $characterId
      directing: $directing
      skillPurchases: $skillPurchases
      aspects: $aspects
      raises: $raises
    ) {
      raises {
        skill
        ranks
        style
      }
    }
  }
`);

export type Draft = NonNullable<ResultOf<typeof DRAFT>['draft']>;

/** Names the points that a form places, for both queries. */
export function whoseIn({ mutation, input }: Form) {
  const { characterId, skillPurchases, aspects, trainer } = input as InputOf<'fateAdvancementSubmit'>;
  // With no trainer, an advancement's points are placed before the server holds its purchases.
  const buying = mutation === 'fateAdvancementSubmit' && !trainer;
  return {
    characterId,
    directing: mutation.endsWith('Direct'),
    ...(buying && { skillPurchases: skillPurchases ?? 0, aspects: aspects ?? [] }),
  };
}
