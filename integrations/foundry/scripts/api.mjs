/* global location */
import { createClient } from '../../../src/client/client.ts';
import { RulekeeperError } from '../../../src/client/errors.ts';
import { connection } from './settings.mjs';

const TIMEOUT_MS = 20_000;

/** @param {number} retries */
export function seatClient(retries) {
  const { url, token, actAs } = connection();
  const client = createClient({ url, token, retries, timeoutMs: TIMEOUT_MS });
  return actAs ? client.actAs(actAs) : client;
}

/**
 * A browser does not say why a request failed, and the usual cause is the server's list of origins.
 * @param {unknown} error
 * @returns {never}
 */
export function explain(error) {
  if (!(error instanceof RulekeeperError) || !['NETWORK_ERROR', 'HTTP_ERROR'].includes(error.code))
    throw error;
  throw new Error(
    `No answer came from ${connection().url}. Check that it is running, and that its CORS_ORIGINS has ${location.origin}.`,
  );
}

/**
 * One try, for callers that have retries of their own.
 * @template Data
 * @param {string} query
 * @param {Record<string, unknown>} [variables]
 * @returns {Promise<Data>}
 */
export const ask = (query, variables) =>
  /** @type {Promise<Data>} */ (seatClient(0).request(query, variables).catch(explain));
