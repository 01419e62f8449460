import { getNamedType, isObjectType } from 'graphql';
import { centuryTable, makeCharacter, makeNpc, sheet, STATS } from '../../support/century';
import { startFight } from '../../support/combat';
import { useApi } from '../../support/server';

const api = useApi();

/** A selection of every field of a type, however deep, but for those that take arguments. */
function everything(typeName) {
  return Object.values(api.server.schema.getType(typeName).getFields())
    .filter(({ args }) => args.length === 0)
    .map(({ name, type }) =>
      isObjectType(getNamedType(type)) ? `${name} { ${everything(getNamedType(type).name)} }` : name,
    )
    .join(' ');
}

test('the five ready-made characters go from a con to the Forties', async () => {
  const { gm, ann, bob, spectator } = await centuryTable(api);
  const pick = async (seat, key) =>
    (await seat.do('centuryReadyMadeCreate', { key }, 'character { id }')).character.id;
  const [rex, betsy, rosie] = [await pick(ann, 'REX'), await pick(ann, 'BETSY'), await pick(ann, 'ROSIE')];
  const [jimmy, agnes] = [await pick(bob, 'JIMMY'), await pick(bob, 'AGNES')];
  const bouncer = await makeNpc(gm, { name: 'The bouncer' });
  const told = ({ events }) => events.map(({ summary }) => summary);

  // Betsy cons the bouncer, and the windfall pays for lunch.
  api.dice(1, 2, 3, 3);
  expect(told(await ann.do('centuryConAttempt', { characterId: betsy, markId: bouncer }))).toEqual([
    'Betsy Alden tries a con on The bouncer: [3, 3] (dropped 1, 2: Advantage from the Socializing knack) +2 Charming = 8, a partial success. It earns a windfall. The GM adds a complication.',
  ]);
  api.dice(3, 3);
  expect(told(await ann.do('centuryPurchaseMake', { characterId: betsy, tier: 'meal' }))).toEqual([
    'Betsy Alden makes a purchase (Meal): [3, 3] +0 Insightful +1 windfall = 7, a partial success. It costs 25 cents.',
  ]);

  // The bouncer takes it out on Rex, who is floored in two rounds while Jimmy hides.
  const { declare, view } = await startFight(gm, [rex, jimmy], bouncer);
  for (const health of [2, 0]) {
    await declare(ann, rex, 'ALL_OUT', { targetId: bouncer });
    await declare(bob, jimmy, 'TAKE_COVER');
    api.dice(1, 1, 1, 2, 5, 5);
    await declare(gm, bouncer, 'ALL_OUT', { targetId: rex });
    expect(await sheet(spectator, rex, 'health knockedOut')).toEqual({ health, knockedOut: health === 0 });
  }
  expect(await gm.refusals('centuryEraBegin', { era: 'FORTIES' })).toEqual(['IN_A_FIGHT']);

  // Jimmy bolts, the bouncer follows, and an Orphan is hard to catch.
  await declare(bob, jimmy, 'FLEE');
  api.dice(5, 5, 1, 1);
  await declare(gm, bouncer, 'CAREFUL', { targetId: jimmy, faces: [1, 1] });
  expect((await view(spectator)).over).toBe(true);
  const { chase } = await gm.do(
    'centuryChaseStart',
    { runnerIds: [jimmy], pursuerIds: [bouncer] },
    'chase { id }',
  );
  api.dice(1, 1, 3, 2, 3, 3);
  expect(
    (await gm.do('centuryChaseRoll', { chaseId: chase.id }, 'chase { runners { status } }')).chase,
  ).toEqual({ runners: [{ status: 'ESCAPED' }] });

  // Rosie patches Rex up, and he spends the night in hospital.
  await ann.do('centuryCareGive', { characterId: rex, care: 'FIRST_AID', giverId: rosie });
  expect(told(await gm.do('centuryClockAdvance', { minutes: 22 * 60 }))).toEqual([
    'The clock moves on 22 hours. It is 22:00 on day 1.',
    'Rex Carraway comes round.',
  ]);
  await gm.do('centuryPatientAdmit', { characterId: rex });
  const characterIds = [rex, betsy, rosie, jimmy, agnes];
  await gm.do('centurySleepTake', { characterIds, minutes: 5 * 60 });
  expect(await sheet(ann, rex, 'health carriedSleepMinutes')).toEqual({ health: 2, carriedSleepMinutes: 60 });
  expect(await ann.refusals('centuryPatientDischarge', { characterId: rex })).toEqual(['DOCTOR_INSISTS']);
  expect(told(await gm.do('centurySleepTake', { characterIds: [rex], minutes: 3 * 60 }))).toEqual([
    'Rex Carraway sleeps for 3 hours. Rex Carraway regains 2 health. It is 06:00 on day 2.',
  ]);
  await ann.do('centuryPatientDischarge', { characterId: rex });

  // The Forties come.
  const awaited = async () =>
    (await gm.query('{ campaign { waitingOn { character { id } } } }')).campaign.waitingOn.map(
      ({ character }) => character.id,
    );
  await gm.do('centuryEraBegin', { era: 'FORTIES' });
  expect(await awaited()).toEqual(characterIds);
  await gm.do('centuryCharacterEvolve', { characterId: rex, type: 'G.I.' });
  await gm.do('centuryCharacterAge', { characterId: betsy, knack: 'fast talk' });
  await gm.do('centuryCharacterEvolve', { characterId: rosie, type: 'doctor' });
  await gm.do('centuryCharacterEvolve', { characterId: jimmy, type: 'bowery boy' });
  await bob.do('centuryHeirCreate', {
    characterId: agnes,
    name: 'Edie Turner',
    type: 'REPORTER',
    stats: STATS,
  });
  expect(await awaited()).toEqual([]);

  const { campaign, centuryClock } = await spectator.query(`{
    centuryClock { era day }
    campaign { characters { nodes { name ... on CenturyCharacter { title cashCents health } } } }
  }`);
  expect(centuryClock).toEqual({ era: 'FORTIES', day: 2 });
  expect(campaign.characters.nodes.map(Object.values)).toEqual([
    ['Rex Carraway', 'G.I.', 50, 4],
    ['Betsy Alden', 'Flapper', 50, 4],
    ['Rosie Morton', 'Doctor', 100, 4],
    ['Jimmy Miller', 'Bowery Boy', 5, 4],
    ['The bouncer', null, 0, 3],
    ['Edie Turner', 'Reporter', 300, 4],
  ]);
});

test('the rest of play between fights reads well in the journal', async () => {
  const { gm, ann } = await centuryTable(api);
  const estate = { residence: 'PENTHOUSE', perks: ['CHAUFFEUR', 'TRAIN_CAR'] };
  const vera = await makeCharacter(ann, { name: 'Vera', type: 'Heiress', estate });
  const ace = await makeCharacter(ann, { name: 'Ace', type: 'GAMBLER' });
  const { item } = await gm.do(
    'centuryItemGrant',
    { characterId: ace, name: 'Cosh', weapon: {} },
    'item { id }',
  );
  for (const [mutation, characterId, input] of [
    ['centuryItemTransfer', ace, { itemId: item.id, recipientId: vera }],
    ['centuryItemRemove', vera, { itemId: item.id }],
    ['centuryPurchaseMake', vera, { priceCents: 12550, item: 'Mink coat', faces: [8] }],
    ['centuryBankVisit', vera],
    ['centuryCharacterAdvance', vera, { type: 'crimefighter', gadget: 'GRAPPLING_LINE', knack: 'sneaking' }],
    ['centuryCheckRoll', ace, { stat: 'AGILE', luck: 'LUCKY', faces: [1, 1, 6, 5] }],
    ['centuryBadLuckCall', ace],
    ['centuryWindfallGrant', ace, { reason: 'A dropped wallet' }],
    ['centuryWindfallStash', ace],
    ['centuryWindfallRetrieve', ace],
    ['centuryCharacterMug', ace, { cents: 150 }],
    ['centuryFirstAiderSet', vera],
    ['centuryHealthAdjust', ace, { change: -4, reason: 'The muggers' }],
    ['centuryKnockoutSet', ace, { minutes: 90 }],
    ['centuryCareGive', ace, { care: 'FIRST_AID', giverId: vera }],
  ]) {
    await gm.do(mutation, { characterId, ...input });
  }
  expect((await ann.events()).slice(-19).map(({ summary }) => summary)).toEqual([
    'Vera, Heiress, enters the story.',
    "Vera's chauffeur enters the story as an NPC.",
    'Ace, Gambler, enters the story.',
    'Ace gains an item: Cosh.',
    'Ace hands Vera an item: Cosh.',
    'Vera parts with an item: Cosh.',
    'Vera spends $125.50 (Mink coat): [8] = 8, a partial success. It costs a Wallet Point.',
    'Vera visits a large bank and renews 1 Wallet Point.',
    'Vera advances from Heiress to Crimefighter, with a grappling line, and gains the Sneaking knack.',
    'Ace rolls Agile: [6, 5] (dropped 1, 1: Advantage from luck) +1 Agile = 12, a success.',
    'Ace has run out of luck: their next roll will be unlucky.',
    'Ace has a windfall.',
    'Ace hides 1 windfall away.',
    'Ace takes 1 windfall out of hiding.',
    'Ace is mugged, and loses 1 windfall and $1.50.',
    'Vera is now marked as trained in first aid.',
    'Ace loses 4 health and is knocked out.',
    'Ace will be out for another 1 hour and 30 minutes.',
    'Ace gets first aid from Vera, and will heal faster with sleep.',
  ]);
  expect(await sheet(ann, vera, everything('CenturyCharacter'))).toMatchObject({
    title: 'Crimefighter',
    estate,
    canGiveFirstAid: true,
  });
  expect(await sheet(ann, ace, everything('CenturyCharacter'))).toMatchObject({
    luck: 'DUE',
    wakesAt: 90,
    care: 'FIRST_AID',
  });
});

test("the catalog needs no token, and a campaign's own holds its homebrew and house rules", async () => {
  const { gm, ann } = await centuryTable(api);
  await gm.do('centuryTypeDefine', {
    name: 'Gumshoe',
    open: true,
    knacks: ['tailing'],
    kits: [{ cashCents: 90, items: [{ name: 'Fedora' }] }],
  });
  await gm.do('centuryTierDefine', { name: 'Jalopy', partialCents: 2000, failureCents: 4000 });
  expect(await ann.refusals('centuryHouseRulesSet', { suitMinimumCents: 600 })).toEqual(['FORBIDDEN']);
  expect(await gm.refusals('centuryHouseRulesSet', { suitMinimumCents: 1 })).toEqual(['INVALID_INPUT']);
  expect((await gm.do('centuryHouseRulesSet', { suitMinimumCents: 600 })).events).toMatchObject([
    { type: 'century.house-rules.changed', summary: 'From now on, a suit needs $6 in hand.' },
  ]);

  const { written } = await api.anonymous.query(
    `{ written: centuryCatalog { ${everything('CenturyCatalog')} } }`,
  );
  const { own, centuryHouseRules } = await ann.query(`{
    own: centuryCampaignCatalog { ${everything('CenturyCatalog')} }
    centuryHouseRules { knackBonus suitMinimumCents }
  }`);
  const minimums = ({ tiers }) => tiers.map(({ minimumCents }) => minimumCents);
  expect([minimums(written), minimums(own)]).toEqual([
    [50, 500],
    [50, 600, 4000],
  ]);
  expect([written.characterTypes.length, own.characterTypes.at(-1).key]).toEqual([16, 'GUMSHOE']);
  expect(written.eras.map(({ types }) => types.length)).toEqual([21, 7, 4, 5]);
  expect(centuryHouseRules).toEqual({ knackBonus: 'ADVANTAGE', suitMinimumCents: 600 });

  const id = await makeCharacter(ann, { type: 'gumshoe' });
  await gm.do('centuryTypeRemove', { key: 'GUMSHOE' });
  await gm.do('centuryTierRemove', { key: 'JALOPY' });
  expect(await sheet(ann, id, 'type { key name knacks }')).toEqual({
    type: { key: 'GUMSHOE', name: 'Gumshoe', knacks: ['TAILING'] },
  });
});
