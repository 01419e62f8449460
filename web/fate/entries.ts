import { graphql } from 'rulekeeper/client';
import type { Entry } from '../api/entries';

export const EVENT_FIELDS = graphql(`
  fragment FateEntry on Event {
    ... on FateCheckRolledEvent {
      check {
        id
      }
    }
    ... on FateCheckRolledUnseenEvent {
      check {
        id
      }
    }
    ... on FateCheckAnsweredEvent {
      check {
        id
      }
    }
    ... on FateAspectInvokedEvent {
      check {
        id
      }
    }
    ... on FatePointsSpentEvent {
      check {
        id
      }
    }
    ... on FateCheckAcceptedEvent {
      check {
        id
      }
    }
    ... on FateCheckSettledEvent {
      check {
        id
      }
    }
    ... on FateCheckShownEvent {
      check {
        id
      }
    }
  }
`);

/** The id of the check that an event tells of. */
export const checkIdOf = ({ check }: Entry & { check?: { id: string } }) => check?.id;
