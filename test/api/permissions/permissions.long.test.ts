import { randomUUID } from 'node:crypto';
import { CALLS } from '../../support/calls';
import { Client } from '../../support/client';
import { operation, OPERATION_NAMES } from '../../support/operations';
import { SCENES } from '../../support/scenes';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';
import { keepRows } from '../../support/stored-rows';
import { DENIALS, ROWS, SEATED, SILENT } from './table';

const OPERATOR_KEY = 'the-key-of-the-operator';
const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
/** What a socket is closed with. */
const BAD_TOKEN = 4403;
const ALLOWED = new Map(ROWS);

const api = useApi({ env: { OPERATOR_KEY }, realDice: true });

test('every operation in the schema has one row and one call', () => {
  expect(ROWS.map(([name]) => name).sort()).toEqual(OPERATION_NAMES);
  expect(Object.values(CALLS).flatMap(Object.keys).sort()).toEqual(OPERATION_NAMES);
});

async function firstEvent(caller, text, variables) {
  const socket = await connect(caller);
  if (socket.closure?.code === BAD_TOKEN) return { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] };
  const subscription = socket.start(text, variables);
  const [first] = await subscription
    .take(1)
    .catch(async () => [{ errors: (await subscription.end()).payload }]);
  await socket.close();
  return first;
}

async function send(caller, { kind, text }, variables) {
  if (kind === 'subscription') return firstEvent(caller, text, variables);
  return (await caller.post(text, variables)).body;
}

/** `allowed`, `nothing`, or the codes that it was denied with, noting anything that came with them. */
function verdictOn(call, body) {
  const result = call.resultIn(body);
  const empty = (value) => value === null || value.length === 0;
  const codes =
    body.errors?.map(({ extensions }) => extensions.code) ?? call.refusalsIn(body).map(({ code }) => code);
  if (codes.length === 0) return empty(result) ? 'nothing' : 'allowed';
  const told = Object.entries(result ?? {}).filter(
    ([key, value]) => !['__typename', 'refusals'].includes(key) && value !== false && !empty(value),
  );
  return [...new Set(codes), ...told.map(([key]) => `with ${key}`)].join(' ');
}

function expected(name, role) {
  if (ALLOWED.get(name).includes(role)) return 'allowed';
  if (DENIALS[name]?.[role]) return DENIALS[name][role];
  if (!SEATED.includes(role)) return 'UNAUTHENTICATED';
  return SILENT.includes(name) ? 'nothing' : 'FORBIDDEN';
}

describe.each(Object.keys(CALLS))('in the scene "%s"', (sceneName) => {
  let scene, twin, callers, rows, ourIds;

  beforeAll(async () => {
    // The same game at the same point, so that only the ids can be at fault.
    twin = await SCENES[sceneName](api);
    scene = await SCENES[sceneName](api);
    const { gm, ann, bob, spectator } = scene;
    const [bot, revoked] = [await gm.addSeat('Bot', 'INTEGRATION'), await gm.addSeat('Former GM', 'GM')];
    await gm.do('seatRevoke', { seatId: revoked.id });
    callers = {
      GM: gm,
      owner: ann,
      'other player': bob,
      spectator,
      integration: bot,
      'integration as owner': bot.actingAs(ann.id),
      operator: new Client(api.server, OPERATOR_KEY),
      'no token': api.anonymous,
      revoked,
    };
    ourIds = new Set((await gm.query('{ campaignExport }')).campaignExport.match(UUID));
    if (scene.webhookId) ourIds.add(scene.webhookId);
    rows = await keepRows(api, gm.campaignId);
  });

  test.each(Object.keys(CALLS[sceneName]))('%s', async (name) => {
    const call = operation(name, scene);
    const variables = call.variables(CALLS[sceneName][name](scene));
    const dryRun = call.kind === 'mutation' ? { options: { dryRun: true } } : {};
    const [seen, wanted] = [{}, {}];
    for (const [role, caller] of Object.entries(callers)) {
      wanted[role] = expected(name, role);
      // Those who must be denied ask in earnest.
      const body = await send(caller, call, { ...variables, ...(wanted[role] === 'allowed' && dryRun) });
      seen[role] = verdictOn(call, body);
    }

    // Another campaign's GM is answered about that campaign, where our ids are like any unknown ones.
    const sent = JSON.stringify({ text: call.text, variables });
    const named = (sent.match(UUID) ?? []).filter((id) => ourIds.has(id));
    const answer = await send(twin.gm, call, { ...variables, ...(named.length === 0 && dryRun) });
    const learnt = (JSON.stringify(answer).match(UUID) ?? []).filter((id) => !named.includes(id));
    const leaked = learnt.filter((id) => ourIds.has(id));
    const changed = await rows.changed();
    if (changed.length > 0) await rows.restore();
    expect({ ...seen, leaked, changed }).toEqual({ ...wanted, leaked: [], changed: [] });

    if (named.length === 0) return;
    const unknown = JSON.parse(named.reduce((text, id) => text.replaceAll(id, randomUUID()), sent));
    const blurred = (body) => JSON.stringify(body).replace(UUID, 'id');
    expect(blurred(answer)).toBe(blurred(await send(twin.gm, { ...call, ...unknown }, unknown.variables)));
    expect(verdictOn(call, answer)).toMatch(
      call.kind === 'mutation' ? /^NOT_FOUND$/ : /^(nothing|NOT_FOUND)$/,
    );
  });
});
