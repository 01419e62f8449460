import { Int } from 'type-graphql';
import { CharacterRef, Event, event, field, mutation } from '../../../platform/graphql';
import { characterCreate, ChildJoined } from '../services/creation';
import { characterWithdraw, CharacterWithdrawn } from '../services/generation/commands/leaving';
import { FateCharacterPayload } from './character';

@event(ChildJoined, 'A child joined the family.')
export class FateChildJoinedEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => Int, 'In 1939.')
  age!: number;

  @field(() => Int, 'The phase in which they will be born.')
  birthPhase!: number;
}

@event(CharacterWithdrawn, 'The GM took a child out of the story.')
export class FateCharacterWithdrawnEvent extends Event {
  @field(() => CharacterRef, 'Who left.')
  character!: CharacterRef;
}

export const creationResolvers = [
  mutation(characterCreate, {
    description:
      'Adds a child, at any time. A latecomer is given the Potential of the phases that they missed. After generation, or for a second child during it, a player has to ask. INVALID_AGE, ASK_THE_GM.',
    payload: FateCharacterPayload,
  }),
  mutation(characterWithdraw, {
    description:
      'Takes a child out of the story at any stage; GM only. An undecided contest goes on without them, gifts to them are void, and the GM directs for their pupils.',
    payload: FateCharacterPayload,
  }),
];
