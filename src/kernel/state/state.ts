import { type Document, Documents, type Kind, open, type StoredDocument } from './documents';
import type { Source } from './source';

export { Documents };

/** Everything, secrets included. Rules decide on a State; callers are only ever shown a Picture. */
export class State extends Documents {
  constructor(readonly source: Source) {
    super();
  }

  getMany<Doc extends Document>(kind: Kind<Doc>, ids: readonly string[]): (Doc | undefined)[] {
    return this.source.documents(ids).map((stored) => openAs(kind, stored));
  }

  list<Doc extends Document>(kind: Kind<Doc>): Doc[] {
    return this.source.find({ kind: kind.name }).map((stored) => open(kind, stored));
  }
}

function openAs<Doc extends Document>(kind: Kind<Doc>, stored: StoredDocument | undefined): Doc | undefined {
  return stored?.kind === kind.name ? open(kind, stored) : undefined;
}
