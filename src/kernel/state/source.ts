import type { StoredDocument } from './stored';
import type { EventFilter, IndexedEvent } from '../campaign/event-index';
import type { Commit } from '../campaign/journal';
import type { LedgerEntry, LedgerPlace } from '../campaign/ledger';

export interface DocumentFilter {
  kind: string;
  includeInactive?: boolean;
  externalId?: string;
  /** Only those whose data contains one of these: each of its fields, and each entry of a list. */
  containing?: readonly object[];
  /** Only those in whose data one of these fields is not null. */
  having?: readonly string[];
  /** Each a document's id. Documents come in the order they were made. */
  after?: string;
  before?: string;
  newestFirst?: boolean;
  limit?: number;
}

/** Orders events, or ledger entries. */
export const comparePlaces = (a: LedgerPlace, b: LedgerPlace): number =>
  a.revision - b.revision || a.position - b.position;

export interface CommitFilter {
  fromRevision: number;
  limit: number;
  /** Only commits with an event of one of these types. */
  types?: readonly string[];
  /** Only these. */
  revisions?: readonly number[];
}

/** Picks among the game commands that have not been undone. */
export interface UndoableFilter {
  /** Each a revision. */
  after?: number | undefined;
  before?: number | undefined;
  /** Only those that touched something at one of these paths. */
  touching?: readonly string[];
  newestFirst: boolean;
  limit: number;
}

export interface LedgerFilter {
  characterId: string;
  account: string | null;
  after: LedgerPlace | null;
  before?: LedgerPlace | null;
  newestFirst?: boolean;
  limit: number;
}

/**
 * One campaign's stored records, read synchronously so that the rules stay plain functions.
 * A source that has yet to fetch something throws `NotLoaded`; its owner fetches it and runs the rule again.
 */
export interface Source {
  documents(ids: readonly string[]): (StoredDocument | undefined)[];
  /** Like `documents`, but they may be of a later revision. History is read at leisure, and must heed what is struck meanwhile. */
  newestDocuments(ids: readonly string[]): (StoredDocument | undefined)[];
  find(filter: DocumentFilter): StoredDocument[];
  commits(filter: CommitFilter): Commit[];
  ledger(filter: LedgerFilter): LedgerEntry[];
  /** Where events are, without loading them. */
  indexedEvents(filter: EventFilter): IndexedEvent[];
  /** With their before-images. */
  undoable(filter: UndoableFilter): Commit[];
}

export class NotLoaded extends Error {}

/**
 * `items.map(read)` for a `read` that looks up documents. It tries every item before giving up,
 * so all that is missing is fetched together and the number of round trips does not grow with the list.
 */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  let missing: NotLoaded | undefined;
  for (const item of items) {
    try {
      results.push(read(item));
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      missing = error;
    }
  }
  if (missing) throw missing;
  return results;
}

const LARGEST_BATCH = 500;

/**
 * Up to `limit` of the documents that `keep` lets through. Those that it drops are read past, in growing
 * batches, so that a list's length never tells how many there were.
 */
export function findKept<Kept>(
  source: Source,
  filter: DocumentFilter,
  keep: (batch: StoredDocument[]) => Kept[],
): Kept[] {
  const { limit, newestFirst } = filter;
  if (limit === undefined) return keep(source.find(filter));
  const kept: Kept[] = [];
  for (let next = { ...filter, limit }, further = 4; ;) {
    const batch = source.find(next);
    kept.push(...keep(batch));
    if (kept.length >= limit || batch.length < next.limit) return kept.slice(0, limit);
    const past = { [newestFirst ? 'before' : 'after']: batch.at(-1)?.id };
    // A page that is one short needs only a few more.
    further = Math.min(Math.max(further, limit - kept.length) * 4, LARGEST_BATCH);
    next = { ...next, ...past, limit: further };
  }
}
