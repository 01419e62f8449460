import type * as v from 'valibot';
import type { GameEvent } from '../campaign/journal';
import type { Refusal, Warning } from '../rules/refusals';
import type { RequestView } from '../requests/request';
import type { Scene } from './scene';
import type { Turn } from './turn';

export interface Command<Given = unknown, Input = unknown, Result extends object = object> {
  /** The name of its GraphQL mutation. */
  name: string;
  /** The least role that may give it. */
  by: 'GM' | 'PLAYER';
  input: v.GenericSchema<Given, Input>;
  /** True for the running of the table, such as seats, which undo passes over. */
  permanent?: true;
  /** True if it may involve both a hidden character and one whom the table knows: it reveals, or splits its events. */
  handlesHidden?: true;
  /**
   * True if its secret events only follow from a public one, as when the clock wakes a hidden NPC.
   * Its caption then stays public, since a missing one would tell the table that there was a secret.
   */
  openCaption?: true;
  /**
   * Checks the input, telling the scene of every fault, and returns the act that carries it out.
   * The act runs only if nothing was refused. Both are pure, and may be run more than once.
   */
  decide(input: Input, scene: Scene): ((turn: Turn) => Result) | undefined;
}

export const defineCommand = <const Name extends string, Given, Input, Result extends object>(
  command: Command<Given, Input, Result> & { name: Name },
): Command<Given, Input, Result> & { name: Name } => command;

export interface CommandOptions {
  idempotencyKey?: string | null;
  expectedRevision?: number | null;
  dryRun?: boolean | null;
  /** What the command is for, in the caller's words. It comes back on the events. */
  caption?: string | null;
  /** False goes ahead in spite of warnings, which otherwise stop the command. */
  strict?: boolean | null;
  /** Asks for the command in place of giving it. */
  request?: RequestOptions | null;
}

export interface RequestOptions {
  text?: string | null;
  deadline?: Date | string | null;
  characterIds?: string[] | null;
  seatIds?: string[] | null;
  concealTerms?: boolean | null;
}

/** On a refusal or a dry run, `events` is empty and the result's fields are absent. */
export type Payload<Result> = {
  refusals: Refusal[];
  warnings: Warning[];
  /** True if nothing but warnings stopped it, so that it would pass with `strict: false`. */
  onlyWarned: boolean;
  events: GameEvent[];
  /** Those that the command made or settled. */
  requests: RequestView[];
  /** Every character whom the command made or changed, as far as the caller can tell. */
  changedCharacterIds?: string[];
} & Partial<Result>;
