import type { Visibility } from '../../../kernel/campaign/characters';
import {
  CharacterLent,
  characterLend,
  characterRecall,
  CharacterRecalled,
} from '../../../kernel/commands/lending';
import {
  CharacterConcealed,
  CharacterRevealed,
  characterVisibilitySet,
} from '../../../kernel/commands/visibility';
import { field, optional } from '../decorators';
import { mutation } from '../operations';
import { CharacterRef, CharacterVisibility } from '../types/character';
import { CharacterPayload } from '../types/payload';
import { Event, event } from '../types/event';
import { Seat } from '../types/seat';

@event(CharacterRevealed, 'The table met a hidden NPC, or was shown the sheet of a masked one.')
export class CharacterRevealedEvent extends Event {
  @field(() => CharacterRef, 'Who was revealed.')
  character!: CharacterRef;

  @field(() => CharacterVisibility, 'What they became.')
  visibility!: Visibility;

  @field(() => CharacterVisibility, 'What they were.')
  formerVisibility!: Visibility;

  @optional(() => String, 'How they were described at the time.')
  description!: string | null;
}

@event(CharacterConcealed, 'An NPC whom the table knew was masked or hidden.')
export class CharacterConcealedEvent extends Event {
  @field(() => CharacterRef, 'Who was concealed.')
  character!: CharacterRef;

  @field(() => CharacterVisibility, 'What they became.')
  visibility!: Visibility;
}

@event(CharacterLent, 'An NPC was lent to a player.')
export class CharacterLentEvent extends Event {
  @field(() => CharacterRef, 'The NPC.')
  character!: CharacterRef;

  @field(() => Seat, 'The seat that borrowed them.')
  seat!: Seat;
}

@event(CharacterRecalled, 'The GM took a lent NPC back.')
export class CharacterRecalledEvent extends CharacterLentEvent {}

export const npcResolvers = [
  mutation(characterVisibilitySet, {
    description:
      'Hides, masks or reveals an NPC. Revealing shows the sheet as it stands; what was secret in the journal stays so. GM only.',
    payload: CharacterPayload,
  }),
  mutation(characterLend, {
    description:
      'Lets a player run an NPC, who stays an NPC and stays as hidden or masked to the others. GM only.',
    payload: CharacterPayload,
  }),
  mutation(characterRecall, {
    description: 'Takes a lent NPC back. GM only.',
    payload: CharacterPayload,
  }),
];
