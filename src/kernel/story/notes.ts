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
  version: v.optional(v.pipe(v.number(), v.integer()), 1),
  /** A GM's note belongs to the role, so its author loses it with the role. Null in an old note. */
  byGm: v.optional(v.nullable(v.boolean()), null),
  /** Tied to its character while they were hidden. Readers are not told of the tie, even once they are revealed. */
  aboutSecret: v.optional(v.nullable(v.boolean()), null),
});
export type Note = v.InferOutput<typeof shape>;

export const editorsOf = (note: Note): Audience => gmAnd(note.byGm ? null : note.authorId);

/** Null when everyone may read it. */
export const readersOf = (note: Note): Audience | null =>
  note.public ? null : gmAnd(...editorsOf(note).seatIds, ...note.seatIds);

export const mayEdit = (note: Note, viewer: Viewer): boolean => reaches(editorsOf(note), viewer);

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
    // It would count the drafts, and the changes of readers.
    version: (note, viewer) => (mayEdit(note, viewer) ? note.version : 1),
    byGm: (note, viewer) => mayEdit(note, viewer) && note.byGm,
    aboutSecret: (note, viewer) => viewer?.role === 'GM' && note.aboutSecret,
    characterId: (note, viewer, state) => {
      const { characterId, aboutSecret } = note;
      if (characterId === null || (aboutSecret && !mayEdit(note, viewer))) return null;
      return knowsOf(state, characterId, viewer) ? characterId : null;
    },
    // A reader learns that it was shared with them, and not with whom else.
    seatIds: (note, viewer) => note.seatIds.filter((id) => mayEdit(note, viewer) || id === viewer?.id),
  },
});
