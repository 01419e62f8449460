import { centuryTable, makeCharacter } from '../../support/century';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

async function called(request = {}) {
  const table = await centuryTable(api);
  const sam = await makeCharacter(table.ann);
  const input = { characterId: sam, stat: 'AGILE', modifier: -1 };
  const made = await table.gm.do(
    'centuryCheckRoll',
    input,
    'check { outcome } requests { id status character { name } }',
    { request },
  );
  return { ...table, made, requestId: made.requests[0].id };
}

const rollsOf = async (seat) => (await seat.events()).filter(({ type }) => type === 'century.check.rolled');

test('a call rolls nothing, and two answers at once carry it out once', async () => {
  const { gm, ann, made, requestId } = await called();
  expect(made).toMatchObject({ check: null, requests: [{ status: 'OPEN', character: { name: 'Sam' } }] });
  expect(await rollsOf(gm)).toEqual([]);
  const answers = await Promise.all(
    [gm, ann, ann].map((seat) => seat.refusals('requestAccept', { requestId })),
  );
  expect(answers.flat()).toEqual(['REQUEST_SETTLED', 'REQUEST_SETTLED']);
  expect(await rollsOf(gm)).toHaveLength(1);
  const { request } = await ann.query(`{ request(id: "${requestId}") { group { status events { type } } } }`);
  expect(request.group).toEqual([
    { status: 'ACCEPTED', events: [{ type: 'request.settled' }, { type: 'century.check.rolled' }] },
  ]);
});

test('only those who can end a wait are given its actions', async () => {
  const { gm, ann, bob, spectator } = await called();
  const names = async (seat) =>
    (await seat.query('{ campaign { waitingOn { actions { name } } } }')).campaign.waitingOn.map(
      ({ actions }) => actions.map(({ name }) => name),
    );
  expect(await Promise.all([gm, ann, bob, spectator].map(names))).toEqual([
    [['requestAccept', 'requestWithdraw']],
    [['requestAccept', 'requestDecline']],
    [[]],
    [[]],
  ]);
});

test('a campaign is not deleted by asking for it', async () => {
  const { gm } = await centuryTable(api);
  expect(await gm.refusals('campaignDelete', { campaignId: gm.campaignId }, { request: {} })).toEqual([
    'INVALID_INPUT',
  ]);
  expect(await gm.revision()).toBeGreaterThan(0);
});

test("a form's key is null once its request is answered", async () => {
  const { ann, requestId } = await called();
  const [{ key }] = (await ann.query('{ campaign { waitingOn { actions { key } } } }')).campaign.waitingOn[0]
    .actions;
  const load = async () => (await ann.query(`{ action(key: "${key}") { ready input } }`)).action;
  expect(await load()).toMatchObject({ ready: true, input: { requestId } });
  await ann.do('requestAccept', { requestId });
  expect(await load()).toBeNull();
});
