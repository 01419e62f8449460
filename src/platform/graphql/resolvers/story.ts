import { ID, Int } from 'type-graphql';
import { EpisodeBegan, episodeBegin } from '../../../kernel/story/episode-commands';
import { narrationEdit, narrationPost } from '../../../kernel/story/narration';
import { NarrationEdited, NarrationPosted } from '../../../kernel/story/posts';
import { eventStrike, EventStruck } from '../../../kernel/story/striking';
import { field, optional } from '../decorators';
import { mutation } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Seat } from '../types/seat';

@event(NarrationPosted, 'Someone narrated, spoke in character or whispered.')
export class NarrationPostedEvent extends Event {
  @field(() => String, 'What was said, with its line breaks.')
  text!: string;

  @field(() => String, "The character's name, or else the seat's.")
  speakerName!: string;

  @optional(() => CharacterRef, 'Who said it. Null if it was not said in character.')
  speaker!: CharacterRef | null;

  @optional(() => [Seat], 'Who heard it, besides the GM. Null unless it was a whisper.')
  whisperedTo!: Seat[] | null;

  @field(() => Boolean, 'True for table talk, which is no part of the story.')
  outOfCharacter!: boolean;

  @field(() => Boolean, 'True if its writer has changed it. `text` is the latest.')
  edited!: boolean;
}

@event(
  NarrationEdited,
  'A post was edited, or an edit was undone. Read the post again. For those who heard it.',
)
export class NarrationEditedEvent extends Event {
  @field(() => ID, "The id of the post's event.")
  editedEventId!: string;

  @field(() => Int, "The post's revision.")
  editedRevision!: number;
}

@event(
  EventStruck,
  "An event's words were withdrawn. Read it again, and drop any copy. For those who heard of it.",
)
export class EventStruckEvent extends Event {
  @field(() => ID, "The struck event's id.")
  struckEventId!: string;

  @field(() => Int, 'Its revision. The other events of that revision lose their caption and reason.')
  struckRevision!: number;
}

@event(EpisodeBegan, 'The GM began an episode.')
export class EpisodeBeganEvent extends Event {
  @field(() => Int, 'Its number, from 1.')
  number!: number;

  @field(() => String, 'What it is called.')
  title!: string;
}

export const storyResolvers = [
  mutation(narrationPost, {
    description:
      'Narrates, speaks in character or whispers. A masked NPC speaks openly. What a hidden one says stays ' +
      'behind the screen, with a warning, and their whisper to a seat that does not know them is refused. HIDDEN_CHARACTER.',
    payload: CampaignPayload,
  }),
  mutation(narrationEdit, {
    description: 'Changes the text of a post, which then says that it was edited. For its writer.',
    payload: CampaignPayload,
  }),
  mutation(eventStrike, {
    description:
      "Takes an event's typed words, with its command's caption and reason, from everyone but the GM and their writer. " +
      'What happened stands, and so do its dice. It cannot be undone. For the GM, or whoever wrote the words.',
    payload: CampaignPayload,
  }),
  mutation(episodeBegin, {
    description: 'Begins an episode, which ends the one before. GM only.',
    payload: CampaignPayload,
  }),
];
