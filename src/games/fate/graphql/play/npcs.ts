import {
  CharacterRef,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  Payload,
} from '../../../../platform/graphql';
import {
  npcCreate,
  NpcCreated,
  npcRetire,
  NpcRetired,
  npcsCreate,
  NpcsCreated,
  npcsRetire,
  NpcsRetired,
  npcUpdate,
  NpcUpdated,
} from '../../services/play/npcs';
import { FateCharacter, FateCharacterPayload } from '../character';

@object('The result of making or retiring several NPCs.')
class FateNpcsPayload extends Payload {
  @optional(() => [FateCharacter], 'Their sheets, in order.')
  npcs!: FateCharacter[] | null;
}

@event(NpcCreated, 'The GM made an NPC.')
export class FateNpcCreatedEvent extends Event {
  @field(() => CharacterRef, 'The NPC.')
  character!: CharacterRef;
}

@event(NpcsCreated, 'The GM made several NPCs at once.')
export class FateNpcsCreatedEvent extends Event {
  @field(() => [CharacterRef], 'The NPCs.')
  characters!: CharacterRef[];
}

@event(NpcsRetired, 'Several NPCs left play at once.')
export class FateNpcsRetiredEvent extends FateNpcsCreatedEvent {}

@event(NpcUpdated, "The GM changed an NPC's age, skills or aspects.")
export class FateNpcUpdatedEvent extends FateNpcCreatedEvent {}

@event(NpcRetired, 'An NPC left play.')
export class FateNpcRetiredEvent extends FateNpcCreatedEvent {}

export const npcResolvers = [
  mutation(npcCreate, {
    description: 'Makes an NPC, who may be masked or hidden from the start. GM only.',
    payload: FateCharacterPayload,
  }),
  mutation(npcsCreate, {
    description: 'Makes a numbered gang or mob of NPCs. GM only.',
    payload: FateNpcsPayload,
  }),
  mutation(npcUpdate, {
    description: "Changes an NPC's sheet. GM only.",
    payload: FateCharacterPayload,
  }),
  mutation(npcRetire, {
    description: 'Takes an NPC out of play, settling any check that was waiting for them. GM only.',
    payload: FateCharacterPayload,
  }),
  mutation(npcsRetire, {
    description: 'Takes a gang or mob of NPCs out of play, with one announcement. GM only.',
    payload: FateNpcsPayload,
  }),
];
