import { type Document, isActive, type Kind, open, store, type StoredDocument } from './documents';
import { State } from './state';

export interface Change {
  kind: Kind;
  before: StoredDocument | null;
  after: Document | null;
}

/** A state with changes laid over it. Nothing underneath is touched. */
export class Draft extends State {
  readonly changes = new Map<string, Change>();

  write(kind: Kind, id: string, after: Document | null): void {
    const before = this.changes.has(id) ? this.changes.get(id)?.before : this.source.documents([id])[0];
    this.changes.set(id, { kind, before: before ?? null, after });
  }

  /** Spares the look-up for an id that is known to be new. */
  expectNew(kind: Kind, id: string): void {
    this.changes.set(id, { kind, before: null, after: null });
  }

  override getMany<Doc extends Document>(kind: Kind<Doc>, ids: readonly string[]): (Doc | undefined)[] {
    const unchanged = super.getMany(
      kind,
      ids.filter((id) => !this.changes.has(id)),
    );
    let next = 0;
    return ids.map((id) => {
      const change = this.changes.get(id);
      if (!change) return unchanged[next++];
      return change.kind === kind ? ((change.after ?? undefined) as Doc | undefined) : undefined;
    });
  }

  override list<Doc extends Document>(kind: Kind<Doc>): Doc[] {
    const documents = new Map<string, Document | null>(
      this.source.find({ kind: kind.name }).map((stored) => [stored.id, open(kind, stored)]),
    );
    for (const [id, change] of this.changes) if (change.kind === kind) documents.set(id, change.after);
    return [...documents.values()].filter(
      (document): document is Doc => !!document && isActive(kind, document),
    );
  }

  writes(): DocumentWrite[] {
    return [...this.changes]
      .filter(([, { before, after }]) => before ?? after)
      .map(([id, { kind, after }]) => (after ? describeWrite(kind, after) : { id, stored: null }));
  }
}

/** A document to keep, with what it is filtered by; or one to remove. */
export type DocumentWrite =
  | { id: string; stored: StoredDocument; active: boolean; externalId: string | null; dueAt: string | null }
  | { id: string; stored: null };

export function describeWrite(kind: Kind, document: Document): DocumentWrite & { stored: StoredDocument } {
  const stored = store(kind, document);
  // A document that would not load again must fail now, and not lock its campaign later.
  open(kind, stored);
  return {
    id: document.id,
    stored,
    active: isActive(kind, document),
    externalId: document.externalId ?? null,
    dueAt: kind.deadline?.at(document) ?? null,
  };
}
