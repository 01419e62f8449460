import { centuryTable, makeCharacter, makeNpc, sheet } from '../../../support/century';
import { duel, ENCOUNTER, KNIFE, sides, startFight } from '../../../support/combat';
import { useApi } from '../../../support/server';

const api = useApi();
const hitsIn = ({ encounter }) => encounter.lastRound.turns.map(({ hitsTaken }) => hitsTaken);

describe('the hit table', () => {
  // The hits taken by [first, second] when the first rolls higher, ties, and rolls lower.
  test.each([
    ['ALL_OUT', 'ALL_OUT', [0, 2], [2, 2], [2, 0]],
    ['ALL_OUT', 'CAREFUL', [0, 2], [0, 0], [1, 0]],
    ['ALL_OUT', 'DEFEND', [0, 1], [0, 0], [0, 0]],
    ['CAREFUL', 'ALL_OUT', [0, 1], [0, 0], [2, 0]],
    ['CAREFUL', 'CAREFUL', [0, 1], [0, 0], [1, 0]],
    ['CAREFUL', 'DEFEND', [0, 1], [0, 0], [0, 0]],
    ['DEFEND', 'ALL_OUT', [0, 0], [0, 0], [1, 0]],
    ['DEFEND', 'CAREFUL', [0, 0], [0, 0], [1, 0]],
    ['DEFEND', 'DEFEND', [0, 0], [0, 0], [0, 0]],
  ])('%s against %s', async (first, second, ...expected) => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const [a, b] = [await makeNpc(gm, { maxHealth: 9 }), await makeNpc(gm, { maxHealth: 9 })];
    const { declare } = await startFight(gm, a, b);
    const taken = [];
    for (const face of [5, 4, 3]) {
      await declare(gm, a, first);
      api.dice(3, face, 3, 4);
      taken.push(hitsIn(await declare(gm, b, second)));
    }
    expect(taken).toEqual(expected);
    expect(await sheet(gm, b, 'health')).toEqual({ health: 9 - expected[0][1] - expected[1][1] });
  });
});

test('a round explains itself, and a knockout ends the fight with health at 0', async () => {
  const { gm, ann, sam, thug, declare, encounterId } = await duel(api);
  await gm.do('centuryItemGrant', { characterId: sam, name: 'Cane', weapon: {} });
  await declare(ann, sam, 'ALL_OUT');
  api.dice(5, 5, 3, 4);
  const { encounter, events } = await declare(gm, thug, 'CAREFUL');
  expect(events.map(({ summary }) => summary)).toEqual([
    'Thug has declared for round 1.',
    'Round 1. Sam attacks Thug all-out: [5, 5] +2 Forceful = 12. 5 hits to Thug (All-Out 12 against Careful 7 deals 2, ' +
      'doubled by a weapon, +1 for 12 or more). Thug attacks Sam carefully: [3, 4] +0 Forceful = 7. ' +
      'It misses (Careful 7 against All-Out 12). Thug is knocked out.',
    'The fight is over. The side left standing: Side 1.',
  ]);
  expect(encounter.lastRound.turns[0].blows[0].rules.map(({ id }) => id)).toEqual([
    'century.combat.hits',
    'century.combat.doubling',
    'century.combat.extra-hit',
  ]);
  expect(encounter).toMatchObject({ over: true, ending: 'ONE_SIDE_LEFT', winningSide: 'Side 1' });
  expect(encounter.combatants[1]).toMatchObject({ status: 'KNOCKED_OUT', character: { health: 0 } });
  expect(
    await ann.refusals('centuryActionDeclare', { encounterId, characterId: sam, action: 'FLEE' }),
  ).toEqual(['ENCOUNTER_OVER']);
});

test('an NPC left to chance shows the d6 that picked its mode', async () => {
  const { gm, ann, sam, thug, declare } = await duel(api);
  await declare(gm, thug, 'RANDOM');
  api.dice(4, 1, 1, 4, 4);
  const { encounter } = await declare(ann, sam, 'DEFEND');
  expect(encounter.lastRound.turns).toMatchObject([
    { hitsTaken: 1, modeRoll: null },
    { action: 'CAREFUL', modeRoll: { total: 4, dice: [{ kind: 'D6', face: 4 }] } },
  ]);
});

test('a weapon is dropped, and comes back when the GM calls off a fight that others joined and left', async () => {
  const { gm, ann, sam, thug, declare, encounterId } = await duel(api, { weapon: KNIFE });
  await declare(ann, sam, 'CAREFUL', { disarm: true });
  const { encounter } = await (api.dice(4, 4), declare(gm, thug, 'DEFEND', { faces: [3, 4] }));
  expect(encounter.droppedWeapons).toMatchObject([{ item: { name: 'Knife' }, droppedBy: { id: thug } }]);

  const characterId = await makeNpc(gm, { name: 'Cop' });
  await gm.do('centuryEncounterJoin', { encounterId, combatants: [{ characterId, side: ' side  1' }] });
  await gm.do('centuryEncounterLeave', { encounterId, characterId });
  const ended = await gm.do('centuryEncounterEnd', { encounterId }, `encounter ${ENCOUNTER}`);
  expect(ended.events[0].summary).toBe('The GM ends the fight. Knife goes back to Thug.');
  expect(ended.encounter.combatants).toMatchObject([
    { side: 'Side 1' },
    { character: { armed: true } },
    { side: 'Side 1', status: 'WITHDRAWN' },
  ]);
});

test('fights are listed a page at a time, and belong to their campaign', async () => {
  const { gm, spectator } = await centuryTable(api);
  const ids = [];
  for (let count = 0; count < 3; count++)
    ids.push((await startFight(gm, await makeNpc(gm), await makeNpc(gm))).encounterId);
  await gm.do('centuryEncounterEnd', { encounterId: ids[0] });
  const list = async (args) =>
    (await spectator.query(`{ centuryEncounters(${args}) { nodes { id } } }`)).centuryEncounters.nodes.map(
      ({ id }) => id,
    );
  expect(await list('first: 1')).toEqual([ids[1]]);
  expect(await list(`after: "${ids[1]}"`)).toEqual([ids[2]]);
  expect(await list('includeOver: true')).toEqual(ids);

  const stranger = await api.campaign('TWENTIETH_CENTURY');
  expect(await stranger.query(`{ centuryEncounter(id: "${ids[1]}") { id } }`)).toEqual({
    centuryEncounter: null,
  });
  expect(await stranger.refusals('centuryEncounterEnd', { encounterId: ids[1] })).toEqual(['NOT_FOUND']);
});

test('a bad declaration gets every refusal, with its field and rule, and changes nothing', async () => {
  const { gm, ann, bob, sam, encounterId } = await duel(api);
  const revision = await gm.revision();
  const input = { encounterId, characterId: sam, action: 'ALL_OUT' };
  const { refusals } = await gm.try('centuryActionDeclare', {
    ...input,
    round: 2,
    range: 'RANGED',
    targetId: sam,
    faces: [7, 1],
  });
  expect(refusals.map(({ code, field, rule }) => [code, field[1], rule.id])).toEqual([
    ['WRONG_ROUND', 'round', 'century.combat.rounds'],
    ['INVALID_TARGET', 'targetId', 'century.combat.target'],
    ['NO_RANGED_WEAPON', 'range', 'century.combat.attack'],
    ['INVALID_DICE', 'faces', 'century.combat.attack'],
  ]);
  expect(await bob.refusals('centuryActionDeclare', input)).toEqual(['FORBIDDEN']);
  expect(await ann.refusals('centuryActionDeclare', { ...input, faces: [6, 6] })).toEqual(['FORBIDDEN']);
  expect(await ann.refusals('centuryActionDeclare', { ...input, action: 'RANDOM' })).toEqual([
    'INVALID_INPUT',
  ]);
  expect(await ann.refusals('centuryActionDeclare', { ...input, targetId: '\0' })).toEqual(['NOT_FOUND']);
  expect(await ann.refusals('centuryActionDeclare', { ...input, note: '\0' })).toEqual(['INVALID_INPUT']);
  expect(await ann.refusals('centuryEncounterStart', { combatants: sides(sam) })).toEqual(['FORBIDDEN']);
  expect(await gm.revision()).toBe(revision);
});

test('waitingOn names whoever has yet to declare', async () => {
  const { gm, ann, spectator } = await centuryTable(api);
  const [sam, thug] = [await makeCharacter(ann), await makeNpc(gm)];
  const { declare } = await startFight(gm, sam, thug);
  const awaited = async () =>
    (await spectator.query('{ campaign { waitingOn { seat { id } character { id } mutation } } }')).campaign
      .waitingOn;
  const forThug = { seat: { id: gm.id }, character: { id: thug }, mutation: 'centuryActionDeclare' };
  expect(await awaited()).toEqual([{ ...forThug, seat: { id: ann.id }, character: { id: sam } }, forThug]);
  await declare(ann, sam, 'DEFEND');
  expect(await awaited()).toEqual([forThug]);
});

test('a chase runs on, and is given up', async () => {
  const { gm, ann } = await centuryTable(api);
  const [sam, cop] = [await makeCharacter(ann), await makeNpc(gm, { name: 'Cop' })];
  const CHASE = 'chase { id leg over runners { character { name } status } pursuers { name } }';
  const chaseId = (await gm.do('centuryChaseStart', { runnerIds: [sam], pursuerIds: [cop] }, CHASE)).chase.id;
  api.dice(3, 3);
  const { events } = await gm.do('centuryChaseRoll', {
    chaseId,
    leg: 1,
    dice: [{ characterId: cop, faces: [5, 5] }],
  });
  expect(events[0].summary).toBe(
    'The chase, leg 1. Sam runs: [3, 3] +1 Agile = 7. Cop pursues: [5, 5] +0 Agile = 10. Sam runs on.',
  );
  expect(await ann.query('{ centuryChases { nodes { leg } } }')).toEqual({
    centuryChases: { nodes: [{ leg: 2 }] },
  });
  expect((await gm.do('centuryChaseEnd', { chaseId }, CHASE)).chase).toMatchObject({
    over: true,
    runners: [{ status: 'ESCAPED' }],
  });
});

test('odds need no token, unless they are for real characters', async () => {
  const OUTCOME = '{ hitsToA hitsToB chance { exact } }';
  const open = await api.anonymous.query(
    `{ centuryRoundOdds(a: { action: CAREFUL, modifier: 2 }, b: { action: DEFEND }) ${OUTCOME} }`,
  );
  const { gm, sam, thug } = await duel(api);
  const pair = (first = '', second = '') =>
    `(a: { characterId: "${sam}" ${first} }, b: { characterId: "${thug}" ${second} })`;
  const real = await gm.query(`{
    centuryNextRoundOdds${pair('action: CAREFUL', 'action: DEFEND')} { outcomes ${OUTCOME} }
    centuryDuelOdds${pair('action: CAREFUL', 'action: DEFEND')} { aWins { exact } }
    centuryBestMode${pair()} { best }
  }`);
  expect(open.centuryRoundOdds).toHaveLength(3);
  expect(real).toEqual({
    centuryNextRoundOdds: { outcomes: open.centuryRoundOdds },
    centuryDuelOdds: { aWins: { exact: '1/1' } },
    centuryBestMode: { best: 'ALL_OUT' },
  });
});

test('the GM is given every action of a brawl of 50 in one query', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const mob = { name: 'Goon', count: 50, weapon: { name: 'Pistol', range: 'RANGED' } };
  const ids = (await gm.do('centuryNpcCreate', mob, 'characters { id }')).characters.map(({ id }) => id);
  await startFight(gm, ids.slice(0, 25), ids.slice(25));
  const { campaign } = await gm.query('{ campaign { waitingOn { character { actions { open } } } } }');
  expect(campaign.waitingOn).toHaveLength(50);
  for (const { character } of campaign.waitingOn) expect(character.actions).toContainEqual({ open: true });
});
