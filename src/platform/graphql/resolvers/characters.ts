import {
  CharacterDescribed,
  CharacterRestored,
  characterDescribe,
  characterRestore,
  CharacterReassigned,
  CharacterRenamed,
  characterReassign,
  characterRename,
} from '../../../kernel/commands/characters';
import { character } from '../../../kernel/queries/characters';
import { field, optional } from '../decorators';
import { mutation, query } from '../operations';
import { Character, CharacterRef } from '../types/character';
import { CharacterPayload } from '../types/payload';
import { Event, event } from '../types/event';
import { Seat } from '../types/seat';

@event(CharacterDescribed, "A character's description or pronouns changed.")
export class CharacterDescribedEvent extends Event {
  @field(() => CharacterRef, 'Who was described.')
  character!: CharacterRef;

  @optional(() => String, 'Their description afterwards.')
  description!: string | null;

  @optional(() => String, 'Their pronouns afterwards.')
  pronouns!: string | null;
}

@event(CharacterRestored, 'A retired character came back.')
export class CharacterRestoredEvent extends Event {
  @field(() => CharacterRef, 'Who came back.')
  character!: CharacterRef;
}

@event(CharacterRenamed, 'A character was given a new name.')
export class CharacterRenamedEvent extends Event {
  @field(() => CharacterRef, 'Who, by their new name.')
  character!: CharacterRef;

  @field(() => String, 'What they were called before.')
  formerName!: string;
}

@event(CharacterReassigned, 'A character was handed to another seat.')
export class CharacterReassignedEvent extends Event {
  @field(() => CharacterRef, 'Who was handed over.')
  character!: CharacterRef;

  @field(() => Seat, 'The seat that now plays them.')
  owner!: Seat;
}

export const characterResolvers = [
  query(character, {
    description: 'One sheet, or null if the id names no character in your campaign.',
    returns: () => Character,
    nullable: true,
  }),
  mutation(characterRename, {
    description: 'Renames a character. For their owner or the GM.',
    payload: CharacterPayload,
  }),
  mutation(characterDescribe, {
    description: "Sets a character's description or pronouns. For their player or the GM.",
    payload: CharacterPayload,
  }),
  mutation(characterRestore, {
    description: 'Brings a retired character back, with their sheet as they left it. GM only.',
    payload: CharacterPayload,
  }),
  mutation(characterReassign, {
    description:
      'Hands a player character to another seat. A sealed choice that the new owner may not read is dropped. GM only.',
    payload: CharacterPayload,
  }),
];
