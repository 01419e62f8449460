import { event, field, mutation, optional } from '../../../platform/graphql';
import {
  characterCreate,
  characterRetire,
  CharacterRetired,
  npcCreate,
  readyMadeCreate,
} from '../services/creation-commands';
import { CharacterCreated } from '../services/newcomers';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';

@event(CharacterCreated, 'A player character or an NPC was made.')
export class CenturyCharacterCreatedEvent extends CharacterEvent {
  @optional(() => String, 'The name of their type, if they have one and are not masked.')
  typeName!: string | null;

  @field(() => Boolean, 'True for a non-player character.')
  npc!: boolean;
}

@event(CharacterRetired, 'A character left play.')
export class CenturyCharacterRetiredEvent extends CharacterEvent {}

export const creationResolvers = [
  mutation(characterCreate, {
    description: 'Makes a player character. INVALID_STATS, UNKNOWN_TYPE, INVALID_KIT.',
    payload: CenturyCharacterPayload,
  }),
  mutation(readyMadeCreate, {
    description: 'Makes a player character from one of the five sample sheets.',
    payload: CenturyCharacterPayload,
  }),
  mutation(npcCreate, {
    description:
      'Makes a non-player character, such as a villain, or a numbered mob of them. GM only. UNKNOWN_TYPE.',
    payload: CenturyCharacterPayload,
  }),
  mutation(characterRetire, {
    description: 'Takes a character out of play, and out of any fight. Their sheet stays readable.',
    payload: CenturyCharacterPayload,
  }),
];
