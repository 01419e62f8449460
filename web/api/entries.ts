import { type DocumentNode, Kind, visit } from 'graphql';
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
  struck: boolean;
  reason: string | null;
  actor: { id: string; name: string; role: string } | null;
  onBehalfOf: { name: string } | null;
  rolls: Roll[];
  speakerName?: string;
  speaker?: { id: string } | null;
  text?: string;
  edited?: boolean;
  outOfCharacter?: boolean;
  whisperedTo?: { name: string }[] | null;
  revealedId?: string;
  undoneRevision?: number;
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
      struck
      reason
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
        edited
        outOfCharacter
        whisperedTo {
          name
        }
      }
      ... on RollRevealedEvent {
        revealedId: eventId
      }
      ... on CommandUndoneEvent {
        undoneRevision
      }
    }
  `,
  [ROLL],
);

export const ENTRY = ENTRY_FIELDS as unknown as TypedDocument<Entry, never>;

/** Adds a game's own fields of events to a document that uses the `Entry` fragment. */
export function withGameFields<Document extends object>(document: Document, fields?: object): Document {
  const [own] = (fields as DocumentNode | undefined)?.definitions ?? [];
  if (own?.kind !== Kind.FRAGMENT_DEFINITION) return document;
  return visit(document as unknown as DocumentNode, {
    FragmentDefinition(fragment) {
      if (fragment.name.value !== 'Entry') return undefined;
      const selections = [...fragment.selectionSet.selections, ...own.selectionSet.selections];
      return { ...fragment, selectionSet: { ...fragment.selectionSet, selections } };
    },
  }) as unknown as Document;
}
