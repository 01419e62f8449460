import { ID, Int, ObjectType } from 'type-graphql';
import { LIMITS } from '../../../kernel/rules/limits';
import { noteCreate, noteDelete, noteUpdate } from '../../../kernel/story/note-commands';
import {
  NoteCreated,
  NoteDeleted,
  NoteShared,
  NoteUnshared,
  NoteUpdated,
} from '../../../kernel/story/note-events';
import { note } from '../../../kernel/story/queries';
import { args, defaulted, field, input, object, optional } from '../decorators';
import { mutation, query } from '../operations';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Note } from '../types/story';

@args()
class NoteArgs {
  @field(() => ID, "The note's id.")
  id!: string;
}

@input('A new note. Unless it is shared, only you and the GM read it.')
class NoteCreateInput {
  @field(() => String, 'What it is called, on one line.')
  title!: string;

  @field(() => String, `Plain text of up to ${LIMITS.storyLength} characters. Line breaks are kept.`)
  text!: string;

  @optional(() => ID, 'The character that it is about. A reader from whom they are hidden is not told.')
  characterId?: string | null;

  @defaulted(() => [ID], [], 'The seats to share it with.')
  seatIds!: string[];

  @defaulted(() => Boolean, false, 'Shares it with everyone.')
  public!: boolean;
}

@input('The note to delete.')
class NoteDeleteInput {
  @field(() => ID, "The note's id.")
  noteId!: string;
}

@input('Changes to a note. What is left out stays as it is.')
class NoteUpdateInput extends NoteDeleteInput {
  @optional(() => Int, 'The version that you edited. If someone has changed the note since: NOTE_CHANGED.')
  version?: number | null;

  @optional(() => String, 'Its new title.')
  title?: string | null;

  @optional(() => String, 'Its new text, whole.')
  text?: string | null;

  @optional(
    () => ID,
    'The character that it is now about. Naming one who is no longer hidden tells its readers of the tie.',
  )
  characterId?: string | null;

  @defaulted(() => Boolean, false, 'Unties it from its character.')
  clearCharacter!: boolean;

  @optional(() => [ID], 'All the seats that it is now shared with. Any other loses it.')
  seatIds?: string[] | null;

  @optional(() => Boolean, 'Whether everyone may now read it.')
  public?: boolean | null;
}

@object('The result of a command about a note.')
class NotePayload extends Payload {
  @optional(() => Note, 'The note afterwards, or as it stood when it was deleted.')
  note!: Note | null;
}

@ObjectType({ simpleResolvers: true })
abstract class NoteEvent extends Event {
  @field(() => ID, "The note's id.")
  noteId!: string;

  @field(() => String, 'Its title at the time.')
  title!: string;
}

@ObjectType({ simpleResolvers: true })
abstract class NoteContentsEvent extends NoteEvent {
  @field(() => String, 'Its text at the time.')
  text!: string;

  @optional(() => CharacterRef, 'The character that it is about, unless they were hidden.')
  about!: CharacterRef | null;
}

@event(NoteCreated, 'A note was written. For those who may read it.')
export class NoteCreatedEvent extends NoteContentsEvent {}

@event(NoteUpdated, 'A note was edited. For those who could read it both before and after.')
export class NoteUpdatedEvent extends NoteContentsEvent {}

@event(NoteShared, 'A note was shown, as it then stood, to new readers. For them, its author and the GM.')
export class NoteSharedEvent extends NoteContentsEvent {}

@event(NoteUnshared, 'A note was taken back from some readers. For them, its author and the GM.')
export class NoteUnsharedEvent extends NoteEvent {}

@event(NoteDeleted, 'A note was deleted. For those who could read it.')
export class NoteDeletedEvent extends NoteEvent {}

export const noteResolvers = [
  query(note, {
    description: 'One note, or null if the id names none that you may read.',
    args: NoteArgs,
    returns: () => Note,
    nullable: true,
  }),
  mutation(noteCreate, {
    description: 'Writes a note: preparation, a jotting, a clue or a handout.',
    input: NoteCreateInput,
    payload: NotePayload,
  }),
  mutation(noteUpdate, {
    description:
      'Edits, shares or unshares a note. A new reader sees it as it now stands, and none of its drafts. For its author or the GM.',
    input: NoteUpdateInput,
    payload: NotePayload,
  }),
  mutation(noteDelete, {
    description: "Deletes a note. Its title and text leave its readers' logs too. For its author or the GM.",
    input: NoteDeleteInput,
    payload: NotePayload,
  }),
];
