/* global location */
import { connection } from './settings.mjs';

const TIMEOUT_MS = 20_000;

/** @typedef {{ message: string, extensions?: { code?: unknown } }} ServerError */

/** An error that the server gave, as opposed to a failure to reach it. */
export class Rejected extends Error {
  /** @param {readonly ServerError[]} errors */
  constructor(errors) {
    super(errors.map(({ message }) => message).join(' '));
    this.code = errors[0]?.extensions?.code;
  }
}

/**
 * @template Data
 * @param {string} query
 * @param {object} [variables]
 * @returns {Promise<Data>}
 */
export async function ask(query, variables) {
  const { url, headers } = connection();
  /** @type {{ data: Data, errors?: ServerError[] }} */
  const reply = await fetch(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => {
      throw new Error(
        `No answer came from ${url}. Check that it is running, and that its CORS_ORIGINS has ${location.origin}.`,
      );
    });
  if (reply.errors) throw new Rejected(reply.errors);
  return reply.data;
}

/**
 * Every node of a list. The query takes `$after`, and `pageIn` finds the list in its data.
 * @template Data, Node
 * @param {string} query
 * @param {(data: Data) => { nodes: Node[], pageInfo: { hasNextPage: boolean, endCursor: string | null } }} pageIn
 */
export async function askAll(query, pageIn) {
  let page = pageIn(await ask(query));
  const nodes = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    page = pageIn(await ask(query, { after: page.pageInfo.endCursor }));
    nodes.push(...page.nodes);
  }
  return nodes;
}

/**
 * Runs a mutation, and throws its refusals.
 * @param {{ caption: string | undefined, strict: boolean }} options
 * @param {string} mutation
 * @param {object} input
 */
export async function send(options, mutation, input) {
  const type = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
  /** @type {{ result: { refusals: ServerError[] } }} */
  const { result } = await ask(
    `mutation ($input: ${type}!, $options: CommandOptions) { result: ${mutation}(input: $input, options: $options) { refusals { message } } }`,
    { input, options },
  );
  if (result.refusals.length > 0) throw new Rejected(result.refusals);
}
