import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const statusOf = ({ url }, path) => fetch(`${url}${path}`).then(({ status }) => status);
export const readiness = (replica) => statusOf(replica, '/readyz');

export async function until(what, holds, seconds = 60) {
  const deadline = Date.now() + seconds * 1_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}.`);
    await sleep(50);
  }
}

/** The HTTP status of one operation. A request that is left hanging fails the run. */
async function send({ url }, { token }, query) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query }),
    signal: AbortSignal.timeout(25_000),
  });
  const { errors, data } = await response.json();
  return response.ok && (errors || data.campaignUpdate?.refusals.length) ? 'refused' : response.status;
}

export const read = (replica, gm) => send(replica, gm, '{ campaign { name } }');
export const write = (replica, gm) =>
  send(replica, gm, `mutation { campaignUpdate(input: { name: "At ${Date.now()}" }) { refusals { code } } }`);
