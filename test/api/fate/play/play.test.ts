import { useApi } from '../../../support/server';
import { statementsDuring } from '../../../support/statements';

const api = useApi();
const CHECK =
  'check { id status sides { character { name } faces total label } result { outcome margin degree wound } }';
const SHEET =
  'character { id ... on FateCharacter { fatePoints condition { hurt injured penalty aspectBoxes { title boxes ticked } } } }';

const makeNpc = async (gm, name, more = {}) =>
  (await gm.do('fateNpcCreate', { name, ...more }, SHEET)).character.id;

test('the pyramid and the odds need no token', async () => {
  const data = await api.anonymous.query(`{
    fatePyramid(counts: [3, 0, 1]) { balanced points pointsToBalance shortRungs { label short } }
    fatePyramidSuggestions(points: 4, hopes: ["stealth"], first: 1) { raises { skill label } counts }
    fatePyramidNearest(points: 4, raises: [{ skill: "Stealth", ranks: 4 }]) { counts removed added }
    fateCheckOdds(rank: 1, difficulty: 1) { exact }
    fateOpposedOdds(rank: 0, opposingRank: 0, exchange: true) { tie { exact } results { result { wound } } }
  }`);
  expect(data).toMatchObject({
    fatePyramid: {
      balanced: false,
      points: 6,
      pointsToBalance: 4,
      shortRungs: [{ label: 'Good', short: 2 }],
    },
    fatePyramidSuggestions: [{ raises: [{ skill: 'Stealth', label: 'Good' }, {}, {}], counts: [2, 1, 0, 0] }],
    fatePyramidNearest: { counts: [2, 1, 0, 0], removed: 2, added: 2 },
    fateCheckOdds: { exact: '50/81' },
    fateOpposedOdds: { tie: { exact: '41/243' } },
  });
  expect(data.fateOpposedOdds.results[0].result.wound).toBe('TAKEN_OUT');
  const { body } = await api.anonymous.post('{ fatePyramid(counts: [-1]) { points } }');
  expect(body.errors[0].message).toBe('counts.0 must be at least 0.');
});

test('a fight from the first blow to the last bandage, with each roll in the journal once', async () => {
  const gm = await api.campaign('FATE_CHILDREN');
  const characterId = await makeNpc(gm, 'Tom', {
    skills: [{ name: 'Brawling', rank: 2 }],
    aspects: [{ name: 'Scrappy', level: 2 }],
    fatePoints: 1,
  });
  const dickId = await makeNpc(gm, 'Dick');
  api.dice(0, 0, 0, -1, 1, 0, 0, 0, 1, 1, 1, -1);

  const begun = await gm.do(
    'fateExchangeRoll',
    { characterId, skill: 'Brawling', opponent: { characterId: dickId } },
    CHECK,
  );
  await gm.do('fateCheckAnswer', { checkId: begun.check.id, skill: 'Athletics' });
  await gm.do('fateAspectInvoke', { characterId, aspect: 'Scrappy', effect: 'REROLL' });
  await gm.do('fateAspectInvoke', { characterId, aspect: 'Scrappy', effect: 'TURN_DIE', secretly: true });
  await gm.do('fatePointSpend', { characterId });
  await gm.do('fateCheckAccept', { characterId });
  expect(
    await gm.query('{ fateOpenChecks { id } campaign { waitingOn { mutation character { name } } } }'),
  ).toEqual({
    fateOpenChecks: [{ id: begun.check.id }],
    campaign: { waitingOn: [{ mutation: 'fateCheckAccept', character: { name: 'Dick' } }] },
  });
  const { check } = await gm.do('fateCheckSettle', { checkId: begun.check.id }, CHECK);
  expect(check.result).toEqual({ outcome: 'SUCCESS', margin: 6, degree: 'SIGNIFICANT', wound: 'INJURED' });
  expect(
    (await gm.events('rolls { total }')).flatMap(({ rolls }) => rolls.map(({ total }) => total)),
  ).toEqual([1, 1, 4]);

  const { fateNextCheckOdds } = await gm.query(
    'query ($id: ID!) { fateNextCheckOdds(characterId: $id, skill: "Stealth", difficulty: 0) { success { exact } } }',
    { id: dickId },
  );
  expect(fateNextCheckOdds.success.exact).toBe('31/81');
  await gm.do('fateWoundInflict', { characterId: dickId, wound: 'HURT', cause: 'Nettles' });
  await gm.do('fateSceneEnd');
  await gm.do('fateRefreshCall');
  const { character } = await gm.do('fateWoundHeal', { characterId: dickId, wound: 'INJURED' }, SHEET);
  expect(character.condition).toMatchObject({ hurt: 0, injured: 0, penalty: 0 });
});

test("the GM's invocations and NPCs", async () => {
  const gm = await api.campaign('FATE_CHILDREN');
  const characterId = await makeNpc(gm, 'Warden');
  await gm.do('fateNpcUpdate', { characterId, aspects: [{ name: 'Fussy', level: 3 }] });
  const invocation = { characterId, aspect: 'fussy', demand: 'Check every curtain' };
  await gm.do('fateInvocationMake', invocation);
  await gm.do('fateInvocationWithdraw', { characterId });
  await gm.do('fateInvocationMake', invocation);
  expect(await gm.query('{ fateInvocations { aspectTitle stake } }')).toEqual({
    fateInvocations: [{ aspectTitle: 'Fussy', stake: 3 }],
  });
  await gm.do('fateInvocationAnswer', { characterId, answer: 'COMPLY' });
  const { character } = await gm.do(
    'fatePointsAdjust',
    { characterId, change: -1, reason: 'A miscount' },
    SHEET,
  );
  expect(character.fatePoints).toBe(2);
  await gm.do('fateNpcRetire', { characterId });
  expect(await gm.refusals('fateCheckRoll', { characterId, skill: 'Examine' })).toEqual(['RETIRED']);
});

test('a child leaves generation with fate points, and with an aspect to invoke', async () => {
  const gm = await api.campaign('FATE_CHILDREN');
  const ann = await gm.addSeat('Ann');
  const characterId = (await ann.do('fateCharacterCreate', { name: 'Lucy', age: 6 }, 'character { id }'))
    .character.id;
  await gm.do('fateGenerationStart');
  for (const aspects of [['Curious'], []]) {
    await ann.do('fatePlanSubmit', { characterId, aspects });
    await gm.do('fateStageAdvance');
    await gm.do('fateStageAdvance');
  }
  api.dice(-1, 0, 0, 0);
  await ann.do('fateCheckRoll', { characterId, skill: 'Examine', difficulty: 2 });
  await ann.do('fatePointSpend', { characterId });
  const { check } = await ann.do(
    'fateAspectInvoke',
    { characterId, aspect: 'curious', effect: 'TURN_DIE' },
    CHECK,
  );
  expect(check.result).toMatchObject({ outcome: 'SUCCESS', margin: 0 });
});

test('reading the table and ending a scene take no more statements with more fighters', async () => {
  async function count(fights) {
    const gm = await api.campaign('FATE_CHILDREN');
    for (let fight = 0; fight < fights; fight++) {
      const opponent = { characterId: await makeNpc(gm, 'Alf'), skill: 'Brawling', faces: [0, 0, 0, 0] };
      await gm.do('fateExchangeRoll', {
        characterId: await makeNpc(gm, 'Tom'),
        skill: 'Brawling',
        faces: [1, 1, 0, 0],
        opponent,
      });
    }
    const statements = await statementsDuring(api, gm.campaignId, async () => {
      await gm.query('{ fateOpenChecks { id } }');
      await gm.query('{ campaign { waitingOn { summary } } }');
      await gm.query('{ campaign { characters { nodes { ... on FateCharacter { condition { hurt } } } } } }');
      await gm.do('fateSceneEnd');
    });
    return statements.length;
  }
  // A query may take one statement more the first time that it is sent.
  await count(1);
  expect(await count(5)).toBe(await count(1));
});

test("a fight of many, and a fighter's forms, take no more statements with more fighters", async () => {
  async function count(foes) {
    const gm = await api.campaign('FATE_CHILDREN');
    const characterId = await makeNpc(gm, 'Tom');
    const gang = (await gm.do('fateNpcsCreate', { name: 'Bully', count: foes }, 'npcs { id }')).npcs.map(
      ({ id }) => id,
    );
    const sides = [
      { name: 'Tom', characterIds: [characterId] },
      { name: 'The gang', characterIds: gang },
    ];
    const statements = await statementsDuring(api, gm.campaignId, async () => {
      await gm.do('fateFightStart', { sides });
      await gm.query(
        `{ character(id: "${characterId}") { actions { fields { choices { label detail } } } } }`,
      );
      await gm.do('fateExchangeRoll', {
        characterId,
        skill: 'Brawling',
        faces: [0, 0, 0, 0],
        opponent: { characterId: gang[0] },
      });
      await gm.query('{ fateFights { yetToAct { name } } campaign { waitingOn { summary } } }');
      await gm.do('fateSceneEnd');
    });
    return statements.length;
  }
  expect(await count(8)).toBe(await count(2));
});
