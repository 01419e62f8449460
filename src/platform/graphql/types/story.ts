import { Ctx, ID, Int, Root } from 'type-graphql';
import { seat } from '../../../kernel/queries/campaign';
import { character } from '../../../kernel/queries/characters';
import type * as episodes from '../../../kernel/story/episodes';
import type * as notes from '../../../kernel/story/notes';
import type { Context } from '../context';
import { field, object, optional } from '../decorators';
import { Character } from './character';
import { connection } from './paging';
import { DateTime } from './scalars';
import { Seat } from './seat';

@object(
  'Preparation, a jotting, a clue or a handout. Its author, every GM and the seats that it names read it, or everyone if it is public.',
)
export class Note implements Omit<notes.Note, 'byGm' | 'aboutSecret'> {
  authorId!: string;

  @field(() => ID, 'Names the note within its campaign.')
  id!: string;

  @field(() => String, 'What it is called.')
  title!: string;

  @field(() => String, 'Plain text, with its line breaks.')
  text!: string;

  @field(
    () => Int,
    'Rises with each change. Pass it to `noteUpdate`. It stays at 1 for those who may only read the note.',
  )
  version!: number;

  @field(() => Boolean, 'Whether everyone may read it.')
  public!: boolean;

  @field(
    () => [ID],
    'The seats that it is shared with. Unless you wrote it or are a GM, only your own is listed.',
  )
  seatIds!: string[];

  @optional(
    () => ID,
    'The character that it is about. Null if there is none, or they are hidden from you, or were when the note was tied to them.',
  )
  characterId!: string | null;

  @optional(() => Character, 'That character.')
  character(@Root() { characterId }: notes.Note, @Ctx() { reader }: Context) {
    return characterId === null ? null : reader.ask(character, { id: characterId });
  }

  @optional(() => Seat, 'Who wrote it.')
  author(@Root() { authorId }: notes.Note, @Ctx() { reader }: Context) {
    return reader.ask(seat, { id: authorId });
  }
}

export const NoteConnection = connection('NoteConnection', 'notes', () => [Note]);

@object('A stretch of the journal, such as one evening of play. It lasts until the next one begins.')
export class Episode implements episodes.Episode {
  @field(() => ID, 'Names the episode within its campaign.')
  id!: string;

  @field(() => Int, 'From 1. `campaignLog` takes it as `episode`.')
  number!: number;

  @field(() => String, 'What it is called.')
  title!: string;

  @field(() => Int, 'The revision that began it.')
  revision!: number;

  @field(() => DateTime, 'When it began, in real time.')
  beganAt!: string;
}

export const EpisodeConnection = connection('EpisodeConnection', 'episodes', () => [Episode]);
