import { RulekeeperError } from 'rulekeeper/client';
import { describeFailure, isUnanswered, type Problem } from '../api/problems';

// What the home page says when a campaign cannot be started or imported.

const WRONG_KEY = 'That is not the operator’s key.';

/** A key is ASCII, since it travels in a header. Phones and word processors curl quotes and lengthen dashes. */
export function faultInKey(key: string): string | undefined {
  const [stray] = /[^ -~]/u.exec(key.trim()) ?? [];
  if (stray === undefined) return undefined;
  const named = /[\p{C}\p{Z}]/u.test(stray) ? 'an invisible character' : `“ ${stray} ”`;
  return `${WRONG_KEY} It has ${named}, and a key has only plain letters, digits and punctuation. Type it again, with straight quotes.`;
}

export function adviceOnFailure(error: unknown): string {
  if (!(error instanceof RulekeeperError)) return describeFailure(error);
  if (error.code === 'UNAUTHENTICATED') return WRONG_KEY;
  // Rulekeeper's own limit comes with a code, so a bare 413 is from something in front of it.
  if (error.code === 'HTTP_ERROR' && error.status === 413) {
    return 'The file is too large for the proxy in front of Rulekeeper. Ask whoever runs the server to raise its limit: in nginx, that is client_max_body_size.';
  }
  return isUnanswered(error) ? `${describeFailure(error)} Try again.` : describeFailure(error);
}

/** For the wrong file, the server quotes its parser, which helps only a programmer. */
export function adviceOnFile(fileName: string, { message }: Problem): string {
  if (!/^The file is not (JSON|a Rulekeeper)/.test(message))
    return `${fileName} cannot be imported. ${message}`;
  return `${fileName} is not a saved campaign, or is only part of one. Choose the file from “Download the campaign”, under GM → Campaign.`;
}
