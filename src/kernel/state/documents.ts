import * as v from 'valibot';
import type { Viewer } from '../secrets/audiences';
import { throughVeil, type Veil } from '../secrets/veil';
import type { State } from './state';
import type { Turn } from '../referee/turn';

export const DOCUMENT_ID = /^[\w.:-]{1,200}$/;

export interface Document {
  /** Unique in its campaign, across kinds. A kind that has one document gives it the kind's name. */
  id: string;
  externalId?: string | null;
}

/** A document as it is kept, in a database or a save. */
export interface StoredDocument {
  id: string;
  kind: string;
  format: number;
  data: unknown;
}

export interface Deadline<Doc> {
  /** When it passes, as an ISO time. */
  at(document: Doc): string | null;
  /** Plays for the absent. It must leave the document without this deadline. */
  expire(document: Doc, turn: Turn): void;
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
  veil(document: Doc, viewer: Viewer, state: State): Doc | null;
  /** For a document that is shown as part of a character's sheet: that character's id. */
  shownOnSheetOf?(document: Doc): string;
  /** Left out of every export, even for those who may read it. */
  neverExported?: true;
  deadline?: Deadline<Doc>;
}

export type KindSpec<Doc extends Document> = Omit<Kind<Doc>, 'veil'> & NoInfer<Veil<Doc, State>>;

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
