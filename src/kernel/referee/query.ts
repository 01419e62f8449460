import type * as v from 'valibot';
import type { Query } from '../game';
import { refuseQuery } from '../rules/refusals';
import { parseInput } from '../input/shapes';

export type { Query, QueryContext } from '../game';

export const defineQuery = <const Name extends string, Given, Args, Result>(
  query: Query<Given, Args, Result> & { name: Name },
): Query<Given, Args, Result> & { name: Name } => query;

/** A query's arguments, or a thrown refusal that names those at fault. */
export function parseArgs<Args>(shape: v.GenericSchema<unknown, Args>, given: unknown): Args {
  const { value, refusals } = parseInput(shape, given);
  return value === undefined || refusals.length > 0 ? refuseQuery(...refusals) : value;
}
