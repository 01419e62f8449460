import { ID, Int } from 'type-graphql';
import { LIMITS } from '../../../kernel/rules/limits';
import { EpisodeBegan, episodeBegin } from '../../../kernel/story/episode-commands';
import { narrationPost, NarrationPosted } from '../../../kernel/story/narration';
import { field, input, optional } from '../decorators';
import { mutation } from '../operations';
import { CampaignPayload } from '../types/campaign';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Seat } from '../types/seat';

@input('Something to say.')
class NarrationPostInput {
  @field(() => String, `Plain text of up to ${LIMITS.storyLength} characters. Line breaks are kept.`)
  text!: string;

  @optional(() => ID, 'A character of yours, to say it in character.')
  characterId?: string | null;

  @optional(
    () => [ID],
    'Makes it a whisper to these seats and the GM. An empty list whispers to the GM alone.',
  )
  seatIds?: string[] | null;
}

@input('A new episode.')
class EpisodeBeginInput {
  @field(() => String, 'What it is called, on one line.')
  title!: string;
}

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
    input: NarrationPostInput,
    payload: CampaignPayload,
  }),
  mutation(episodeBegin, {
    description: 'Begins an episode, which ends the one before. GM only.',
    input: EpisodeBeginInput,
    payload: CampaignPayload,
  }),
];
