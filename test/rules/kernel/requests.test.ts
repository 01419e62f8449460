import { century } from '../../../src/games/century/game';
import { scriptedDice } from '../../../src/kernel/dice/stream';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { accepted } from '../../support/combat';

const NOON = '2030-01-01T12:00:00.000Z';
const EVENING = '2030-01-01T18:00:00.000Z';

function evening() {
  const dice = [];
  const clock = { now: NOON };
  const options = { dice: scriptedDice(dice), now: () => new Date(clock.now) };
  const table = Table.create(century, { name: 'The Ash Affair' }, options);
  const { gm } = table;
  const seat = (name, role = 'PLAYER') => table.as(accepted(gm.run('seatCreate', { name, role })).seat.id);
  const [ann, bob, onlooker] = [seat('Ann'), seat('Bob'), seat('Onlooker', 'SPECTATOR')];
  const make = (player, name) =>
    accepted(gm.run('centuryCharacterCreate', { name, type: 'HOBO', stats: STATS, ownerId: player.id }))
      .character.id;
  const [sam, pip] = [make(ann, 'Sam'), make(bob, 'Pip')];
  const call = (input = {}, request = {}) =>
    accepted(gm.run('centuryCheckRoll', { characterId: sam, stat: 'INSIGHTFUL', ...input }, { request }))
      .requests;
  const ask = (input = {}, request = {}) =>
    accepted(ann.run('centuryItemGrant', { characterId: sam, name: 'Matchbook', ...input }, { request }))
      .requests[0];
  return { table, options, dice, clock, gm, ann, bob, onlooker, sam, pip, call, ask };
}

const codes = ({ refusals }) => refusals.map(({ code }) => code);
const answer = (seat, { id }, changes) => seat.run('requestAccept', { requestId: id, changes });
const rollIn = ({ events }) => events.find(({ type }) => type === 'century.check.rolled');
const statusOf = (seat, { id }) => seat.query('request', { id })?.status;
const itemsOf = (seat, id) => seat.query('character', { id }).items.map(({ name }) => name);
const everything = (seat) =>
  JSON.stringify([
    seat.query('events', { last: 200 }),
    seat.query('requests', { includeSettled: true }),
    seat.query('waitingOn'),
    seat.query('actions'),
    seat.query('campaignExport'),
  ]);

describe('the GM calls for a roll', () => {
  test("nothing is rolled until the player answers, in one tap and on the GM's terms", () => {
    const { ann, bob, sam, pip, dice, call } = evening();
    const [sams, pips] = call({ modifier: -1 }, { characterIds: [sam, pip], text: 'A floorboard creaks.' });
    expect(sams).toMatchObject({ status: 'OPEN', characterId: sam, groupId: pips.groupId });
    const waits = ann.query('waitingOn');
    expect(waits.map(({ seat, actions }) => [seat.name, actions.length])).toEqual([
      ['Ann', 2],
      ['Bob', 0],
    ]);
    dice.push(4, 4);
    expect(waits[0].actions[0].ready).toBe(true);
    const played = accepted(ann.perform(waits[0].actions[0]));
    expect(rollIn(played)).toMatchObject({ roll: { total: 7 }, actor: { name: 'Ann' }, onBehalfOf: null });
    expect(played.requests).toMatchObject([{ id: sams.id, status: 'ACCEPTED' }]);
    expect(bob.query('requests', { groupId: sams.groupId }).nodes.map(({ status }) => status)).toEqual([
      'ACCEPTED',
      'OPEN',
    ]);
  });

  test('it is carried out once, and only by its player or the GM', () => {
    const { gm, ann, bob, dice, call } = evening();
    const [request] = call();
    expect(codes(answer(bob, request))).toEqual(['FORBIDDEN']);
    expect(codes(ann.run('requestWithdraw', { requestId: request.id }))).toEqual(['FORBIDDEN']);
    dice.push(1, 2);
    expect(rollIn(accepted(answer(gm, request))).onBehalfOf.name).toBe('Ann');
    expect(codes(answer(ann, request))).toEqual(['REQUEST_SETTLED']);
  });

  test.each([
    { modifier: 3 },
    { modifier: 0 },
    { stat: 'FORCEFUL' },
    { visibility: 'PRIVATE' },
    { faces: [6, 6] },
  ])("the GM's authority does not cover a player's change of %j", (changes) => {
    const { ann, call } = evening();
    const refused = answer(ann, call({ modifier: -1 })[0], changes);
    expect(refused.refusals).toMatchObject([
      { code: 'FORBIDDEN', field: ['input', 'changes', Object.keys(changes)[0]] },
    ]);
  });

  test('a player gives their own real dice where the campaign allows it', () => {
    const { gm, ann, call } = evening();
    accepted(gm.run('campaignUpdate', { playersEnterDice: true }));
    expect(rollIn(accepted(answer(ann, call({ modifier: 1 })[0], { faces: [6, 5] }))).roll.total).toBe(12);
  });

  test('a blind call is known to its player alone, who does not see the roll', () => {
    const { gm, ann, bob, dice, call } = evening();
    const [request] = call({ visibility: 'BLIND' }, { text: 'WHISPERING' });
    dice.push(3, 3);
    expect(rollIn(accepted(answer(ann, request)))).toBeUndefined();
    expect(rollIn({ events: gm.query('events', { last: 1 }).nodes }).roll.total).toBe(6);
    expect(everything(bob)).not.toMatch(new RegExp(`WHISPERING|${request.id}`));
    expect(codes(answer(bob, request))).toEqual(['NOT_FOUND']);
  });

  test('concealed terms cannot be read, nor found by trying them', () => {
    const { gm, ann, call } = evening();
    const [request] = call({ modifier: -77 }, { concealTerms: true });
    expect(everything(ann)).not.toMatch(/-77\b(?!-)/);
    expect(gm.query('request', { id: request.id }).input.modifier).toBe(-77);
    expect(answer(ann, request, { modifier: -77 }).refusals).toEqual(
      answer(ann, request, { modifier: 5 }).refusals,
    );
  });

  test('terms that the result would give away are refused, not shown', () => {
    const { gm, sam } = evening();
    const input = { characterId: sam, tier: 'meal', modifier: -2 };
    accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 50, reason: 'Wages' }));
    expect(gm.run('centuryPurchaseMake', input, { request: { concealTerms: true } }).refusals).toMatchObject([
      { field: ['options', 'request', 'concealTerms'] },
    ]);
  });

  test('at its deadline it is played as it stands, and an undo reopens it without one', () => {
    const { table, gm, clock, dice, call } = evening();
    const [request] = call({ modifier: 2 }, { deadline: EVENING });
    expect(table.playDeadlines()).toEqual([]);
    clock.now = EVENING;
    dice.push(4, 4);
    expect(rollIn({ events: table.playDeadlines() }).roll.total).toBe(10);
    accepted(gm.run('commandUndo', { reason: 'She is back' }));
    expect(gm.query('request', { id: request.id })).toMatchObject({ status: 'OPEN', deadline: null });
  });

  test('one that can no longer be carried out says why, lapses at its deadline, and can be withdrawn', () => {
    const { table, gm, ann, sam, clock, call } = evening();
    const [[timed], [untimed]] = [call({}, { deadline: EVENING }), call()];
    accepted(gm.run('centuryHealthAdjust', { characterId: sam, change: -4, reason: 'A fall' }));
    expect(codes(answer(ann, timed))).toEqual(['KNOCKED_OUT']);
    expect(ann.query('waitingOn')[0].actions[0]).toMatchObject({
      open: false,
      refusals: [{ code: 'KNOCKED_OUT' }],
    });
    accepted(gm.run('requestWithdraw', { requestId: untimed.id }));
    clock.now = EVENING;
    expect(table.playDeadlines()).toMatchObject([{ settledAs: 'LAPSED' }]);
    expect(gm.query('waitingOn')).toEqual([]);
  });

  test('it is judged as it is made, and each refusal names the argument that was sent', () => {
    const { gm, sam } = evening();
    const npc = accepted(gm.run('centuryNpcCreate', { name: 'Thug' })).character.id;
    const fieldsOf = (input, request) =>
      gm
        .run('centuryCheckRoll', { characterId: sam, stat: 'AGILE', ...input }, { request })
        .refusals.map(({ field }) => field);
    expect(fieldsOf({ faces: [9, 9] }, {})).toEqual([['input', 'faces']]);
    expect(fieldsOf({}, { deadline: NOON })).toEqual([['options', 'request', 'deadline']]);
    expect(fieldsOf({}, { characterIds: [sam, npc] })).toEqual([['options', 'request', 'characterIds']]);
    expect(codes(gm.run('seatCreate', { name: 'Cat' }, { request: {} }))).toEqual(['INVALID_INPUT']);
  });

  test('its words can be struck', () => {
    const { gm, ann, call } = evening();
    call({}, { text: 'The BUTLER is behind you.' });
    accepted(gm.run('eventStrike', { eventId: gm.query('events', { last: 1 }).nodes[0].id }));
    expect(everything(ann)).not.toContain('BUTLER');
  });
});

describe('a player asks the GM', () => {
  test('nothing happens until the GM allows it, on terms of their own', () => {
    const { gm, ann, sam, ask } = evening();
    const request = ask();
    expect(itemsOf(ann, sam)).not.toContain('Matchbook');
    expect(gm.query('waitingOn')).toMatchObject([{ seat: { role: 'GM' }, subjectId: request.id }]);
    expect(codes(answer(ann, request))).toEqual(['FORBIDDEN']);
    accepted(answer(gm, request, { name: 'Damp matchbook' }));
    expect(itemsOf(ann, sam)).toContain('Damp matchbook');
  });

  test('the GM is shown every term, so nothing is slipped past', () => {
    const { gm, ann, sam } = evening();
    const input = { characterId: sam, stat: 'AGILE', modifier: 50 };
    const [{ id }] = accepted(ann.run('centuryCheckRoll', input, { request: {} })).requests;
    expect(gm.query('request', { id }).terms).toContain('Modifier: 50');
    expect(codes(ann.run('centuryCheckRoll', { ...input, faces: [6, 6] }, { request: {} }))).toEqual([
      'FORBIDDEN',
    ]);
  });

  test("nobody asks for another's character", () => {
    const { ann, pip } = evening();
    for (const [name, input] of [
      ['centuryItemGrant', { characterId: pip, name: 'Flea' }],
      ['centuryCashAdjust', { characterId: pip, cents: -1, reason: 'Spite' }],
    ]) {
      expect(codes(ann.run(name, input, { request: {} }))).toEqual(['FORBIDDEN']);
    }
  });

  test("what is said either way is between the two, and a secret item's request is a secret", () => {
    const { gm, ann, bob, ask } = evening();
    const open = ask({}, { text: 'PLEASE' });
    accepted(gm.run('requestDecline', { requestId: open.id, text: 'NEVER' }));
    const secret = ask({ name: 'POISON', secret: true });
    expect(ann.query('request', { id: open.id })).toMatchObject({
      status: 'DECLINED',
      text: 'PLEASE',
      reply: 'NEVER',
    });
    expect([statusOf(bob, open), statusOf(bob, secret)]).toEqual(['DECLINED', undefined]);
    expect(everything(bob)).not.toMatch(/PLEASE|NEVER|POISON/);
  });

  test('it lapses at its deadline, and dies with a change of player', () => {
    const { table, gm, ann, bob, sam, clock, ask } = evening();
    const [timed, untimed] = [ask({}, { deadline: EVENING }), ask()];
    clock.now = EVENING;
    table.playDeadlines();
    expect([statusOf(ann, timed), itemsOf(ann, sam).includes('Matchbook')]).toEqual(['WITHDRAWN', false]);
    accepted(gm.run('characterReassign', { characterId: sam, ownerId: bob.id }));
    expect(codes(answer(gm, untimed))).toEqual(['REQUEST_STALE']);
  });

  test("a player's open requests are limited, and nobody else's count", () => {
    const { ann, bob, sam, pip, ask } = evening();
    for (let made = 0; made < 20; made++) ask();
    expect(codes(ann.run('centuryItemGrant', { characterId: sam, name: 'More' }, { request: {} }))).toEqual([
      'LIMIT_EXCEEDED',
    ]);
    accepted(bob.run('centuryItemGrant', { characterId: pip, name: 'Flea' }, { request: {} }));
  });
});

test("a seat's next post in the story answers a call for one", () => {
  const { gm, ann, bob } = evening();
  const form = gm.query('actions').find(({ name }) => name === 'postRequest');
  accepted(gm.perform(gm.query('action', { key: form.key, answers: { text: 'What do you do?' } })));
  const awaited = () => gm.query('waitingOn').map(({ seat }) => seat.name);
  accepted(ann.run('narrationPost', { text: 'Back on Thursday', outOfCharacter: true }));
  accepted(ann.run('narrationPost', { text: 'I keep the ring', seatIds: [] }));
  expect(awaited()).toEqual(['Ann', 'Bob']);
  expect(accepted(ann.run('narrationPost', { text: 'I run.' })).requests).toMatchObject([
    { status: 'ACCEPTED' },
  ]);
  const [{ key }] = bob.query('waitingOn')[0].actions;
  accepted(bob.perform(bob.query('action', { key, answers: { text: 'So do I.' } })));
  expect(awaited()).toEqual([]);
});

test('an open request survives an export, and a retry makes no second one', () => {
  const { gm, ann, sam, dice, options } = evening();
  const send = () =>
    gm.run(
      'centuryCheckRoll',
      { characterId: sam, stat: 'AGILE', modifier: 2 },
      { idempotencyKey: 'k', request: { concealTerms: true } },
    );
  expect(send().requests).toEqual(send().requests);
  const imported = Table.open(century, gm.query('campaignExport'), options);
  const [request, another] = imported.gm.query('requests').nodes;
  expect(another).toBeUndefined();
  dice.push(3, 3);
  accepted(answer(imported.as(ann.id), request));
  expect(JSON.stringify(imported.gm.query('events', { last: 3 }))).toContain('"total":9');
});
