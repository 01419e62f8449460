import { Arg, Args, type ClassType, Ctx, Extensions, Mutation, Query, Resolver } from 'type-graphql';
import type { Command } from '../../kernel/referee/command';
import type { Query as GameQuery } from '../../kernel/referee/query';
import { entriesOf, type Shape } from '../../kernel/input/described';
import { COMMON_QUERIES } from '../../kernel/queries';
import { wrongGame } from '../../kernel/referee/referee';
import { refuseQuery } from '../../kernel/rules/refusals';
import type { CommandRequest } from '../commands/pipeline';
import type { Context } from './context';
import type { TypeOf } from './decorators';
import { argsClass, inputClass } from './inputs';
import type { SameFields, Shows } from './matching';
import type { Payload } from './types/payload';
import { CommandOptions } from './types/options';

// A resolver only names its service, so these make one from the service and its GraphQL types.

type OnParameter = ReturnType<typeof Ctx>;

export const InputArg = (type: ClassType, nullable = false): OnParameter =>
  Arg('input', () => type, { description: 'What to do, and to whom.', nullable });

export const OptionsArg = (): OnParameter =>
  Arg('options', () => CommandOptions, {
    description: 'Safe retries, a revision check, a dry run, a caption, or strictness.',
    nullable: true,
  });

const hasEntries = (shape: Shape) => Object.keys(entriesOf(shape)).length > 0;

function resolver(
  name: string,
  decorators: MethodDecorator[],
  parameters: OnParameter[],
  resolve: (...args: never[]) => unknown,
): ClassType {
  @Resolver()
  class Operation {}
  const descriptor = { value: resolve };
  Object.defineProperty(Operation.prototype, name, descriptor);
  parameters.forEach((decorate, index) => decorate(Operation.prototype, name, index));
  for (const decorate of decorators) decorate(Operation.prototype, name, descriptor);
  return Operation;
}

interface MutationSpec<Result extends object, Output extends Payload, Once extends object> {
  description: string;
  inputOptional?: true;
  payload: ClassType<Output> & SameFields<Output, Payload & Result & NoInfer<Once>>;
  keep?: CommandRequest<Result, Once>['keep'];
}

/** Its input class is made from the command's shape. The payload class must have the very fields of its result. */
export function mutation<Result extends object, Output extends Payload, Once extends object = object>(
  command: Command<unknown, unknown, Result>,
  spec: MutationSpec<Result, Output, Once>,
): ClassType {
  const { description, payload, keep } = spec;
  const root = [Mutation(() => payload, { description })];
  const run = (context: Context, input: unknown, options?: CommandOptions) =>
    context.run({ command, input, options, keep });
  const usualName = `${command.name.charAt(0).toUpperCase()}${command.name.slice(1)}Input`;
  const input = hasEntries(command.input) && inputClass(command.input, usualName);
  return input
    ? resolver(command.name, root, [Ctx(), InputArg(input, spec.inputOptional), OptionsArg()], run)
    : resolver(command.name, root, [Ctx(), OptionsArg()], (context: Context, options?: CommandOptions) =>
        run(context, {}, options),
      );
}

/** What a game's costly queries declare as their `cost`, against 1 for a field. */
export const COSTS = { odds: 1_500, search: 10_000 } as const;

interface QuerySpec {
  description: string;
  args?: ClassType | undefined;
  returns: TypeOf;
  nullable?: true;
  /** For a query that works far harder than reading a value, which costs 1. */
  cost?: number;
}

/** A query that needs no token, such as a catalog or odds. */
export function openQuery(
  name: string,
  answer: (args: never, context: Context) => unknown,
  spec: QuerySpec,
): ClassType {
  const { description, args, returns, nullable, cost } = spec;
  const parameters = args ? [Ctx(), Args(() => args)] : [Ctx()];
  return resolver(
    name,
    [Query(returns, { description, nullable }), Extensions({ cost })],
    parameters,
    (context: Context, given: object = {}) => answer(given as never, context),
  );
}

/** Without `args`, the class is made from the query's shape. */
interface ArgsSpec<Given, Args extends object> {
  args?: ClassType<Args> & SameFields<Args, Given>;
}

/** A query about the caller's campaign. In a campaign of another game, one that can be null is. */
export function query<Given, Answer, Args extends object, Type extends ReturnType<TypeOf>>(
  service: GameQuery<Given, unknown, Answer>,
  spec: QuerySpec & { returns: (() => Type) & Shows<Type, Answer> } & ArgsSpec<Given, Args>,
): ClassType {
  const common = (COMMON_QUERIES as readonly GameQuery[]).includes(service);
  return openQuery(
    service.name,
    (args: Given, { reader }) => {
      if (common || reader.game.queries.includes(service)) return reader.ask(service, args);
      return spec.nullable ? null : refuseQuery(wrongGame(reader.game, service.name));
    },
    { ...spec, args: spec.args ?? (hasEntries(service.args) ? argsClass(service.args) : undefined) },
  );
}
