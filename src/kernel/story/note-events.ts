import { gmAnd } from '../secrets/audiences';
import { type CharacterRef, refTo } from '../campaign/characters';
import { defineEvent } from '../campaign/journal';
import type { Seat } from '../campaign/seats';
import { ended, linesOf, listed } from '../text/phrases';
import type { Turn } from '../referee/turn';
import { nameAudience } from '../secrets/visibility';
import { editorsOf, type Note, readersOf } from './notes';

// An event goes to those who may read the note at that moment, so a later reader never gets a draft.
// A picture then keeps its words from whoever has since lost the note.

interface NoteName {
  noteId: string;
  title: string;
}

export interface NoteContents extends NoteName {
  text: string;
  about: CharacterRef | null;
}

const withText = <Data extends NoteContents>(summarize: (note: Data) => string) =>
  [
    summarize,
    {
      lines: (note: Data) => [summarize(note), ...linesOf(note.text)],
      tellsOf: ({ noteId }: Data) => noteId,
    },
  ] as const;

export const NoteCreated = defineEvent<NoteContents>(
  'note.created',
  ...withText(({ title }) => `There is a new note, "${title}".`),
);

export const NoteShared = defineEvent<NoteContents>(
  'note.shared',
  ...withText(({ title }) => `The note "${title}" is shared.`),
);

type Passing = NoteContents & { seatName: string; toSeats: Seat[] };

export const NotePassedOn = defineEvent<Passing>(
  'note.passed-on',
  ...withText<Passing>(({ seatName, title, toSeats }) =>
    ended(`${seatName} shows the note "${title}" to ${listed(toSeats.map(({ name }) => name))}`),
  ),
);

const bookkeeping = { bookkeeping: true } as const;

export const NoteUpdated = defineEvent<NoteContents>(
  'note.updated',
  ({ title }) => `The note "${title}" is changed.`,
  bookkeeping,
);

export const NoteUnshared = defineEvent<NoteName>(
  'note.unshared',
  ({ title }) => `The note "${title}" is taken back.`,
  bookkeeping,
);

export const NoteDeleted = defineEvent<NoteName>(
  'note.deleted',
  ({ title }) => `The note "${title}" is deleted.`,
  bookkeeping,
);

export const nameOf = ({ id, title }: Note): NoteName => ({ noteId: id, title });

/** It never names a hidden character, who would keep the event from the note's readers. */
export function contentsOf(turn: Turn, note: Note): NoteContents {
  const character =
    note.characterId === null ? undefined : turn.state.get(turn.game.characters, note.characterId);
  return {
    ...nameOf(note),
    text: note.text,
    about: character && !note.aboutSecret && !nameAudience(character) ? refTo(character) : null,
  };
}

/** Tells each seat what changed for it, and nothing of who else gained or lost the note. */
export function announceUpdate(turn: Turn, former: Note, note: Note): void {
  const [had, has] = [readersOf(former), readersOf(note)];
  const contents = contentsOf(turn, note);
  const edited = JSON.stringify(contents) !== JSON.stringify(contentsOf(turn, former));
  const editors = editorsOf(note);
  const joining = has?.seatIds.filter((id) => !had?.seatIds.includes(id)) ?? [];

  if (!had && has) {
    turn.conceals();
    turn.announce(NoteUnshared, nameOf(former));
    turn.announce(NoteShared, contents, has);
  } else if (had && !has) {
    turn.announce(NoteShared, contents);
  } else if (had && has) {
    const staying = had.seatIds.filter((id) => has.seatIds.includes(id));
    const leaving = had.seatIds.filter((id) => !has.seatIds.includes(id));
    if (edited || leaving.length + joining.length === 0) {
      turn.announce(NoteUpdated, contents, edited ? gmAnd(...staying) : editors);
    }
    if (leaving.length > 0) turn.conceals();
    if (leaving.length > 0)
      turn.announce(NoteUnshared, nameOf(former), gmAnd(...editors.seatIds, ...leaving));
    if (joining.length > 0) turn.announce(NoteShared, contents, gmAnd(...editors.seatIds, ...joining));
  } else {
    turn.announce(NoteUpdated, contents, edited ? null : editors);
  }
}
