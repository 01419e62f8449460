import { graphql } from 'rulekeeper/client';
import type { Entry } from '../api/entries';

export const EVENT_FIELDS = graphql(`
  fragment FateEntry on Event {
    ... on FateCheckRolledEvent {
      rolledIn: check {
        id
      }
    }
    ... on FateCheckAnsweredEvent {
      rolledIn: check {
        id
      }
    }
  }
`);

export interface FateEntry extends Entry {
  rolledIn?: { id: string };
}
