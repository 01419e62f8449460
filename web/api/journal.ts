import { type Client, graphql, type ResultOf, type TypedDocument } from 'rulekeeper/client';
import { Store } from './store';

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
  actor: { id: string; name: string } | null;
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
  /** It has happened since the page opened. */
  live?: boolean;
}

interface Page {
  campaign: { cursor: string; events: { nodes: Entry[]; pageInfo: { hasPreviousPage: boolean } } };
}

const FIELDS = graphql(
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
      ... on CommandUndoneEvent {
        undoneRevision
      }
    }
  `,
  [ROLL],
);

export const ENTRY = FIELDS as unknown as TypedDocument<Entry, never>;

const PAGE = graphql(
  `
    query Journal($before: String) {
      campaign {
        cursor
        events(last: 40, before: $before) {
          nodes {
            ...Entry
          }
          pageInfo {
            hasPreviousPage
          }
        }
      }
    }
  `,
  [FIELDS],
) as unknown as TypedDocument<Page, { before?: string }>;

const KEPT = 200;

/** The latest events, oldest first. Only one page is read at the start, however long the campaign. */
export class Journal extends Store<{ entries: Entry[]; hasEarlier: boolean }> {
  /** How many it keeps, so that a screen left on all evening stays quick. */
  #room = KEPT;

  constructor() {
    super({ entries: [], hasEarlier: false });
  }

  /** Starts again from the latest page, and returns the cursor to follow from. */
  async open(client: Client, signal: AbortSignal): Promise<string> {
    const { events, cursor } = (await client.request(PAGE, {})).campaign;
    signal.throwIfAborted();
    this.set({ entries: events.nodes, hasEarlier: events.pageInfo.hasPreviousPage });
    return events.nodes.at(-1)?.cursor ?? cursor;
  }

  async readEarlier(client: Client): Promise<void> {
    const before = this.value.entries[0]?.cursor;
    const { events } = (await client.request(PAGE, { before })).campaign;
    if (this.value.entries[0]?.cursor !== before) return;
    this.#room = this.value.entries.length + events.nodes.length + KEPT;
    this.set({
      entries: [...events.nodes, ...this.value.entries],
      hasEarlier: events.pageInfo.hasPreviousPage,
    });
  }

  add(entry: Entry): void {
    const earlier = this.value.entries.map((one) =>
      one.revision === entry.undoneRevision ? { ...one, undone: true } : one,
    );
    const dropped = Math.max(0, earlier.length + 1 - this.#room);
    this.set({
      entries: [...earlier.slice(dropped), { ...entry, live: true }],
      hasEarlier: this.value.hasEarlier || dropped > 0,
    });
  }
}
