// A table that plays on at its own pace, in a thread of its own so that the neighbours' replies cannot delay it.
// It sends on a clock and not after each answer, or a long stall would count as one slow request.
const { randomUUID } = require('node:crypto');
const { setTimeout: sleep } = require('node:timers/promises');
const { parentPort, workerData } = require('node:worker_threads');
const { Pool } = require('undici');

const { url, read, check } = workerData;
const EVERY_MS = 20;
const READS_PER_CHECK = 3;

const pool = new Pool(url);

async function timed({ token, ...body }) {
  const began = performance.now();
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const reply = await pool.request({ path: '/graphql', method: 'POST', headers, body: JSON.stringify(body) });
  const text = await reply.body.text();
  if (!text.startsWith('{"data":{') || /"errors"|"refusals":\[\{/.test(text)) throw new Error(text);
  return performance.now() - began;
}

const freshCheck = () => ({
  ...check,
  variables: { ...check.variables, options: { idempotencyKey: randomUUID() } },
});

async function play() {
  // The first request also sets up the HTTP client.
  await timed(read);
  parentPort.postMessage('ready');
  const latencies = [];
  let playing = true;
  parentPort.once('message', () => (playing = false));
  for (let count = 0; playing; count++) {
    latencies.push(timed(count % (READS_PER_CHECK + 1) === 0 ? freshCheck() : read));
    await sleep(EVERY_MS);
  }
  parentPort.postMessage(await Promise.all(latencies));
  await pool.close();
}

void play();
