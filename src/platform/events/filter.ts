import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { INVALID_INPUT, type Refusal, refuseQuery } from '../../kernel/rules/refusals';
import { list, name } from '../../kernel/input/shapes';
import { EVENT_TYPES } from './event-types';

// The journal, subscriptions and webhooks are all narrowed in the same way.

export const PATTERNS = 'each a type or the start of some and a star: `seat.*`';

export const patternsShape = list(v.pipe(v.string('must be text'), v.trim(), v.toLowerCase(), name), 200);

const matches = (pattern: string, type: string) =>
  pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : type === pattern;

export const typesMatching = (patterns: readonly string[]): string[] =>
  [...EVENT_TYPES.keys()].filter((type) => patterns.some((pattern) => matches(pattern, type)));

/** A misspelt type would otherwise be a filter that lets nothing through. */
export const faultsInPatterns = (patterns: readonly string[], field: string): Refusal[] =>
  patterns.flatMap((pattern, index) => {
    if (typesMatching([pattern]).length > 0) return [];
    const message = `There is no event type "${pattern}". Did you mean ${closest(pattern, [...EVENT_TYPES.keys()])}?`;
    return [INVALID_INPUT(message, { field: `${field}.${index}` })];
  });

/** The types that a query's `types` argument stands for, or a thrown refusal. */
export function typesAskedFor(patterns: readonly string[] | null): string[] | null {
  const faults = faultsInPatterns(patterns ?? [], 'types');
  return faults.length > 0 ? refuseQuery(...faults) : patterns && typesMatching(patterns);
}
