import type { StoredDocument } from '../state/documents';
import type { DocumentWrite } from '../state/draft';
import type { EventFilter, IndexedEvent } from '../campaign/event-index';
import type { Commit } from '../campaign/journal';
import type { LedgerEntry } from '../campaign/ledger';
import {
  type CommitFilter,
  comparePlaces,
  type DocumentFilter,
  type LedgerFilter,
  type Source,
  type UndoableFilter,
} from '../state/source';
import type { Changes } from '../referee/turn';
import { pathsMeet, pathsTouched } from '../undo/paths';
import { EventLists } from './event-lists';

type Kept = Extract<DocumentWrite, { stored: StoredDocument }>;

/** As PostgreSQL's `@>` tests it. */
function contains(whole: unknown, part: unknown): boolean {
  if (typeof part !== 'object' || part === null || typeof whole !== 'object' || whole === null)
    return whole === part;
  if (Array.isArray(part)) return Array.isArray(whole) && part.every((entry) => whole.includes(entry));
  return Object.entries(part).every(([key, value]) => contains(Reflect.get(whole, key), value));
}

/** A campaign's records, held in memory. */
export class Memory implements Source {
  /** In the order they were made. */
  readonly kept = new Map<string, Kept>();
  readonly ledgers = new Map<string, LedgerEntry[]>();
  readonly #byKind = new Map<string, Map<string, Kept>>();
  #eventLists: EventLists | undefined;

  /** Revision `n` is at index `n - 1` of the journal. */
  constructor(readonly journal: Commit[] = []) {}

  apply({ documents, entries, commit, undoes }: Omit<Changes, 'head'>): void {
    this.write(documents, entries);
    this.journal.push(commit);
    const undone = undoes === null ? undefined : this.journal[undoes - 1];
    if (undone) undone.undoneAt = commit.revision;
  }

  write(documents: DocumentWrite[], entries: LedgerEntry[]): void {
    for (const write of documents) {
      const stored = write.stored ?? this.kept.get(write.id)?.stored;
      for (const index of stored ? [this.kept, this.#ofKind(stored.kind)] : []) {
        if (write.stored) index.set(write.id, write);
        else index.delete(write.id);
      }
    }
    for (const entry of entries) {
      const ledger = this.ledgers.get(entry.characterId) ?? [];
      ledger.push(entry);
      this.ledgers.set(entry.characterId, ledger);
    }
  }

  documents(ids: readonly string[]): (StoredDocument | undefined)[] {
    return ids.map((id) => this.kept.get(id)?.stored);
  }

  newestDocuments(ids: readonly string[]): (StoredDocument | undefined)[] {
    return ids.map((id) => this.kept.get(id)?.stored);
  }

  find(filter: DocumentFilter): StoredDocument[] {
    const { kind, includeInactive, externalId, containing, having, after, before, newestFirst, limit } =
      filter;
    const all = [...this.#ofKind(kind).values()];
    const end = before === undefined ? all.length : all.findIndex(({ id }) => id === before);
    const found = all
      .slice(all.findIndex(({ id }) => id === after) + 1, end)
      .filter((kept) => kept.active || includeInactive)
      .filter((kept) => externalId === undefined || kept.externalId === externalId)
      .filter(({ stored }) => containing?.some((part) => contains(stored.data, part)) ?? true)
      .filter(
        ({ stored }) => having?.some((field) => Reflect.get(stored.data as object, field) != null) ?? true,
      );
    return (newestFirst ? found.reverse() : found).slice(0, limit).map(({ stored }) => stored);
  }

  commits({ revisions, ...filter }: CommitFilter): Commit[] {
    if (revisions) return revisions.flatMap((fromRevision) => this.commits({ fromRevision, limit: 1 }));
    const { fromRevision, limit, types } = filter;
    const found: Commit[] = [];
    for (
      let index = Math.max(fromRevision - 1, 0);
      index < this.journal.length && found.length < limit;
      index++
    ) {
      const commit = this.journal[index];
      if (commit && (!types || commit.events.some(({ type }) => types.includes(type)))) found.push(commit);
    }
    return found;
  }

  ledger({ characterId, account, after, before, newestFirst, limit }: LedgerFilter): LedgerEntry[] {
    const found = (this.ledgers.get(characterId) ?? [])
      .filter((entry) => account === null || entry.account === account)
      .filter((entry) => !after || comparePlaces(entry, after) > 0)
      .filter((entry) => !before || comparePlaces(entry, before) < 0);
    return (newestFirst ? found.reverse() : found).slice(0, limit);
  }

  indexedEvents(filter: EventFilter): IndexedEvent[] {
    return (this.#eventLists ??= new EventLists(this.journal)).find(filter);
  }

  undoable({ after = 0, before = Infinity, touching, newestFirst, limit }: UndoableFilter): Commit[] {
    const end = Math.min(before - 1, this.journal.length);
    const found: Commit[] = [];
    for (let step = 0; step < end - after && found.length < limit; step++) {
      const commit = this.journal[newestFirst ? end - 1 - step : after + step];
      if (!commit?.beforeImages || commit.undoneAt !== null) continue;
      if (
        !touching ||
        pathsTouched(commit).some((path) => touching.some((other) => pathsMeet(path, other)))
      ) {
        found.push(commit);
      }
    }
    return found;
  }

  #ofKind(kind: string): Map<string, Kept> {
    const index = this.#byKind.get(kind) ?? new Map<string, Kept>();
    this.#byKind.set(kind, index);
    return index;
  }
}
