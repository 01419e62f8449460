import { ID, Int, ObjectType } from 'type-graphql';
import { tallyAdjust, tallyDelete, tallySet } from '../../../kernel/tallies/commands';
import {
  TallyAdjusted,
  TallyDeleted,
  TallyShown,
  TallyStarted,
  TallyUpdated,
  TallyWithdrawn,
} from '../../../kernel/tallies/events';
import { tally } from '../../../kernel/tallies/queries';
import { field, object, optional } from '../decorators';
import { mutation, query } from '../operations';
import { CharacterRef } from '../types/character';
import { Event, event } from '../types/event';
import { Payload } from '../types/payload';
import { Tally } from '../types/tally';

@object('The result of a command about a tally.')
class TallyPayload extends Payload {
  @optional(() => Tally, 'The tally afterwards, or as it stood when it was deleted.')
  tally!: Tally | null;
}

@ObjectType({ simpleResolvers: true })
abstract class TallyEvent extends Event {
  @field(() => ID, "The tally's id.")
  tallyId!: string;
}

@ObjectType({ simpleResolvers: true })
abstract class TallyStateEvent extends TallyEvent {
  @field(() => String, 'Its name at the time.')
  name!: string;

  @optional(() => CharacterRef, "Its character. Null for the campaign's own.")
  holder!: CharacterRef | null;

  @field(() => Int, 'Where it then stood.')
  value!: number;

  @optional(() => Int, 'Its maximum at the time.')
  max!: number | null;
}

@event(TallyStarted, 'A tally was started. For its readers.')
export class TallyStartedEvent extends TallyStateEvent {}

@event(TallyAdjusted, 'A tally moved. For its readers.')
export class TallyAdjustedEvent extends TallyStateEvent {
  @field(() => Int, 'How far. Negative if it fell.')
  change!: number;
}

@event(TallyShown, 'A tally was shown, as it then stood, to new readers. For them and the GM.')
export class TallyShownEvent extends TallyStateEvent {}

@event(
  TallyUpdated,
  "A tally's name, terms, maximum or due date changed. For those who read it before and after.",
)
export class TallyUpdatedEvent extends TallyStateEvent {}

@event(TallyWithdrawn, 'A tally was hidden from some readers, or deleted. For them and the GM.')
export class TallyWithdrawnEvent extends TallyEvent {}

@event(TallyDeleted, 'A tally was deleted. For the GM.')
export class TallyDeletedEvent extends TallyStateEvent {}

export const tallyResolvers = [
  query(tally, {
    description: 'One tally, or null if the id names none that you may read.',
    returns: () => Tally,
    nullable: true,
  }),
  mutation(tallySet, {
    description: 'Starts a tally, or changes anything of one but its value. GM only.',
    payload: TallyPayload,
  }),
  mutation(tallyAdjust, {
    description:
      'Moves a tally, between 0 and its maximum. A player who reads it gets ASK_THE_GM, unless the tally lets them move it.',
    payload: TallyPayload,
  }),
  mutation(tallyDelete, { description: 'Deletes a tally. GM only.', payload: TallyPayload }),
];
