import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { StoredDocument } from '../../kernel/state/documents';
import type { EventFilter, IndexedEvent } from '../../kernel/campaign/event-index';
import type { Commit } from '../../kernel/campaign/journal';
import type { LedgerEntry } from '../../kernel/campaign/ledger';
import {
  type CommitFilter,
  type DocumentFilter,
  type LedgerFilter,
  NotLoaded,
  type Source,
  type UndoableFilter,
} from '../../kernel/state/source';
import {
  isStorableId,
  selectCommits,
  selectDocuments,
  selectIndexedEvents,
  selectLedgers,
  selectUndoable,
} from './reads';
import type { Meter } from './statement';

/** The campaign changed between two reads that had to agree. */
export class CampaignMoved extends Error {}

// It carries nothing, and a stack trace for each miss would cost more than the rule.
const NOT_LOADED = new NotLoaded();

/** Answers that have been fetched, and the questions still to fetch. */
class FetchCache<Question, Answer> {
  /** Every question that has needed a fetch. */
  readonly asked = new Map<string, Question>();
  readonly #answers = new Map<string, Answer>();
  readonly #wanted = new Map<string, Question>();

  want(question: Question): boolean {
    const key = JSON.stringify(question);
    if (this.#answers.has(key)) return false;
    this.#wanted.set(key, question);
    this.asked.set(key, question);
    return true;
  }

  get(question: Question): Answer {
    if (this.want(question)) throw NOT_LOADED;
    return this.#answers.get(JSON.stringify(question)) as Answer;
  }

  set(question: Question, answer: Answer): void {
    const key = JSON.stringify(question);
    this.#answers.set(key, answer);
    this.#wanted.delete(key);
  }

  takeWanted(): Question[] {
    const wanted = [...this.#wanted.values()];
    this.#wanted.clear();
    return wanted;
  }
}

/** One campaign at one revision, fetched as the rules ask for it. */
export class SqlSource implements Source {
  readonly #documents = new FetchCache<string, StoredDocument | undefined>();
  readonly #newest = new FetchCache<string, StoredDocument | undefined>();
  readonly #found = new FetchCache<DocumentFilter, StoredDocument[]>();
  readonly #commits = new FetchCache<CommitFilter, Commit[]>();
  readonly #ledgers = new FetchCache<LedgerFilter, LedgerEntry[]>();
  readonly #undoable = new FetchCache<UndoableFilter, Commit[]>();
  readonly #indexed = new FetchCache<EventFilter, IndexedEvent[]>();
  #batch: Promise<void> | undefined;

  constructor(
    readonly head: CampaignHead,
    private readonly meter?: Meter,
    /** Decides when a fetch that needs a connection of its own may take one. */
    private readonly schedule = (fetch: () => Promise<void>) => fetch(),
  ) {}

  documents(ids: readonly string[]): (StoredDocument | undefined)[] {
    this.expect(ids);
    return ids.map((id) => (isStorableId(id) ? this.#documents.get(id) : undefined));
  }

  newestDocuments(ids: readonly string[]): (StoredDocument | undefined)[] {
    for (const id of ids) if (isStorableId(id)) this.#newest.want(id);
    return ids.map((id) => (isStorableId(id) ? this.#newest.get(id) : undefined));
  }

  find(filter: DocumentFilter): StoredDocument[] {
    return this.#found.get(filter);
  }

  commits(filter: CommitFilter): Commit[] {
    return this.#commits.get(filter);
  }

  ledger(filter: LedgerFilter): LedgerEntry[] {
    return this.#ledgers.get(filter);
  }

  indexedEvents(filter: EventFilter): IndexedEvent[] {
    return this.#indexed.get(filter);
  }

  undoable(filter: UndoableFilter): Commit[] {
    return this.#undoable.get(filter);
  }

  /** Adds documents that are likely to be read to the next fetch. */
  expect(ids: readonly string[]): void {
    for (const id of ids) if (isStorableId(id)) this.#documents.want(id);
  }

  /** Takes in documents that were fetched by other means. An id without one is known to name nothing. */
  hold(ids: readonly string[], documents: readonly StoredDocument[]): void {
    for (const id of ids) this.#documents.set(id, undefined);
    for (const stored of documents) this.#documents.set(stored.id, stored);
  }

  /** Adds to the next fetch all the documents that were asked of an earlier revision. */
  expectSameAs(earlier: SqlSource): void {
    this.expect([...earlier.#documents.asked.values()]);
    for (const filter of earlier.#found.asked.values()) this.#found.want(filter);
  }

  /** Runs a pure function of this source, fetching and running it again until it has all it asks for. */
  async run<Result>(manager: EntityManager, read: () => Result): Promise<Result> {
    for (;;) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
      }
      const fetch = () => this.#fetchWanted(manager);
      await (this.#batch ??= manager.queryRunner ? fetch() : this.schedule(fetch));
    }
  }

  async #fetchWanted(manager: EntityManager): Promise<void> {
    // Sibling fields ask before this resumes, so they share its statements.
    await Promise.resolve();
    await new Promise((resume) => process.nextTick(resume));
    this.#batch = undefined;
    const { id, revision } = this.head;
    const [ids, filters] = [this.#documents.takeWanted(), this.#found.takeWanted()];
    const newest = this.#newest.takeWanted();
    const [ledgers, commits, undoable, indexed] = [
      this.#ledgers.takeWanted(),
      this.#commits.takeWanted(),
      this.#undoable.takeWanted(),
      this.#indexed.takeWanted(),
    ];

    if (ids.length + filters.length > 0) {
      const selected = await selectDocuments(manager, id, ids, filters, this.meter);
      if (selected?.revision !== revision) throw new CampaignMoved();
      this.hold(ids, [...selected.byId, ...selected.byFilter.flat()]);
      filters.forEach((filter, index) => this.#found.set(filter, selected.byFilter[index] ?? []));
    }
    if (newest.length > 0) {
      const selected = await selectDocuments(manager, id, newest, [], this.meter);
      for (const wanted of newest) this.#newest.set(wanted, undefined);
      for (const stored of selected?.byId ?? []) this.#newest.set(stored.id, stored);
    }
    if (ledgers.length > 0) {
      const selected = await selectLedgers(manager, id, revision, ledgers, this.meter);
      ledgers.forEach((filter, index) => this.#ledgers.set(filter, selected[index] ?? []));
    }
    for (const filter of commits)
      this.#commits.set(filter, await selectCommits(manager, id, revision, filter, this.meter));
    for (const filter of undoable)
      this.#undoable.set(filter, await selectUndoable(manager, id, revision, filter, this.meter));
    for (const filter of indexed)
      this.#indexed.set(filter, await selectIndexedEvents(manager, id, revision, filter, this.meter));
  }
}
