import { RulekeeperError } from 'rulekeeper/client';

/** A refusal or a warning, in the server's words. */
export interface Problem {
  message: string;
  /** The path to the input at fault. */
  field?: readonly string[] | null;
}

/** Whether the request may have been carried out, for all that the page knows. */
export const isUnanswered = (error: unknown) =>
  error instanceof RulekeeperError && ['NETWORK_ERROR', 'HTTP_ERROR'].includes(error.code);

export function describeFailure(error: unknown): string {
  if (isUnanswered(error)) return 'No answer came from the server.';
  return error instanceof Error ? error.message : String(error);
}
