import express from 'express';
import { once } from 'node:events';
import { createClient } from '../../../src/client';
import { scriptedDice } from '../../../src/games/century';
import { createService, listen } from '../../../src/server';
import { createDatabase } from '../../support/database';

const CREATE = 'mutation { campaignCreate(input: { name: "Mounted", game: TWENTIETH_CENTURY }) { token } }';

let database;
beforeAll(async () => void (database = await createDatabase()));
afterAll(() => database.drop());

test("the API and its socket are served below a path of the host's app, beside its own routes", async () => {
  const rulekeeper = await createService({
    env: database.env,
    operatorKey: 'the key of the operator',
    logLevel: 'silent',
  });
  const app = express().use(express.json()).use('/rules', rulekeeper.router);
  const server = app.get('/rules/ours', (_request, response) => response.send('ours')).listen(0, '127.0.0.1');
  rulekeeper.attach(server, '/rules/graphql');
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}/rules`;
  const url = `${base}/graphql`;
  try {
    expect(await createClient({ url }).request(CREATE)).toEqual({ campaignCreate: { token: null } });
    const { token } = (await createClient({ url, token: 'the key of the operator' }).request(CREATE))
      .campaignCreate;
    const events = createClient({ url, token }).events({ after: '0' });
    expect((await events.next()).value.type).toBe('campaign.created');
    await events.return();
    expect(await (await fetch(`${base}/ours`)).text()).toBe('ours');
  } finally {
    await rulekeeper.close();
    server.close();
  }
});

test("listen takes dice, and does not read the process's own settings", async () => {
  const environment = jest.replaceProperty(process, 'env', {
    ...process.env,
    OPERATOR_KEY: 'the key of the host app',
  });
  const server = await listen({ env: database.env, port: 0, logLevel: 'silent', dice: scriptedDice([6, 5]) });
  environment.restore();
  try {
    const { url } = server;
    const gm = createClient({
      url,
      token: (await createClient({ url }).request(CREATE)).campaignCreate.token,
    });
    const { npc } = await gm.request(
      'mutation { npc: centuryNpcCreate(input: { name: "Otto" }) { character { id } } }',
    );
    const { rolled } = await gm.request(
      'mutation ($id: ID!) { rolled: centuryCheckRoll(input: { characterId: $id, stat: AGILE }) { check { roll { total } } } }',
      npc.character,
    );
    expect(rolled.check.roll.total).toBe(11);
  } finally {
    await server.close();
  }
});

test.each([
  [createService, {}, 'Give an operatorKey'],
  [listen, { prot: 80 }, 'no option "prot"'],
  [listen, { port: 1.5 }, 'PORT must be a whole number'],
  [listen, { corsOrigins: ['https://a.example', 'b'] }, 'CORS_ORIGINS must list whole origins'],
])('wrong options are named before anything starts: %p %j', async (start, options, message) => {
  await expect(start(options)).rejects.toThrow(message);
});
