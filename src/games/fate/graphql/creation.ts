import { ID, Int } from 'type-graphql';
import { CharacterRef, Event, event, field, input, mutation, optional } from '../../../platform/graphql';
import { characterCreate, ChildJoined } from '../services/creation';
import { characterWithdraw, CharacterWithdrawn } from '../services/generation/commands/leaving';
import { FateCharacterPayload } from './character';

@input('A child who joins the family.')
class FateCharacterCreateInput {
  @field(() => String, 'What they are called.')
  name!: string;

  @field(() => Int, 'In 1939, from 6 to 18.')
  age!: number;

  @optional(() => ID, 'The seat that plays them: yours by default. Only the GM may name another.')
  ownerId?: string | null;

  @optional(() => String, 'Your own id for them.')
  externalId?: string | null;
}

@input('A child who leaves the story.')
class FateCharacterWithdrawInput {
  @field(() => ID, 'The child.')
  characterId!: string;

  @field(() => String, 'Why, for the whole table to read.')
  reason!: string;
}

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

  @field(() => String, 'Why.')
  reason!: string;
}

export const creationResolvers = [
  mutation(characterCreate, {
    description:
      'Adds a child, at any time. A latecomer is given the Potential of the phases that they missed. INVALID_AGE.',
    input: FateCharacterCreateInput,
    payload: FateCharacterPayload,
  }),
  mutation(characterWithdraw, {
    description:
      'Takes a child out of the story at any stage; GM only. An undecided contest goes on without them, gifts to them are void, and the GM directs for their pupils.',
    input: FateCharacterWithdrawInput,
    payload: FateCharacterPayload,
  }),
];
