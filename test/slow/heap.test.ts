import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client, createCampaign } from '../support/client';
import { createDatabase } from '../support/database';
import { eventually } from '../support/outage';
import { spawnServer } from '../support/process';
import { connect } from '../support/socket';

// The real process, with its heap capped, given bodies that would fill the heap if they were parsed or quoted.

const MB = 1024 * 1024;
const IMPORT =
  'mutation ($input: CampaignImportInput!) { campaignImport(input: $input) { refusals { code } token } }';

let database, server, operator, gm;
beforeAll(async () => {
  database = await createDatabase();
  server = await spawnServer({
    ...database.env,
    OPERATOR_KEY: 'open sesame, says the operator',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  operator = new Client(server, 'open sesame, says the operator');
  gm = await createCampaign(server, 'TWENTIETH_CENTURY', {}, 'open sesame, says the operator');
});
afterAll(async () => {
  await server?.kill('SIGKILL');
  await database?.drop();
});

const headers = (token) => ({ 'content-type': 'application/json', authorization: `Bearer ${token}` });
async function send(body, token = 'open sesame, says the operator') {
  const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers: headers(token), body });
  const text = await response.text();
  // Room for the fifty errors at which graphql-js stops, if none quotes the body.
  expect(text.length).toBeLessThan(12_000);
  const { errors, data } = JSON.parse(text);
  return errors
    ? (errors[0].extensions.limit ?? errors[0].extensions.code)
    : data.campaignImport.refusals[0]?.code;
}
const importing = (input) => JSON.stringify({ query: IMPORT, variables: { input } });

test('a large export is imported, but only by a caller who may make campaigns', async () => {
  const { campaignExport } = await gm.query('{ campaignExport }');
  // Each line break takes two bytes once it is escaped, so the body is twice the file's size.
  const padded = campaignExport + '\n'.repeat(31 * MB);
  const { token } = await operator.do('campaignImport', { export: padded }, 'token');
  expect(await new Client(server, token).query('{ campaign { name } }')).toEqual({
    campaign: { name: 'Test campaign' },
  });
  expect(await send(importing({ export: padded }), gm.token)).toBe('bodySize');
});

const unknownFields = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`field${index}`, 0]));

test.each([
  ['nothing but brackets', () => '['.repeat(31 * MB), 'jsonDepth'],
  ['ten million objects', () => `[${'{},'.repeat(10 * MB)}{}]`, 'jsonValues'],
  ['a file of brackets', () => importing({ export: '['.repeat(31 * MB) }), 'jsonDepth'],
  [
    'a file of eleven million objects',
    () => importing({ export: `[${'{},'.repeat(11 * MB)}{}]` }),
    'importValues',
  ],
  [
    'a file beside sixty unknown fields',
    () => importing({ export: 'x'.repeat(31 * MB), ...unknownFields }),
    'BAD_USER_INPUT',
  ],
  ['a huge field name', () => importing({ export: '', ['x'.repeat(31 * MB)]: 0 }), 'bodySize'],
  ['a huge query', () => JSON.stringify({ query: '{a'.repeat(15 * MB) }), 'bodySize'],
])('a body of %s is refused', async (_what, body, refusal) => {
  expect(await send(body())).toBe(refusal);
});

test('a body that announces too many bytes is refused before it is sent', async () => {
  const upload = httpRequest(`${server.url}/graphql`, {
    method: 'POST',
    headers: { ...headers('open sesame, says the operator'), 'content-length': 385 * MB },
  }).on('error', () => undefined);
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect((await json(response)).errors[0].extensions.limit).toBe('importSize');
  upload.destroy();
});

test('two large imports may be on their way at once, and one that is given up frees its place', async () => {
  const large = importing({ export: 'x'.repeat(2 * MB) });
  const stalled = [1, 2, 3].map(() => {
    const upload = httpRequest(`${server.url}/graphql`, {
      method: 'POST',
      headers: { ...headers('open sesame, says the operator'), 'content-length': 2 * MB },
    });
    upload.flushHeaders();
    return upload.on('error', () => undefined);
  });
  // Whichever comes last is refused, which shows that the other two have their places.
  const [refused] = await Promise.any(stalled.map((upload) => once(upload, 'response')));
  expect(refused.statusCode).toBe(429);
  expect(await send(large)).toBe('importsInFlight');
  expect(await gm.revision()).toBe(1);
  for (const upload of stalled) upload.destroy();
  await eventually(async () => (await send(large)) === 'INVALID_INPUT');
});

test('after all that, SIGTERM closes its sockets and it exits cleanly, having logged no fault', async () => {
  const socket = await connect(gm);
  await socket.follow();
  expect(await server.kill('SIGTERM')).toBe(0);
  expect((await socket.closed()).code).toBe(1001);
  expect(server.output()).not.toContain('"level":50');
});
