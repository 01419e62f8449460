import type { Viewer } from './audiences';

/** What a viewer reads in one field of a document. */
type FieldVeil<Doc, Value, Context> = 'shown' | ((document: Doc, viewer: Viewer, state: Context) => Value);

/** It must name every field, so a new one does not compile until someone has said who reads it. */
export type FieldVeils<Doc, Context> = { [Field in keyof Doc]-?: FieldVeil<Doc, Doc[Field], Context> };

/** Who may know that a document exists, and what they read of it. There is no default. */
export type Veil<Doc, Context> =
  | { knownTo: 'gm' }
  | {
      knownTo: 'everyone' | ((document: Doc, viewer: Viewer, state: Context) => boolean);
      fields: FieldVeils<Doc, Context>;
    };

/** Fields that are read as they stand by whoever knows of the document. */
export const shown = <const Field extends string>(...fields: Field[]): NoInfer<Record<Field, 'shown'>> =>
  Object.fromEntries(fields.map((field) => [field, 'shown'])) as Record<Field, 'shown'>;

/** The document as the viewer may know it, or null if they may not know of it. */
export function throughVeil<Doc, Context>(
  veil: Veil<Doc, Context>,
  document: Doc,
  viewer: Viewer,
  state: Context,
): Doc | null {
  if (veil.knownTo === 'gm') return viewer?.role === 'GM' ? document : null;
  if (veil.knownTo !== 'everyone' && !veil.knownTo(document, viewer, state)) return null;
  const seen: Partial<Doc> = {};
  for (const field in veil.fields) {
    const read: FieldVeil<Doc, Doc[keyof Doc], Context> = veil.fields[field];
    const value = read === 'shown' ? document[field] : read(document, viewer, state);
    if (value !== undefined) seen[field as keyof Doc] = value;
  }
  return seen as Doc;
}

declare const veiled: unique symbol;

export interface Veiled {
  readonly [veiled]: true;
}

/** A document that has been through a picture. Whatever builds a view for a caller takes only these. */
export type Seen<Doc> = Doc & Veiled;
