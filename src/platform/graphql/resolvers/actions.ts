import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, Extensions, Info, Query, Resolver } from 'type-graphql';
import { action, actionShowing } from '../../../kernel/queries/actions';
import type { Context } from '../context';
import { argsClass } from '../inputs';
import { selectedUnder } from '../selection';
import { Action, showingOf } from '../types/action';

const ActionArgs = argsClass(action.args);

@Resolver()
class ActionResolver {
  @Query(() => Action, {
    description:
      'An action with these answers. Nothing is stored or rolled. Null if the key is unknown, or its occasion has passed.',
    nullable: true,
  })
  @Extensions({ cost: 50 })
  action(
    @Args(() => ActionArgs) given: { key: string },
    @Ctx() { reader }: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    return reader.ask(actionShowing(showingOf(selectedUnder(info))), given);
  }
}

export const actionResolvers = [ActionResolver];
