import { RulekeeperError } from 'rulekeeper/client';

/** A refusal or a warning, in the server's words. */
export interface Problem {
  message: string;
  /** The path to the input at fault. */
  field?: readonly string[] | null;
}

export function describeFailure(error: unknown): string {
  const unanswered = error instanceof RulekeeperError && ['NETWORK_ERROR', 'HTTP_ERROR'].includes(error.code);
  if (unanswered) return 'No answer came from the server.';
  return error instanceof Error ? error.message : String(error);
}
