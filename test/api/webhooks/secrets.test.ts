import { centuryTable } from '../../support/century';
import { duel } from '../../support/combat';
import {
  addWebhook,
  caughtUp,
  deliveryLog,
  LOOPBACK,
  readWebhook,
  until,
  useReceivers,
} from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '3600' } });
const listen = useReceivers(api);

/** A receiver for each seat's view, agreed to, and one for the public's. `settled` waits for them all. */
async function watch(gm, seats) {
  const watchers = {};
  for (const [name, seat] of Object.entries({ public: undefined, ...seats })) {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver, { seatId: seat?.id });
    if (webhook.awaitingConsent)
      await seat.do('webhookConsentGive', { ...webhook.target, url: receiver.url });
    watchers[name] = { receiver, webhook, reader: seat ?? gm };
  }
  const settled = async () => {
    for (const { reader, webhook } of Object.values(watchers)) await caughtUp(reader, webhook);
  };
  await settled();
  for (const { receiver } of Object.values(watchers)) receiver.requests.length = 0;
  return { ...watchers, settled };
}

/** All that a receiver was sent, less what differs between any two campaigns. */
const gist = ({ receiver }) =>
  receiver.requests.map(({ body }) =>
    body.replace(/[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{64}|\d{4}-\d\d-\d\dT[\d:.]+Z/g, '…'),
  );

test('no endpoint can tell one sealed declaration from another, until the round resolves', async () => {
  const played = [];
  for (const action of ['ALL_OUT', 'DEFEND']) {
    const fight = await duel(api);
    const watchers = await watch(fight.gm, { gm: fight.gm, bob: fight.bob });
    await fight.declare(fight.ann, fight.sam, action);
    await watchers.settled();
    played.push({ fight, watchers });
  }
  const [{ fight, watchers }, other] = played;
  for (const name of ['public', 'gm', 'bob']) {
    expect(gist(watchers[name])).toHaveLength(1);
    expect(gist(watchers[name])).toEqual(gist(other.watchers[name]));
  }
  api.dice(3, 3, 3, 3);
  await fight.declare(fight.gm, fight.thug, 'ALL_OUT');
  await watchers.settled();
  expect(gist(watchers.public).join()).toContain('"action":"ALL_OUT"');
});

/** Ann's and Bob's children both want Mummy in their second phase, and Cy's has points to give. */
async function contest() {
  const gm = await api.campaign('FATE_CHILDREN');
  const players = [await gm.addSeat('Ann'), await gm.addSeat('Bob'), await gm.addSeat('Cy')];
  const ids = [];
  for (const seat of players) {
    ids.push(
      (await seat.do('fateCharacterCreate', { name: `Triplet ${ids.length}`, age: 17 }, 'character { id }'))
        .character.id,
    );
  }
  const plan = async (...plans) => {
    for (const [index, characterId] of ids.entries())
      await players[index].do('fatePlanSubmit', { characterId, ...plans[index] });
    await gm.do('fateStageAdvance', {});
  };
  await gm.do('fateGenerationStart');
  await plan();
  await gm.do('fateStageAdvance', {});
  await plan({ training: { parent: 'MUMMY' } }, { training: { parent: 'MUMMY' } }, { skillPurchases: 1 });
  return { gm, players, ids };
}

test('a bid or a secret gift reaches only the endpoints of its maker and the GM', async () => {
  const played = [];
  for (const [bid, receiver] of [
    [2, 0],
    [3, 1],
  ]) {
    const { gm, players, ids } = await contest();
    const [ann, bob, cy] = players;
    const watchers = await watch(gm, { gm, ann, bob, cy });
    const unasked = await listen();
    await addWebhook(gm, unasked, { seatId: ann.id });
    await ann.do('fateSlipSubmit', { characterId: ids[0], bid });
    await bob.do('fateSlipSubmit', { characterId: ids[1], bid: 1 });
    await cy.do('fateSlipSubmit', {
      characterId: ids[2],
      gifts: [{ toId: ids[receiver], points: 1, secret: true }],
    });
    await gm.do('fateStageAdvance', {});
    await watchers.settled();
    await until(() => unasked.events().at(-1)?.type === 'fate.bidding.closed');

    const slips = (name) =>
      watchers[name].receiver.events().flatMap(({ slip }) => (slip ? [[slip.bid, slip.gifts.length]] : []));
    expect(['public', 'ann', 'bob', 'cy', 'gm'].map(slips)).toEqual([
      [],
      [[bid, 0]],
      [[1, 0]],
      [[null, 1]],
      [
        [bid, 0],
        [1, 0],
        [null, 1],
      ],
    ]);
    expect(unasked.events()).toEqual(watchers.public.receiver.events());
    played.push(watchers);
  }
  for (const name of ['public', 'bob']) expect(gist(played[0][name])).toEqual(gist(played[1][name]));
  expect(gist(played[0].gm)).not.toEqual(gist(played[1].gm));
});

describe("a webhook that asks for a player's view", () => {
  let gm, ann, bob, receiver, webhook;
  beforeEach(async () => {
    ({ gm, ann, bob } = await centuryTable(api));
    receiver = await listen();
    webhook = await addWebhook(gm, receiver, { seatId: ann.id });
  });

  const agree = () => ann.do('webhookConsentGive', { ...webhook.target, url: ` ${receiver.url} ` });
  /** Renaming it makes an event that Ann may see and a spectator may not. */
  const tellAnn = (name) => gm.do('webhookUpdate', { ...webhook.target, name });
  const secretsSent = async () => {
    await caughtUp(ann, webhook);
    return receiver.events().flatMap((event) => (event.secret ? [event.webhook.name] : []));
  };

  test('gets secrets only while the player agrees, and a replay brings no earlier ones', async () => {
    await tellAnn('before');
    await agree();
    await tellAnn('during');
    expect(await secretsSent()).toEqual(['during']);

    await gm.do('webhookReplay', { ...webhook.target, after: '0' });
    expect(await secretsSent()).not.toContain('before');
    expect(receiver.events().map(({ type }) => type)).toContain('campaign.created');

    await ann.do('webhookConsentWithdraw', webhook.target);
    await tellAnn('after');
    expect(await secretsSent()).not.toContain('after');
  });

  test('loses the secrets that were waiting in line when the player withdraws', async () => {
    await agree();
    await caughtUp(ann, webhook);
    await gm.do('webhookUpdate', { ...webhook.target, name: 'sent', enabled: false });
    await tellAnn('waiting');
    receiver.answer = async () => {
      receiver.answer = () => 204;
      await ann.do('webhookConsentWithdraw', webhook.target);
      return 204;
    };
    await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
    expect(await secretsSent()).toEqual(['sent']);
  });

  test('can be agreed to only by that player, for the address that they name, and in public', async () => {
    const input = { ...webhook.target, url: receiver.url };
    expect(await gm.refusals('webhookConsentGive', input)).toEqual(['FORBIDDEN']);
    expect(await bob.refusals('webhookConsentGive', input)).toEqual(['NOT_FOUND']);
    expect(await ann.refusals('webhookConsentGive', { ...input, url: `${receiver.url}2` })).toEqual([
      'INVALID_INPUT',
    ]);
    expect(await readWebhook(ann, webhook)).toMatchObject({ awaitingConsent: true });
    await agree();
    expect(await readWebhook(ann, webhook)).toMatchObject({ awaitingConsent: false });
    expect((await bob.events()).at(-1).summary).toBe('Ann lets the webhook receive their secrets.');
  });

  test.each([
    ['its URL', 'webhookUpdate', () => ({ url: `${receiver.url}/the-gms` })],
    ['its filter', 'webhookUpdate', () => ({ eventTypes: ['webhook.*'] })],
    ['its secret', 'webhookSecretRotate', () => ({})],
  ])('must be agreed to again once the GM changes %s', async (_what, mutation, input) => {
    await agree();
    const changed = await gm.do(mutation, { ...webhook.target, ...input() }, 'webhook { awaitingConsent }');
    await tellAnn('after');
    expect([changed.webhook, await secretsSent()]).toEqual([{ awaitingConsent: true }, []]);
  });

  test('shows the GM neither its attempts at secrets nor where it is stuck', async () => {
    await agree();
    await caughtUp(ann, webhook);
    receiver.answer = () => 500;
    await tellAnn('secret');
    await until(async () => (await deliveryLog(ann, webhook)).length === 2);
    expect(await deliveryLog(gm, webhook, 'eventType')).toEqual([{ eventType: 'webhook.consent.given' }]);
    expect((await readWebhook(gm, webhook)).progress).toBeNull();
    expect((await readWebhook(ann, webhook)).progress.failedAttempts).toBe(1);
  });

  test('ends for good when the seat is revoked', async () => {
    await agree();
    await caughtUp(ann, webhook);
    await gm.do('seatRevoke', { seatId: ann.id });
    expect(await until(async () => (await readWebhook(gm, webhook)).disabledReason)).toMatch(/revoked/);
    expect(await gm.refusals('webhookUpdate', { ...webhook.target, enabled: true })).toEqual([
      'INVALID_INPUT',
    ]);
    expect(receiver.requests).toHaveLength(1);
  });
});

test("one GM can neither ask for another's view nor redirect it", async () => {
  const { gm } = await centuryTable(api);
  const other = await gm.addSeat('Co-GM', 'GM');
  const receiver = await listen();
  expect(await addWebhook(other, receiver, { seatId: gm.id })).toMatchObject({ awaitingConsent: true });
  const own = await addWebhook(gm, receiver, { seatId: gm.id });
  const moveBy = async (seat) =>
    (await seat.do('webhookUpdate', { ...own.target, url: receiver.origin }, 'webhook { awaitingConsent }'))
      .webhook;
  expect([await moveBy(gm), await moveBy(other)]).toEqual([
    { awaitingConsent: false },
    { awaitingConsent: true },
  ]);
});

describe("when a seat's role changes", () => {
  /** Renaming a webhook that has no seat makes an event that only GMs may see. */
  async function table() {
    const seats = await centuryTable(api);
    const other = await addWebhook(seats.gm, await listen());
    return { ...seats, tellGms: (name) => seats.gm.do('webhookUpdate', { ...other.target, name }) };
  }
  const secretsIn = (receiver) =>
    receiver
      .events()
      .flatMap(({ type, webhook }) => (type === 'webhook.updated' ? (webhook.name ?? []) : []));

  test("its webhook has the new role's view at once, for the events that are waiting in line too", async () => {
    const { gm, tellGms } = await table();
    const deputy = await gm.addSeat('Deputy', 'GM');
    const receiver = await listen((_request, response) =>
      receiver.held ? 204 : void (receiver.held = response),
    );
    const webhook = await addWebhook(deputy, receiver, { seatId: deputy.id });
    await deputy.do('webhookUpdate', { ...webhook.target, enabled: false });
    await tellGms('in line');
    await deputy.do('webhookUpdate', { ...webhook.target, enabled: true });
    await until(() => receiver.held);
    await gm.do('seatUpdate', { seatId: deputy.id, role: 'PLAYER' });
    receiver.held.writeHead(204).end();
    await tellGms('while a player');
    await caughtUp(deputy, webhook);
    await gm.do('seatUpdate', { seatId: deputy.id, role: 'GM' });
    await tellGms('a GM again');
    await caughtUp(deputy, webhook);
    expect(secretsIn(receiver)).toEqual(['a GM again']);
  });

  test('a spectator who is promoted must agree before their webhook gets a secret', async () => {
    const { gm, spectator, tellGms } = await table();
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver, { seatId: spectator.id });
    expect(webhook.awaitingConsent).toBe(false);
    await gm.do('seatUpdate', { seatId: spectator.id, role: 'GM' });
    await tellGms('unasked');
    await caughtUp(spectator, webhook);
    expect(await readWebhook(gm, webhook)).toMatchObject({ awaitingConsent: true });
    expect(secretsIn(receiver)).toEqual([]);
  });
});
