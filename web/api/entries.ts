import { graphql, type ResultOf, type TypedDocument } from 'rulekeeper/client';

export const ROLL = graphql(`
  fragment ShownRoll on Roll {
    label
    text
    total
    entered
    droppedBecause
    dice {
      kind
      face
      kept
    }
    modifiers {
      value
      source
      rule {
        id
        text
        standing
      }
    }
    rule {
      id
      text
      standing
    }
  }
`);

export type Roll = ResultOf<typeof ROLL>;

type Outcome = 'SUCCESS' | 'PARTIAL' | 'FAILURE';

/** Written out, since the inferred type is a union of every event's, and too large for the compiler. */
export interface Entry {
  __typename: string;
  id: string;
  type: string;
  cursor: string;
  revision: number;
  occurredAt: string;
  summary: string;
  lines: string[];
  caption: string | null;
  bookkeeping: boolean;
  secret: boolean;
  undone: boolean;
  actor: { id: string; name: string; role: string } | null;
  onBehalfOf: { name: string } | null;
  rolls: Roll[];
  speakerName?: string;
  speaker?: { id: string } | null;
  text?: string;
  whisperedTo?: { name: string }[] | null;
  revealedId?: string;
  outcome?: Outcome;
  con?: { check: { outcome: Outcome } };
  undoneRevision?: number;
  chaseId?: string;
  encounterId?: string;
  /** It has happened since the page opened. */
  live?: boolean;
}

export const ENTRY_FIELDS = graphql(
  `
    fragment Entry on Event {
      __typename
      id
      type
      cursor
      revision
      occurredAt
      summary
      lines
      caption
      bookkeeping
      secret
      undone
      actor {
        id
        name
        role
      }
      onBehalfOf {
        name
      }
      rolls {
        ...ShownRoll
      }
      ... on NarrationPostedEvent {
        speakerName
        speaker {
          id
        }
        text
        whisperedTo {
          name
        }
      }
      ... on RollRevealedEvent {
        revealedId: eventId
      }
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
      ... on CenturyEncounterEndedEvent {
        encounterId
      }
      ... on CommandUndoneEvent {
        undoneRevision
      }
    }
  `,
  [ROLL],
);

export const ENTRY = ENTRY_FIELDS as unknown as TypedDocument<Entry, never>;
