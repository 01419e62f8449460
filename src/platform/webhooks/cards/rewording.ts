// An event can come to read differently, as when it is struck. This file says which later events tell of that.
// Whoever keeps cards then reads the earlier events again, and redraws the cards that differ.

/** The fields by which one event points at others. */
export interface Pointers {
  type: string;
  noteId?: string;
  struckRevision?: number;
  undoneRevision?: number;
  editedRevision?: number;
}

/** What events have in common: a commit's revision, or a note's id. */
export type Topic = number | string;

export const POST_EDITED = 'narration.edited';

const REWORDS: Record<string, Exclude<keyof Pointers, 'type'>> = {
  'event.struck': 'struckRevision',
  'command.undone': 'undoneRevision',
  [POST_EDITED]: 'editedRevision',
  'note.unshared': 'noteId',
  'note.deleted': 'noteId',
};

export const REWORDING_TYPES = Object.keys(REWORDS);

/** The topic whose earlier events may read differently after this one. */
export function rewordedBy(event: Pointers): Topic | undefined {
  const field = REWORDS[event.type];
  return field && event[field];
}

/** Every event has its own revision as a topic. One that quotes a note or another commit has that too. */
export const quotedBy = ({ noteId, undoneRevision }: Pointers): Topic | undefined => noteId ?? undoneRevision;
