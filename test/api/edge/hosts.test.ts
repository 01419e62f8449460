import request from 'supertest';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';

const LIST = '{ campaigns { nodes { name } } }';
const REBOUND = { host: 'elsewhere.example:4000', origin: 'http://elsewhere.example:4000' };

const post = (api, headers, query = LIST) =>
  request(api.server.url).post('/graphql').set(headers).send({ query });

describe('with no key, on loopback', () => {
  const api = useApi({ env: { CORS_ORIGINS: 'https://foundry.example' } });

  test.each([
    REBOUND,
    { host: 'elsewhere.example' },
    { host: 'localhost.elsewhere.example' },
    { host: '127.0.0.1.elsewhere.example' },
    { ...REBOUND, 'x-forwarded-host': 'localhost' },
    { 'x-forwarded-for': '203.0.113.9' },
  ])('a request from afar (%j) is refused, and told what to set', async (headers) => {
    const { status, body } = await post(api, headers);
    expect([status, body]).toMatchObject([
      403,
      { errors: [{ message: expect.stringContaining('OPERATOR_KEY') }] },
    ]);
  });

  test('so is its socket', async () => {
    expect(
      (await connect(api.anonymous, { origin: REBOUND.origin, headers: { host: REBOUND.host } })).error
        .message,
    ).toMatch('403');
  });

  test.each([
    { host: 'localhost:4000', origin: 'http://localhost:4000' },
    { host: 'LOCALHOST' },
    { host: '[::1]:4000' },
    { host: 'rules.localhost:4000' },
    { host: 'host.docker.internal:4000' },
    { origin: 'https://studio.apollographql.com' },
    { origin: 'https://foundry.example' },
  ])('a request from this computer (%j) is served', async (headers) => {
    expect((await post(api, headers)).body).toEqual({ data: { campaigns: { nodes: [] } } });
  });
});

describe('with no key, behind the proxy that PUBLIC_URL names', () => {
  const api = useApi({ env: { PUBLIC_URL: 'https://rules.example/games' } });

  test.each([{ host: 'rules.example' }, { 'x-forwarded-for': '203.0.113.9' }])(
    'seats play (%j), but nobody lists the campaigns',
    async (headers) => {
      const gm = await api.campaign('TWENTIETH_CENTURY');
      const played = await post(
        api,
        { ...headers, authorization: `Bearer ${gm.token}` },
        '{ campaign { id } }',
      );
      expect(played.body.data.campaign.id).toBe(gm.campaignId);
      expect((await post(api, headers)).body.errors[0].extensions.code).toBe('FORBIDDEN');
    },
  );

  test('any other name is refused', async () => {
    expect((await post(api, REBOUND, '{ __typename }')).status).toBe(403);
  });
});

describe('with a key', () => {
  const OPERATOR_KEY = 'the key of the operator';
  const api = useApi({ env: { OPERATOR_KEY } });

  test('any name will do, and only the key lists the campaigns', async () => {
    expect((await post(api, { ...REBOUND, authorization: `Bearer ${OPERATOR_KEY}` })).body).toHaveProperty(
      'data.campaigns.nodes',
    );
    expect((await post(api, REBOUND)).body.errors[0].extensions.code).toBe('FORBIDDEN');
  });
});
