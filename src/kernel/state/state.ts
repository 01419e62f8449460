import { type Document, type Kind, open, type StoredDocument } from './documents';
import type { Source } from './source';

/** Typed, read-only access to a campaign's documents. A picture marks those that it gives as seen. */
export abstract class Documents<Mark = unknown> {
  /** In the order asked for, with undefined for an id that names no such thing. One round trip. */
  abstract getMany<Doc extends Document>(
    kind: Kind<Doc>,
    ids: readonly string[],
  ): ((Doc & Mark) | undefined)[];

  /** Every active document of the kind, oldest first. Its cost grows with their number. */
  abstract list<Doc extends Document>(kind: Kind<Doc>): (Doc & Mark)[];

  /** The id can be left out for a kind that has one document. */
  get<Doc extends Document>(kind: Kind<Doc>, id: string = kind.name): (Doc & Mark) | undefined {
    return this.getMany(kind, [id])[0];
  }

  /** Fetches documents that are about to be read one by one, so that they cost one round trip in all. */
  prefetch(kind: Kind, ids: readonly string[]): void {
    this.getMany(kind, ids);
  }

  /** For an id that stored state vouches for. */
  require<Doc extends Document>(kind: Kind<Doc>, id: string = kind.name): Doc & Mark {
    return present(kind, id, this.get(kind, id));
  }

  requireMany<Doc extends Document>(kind: Kind<Doc>, ids: readonly string[]): (Doc & Mark)[] {
    const documents = this.getMany(kind, ids);
    return ids.map((id, index) => present(kind, id, documents[index]));
  }
}

function present<Doc>(kind: Kind, id: string, document: Doc | undefined): Doc {
  if (document === undefined) throw new Error(`The ${kind.noun} ${id} is missing.`);
  return document;
}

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
