/* global graphqlWs, location */
import { complete, remember } from './known.mjs';
import { findStep } from './steps.mjs';
import { activeTab, update } from './workspace.mjs';

const endpoint = new URL('graphql', location.href).href;

const failure = (message) => ({ errors: [{ message }] });

function show(tab, answer) {
  const result = { text: JSON.stringify(answer, null, 2) };
  update(tab, { result });
  return result;
}

async function post(request, headers) {
  const sent = new Headers(headers);
  sent.set('content-type', 'application/json');
  const response = await fetch(endpoint, { method: 'POST', headers: sent, body: JSON.stringify(request) });
  return response.json();
}

/** A history would flash past one result at a time, so the last fifty are shown together. */
function follow(tab, name, request, headers) {
  const url = endpoint.replace(/^http/, 'ws');
  const client = graphqlWs.createClient({ url, connectionParams: headers, retryAttempts: 0 });
  let newestFirst = [];
  let live = true;
  tab.following?.stop();
  let shown = show(tab, { newestFirst });
  const add = (result) => {
    newestFirst = [result, ...newestFirst].slice(0, 50);
    // Once the tab has run something else, only the status line follows.
    if (tab.result === shown) shown = show(tab, { newestFirst });
  };
  const stop = () => {
    if (!live) return;
    live = false;
    unsubscribe();
    update(tab, { following: undefined });
  };
  const unsubscribe = client.subscribe(request, {
    next(result) {
      add(result);
      update(tab, { following: { name, stop, latest: result.data?.events?.summary } });
    },
    complete: stop,
    error(error) {
      add(Array.isArray(error) ? { errors: error } : failure(error.reason || 'The socket closed.'));
      stop();
    },
  });
  update(tab, { following: { name, stop } });
}

/** Shows the result in the tab that asked, unless it has asked for something else since. */
async function run(tab, { query, operationName, variables }, headers) {
  const { byCursor, cursor } = tab;
  const awaited = { text: '' };
  update(tab, { result: awaited, byCursor: false });
  let result;
  try {
    const step = findStep(query, byCursor ? { cursor } : { name: operationName });
    const { operation, name, loc } = step.operation;
    if (!byCursor) update(tab, { cursor: loc.start, picked: step });
    const filled = complete(tab, step, { variables, headers });
    const request = { query: step.query, variables: filled.variables };
    if (operation === 'subscription')
      return follow(tab, name?.value ?? 'Subscription', request, filled.headers);
    result = await post(request, filled.headers);
    remember(tab, result.data);
  } catch (error) {
    result ??= failure(error.message);
  }
  if (tab.result === awaited) show(tab, result);
}

/** GraphiQL is told only when a request is over, since it would put the result in whichever tab is open by then. */
export function fetcher(request, options) {
  // The schema needs no token, so it should load even when the one under Headers is wrong.
  if (request.operationName === 'IntrospectionQuery' && !options?.documentAST) return post(request, {});
  const running = run(activeTab(), request, options?.headers);
  return {
    subscribe(observer) {
      let watching = true;
      void running.then(() => watching && observer.complete());
      return { unsubscribe: () => (watching = false) };
    },
  };
}
