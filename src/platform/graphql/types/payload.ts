import { ObjectType } from 'type-graphql';
import { backfilled, field } from '../decorators';
import { Event } from './event';
import { Refusal, Warning } from './rules';

/** Extended by every mutation's payload, whose own fields are all null on a refusal or a dry run. */
@ObjectType({ simpleResolvers: true })
export abstract class Payload {
  @field(
    () => [Refusal],
    'Every reason that the command was not carried out. Empty if it was, or in a dry run would have been.',
  )
  refusals!: Refusal[];

  @backfilled(
    () => [Warning],
    [],
    'What looks like a slip, though it did not stop the command. A dry run has them too.',
  )
  warnings!: Warning[];

  @field(
    () => [Event],
    'What happened, as you may see it. Empty on a refusal or a dry run, when the other fields are null.',
  )
  events!: Event[];
}
