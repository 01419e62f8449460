import type { Turn } from '../referee/turn';
import { open } from '../state/documents';
import { type Note, Notes } from './notes';

// A note from before format 3 does not say whether a GM wrote it, nor whether its character was hidden then.
// Each is settled at the last moment that it can still be told.

function settle(turn: Turn, signs: Partial<Note>, field: 'byGm' | 'aboutSecret'): void {
  for (const stored of turn.state.source.find({ kind: Notes.name, containing: [signs] })) {
    if (open(Notes, stored)[field] === null) turn.update(Notes, stored.id, { [field]: true });
  }
}

/** As a hidden character is revealed. */
export const keepOldNotesApart = (turn: Turn, characterId: string): void =>
  settle(turn, { characterId }, 'aboutSecret');

/** As a GM gives up the role. */
export const leaveOldNotesBehind = (turn: Turn, authorId: string): void => settle(turn, { authorId }, 'byGm');
