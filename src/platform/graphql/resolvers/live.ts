import { Args, type ClassType, Resolver, Root, Subscription } from 'type-graphql';
import type { GameEvent } from '../../../kernel/campaign/journal';
import { parseArgs } from '../../../kernel/referee/query';
import { id, maybe, record } from '../../../kernel/input/shapes';
import { PATTERNS, patternsShape, typesAskedFor } from '../../events/filter';
import type { Context } from '../context';
import { args, optional } from '../decorators';
import { Event } from '../types/event';

@args()
class LiveEventsArgs {
  @optional(() => String, 'The cursor to read on from; "0" is the start. Without it, only what happens next.')
  after?: string | null;

  @optional(() => [String], `Only these kinds of event, ${PATTERNS}.`)
  types?: string[] | null;
}

const shape = record({ after: maybe(id), types: maybe(patternsShape) });

@Resolver()
class LiveResolver {
  @Subscription(() => Event, {
    description: 'Everything after the cursor that you may see, in order, and then each event as it happens.',
    subscribe({ args: given, context }: { args: unknown; context: Context }) {
      const { after, types } = parseArgs(shape, given);
      return context.follow(after, typesAskedFor(types));
    },
  })
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the parameter declares the arguments
  events(@Root() event: GameEvent, @Args(() => LiveEventsArgs) _given: LiveEventsArgs) {
    return event;
  }
}

export const liveResolvers: ClassType[] = [LiveResolver];
