import type * as v from 'valibot';
import type { Game } from '../game';
import type { Picture } from '../secrets/picture';
import { type Refusal, refuseQuery, type Warning } from '../rules/refusals';
import { parseInput } from '../input/shapes';
import type { Command } from './command';

/** What a query may know besides the picture. */
export interface QueryContext {
  game: Game;
  /** As an ISO time. */
  now: string;
  /** What the viewer would be told of a command right now: a dry run. */
  judge: (command: Command, input: unknown) => { refusals: Refusal[]; warnings: Warning[] };
}

export interface Query<Given = unknown, Args = unknown, Result = unknown> {
  name: string;
  args: v.GenericSchema<Given, Args>;
  answer(args: Args, picture: Picture, context: QueryContext): Result;
}

export const defineQuery = <const Name extends string, Given, Args, Result>(
  query: Query<Given, Args, Result> & { name: Name },
): Query<Given, Args, Result> & { name: Name } => query;

/** A query's arguments, or a thrown refusal that names those at fault. */
export function parseArgs<Args>(shape: v.GenericSchema<unknown, Args>, given: unknown): Args {
  const { value, refusals } = parseInput(shape, given);
  return value === undefined || refusals.length > 0 ? refuseQuery(...refusals) : value;
}
