import * as v from 'valibot';
import { type Audience, gmAnd, reaches, type Viewer } from '../secrets/audiences';
import { characterEntries } from '../campaign/characters';
import { defineKind } from '../state/documents';
import type { State } from '../state/state';
import { nameAudience } from '../secrets/visibility';
import { shown } from '../secrets/veil';

const shape = v.object({
  id: v.string(),
  title: v.string(),
  text: v.string(),
  authorId: v.string(),
  characterId: v.nullable(v.string()),
  seatIds: v.array(v.string()),
  public: v.boolean(),
});
export type Note = v.InferOutput<typeof shape>;

/** Null when everyone may read it. */
export const readersOf = (note: Note): Audience | null =>
  note.public ? null : gmAnd(note.authorId, ...note.seatIds);

export const mayEdit = (note: Note, viewer: Viewer): boolean => reaches(gmAnd(note.authorId), viewer);

const anyCharacter = v.object(characterEntries);

function knowsOf(state: State, characterId: string, viewer: Viewer): boolean {
  const [stored] = state.source.documents([characterId]);
  return !!stored && reaches(nameAudience(v.parse(anyCharacter, stored.data)), viewer);
}

export const Notes = defineKind<Note>({
  name: 'note',
  noun: 'note',
  shape,
  knownTo: (note, viewer) => reaches(readersOf(note), viewer),
  fields: {
    ...shown('id', 'title', 'text', 'authorId', 'public'),
    characterId: ({ characterId }, viewer, state) =>
      characterId !== null && knowsOf(state, characterId, viewer) ? characterId : null,
    // A reader learns that it was shared with them, and not with whom else.
    seatIds: (note, viewer) => note.seatIds.filter((id) => mayEdit(note, viewer) || id === viewer?.id),
  },
});
