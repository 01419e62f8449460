import { RulekeeperError } from 'rulekeeper/client';

/** A refusal or a warning, in the server's words. */
export interface Problem {
  message: string;
  /** The path to the input at fault. */
  field?: readonly string[] | null;
}

const NO_ANSWER = 'No answer came from the server.';
const TOO_LARGE = 413;

/** The failures that may pass, and so say nothing of whether an earlier try was carried out. */
const PASSING: Partial<Record<string, string>> = {
  NETWORK_ERROR: NO_ANSWER,
  HTTP_ERROR: NO_ANSWER,
  INTERNAL_SERVER_ERROR: 'Something went wrong on the server.',
  RATE_LIMITED: 'The server has been asked too much at once. Give it a minute.',
};

const LASTING: Partial<Record<string, string>> = {
  UNAUTHENTICATED: 'This link no longer works. Ask your GM for a new one.',
  FORBIDDEN: 'Your seat may not do that.',
  LIMIT_EXCEEDED: 'That is more than the server takes at once.',
  BAD_USER_INPUT: 'The server could not read that. Look for a number that is too large, or is not whole.',
};

/** Whether the request may have been carried out, for all that the page knows. */
export const isUnanswered = (error: unknown) =>
  error instanceof RulekeeperError &&
  error.status !== TOO_LARGE &&
  (error.code in PASSING || error.code === 'UNAVAILABLE');

/** The server's own messages are for programmers, so a player gets these in their place. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof RulekeeperError)) {
    console.error(error);
    return 'Something went wrong on this page. Reload it, and try again.';
  }
  const { code, status, message, errors } = error;
  // The rules refused a query, in words for a player.
  if (errors[0]?.extensions?.refusals) return errors[0].message;
  if (code === 'HTTP_ERROR' && status === TOO_LARGE)
    return 'A proxy in front of the server turned that away as too large. In nginx, raise client_max_body_size.';
  // Its first sentence names the cause, such as a full disk.
  if (code === 'UNAVAILABLE') return message.replace(/ Try again.*/, '');
  return (
    PASSING[code] ?? LASTING[code] ?? 'The server did not understand this page. Reload it, and try again.'
  );
}
