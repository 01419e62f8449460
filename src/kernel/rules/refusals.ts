import { withoutReordering } from '../text/direction';
import type { Rule } from './rules';

/** Why a command was not carried out. */
export interface Refusal {
  code: string;
  message: string;
  /** The path to the argument at fault, such as `['input', 'stats']`. */
  field: string[] | null;
  ruleId: string | null;
}

/** Something that the rules allow but that looks like a slip. It stops a command unless `strict` is false. */
export type Warning = Refusal;

export interface RefusalCode {
  code: string;
  meaning: string;
}

/** A dotted path within a command's input: `combatants.2.side`. */
export type Field = string;

export interface RefusalMaker extends RefusalCode {
  (message: string, about?: { field?: Field; rule?: Rule }): Refusal;
}

/** Turns codes and their meanings into functions that make refusals, so no refusal can lack a listed code. */
export function defineRefusals<Code extends string>(
  meanings: Record<Code, string>,
): Record<Code, RefusalMaker> {
  const makers = Object.entries<string>(meanings).map(([code, meaning]): [string, RefusalMaker] => {
    const make = (message: string, about: { field?: Field; rule?: Rule } = {}): Refusal => ({
      code,
      message: withoutReordering(message),
      field: about.field === undefined ? null : ['input', ...about.field.split('.')],
      ruleId: about.rule?.id ?? null,
    });
    return [code, Object.assign(make, { code, meaning })];
  });
  return Object.fromEntries(makers) as Record<Code, RefusalMaker>;
}

export const COMMON_REFUSALS = defineRefusals({
  FORBIDDEN: 'The calling seat may not do this.',
  NOT_FOUND: 'An id names nothing in this campaign.',
  INVALID_INPUT: 'A value is blank, malformed, out of range or contradicts another.',
  WRONG_GAME: 'The command belongs to another game than the campaign plays.',
  LIMIT_EXCEEDED: 'The campaign has as many of these as it can hold.',
  IDEMPOTENCY_CONFLICT: 'The seat has already used this idempotency key for a different command.',
  STALE_REVISION: 'The campaign is no longer at the expected revision.',
  INVALID_DICE: 'Typed-in faces are impossible, or there are too few or too many.',
  RETIRED: 'The character has left play.',
  HIDDEN_CHARACTER: 'It would give a hidden NPC away. Mask or reveal them first.',
  LAST_GM: 'A campaign keeps at least one GM.',
  SIMILAR_NAME: 'A warning: the name is new, and close to one that is known.',
  UNKNOWN_KNACK: 'A warning: the character lacks the knack that was named.',
  CHARACTERS_LEFT: 'A seat that can no longer play still has characters. A warning.',
  NOTE_CHANGED: 'The note has been changed since the version that was edited.',
  UNDO_BLOCKED: 'A later command that still stands depends on the one to be taken back.',
  ASK_THE_GM: "It is the GM's to allow. Send it again with `options.request` to ask.",
  REQUEST_SETTLED: 'The request has been answered or withdrawn, or has lapsed.',
  REQUEST_STALE: 'The request can no longer be carried out. It can still be withdrawn.',
  NOTHING_TO_CHOOSE: 'A form needs a choice, and none is legal now.',
  NOTHING_TO_UNDO: 'No game command is left to take back.',
});

export const {
  FORBIDDEN,
  NOT_FOUND,
  INVALID_INPUT,
  LIMIT_EXCEEDED,
  INVALID_DICE,
  HIDDEN_CHARACTER,
  SIMILAR_NAME,
  UNKNOWN_KNACK,
} = COMMON_REFUSALS;

/** Queries have no payload to hold refusals, so they throw them. */
export class QueryRefused extends Error {
  override name = 'QueryRefused';

  constructor(readonly refusals: Refusal[]) {
    super(refusals.map((refusal) => refusal.message).join(' '));
  }
}

/** Refuses a query. Its arguments are not wrapped in `input`, so the paths lose that step. */
export function refuseQuery(...refusals: Refusal[]): never {
  throw new QueryRefused(refusals.map((refusal) => ({ ...refusal, field: refusal.field?.slice(1) ?? null })));
}
