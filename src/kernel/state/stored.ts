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
