import {
  defaultFieldResolver,
  type FieldNode,
  getNamedType,
  getNullableType,
  GraphQLError,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isLeafType,
  isNonNullType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import type { CommandOptions } from '../../kernel/referee/command';
import { type Payload, refused } from '../../kernel/referee/referee';
import { LIMIT_EXCEEDED } from '../../kernel/rules/refusals';
import type { Budget } from '../budget/budget';
import { REQUEST_LIMITS } from '../config/limits';
import { jsonSize } from '../scheduling/json-size';
import type { Context } from './context';

type Field = GraphQLField<unknown, Context>;
type Resolver = GraphQLFieldResolver<unknown, Context>;
type Path = GraphQLResolveInfo['path'];

/** What a stopped mutation may still use, as a share of each limit, to say what its commands did. */
const RESERVE = 0.1;
const TYPENAME_SIZE = 30;

/** The fields of payloads that a caller cannot do without: all but the objects that may be null. */
const outcomes = new WeakSet<Path>();
/** Those of the budgets that left something out of a result. */
const cutShort = new WeakMap<Budget, GraphQLError>();

/** Has every field spend from its request's budget, wait when the slice is used up, and fail once it is stopped. */
export function meterFields(schema: GraphQLSchema): void {
  const mutations = schema.getMutationType();
  const payloads = new Set(Object.values(mutations?.getFields() ?? {}).map(({ type }) => getNamedType(type)));
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields()) as Field[]) {
      const leaf = isLeafType(getNamedType(field.type));
      const outcome = payloads.has(type) && (leaf || isNonNullType(field.type));
      field.resolve = type === mutations ? meterCommand(field) : meterField(field, leaf, outcome);
    }
  }
}

function meterCommand({ resolve = defaultFieldResolver }: Field): Resolver {
  return async (root, args: { options?: CommandOptions | null }, context, info) => {
    const { budget } = context;
    if (budget.mustPause()) await budget.resume();
    // An error here would make the whole result null, the earlier commands' payloads included.
    if (budget.stopped)
      return refused(LIMIT_EXCEEDED(`This command was not tried. ${budget.stopped.message}`));
    const payload = (await budget.command(() => resolve(root, args, context, info))) as Payload<object>;
    if (payload.refusals.length === 0 && !args.options?.dryRun) budget.committed.push(String(info.path.key));
    return payload;
  };
}

function meterField(field: Field, leaf: boolean, outcome: boolean): Resolver {
  const { resolve = defaultFieldResolver } = field;
  const cost = field.extensions.cost as number | undefined;
  const list = !leaf && 'ofType' in getNullableType(field.type);
  const pass = leaf ? passLeaf : list ? passList : passObject;
  const metered: Resolver = (root, args, context, info) => {
    const { budget } = context;
    if (outcome) outcomes.add(info.path);
    if (budget.stopped && !mayGoOn(budget, info.path)) return cut(budget);
    if (cost && budget.mustPause()) return budget.resume().then(() => metered(root, args, context, info));
    budget.spend('work', cost ?? 1);
    const value = resolve(root, args, context, info);
    if (!(value instanceof Promise)) return pass(value, budget, info);
    return value.then(
      (settled) => pass(settled, budget, info),
      (error: unknown) => (error === budget.stopped ? cut(budget) : Promise.reject(error as Error)),
    );
  };
  return metered;
}

const keySize = ({ path }: GraphQLResolveInfo): number => String(path.key).length + 3;

function passLeaf(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  if (Array.isArray(value)) budget.spend('work', value.length);
  budget.spend('replySize', keySize(info) + jsonSize(value));
  return budget.stopped && !mayGoOn(budget, info.path) ? cut(budget) : value;
}

function passObject(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  if (value == null) return passLeaf(value, budget, info);
  spendOnObjects(1, budget, info);
  return budget.stopped || budget.mustPause() ? later(value, budget, info) : value;
}

function passList(items: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  if (!Array.isArray(items)) return passLeaf(items, budget, info);
  const { fields } = spendOnObjects(items.length, budget, info);
  if (budget.stopped && !mayGoOn(budget, info.path)) return cut(budget);
  return budget.mustPause(items.length * fields) ? items.map((item) => later(item, budget, info)) : items;
}

async function later(value: unknown, budget: Budget, { path }: GraphQLResolveInfo): Promise<unknown> {
  await budget.resume();
  return budget.stopped && !mayGoOn(budget, path) ? cut(budget) : value;
}

/** `__typename` has no resolver of ours, so it is paid for with its object. */
function spendOnObjects(count: number, budget: Budget, info: GraphQLResolveInfo): Width {
  const width = widthOf(info);
  budget.spend('work', count * (1 + width.typenames));
  budget.spend('replySize', keySize(info) + count * (3 + width.typenamesSize));
  return width;
}

/** What is selected directly inside a field, on whichever type. */
interface Width {
  fields: number;
  typenames: number;
  typenamesSize: number;
}

// graphql-js hands every object of a list the same array of nodes.
const widths = new WeakMap<readonly FieldNode[], Width>();

function widthOf({ fieldNodes, fragments }: GraphQLResolveInfo): Width {
  const known = widths.get(fieldNodes);
  if (known) return known;
  const width = { fields: 0, typenames: 0, typenamesSize: 0 };
  const seen = new Set<unknown>();
  const add = (set: SelectionSetNode | undefined): void => {
    if (!set || seen.has(set)) return;
    seen.add(set);
    for (const selection of set.selections) {
      if (selection.kind === Kind.FRAGMENT_SPREAD) add(fragments[selection.name.value]?.selectionSet);
      else if (selection.kind === Kind.INLINE_FRAGMENT) add(selection.selectionSet);
      else addField(selection);
    }
  };
  const addField = ({ alias, name }: FieldNode): void => {
    const key = (alias ?? name).value;
    if (seen.has(key)) return;
    seen.add(key);
    width.fields++;
    if (name.value !== '__typename') return;
    width.typenames++;
    width.typenamesSize += key.length + TYPENAME_SIZE;
  };
  for (const { selectionSet } of fieldNodes) add(selectionSet);
  widths.set(fieldNodes, width);
  return width;
}

/** Whether a field of a stopped request belongs to a command's outcome, and the reserve lasts. */
function mayGoOn({ used }: Budget, path: Path): boolean {
  const within = (measure: 'work' | 'replySize') =>
    used[measure] <= REQUEST_LIMITS[measure].max * (1 + RESERVE);
  let part = path;
  while (part.prev?.prev) part = part.prev;
  return outcomes.has(part) && (part === path || (within('work') && within('replySize')));
}

/**
 * Fails a field of a stopped request. It rejects and does not throw, since graphql-js leaves the promises of a
 * list's earlier items unhandled when a later one throws. An error that has a path is passed on without a copy.
 */
function cut(budget: Budget): Promise<never> {
  const { message, extensions } = budget.stopped ?? { message: '' };
  const error = cutShort.get(budget) ?? new GraphQLError(message, { path: [], extensions });
  cutShort.set(budget, error);
  return Promise.reject(error);
}

/** The one error of a request that was cut short. That of a mutation names the commands that were carried out. */
export function limitMet(budget: Budget): GraphQLError | undefined {
  const { stopped, committed } = budget;
  if (!stopped || !cutShort.has(budget)) return undefined;
  if (committed.length === 0) return stopped;
  const message = `Carried out, so do not send again: ${committed.join(', ')}. Only the reply was cut short. ${stopped.message}`;
  return new GraphQLError(message, { extensions: { ...stopped.extensions, committed } });
}
