import type { DocumentDecoration } from 'gql.tada';
import { type DocumentNode, parse } from 'graphql';
import { ClientError, GraphQLClient } from 'graphql-request';
import { v4 as uuid } from 'uuid';
import type { Reading } from '../kernel/input/reading';
import { fromGraphQL, RulekeeperError, unreachable } from './errors';
import { type EventFields, type EventsOptions, followEvents } from './events';
import type { Answers, FormState } from './form-state';
import { type Form, FORM_QUERY, openForm } from './forms';
import { withKeys } from './idempotency';
import { loadMenu, type Menu, type Speaker } from './menu';
import {
  type Action,
  operationWriter,
  type Performed,
  type PerformOptions,
  type RequestOptions,
} from './perform';
import { backOff, mayPass } from './retries';
import { formForLine } from './typed-lines';

export interface ClientOptions {
  /** The GraphQL endpoint, such as `http://127.0.0.1:4000/graphql`. */
  url: string;
  /** A seat's token or the operator's key. */
  token?: string | null;
  /** How many times a failed request is sent again. By default 5. */
  retries?: number;
  /** The wait before the first retry, which doubles each time. By default 250. */
  retryDelayMs?: number;
  /** How long each try may take. By default 30,000. */
  timeoutMs?: number;
  /** Told of each failure that will be retried, and of each lost connection. */
  onRetry?: (error: RulekeeperError, waitMs: number) => void;
  fetch?: typeof fetch;
}

type Arguments<Variables> =
  Record<string, never> extends Variables
    ? [variables?: Variables, options?: RequestOptions]
    : [variables: Variables, options?: RequestOptions];

export interface Client {
  /** Runs a query or a mutation, and returns its data. */
  request<Result = unknown, Variables = Record<string, unknown>>(
    document: DocumentDecoration<Result, Variables> | string,
    ...rest: Arguments<NoInfer<Variables>>
  ): Promise<Result>;
  /** The form of the action with this key. Null if the key is stale, or names nothing that this seat knows of. */
  form(key: string, answers?: Answers): Promise<Form | null>;
  /** The form that a typed line means, such as `Rex: roll agile`, with the answers that the line gives. */
  formFor(line: string, speaker?: Speaker): Promise<Reading<Form>>;
  /** What this seat can do, and for which character. */
  menu(speaker?: Speaker): Promise<Reading<Menu>>;
  /** Sends an action as it stands, whichever mutation it names. */
  perform(action: Action, options?: PerformOptions): Promise<Performed>;
  /** Every event after a cursor and then each new one, in order and once each, across lost connections. */
  events<Selected = unknown>(options?: EventsOptions<Selected>): AsyncGenerator<EventFields & Selected, void>;
  /** For an INTEGRATION seat: a client that is the seat with this id or `externalId`. */
  actAs(seat: string): Client;
}

export const createClient = (options: ClientOptions): Client =>
  clientFor(options, undefined, operationWriter());

function clientFor(
  options: ClientOptions,
  actAs: string | undefined,
  operationFor: ReturnType<typeof operationWriter>,
): Client {
  const { url, token, retries = 5, retryDelayMs = 250, timeoutMs = 30_000, onRetry } = options;
  if (!/^https?:\/\//i.test(url)) {
    throw new TypeError(`url must be an address such as http://127.0.0.1:4000/graphql, not "${url}".`);
  }
  const policy = { retries, retryDelayMs, onRetry };
  const credentials = {
    ...(token ? { authorization: `Bearer ${token.trim()}` } : {}),
    ...(actAs === undefined ? {} : { 'x-act-as': asHeader(actAs) }),
  };

  async function request(given: unknown, givenVariables: unknown = {}, settings: RequestOptions = {}) {
    const { idempotencyKey = uuid(), signal } = settings;
    const { document, variables, repeatable } = withKeys(
      {
        document: typeof given === 'string' ? parse(given) : (given as DocumentNode),
        variables: givenVariables as Record<string, unknown>,
      },
      idempotencyKey,
    );
    if (/[^ -~]/.test(credentials.authorization ?? '')) {
      const message = 'The token holds a character that no token or key has, such as a curly quote.';
      throw new RulekeeperError(message, { code: 'UNAUTHENTICATED' });
    }
    const http = new GraphQLClient(url, { headers: new Headers(credentials), fetch: options.fetch });
    for (let failures = 0; ; failures++) {
      // Not AbortSignal.timeout, which some versions of Node collect as garbage once it is combined.
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(new Error(`Timed out after ${timeoutMs} ms.`)), timeoutMs);
      try {
        const either = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
        return await http
          .request<unknown>({ document, variables, signal: either })
          .finally(() => clearTimeout(timer));
      } catch (cause) {
        signal?.throwIfAborted();
        const error = cause instanceof ClientError ? fromResponse(url, cause) : unreachable(url, cause);
        if (!repeatable || failures >= retries || !mayPass(error)) throw error;
        await backOff(policy, error, failures, signal);
      }
    }
  }

  async function cursorNow() {
    return ((await request('{ campaign { cursor } }')) as { campaign: { cursor: string } }).campaign.cursor;
  }

  const load = async (key: string, answers: Answers) =>
    ((await request(FORM_QUERY, { key, answers })) as { action: FormState | null }).action;

  const client: Client = {
    request: request as Client['request'],
    form: (key, answers = {}) =>
      openForm({ load, perform: (...given) => client.perform(...given) }, key, answers),
    formFor: (line, speaker = {}) => formForLine(request, (key) => client.form(key), line, speaker),
    menu: (speaker = {}) => loadMenu(request, speaker),
    async perform({ mutation, input, options: asked }, settings = {}) {
      const operation = await operationFor(mutation, (query) =>
        request(query, {}, { signal: settings.signal }),
      );
      const { caption, strict, dryRun, expectedRevision } = settings;
      const own = { strict, dryRun, expectedRevision, ...(caption !== undefined && { caption }) };
      const variables = { input, options: { ...(asked as object | undefined), ...own } };
      return ((await request(operation, variables, settings)) as { performed: Performed }).performed;
    },
    events: (settings = {}) => followEvents({ url, credentials, timeoutMs, policy, cursorNow }, settings),
    actAs(seat) {
      // The server takes a blank as no header at all, and would answer as the integration itself.
      if (!seat.trim()) throw new TypeError("actAs needs a seat's id or externalId.");
      return clientFor(options, seat, operationFor);
    },
  };
  return client;
}

/** A ClientError is not kept as the cause: it quotes the variables, which may be a sealed choice. */
function fromResponse(url: string, { response }: ClientError): RulekeeperError {
  const { status, errors, headers } = response;
  const retryAfter = headers.get('retry-after') ?? '';
  const waitMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  const details = { status, retryAfterMs: waitMs >= 0 ? waitMs : undefined };
  return errors?.length
    ? fromGraphQL(errors, details)
    : new RulekeeperError(`${url} answered with HTTP status ${status}.`, { code: 'HTTP_ERROR', ...details });
}

/** A header carries only ASCII safely. The server decodes the rest. */
function asHeader(id: string): string {
  return id.replace(/[^ -$&-~]+/g, encodeURIComponent);
}
