import type { DocumentDecoration } from 'gql.tada';
import { type DocumentNode, type GraphQLFormattedError, Kind, parse, print } from 'graphql';
import { CloseCode, createClient } from 'graphql-ws/client';
import NodeWebSocket from 'ws';
import { fromGraphQL, RulekeeperError, unreachable } from './errors';
import { backOff, mayPass, type RetryPolicy } from './retries';

/** What comes with every event, whatever else is selected. */
export interface EventFields {
  id: string;
  type: string;
  /** Keep it, and pass it as `after` to carry on from here. */
  cursor: string;
  revision: number;
  occurredAt: string;
  summary: string;
  /** True if only some seats may see it, so it should not be repeated to the table. */
  secret: boolean;
}

export interface EventsOptions<Selected = unknown> {
  /** The cursor of an event, or of the campaign. Without it, only what happens once the loop has begun. */
  after?: string | null;
  /** Only events of these dotted types. */
  types?: readonly string[];
  /** A fragment on `Event`, or on one kind of event, with more fields to fetch. */
  select?: DocumentDecoration<Selected, never> | string;
  /** Told each time that the connection opens. `onRetry` is told when it is lost. */
  onConnect?: () => void;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

interface Line {
  url: string;
  credentials: Record<string, string>;
  timeoutMs: number;
  policy: RetryPolicy;
  cursorNow(): Promise<string>;
}

export const EVENT_FIELDS = 'id type cursor revision occurredAt summary secret';
const FINAL_CLOSE_CODES = new Map<unknown, string>([
  [CloseCode.BadRequest, 'BAD_REQUEST'],
  [CloseCode.Unauthorized, 'UNAUTHENTICATED'],
  [CloseCode.Forbidden, 'UNAUTHENTICATED'],
]);

function subscriptionFor(select: EventsOptions['select']): string {
  const subscription = (more: string) =>
    `subscription Events($after: String, $types: [String!]) { events(after: $after, types: $types) { __typename ${EVENT_FIELDS} ${more} } }`;
  if (select === undefined) return subscription('');
  const fragments = typeof select === 'string' ? parse(select) : (select as DocumentNode);
  const [first] = fragments.definitions;
  if (first?.kind !== Kind.FRAGMENT_DEFINITION) {
    throw new TypeError('select must be a fragment, such as "fragment Dice on Event { rolls { total } }".');
  }
  return `${subscription(`...${first.name.value}`)}\n${print(fragments)}`;
}

/** graphql-ws can reconnect by itself, but it would subscribe again from the first cursor. */
function connect({ url, credentials, timeoutMs }: Line) {
  let unanswered: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url: url.replace(/^http/i, 'ws'),
    // Node 20 has no WebSocket. In a browser bundle, `ws` is an empty shell.
    webSocketImpl: 'WebSocket' in globalThis ? undefined : NodeWebSocket,
    connectionParams: credentials,
    retryAttempts: 0,
    connectionAckWaitTimeout: timeoutMs,
    // A connection that dies without closing shows only by leaving a ping unanswered.
    keepAlive: timeoutMs,
    on: {
      ping(received) {
        if (!received) unanswered = setTimeout(() => socket.terminate(), timeoutMs);
      },
      pong(received) {
        if (received) clearTimeout(unanswered);
      },
      closed: () => clearTimeout(unanswered),
    },
  });
  return socket;
}

function explain(url: string, cause: unknown): RulekeeperError {
  if (cause instanceof RulekeeperError) return cause;
  if (Array.isArray(cause)) return fromGraphQL(cause as GraphQLFormattedError[]);
  const closing = cause as { code?: unknown; reason?: string };
  const code = FINAL_CLOSE_CODES.get(closing.code);
  return code === undefined
    ? unreachable(url, cause)
    : new RulekeeperError(`The server closed the connection: ${closing.reason ?? code}`, { code });
}

export async function* followEvents<Selected>(
  line: Line,
  { after, types, select, onConnect, signal }: EventsOptions<Selected>,
): AsyncGenerator<EventFields & Selected, void> {
  const query = subscriptionFor(select);
  // Left to the server, "from now" would move with each reconnection until the first event came.
  let cursor = after ?? (await line.cursorNow());
  // An address that has never answered may be wrong, so it gets only so many tries.
  let triesLeft = line.policy.retries;

  for (let failures = 0; !signal?.aborted; failures++) {
    const socket = connect(line);
    socket.on('connected', () => {
      triesLeft = Infinity;
      onConnect?.();
    });
    const results = socket.iterate<{ events: EventFields & Selected }>({
      query,
      variables: { after: cursor, types },
    });
    const stop = () => void results.return?.();
    signal?.addEventListener('abort', stop);
    let error = unreachable(line.url, 'The subscription ended.');
    try {
      for await (const { data, errors } of results) {
        if (signal?.aborted) return;
        if (errors ?? !data) throw fromGraphQL(errors ?? []);
        cursor = data.events.cursor;
        failures = 0;
        yield data.events;
      }
    } catch (cause) {
      error = explain(line.url, cause);
    } finally {
      signal?.removeEventListener('abort', stop);
      // It rejects if the connection never opened, which is already known.
      Promise.resolve(socket.dispose()).catch(() => undefined);
    }
    if (signal?.aborted) return;
    if (triesLeft-- <= 0 || !mayPass(error)) throw error;
    await backOff(line.policy, error, failures, signal);
  }
}
