import { type Client, graphql, type ResultOf } from 'rulekeeper/client';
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

export const ENTRY = graphql(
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
      ... on CommandUndoneEvent {
        undoneRevision
      }
    }
  `,
  [ROLL],
);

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
  [ENTRY],
);

const KEPT = 200;

export type Roll = ResultOf<typeof ROLL>;

/** `live` marks what has happened since the page opened. */
export type Entry = ResultOf<typeof ENTRY> & { live?: boolean };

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
    const undone = entry.__typename === 'CommandUndoneEvent' ? entry.undoneRevision : undefined;
    const earlier = this.value.entries.map((one) =>
      one.revision === undone ? { ...one, undone: true } : one,
    );
    const dropped = Math.max(0, earlier.length + 1 - this.#room);
    this.set({
      entries: [...earlier.slice(dropped), { ...entry, live: true }],
      hasEarlier: this.value.hasEarlier || dropped > 0,
    });
  }
}
