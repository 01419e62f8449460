import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { QueryRefused } from '../../kernel/rules/refusals';
import { isOutage, outageError } from '../errors/api-errors';
import { describeFault } from '../errors/faults';

const MESSAGE_LENGTH = 600;

/** A message may quote a long value, and say what is wrong with it afterwards. */
const shorten = (message: string): string =>
  message.length > MESSAGE_LENGTH
    ? `${message.slice(0, MESSAGE_LENGTH / 2)} … ${message.slice(-MESSAGE_LENGTH / 2)}`
    : message;

/** Where graphql-js repeats what was sent. The path or the location is enough to find it. */
const QUOTATIONS: [RegExp, string][] = [
  [
    /^(Variable "\$\w+" got) invalid value (?:"[^"\\]*(?:\\.[^"\\]*)*"|[^"])*?( at "[\w.[\]]+")?; /,
    '$1 an invalid value$2; ',
  ],
  [/(cannot represent (?:a non string |non-string )?value): .*/s, '$1.'],
  [/^(Expected value of type "[^"]+"), found ["[{].*/s, '$1.'],
  [/^(Argument "\w+" has) invalid value .*/s, '$1 an invalid value.'],
  [/(https?:\/\/)[^\s"]+/gi, '$1…'],
];

/** Clients log errors, and an input may hold a webhook's URL or key. */
const unquote = (message: string): string =>
  QUOTATIONS.reduce((text, [quotation, rest]) => text.replace(quotation, rest), message);

const causeOf = (error: unknown): unknown =>
  error instanceof GraphQLError && error.path ? (error.originalError ?? error) : error;

/** Undefined for a fault. */
function explain(error: unknown): Pick<GraphQLFormattedError, 'message' | 'extensions'> | undefined {
  const cause = causeOf(error);
  if (cause instanceof QueryRefused) {
    const refusals = cause.refusals.map((refusal) => ({ ...refusal, message: shorten(refusal.message) }));
    const [first] = refusals;
    return { message: cause.message, extensions: { code: first?.code, field: first?.field, refusals } };
  }
  if (!(cause instanceof GraphQLError)) return isOutage(cause) ? explain(outageError(cause)) : undefined;

  const { http, ...extensions } = cause.extensions;
  if (extensions.code) return { message: unquote(cause.message), extensions };
  // graphql-js gives no code to a bad variable or argument, nor to a result that does not fit its type.
  if (/^(Variable|Argument) "|^Too many errors/.test(cause.message))
    return { message: unquote(cause.message), extensions: { code: 'BAD_USER_INPUT' } };
  return undefined;
}

/** What a caller is told of an error. A fault never shows its message, its stack or its SQL. */
export function formatError(error: unknown): GraphQLFormattedError {
  const { message, extensions } = explain(error) ?? {
    message: 'The server failed. A command is safe to send again under the same idempotency key.',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
  const { locations, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  return { message: shorten(message), locations, path, extensions };
}

/** Logs what `formatError` hides. One line is enough for a fault that a whole list shares. */
export function logFaults(log: Logger, errors: readonly unknown[]): void {
  const fault = errors.find((error) => !explain(error));
  const outage = errors.map(causeOf).find(isOutage);
  if (fault !== undefined) {
    const path = fault instanceof GraphQLError ? fault.path : undefined;
    log.error({ fault: describeFault(causeOf(fault)), path }, 'a request failed');
  } else if (outage) {
    log.warn({ cause: describeFault(outage).message }, 'the database does not answer');
  }
}

export function reportErrors(log: Logger, errors: readonly unknown[]): GraphQLFormattedError[] {
  logFaults(log, errors);
  return errors.map(formatError);
}
