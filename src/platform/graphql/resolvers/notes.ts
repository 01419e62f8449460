import { ID, ObjectType } from 'type-graphql';
import { noteCreate, noteDelete, notePassOn, noteUpdate } from '../../../kernel/story/note-commands';
import {
  NoteCreated,
  NoteDeleted,
  NotePassedOn,
  NoteShared,
  NoteUnshared,
  NoteUpdated,
} from '../../../kernel/story/note-events';
import { note } from '../../../kernel/story/queries';
import { field, object, optional } from '../decorators';
import { mutation, query } from '../operations';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Seat } from '../types/seat';
import { Note } from '../types/story';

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

@event(NotePassedOn, 'A reader showed a note to others. For them all, its author and the GM.')
export class NotePassedOnEvent extends NoteContentsEvent {
  @field(() => String, 'The name of the seat that passed it on.')
  seatName!: string;

  @field(() => [Seat], 'Who was shown it.')
  toSeats!: Seat[];
}

@event(NoteUnshared, 'A note was taken back from some readers. For them, its author and the GM.')
export class NoteUnsharedEvent extends NoteEvent {}

@event(NoteDeleted, 'A note was deleted. For those who could read it.')
export class NoteDeletedEvent extends NoteEvent {}

export const noteResolvers = [
  query(note, {
    description: 'One note, or null if the id names none that you may read.',
    returns: () => Note,
    nullable: true,
  }),
  mutation(noteCreate, {
    description: 'Writes a note: preparation, a jotting, a clue or a handout.',
    payload: NotePayload,
  }),
  mutation(noteUpdate, {
    description:
      'Edits, shares or unshares a note. A new reader sees it as it now stands, and none of its drafts. For its author or the GM.',
    payload: NotePayload,
  }),
  mutation(notePassOn, {
    description:
      'Shows a note that you may read, such as a clue, to more seats. Its author and the GM are told.',
    payload: NotePayload,
  }),
  mutation(noteDelete, {
    description: "Deletes a note. Its title and text leave its readers' logs too. For its author or the GM.",
    payload: NotePayload,
  }),
];
