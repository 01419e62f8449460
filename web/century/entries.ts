import { graphql } from 'rulekeeper/client';
import type { Entry } from '../api/entries';
import type { Outcome } from '../table/game';

export const EVENT_FIELDS = graphql(`
  fragment CenturyEntry on Event {
    ... on CenturyCheckRolledEvent {
      outcome
    }
    ... on CenturyConAttemptedEvent {
      con {
        check {
          outcome
        }
      }
    }
    ... on CenturyChaseRolledEvent {
      chaseId
    }
    ... on CenturyChaseAbandonedEvent {
      chaseId
    }
    ... on CenturyRoundResolvedEvent {
      roundOf: encounterId
    }
    ... on CenturyEncounterEndedEvent {
      encounterId
    }
  }
`);

export interface CenturyEntry extends Entry {
  outcome?: Outcome;
  con?: { check: { outcome: Outcome } };
  /** The fight whose round it resolved. */
  roundOf?: string;
  chaseId?: string;
  encounterId?: string;
}

export const outcomeOf = ({ outcome, con }: CenturyEntry) => outcome ?? con?.check.outcome;
