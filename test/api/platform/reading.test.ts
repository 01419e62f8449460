import { actions } from '../../../src/kernel/queries/actions';
import { characters } from '../../../src/kernel/queries/characters';
import { events } from '../../../src/kernel/queries/events';
import { identify } from '../../../src/platform/auth/callers';
import { Reader } from '../../../src/platform/queries/reader';
import { centuryTable, makeCharacter, makeNpc, sheet } from '../../support/century';
import { useApi } from '../../support/server';
import { statementsDuring } from '../../support/statements';

const api = useApi();
const EVENTS =
  'query ($after: String, $types: [String!]) { campaign { events(first: 2, after: $after, types: $types) { nodes { type cursor } pageInfo { hasNextPage endCursor } } } }';

test('the journal pages with no gap or repeat, and can be narrowed by type', async () => {
  const { ann, spectator } = await centuryTable(api);
  await makeCharacter(ann);
  const walk = async (types) => {
    const seen = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const { nodes, pageInfo } = (await spectator.query(EVENTS, { after: page.endCursor, types })).campaign
        .events;
      seen.push(...nodes.map(({ type }) => type));
      page = pageInfo;
    }
    return seen;
  };
  expect(await walk(null)).toEqual([
    'campaign.created',
    'seat.created',
    'seat.created',
    'seat.created',
    'century.character.created',
  ]);
  expect(await walk(['seat.created'])).toEqual(Array(3).fill('seat.created'));
  expect(await walk([' Campaign.Created ', 'century.*'])).toEqual([
    'campaign.created',
    'century.character.created',
  ]);
});

test('a misspelt event type is refused, with the nearest', async () => {
  const { gm } = await centuryTable(api);
  expect((await gm.post(EVENTS, { types: ['seat.*', 'seat.craeted'] })).body.errors).toMatchObject([
    {
      message: expect.stringContaining('Did you mean seat.created?'),
      extensions: { code: 'INVALID_INPUT', field: ['types', '1'] },
    },
  ]);
});

test("the campaign's cursor reads only what happens next", async () => {
  const { gm } = await centuryTable(api);
  const { cursor } = (await gm.query('{ campaign { cursor } }')).campaign;
  expect((await gm.query(EVENTS, { after: cursor })).campaign.events.nodes).toEqual([]);
  await makeNpc(gm);
  expect((await gm.query(EVENTS, { after: cursor })).campaign.events.nodes).toMatchObject([
    { type: 'century.character.created' },
  ]);
});

test.each(['events', 'seats', 'characters', 'ledger'])(
  'a malformed or foreign cursor into %s is refused by name',
  async (list) => {
    const { gm, ann } = await centuryTable(api);
    await makeCharacter(ann);
    const [{ cursor: foreign }] = await (await api.campaign('TWENTIETH_CENTURY')).events('cursor');
    const page = `${list}(after: $after) { pageInfo { hasNextPage } }`;
    for (const after of ['junk', '', '\0', '1.\0', '99999999999999999999', '9999', '-1', foreign]) {
      const { status, body } = await gm.post(
        `query ($after: String) { campaign { ${list === 'ledger' ? `characters { nodes { ${page} } }` : page} } }`,
        { after },
      );
      expect([status < 500, body.errors[0].extensions]).toMatchObject([
        true,
        { code: 'INVALID_INPUT', field: ['after'] },
      ]);
    }
  },
);

test.each([-1, 201])('a page of %d is refused', async (first) => {
  const { gm } = await centuryTable(api);
  const { body } = await gm.post(`{ campaign { characters(first: ${first}) { nodes { id } } } }`);
  expect(body.errors[0].extensions).toMatchObject({ code: 'INVALID_INPUT', field: ['first'] });
});

test('a ledger is for the owner and the GM, and pages by account', async () => {
  const { gm, ann, bob, spectator } = await centuryTable(api);
  const id = await makeCharacter(ann, { type: 'NURSE' });
  const CASH = 'ledger(account: " cash ") { nodes { account change balance } }';
  for (const seat of [gm, ann])
    expect((await sheet(seat, id, CASH)).ledger.nodes).toEqual([
      { account: 'CASH', change: 100, balance: 100 },
    ]);
  for (const seat of [bob, spectator]) expect((await sheet(seat, id, CASH)).ledger).toBeNull();

  const { ledger } = await sheet(ann, id, 'ledger(first: 1) { nodes { account } pageInfo { endCursor } }');
  const next = await sheet(ann, id, `ledger(after: "${ledger.pageInfo.endCursor}") { nodes { account } }`);
  expect([...ledger.nodes, ...next.ledger.nodes].map(({ account }) => account).sort()).toEqual([
    'CASH',
    'HEALTH',
  ]);
  await expect(sheet(ann, id, 'ledger(account: "cahs") { nodes { change } }')).rejects.toThrow(
    'Did you mean CASH?',
  );
});

test('characters are found by externalId', async () => {
  const { ann } = await centuryTable(api);
  await makeCharacter(ann);
  const id = await makeCharacter(ann, { externalId: 'Actor.1' });
  expect(
    (await ann.query('{ campaign { characters(externalId: "Actor.1") { nodes { id } } } }')).campaign
      .characters.nodes,
  ).toEqual([{ id }]);
});

test('neither a list nor a command takes more statements as the campaign grows', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  const count = async () => ({
    list: (
      await statementsDuring(api, gm.campaignId, () =>
        gm.query('{ campaign { characters { nodes { name owner { name } ledger { nodes { change } } } } } }'),
      )
    ).length,
    check: (
      await statementsDuring(api, gm.campaignId, () =>
        gm.do('centuryCheckRoll', { characterId, stat: 'AGILE', faces: [1, 2] }),
      )
    ).length,
  });
  // A query may take one statement more the first time that it is sent.
  await count();
  const few = await count();
  for (let index = 0; index < 15; index++) await makeCharacter(await gm.addSeat(`Player ${index}`));
  expect(few.list).toBeGreaterThan(0);
  expect(await count()).toEqual(few);
});

test('rules, refusal codes and event types need no token', async () => {
  const { games, refusalCodes, eventTypes } = await api.anonymous.query(
    '{ games { key } refusalCodes { code } eventTypes { type typeName } }',
  );
  expect(refusalCodes).toEqual(
    expect.arrayContaining([{ code: 'NOT_FOUND' }, { code: 'INVALID_STATS' }, { code: 'URL_NOT_ALLOWED' }]),
  );
  expect(eventTypes).toContainEqual({ type: 'century.check.rolled', typeName: 'CenturyCheckRolledEvent' });
  for (const { key } of games) {
    const ids = (await api.anonymous.query(`{ rules(game: ${key}) { id } }`)).rules.map(({ id }) => id);
    expect(ids.length).toBeGreaterThan(0);
    expect(new Set(ids).size).toBe(ids.length);
  }
});

describe('when a command lands between the check of the token and the reading', () => {
  async function readerOf({ token }) {
    const { platform } = api.server;
    const { head, seat } = await identify(platform, { authorization: `Bearer ${token}` });
    return new Reader(platform, head, seat);
  }

  test('the statements still do not grow with the number of characters', async () => {
    const count = async (size) => {
      const { gm } = await centuryTable(api);
      const ids = [];
      while (ids.length < size) ids.push(await makeNpc(gm));
      const reader = await readerOf(gm);
      await gm.do('campaignUpdate', { name: 'Moved on' });
      const read = () => Promise.all(ids.map((characterId) => reader.ask(actions, { characterId })));
      return (await statementsDuring(api, gm.campaignId, read)).length;
    };
    expect(await count(6)).toBe(await count(2));
  });

  test('a field that is refused fails alone', async () => {
    const { gm } = await centuryTable(api);
    const characterId = await makeNpc(gm);
    const reader = await readerOf(gm);
    await gm.do('campaignUpdate', { name: 'Moved on' });
    const [refused, answered] = await Promise.allSettled([
      reader.ask(characters, { after: 'nobody' }),
      reader.ask(characters, {}),
    ]);
    expect(refused.reason.refusals).toMatchObject([{ field: ['after'] }]);
    expect(answered.value.nodes).toMatchObject([{ id: characterId }]);
  });

  test('no event is marked undone by an undo that the same answer lacks', async () => {
    const { gm } = await centuryTable(api);
    await makeNpc(gm);
    const reader = await readerOf(gm);
    await gm.do('commandUndo', { reason: 'Too soon' });
    expect((await reader.ask(events, {})).nodes.at(-1)).toMatchObject({
      type: 'century.character.created',
      undone: false,
    });
  });
});
