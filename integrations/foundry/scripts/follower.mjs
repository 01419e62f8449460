import { createClient } from 'graphql-ws';
import { fromGraphQL, RulekeeperError } from '../../../src/client/errors.ts';
import { ask } from './api.mjs';
import { EVENT_FIELDS, post } from './cards.mjs';
import { isPoster, sayHasToken } from './poster.mjs';
import { redrawAfter } from './redraws.mjs';
import { connection, saveCursor, savedCursor } from './settings.mjs';
import { notify } from './text.mjs';

const RETRY_MS = { first: 500, longest: 30_000 };
const PING_MS = 20_000;
/** One lost socket is no news. This many in a row are. */
const SOCKET_FAILURES = 3;
const NO_SOCKET =
  'The server answers, but its WebSocket keeps failing. A proxy in front of it must pass WebSocket upgrades on /graphql.';

/** @type {AbortController | undefined} */
let following;

/** Call this whenever the GM who posts may have changed. */
export function followIfPoster() {
  if (!isPoster()) return stopFollowing();
  if (following) return;
  following = new AbortController();
  void keepFollowing(following.signal);
}

export function stopFollowing() {
  following?.abort();
  following = undefined;
}

/**
 * Each attempt starts from the saved cursor. The library's own retries would start from the first one.
 * @param {AbortSignal} signal
 */
async function keepFollowing(signal) {
  let failures = 0;
  let socketFailures = 0;
  let reported = '';
  while (!signal.aborted) {
    try {
      await follow(signal, () => {
        failures = socketFailures = 0;
        reported = '';
      });
    } catch (error) {
      if (signal.aborted) return;
      // A socket's failure is thrown as an Event, and only after a request has been answered.
      socketFailures = error instanceof Error ? 0 : socketFailures + 1;
      const problem = error instanceof Error ? error.message : socketFailures >= SOCKET_FAILURES && NO_SOCKET;
      if (problem && problem !== reported) {
        reported = problem;
        notify('warn', `Events are not being posted. ${problem}`);
      }
      // Another GM's token may still work.
      if (error instanceof RulekeeperError && error.code === 'UNAUTHENTICATED') {
        await sayHasToken(false).catch(() => undefined);
      }
    }
    const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures++);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

/**
 * A client that hangs up once a ping goes unanswered, as after a laptop's sleep.
 * @param {() => void} onHealthy
 */
function connect(onHealthy) {
  const { url, headers } = connection();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let overdue;
  const client = createClient({
    url: url.replace(/^http/i, 'ws'),
    connectionParams: headers,
    retryAttempts: 0,
    keepAlive: PING_MS,
    connectionAckWaitTimeout: PING_MS,
    on: {
      ping(received) {
        if (!received) overdue = setTimeout(() => client.terminate(), PING_MS);
      },
      pong(received) {
        if (!received) return;
        clearTimeout(overdue);
        onHealthy();
      },
    },
  });
  return client;
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} onHealthy
 */
async function follow(signal, onHealthy) {
  /** @type {{ campaign: { id: string, cursor: string } }} */
  const { campaign } = await ask('{ campaign { id cursor } }');
  if (signal.aborted) return;
  const after = savedCursor(campaign.id) ?? campaign.cursor;
  await saveCursor(campaign.id, after);
  if (signal.aborted) return;

  const client = connect(onHealthy);
  const hangUp = () => void Promise.resolve(client.dispose()).catch(() => undefined);
  signal.addEventListener('abort', hangUp);
  try {
    /** @type {AsyncIterable<import('graphql-ws').FormattedExecutionResult<{ events: import('./cards.mjs').GameEvent }>>} */
    const results = client.iterate({
      query: `subscription ($after: String) { events(after: $after) { ${EVENT_FIELDS} } }`,
      variables: { after },
    });
    for await (const { data, errors = [] } of results) {
      if (signal.aborted) return;
      if (!data) throw fromGraphQL(errors);
      await redrawAfter(data.events);
      // A secret event's cursor is not saved either: players can read it, and another GM could not use it.
      if (data.events.secret) continue;
      await post(data.events);
      await saveCursor(campaign.id, data.events.cursor);
      onHealthy();
    }
  } catch (thrown) {
    const error = Array.isArray(thrown) ? fromGraphQL(thrown) : thrown;
    if (!(error instanceof RulekeeperError) || error.code !== 'INVALID_INPUT') throw error;
    notify(
      'warn',
      'The server no longer knows the last event that was posted, so posting starts again from now.',
    );
    await saveCursor(campaign.id, campaign.cursor);
  } finally {
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
}
