import * as v from 'valibot';
import type { Viewer } from '../secrets/audiences';
import { throughVeil, type Veil } from '../secrets/veil';
import type { Source } from './source';
import type { Document, StoredDocument } from './stored';

export { type Document, DOCUMENT_ID, type StoredDocument } from './stored';

export interface Deadline<Doc> {
  /** When it passes, as an ISO time. */
  at(document: Doc): string | null;
  /** Plays for the absent. It must leave the document without this deadline. It takes a `Turn`, which is built on this file. */
  expire(document: Doc, turn: never): void;
  /** The document without its deadline: an undo must not restore one that has passed. */
  lift(document: Doc): Doc;
}

export interface Kind<Doc extends Document = Document> {
  name: string;
  /** What a refusal calls it. */
  noun: string;
  /** Checked on loading. It describes shape only, so that a corrected rule never locks out an old game. */
  shape: v.GenericSchema<unknown, Doc>;
  /** Step `n` turns format `n + 1` into the next. */
  upgrades?: readonly ((data: unknown) => unknown)[];
  /** False once it has left play; such documents are listed only on request. */
  active?(document: Doc): boolean;
  /** What the viewer may know of it, or null for nothing. */
  veil(document: Doc, viewer: Viewer, state: Unveiled): Doc | null;
  /** For a document that is shown as part of a character's sheet: that character's id. */
  shownOnSheetOf?(document: Doc): string;
  /** Left out of every export, even for those who may read it. */
  neverExported?: true;
  deadline?: Deadline<Doc>;
}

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

/** What a veil may consult: everything. */
export type Unveiled = Documents & { readonly source: Source };

export type KindSpec<Doc extends Document> = Omit<Kind<Doc>, 'veil'> & NoInfer<Veil<Doc, Unveiled>>;

export const defineKind = <Doc extends Document>(spec: KindSpec<Doc>): Kind<Doc> => ({
  ...spec,
  veil: (document, viewer, state) => throughVeil(spec, document, viewer, state),
});

export const formatOf = (kind: Kind): number => (kind.upgrades?.length ?? 0) + 1;

export const isActive = (kind: Kind, document: Document): boolean => kind.active?.(document) ?? true;

export function store<Doc extends Document>(kind: Kind<Doc>, document: Doc): StoredDocument {
  return { id: document.id, kind: kind.name, format: formatOf(kind), data: document };
}

export function upgrade(kind: Kind, stored: StoredDocument): unknown {
  if (stored.format > formatOf(kind)) {
    throw new Error(`This ${kind.noun} was stored by a newer Rulekeeper, in format ${stored.format}.`);
  }
  return (kind.upgrades ?? []).slice(stored.format - 1).reduce((data, step) => step(data), stored.data);
}

// Stored documents are never changed in place, so each needs checking only once.
const opened = new WeakMap<StoredDocument, Document>();

export function open<Doc extends Document>(kind: Kind<Doc>, stored: StoredDocument): Doc {
  let document = opened.get(stored) as Doc | undefined;
  if (!document) opened.set(stored, (document = v.parse(kind.shape, upgrade(kind, stored))));
  return document;
}

/** For a document that an undo or an import brings back: those who must choose again would have no time to. */
export function withoutPassedDeadline({ deadline }: Kind, document: Document, now: string): Document {
  const due = deadline?.at(document);
  return deadline && due && due <= now ? deadline.lift(document) : document;
}
