import { Int } from 'type-graphql';
import {
  CharacterRef,
  event,
  Event,
  field,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../platform/graphql';
import { year, yearAdvance, YearAdvanced } from '../services/years';

@object('The result of moving the year on.')
class FateYearPayload extends Payload {
  @optional(() => Int, 'The year that it now is.')
  year!: number | null;
}

@object('How old a child has become.')
class FateNewAge {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => Int, 'In the new year.')
  age!: number;
}

@event(YearAdvanced, 'The GM moved the year on, and everyone aged.')
export class FateYearAdvancedEvent extends Event {
  @field(() => Int, 'The new year.')
  year!: number;

  @field(() => [FateNewAge], 'For each child of the family. NPCs age too.')
  ages!: FateNewAge[];
}

export const yearResolvers = [
  query(year, {
    description: 'The present year: 1939 until the GM moves it on. Null in a campaign of another game.',
    returns: () => Int,
    nullable: true,
  }),
  mutation(yearAdvance, {
    description:
      'Moves the year on, after generation; GM only. Everyone ages, and skills open to the young. WRONG_STAGE.',
    payload: FateYearPayload,
  }),
];
