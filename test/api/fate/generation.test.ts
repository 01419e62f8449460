import { demo } from '../../../src/games/fate/demo';
import { playDeadlines } from '../../../src/platform/jobs/deadlines';
import { describeOnPostgres } from '../../support/database';
import { fateFamilyOnline, levels, raises } from '../../support/fate';
import { useApi } from '../../support/server';
import { statementsDuring } from '../../support/statements';

const api = useApi();

const MUMMY = { training: { parent: 'MUMMY' } };
const FIVE = { Ann: 18, Bob: 17, Cat: 16, Dan: 16, Eve: 16 };

/** A family born in phase 1, about to plan phase 2 with 2 Potential each. */
async function inPhaseTwo(ages) {
  const family = await fateFamilyOnline(api, ages);
  await family.gm.do('fateGenerationStart');
  await family.plan(1);
  await family.advance();
  return family;
}

const generation = async (seat, select) =>
  (await seat.query(`{ fateGeneration { ${select} } }`)).fateGeneration;
const sheet = async (seat, { id }, select) =>
  (await seat.query(`query ($id: ID!) { character(id: $id) { ... on FateCharacter { ${select} } } }`, { id }))
    .character;

test('the catalog needs no token', async () => {
  const { fateCatalog } = await api.anonymous.query(
    '{ fateCatalog { ladder { rank label } phases { firstYear lastYear events } ages { age birthPhase } skills { name group fromLifePhase needsStyle } } }',
  );
  const { skills, phases, ladder, ages } = fateCatalog;
  expect([skills, phases, ladder, ages].map(({ length }) => length)).toEqual([18, 6, 11, 13]);
  expect(
    skills
      .filter(({ fromLifePhase }) => fromLifePhase > 2)
      .map(({ name, fromLifePhase }) => [name, fromLifePhase]),
  ).toEqual([
    ['Medical', 3],
    ['Sciences', 4],
    ['Fencing', 3],
    ['Firearms', 3],
  ]);
  expect([phases[0].firstYear, phases[5].lastYear]).toEqual([1921, 1938]);
});

describe('a three-way contest with an open and a secret gift', () => {
  // Bob's 1 and Dan's open 2 would tie with Ann's 3, but Eve secretly lifts Cat's 2 to 4.
  const BUDGETS = { Ann: [3, 3], Bob: [3, 1], Cat: [4, 3], Dan: [1, 0], Eve: [1, 0] };
  const TIES = {
    Ann: { 'RIVALRY Bob': 1, 'RIVALRY Cat': 1, 'RIVALRY Dan': 1 },
    Bob: { 'RIVALRY Ann': 1, 'RIVALRY Cat': 1, 'ALLIANCE Dan': 1 },
    Cat: { 'RIVALRY Ann': 1, 'RIVALRY Bob': 1, 'RIVALRY Dan': 1, 'CONNECTION Mummy': 1 },
    Dan: { 'RIVALRY Ann': 1, 'RIVALRY Cat': 1, 'ALLIANCE Bob': 1 },
    Eve: {},
  };
  const EVES_SECRET = { 'RIVALRY Ann': 1, 'RIVALRY Bob': 1, 'RIVALRY Dan': 1, 'ALLIANCE Cat': 1 };
  const POINTS = {
    Ann: [
      'training with Mummy',
      3,
      [-1, 'directed to Domestic'],
      [-1, 'directed to Classics'],
      [-1, 'directed to Empathy'],
    ],
    Bob: [
      'training with Mummy',
      3,
      [-1, 'directed to Domestic'],
      [-1, 'spent on Stealth'],
      [-1, 'spent on Brawling'],
    ],
    Cat: [
      'training with Mummy',
      4,
      [-2, 'directed to Domestic'],
      [-1, 'directed to Classics'],
      [-1, 'spent on Charisma'],
    ],
    Dan: ['skill purchase', 3, [-2, 'given to Bob'], [-1, 'spent on Athletics']],
    Eve: ['skill purchase', 3, [-2, 'given to Cat'], [-1, 'spent on Sincerity']],
  };

  let family;
  /** Each seat, with the children whose secrets it may know. */
  let viewers;

  beforeAll(async () => {
    family = await inPhaseTwo(FIVE);
    const { gm, spectator, children, ann, bob, cat, dan, eve } = family;
    viewers = [[gm, Object.keys(FIVE)], [spectator, []], ...children.map(({ seat, name }) => [seat, [name]])];
    await family.plan(2, {
      Ann: MUMMY,
      Bob: MUMMY,
      Cat: MUMMY,
      Dan: { skillPurchases: 1 },
      Eve: { skillPurchases: 1 },
    });
    await ann.send('fateSlipSubmit', { bid: 3 });
    await bob.send('fateSlipSubmit', { bid: 1 });
    await cat.send('fateSlipSubmit', { bid: 2 });
    await dan.send('fateSlipSubmit', { gifts: [{ toId: bob.id, points: 2 }] });
    await eve.send('fateSlipSubmit', { gifts: [{ toId: cat.id, points: 2, secret: true }] });
    await family.advance();
  });

  test('everyone learns the winner and the open backer, and only their own slip and budget', async () => {
    for (const [seat, knows] of viewers) {
      const { contests, budgets, children } = await generation(
        seat,
        `contests { parent winner { name } sides { contestant { name } backers { name } } standings { total } }
         budgets { character { name } points directed directedMax } children { slip { character { name } } }`,
      );
      expect(contests).toEqual([
        {
          parent: 'MUMMY',
          winner: { name: 'Cat' },
          sides: [
            { contestant: { name: 'Ann' }, backers: [] },
            { contestant: { name: 'Bob' }, backers: [{ name: 'Dan' }] },
            { contestant: { name: 'Cat' }, backers: [] },
          ],
          standings: seat === family.gm ? [{ total: 3 }, { total: 3 }, { total: 4 }] : null,
        },
      ]);
      expect(budgets).toEqual(
        knows.map((name) => ({
          character: { name },
          points: BUDGETS[name][0],
          directed: BUDGETS[name][1],
          directedMax: BUDGETS[name][1],
        })),
      );
      expect(children.flatMap(({ slip }) => slip?.character.name ?? [])).toEqual(knows);
    }
  });

  describe('once committed', () => {
    let preview;

    beforeAll(async () => {
      for (const child of family.children) {
        const placed = (verb) =>
          POINTS[child.name]
            .slice(2)
            .flatMap(([change, reason]) =>
              reason.startsWith(verb) ? { skill: reason.split(' ')[2], ranks: -change } : [],
            );
        if (BUDGETS[child.name][1] > 0)
          await child.send('fateSkillsDirect', { raises: placed('directed') }, family.gm);
        await child.send('fateSkillsSpend', { raises: placed('spent') });
      }
      preview = await family.gm.query(
        '{ fatePhasePreview { ready children { aspects { kind name level toward { name } } skills { label } postings { change } chapter { summary } } } }',
      );
      await family.advance();
    });

    test("the GM's preview counted the secret dots", () => {
      expect(preview.fatePhasePreview.ready).toBe(true);
      expect(levels(preview.fatePhasePreview.children[4])).toMatchObject(EVES_SECRET);
    });

    test('each seat sees the dots that it may, on sheets and in the web of ties', async () => {
      for (const [seat, knows] of viewers) {
        const { fateFamilyTies } = await seat.query(
          '{ fateFamilyTies { character { name } kind name level } }',
        );
        for (const child of family.children) {
          const { name } = child;
          const ties = {
            'CONNECTION Family': 1,
            ...TIES[name],
            ...(name === 'Eve' && knows.includes(name) ? EVES_SECRET : {}),
          };
          expect(levels(await sheet(seat, child, 'aspects { kind name level }'))).toEqual({
            'AGE Mature': 2,
            ...ties,
          });
          expect(
            levels({ aspects: fateFamilyTies.filter(({ character }) => character.name === name) }),
          ).toEqual(ties);
        }
      }
    });

    test('each ledger is read by its owner and the GM, and tells of nobody else', async () => {
      for (const [seat, knows] of viewers) {
        for (const child of family.children) {
          const { ledger } = await sheet(seat, child, 'ledger { nodes { account change reason } }');
          const [bought, points, ...placed] = POINTS[child.name];
          const entries = [
            ['POTENTIAL', 1, 'Phase 1: growing up'],
            ['POTENTIAL', 1, 'Phase 2: growing up'],
            ['POTENTIAL', -1, 'Phase 2: turned into Experience'],
            ['EXPERIENCE', 1, 'Phase 2: made from Potential'],
            ['EXPERIENCE', -1, `Phase 2: ${bought}`],
            ['SKILL_POINTS', points, `Phase 2: ${bought}`],
            ...placed.map(([change, reason]) => ['SKILL_POINTS', change, `Phase 2: ${reason}`]),
            ['POTENTIAL', 1, 'Phase 3: growing up'],
          ];
          expect(ledger && ledger.nodes.map(Object.values)).toEqual(
            knows.includes(child.name) ? entries : null,
          );
        }
      }
    });

    test("Eve's life story and the journal keep her gift from the rest", async () => {
      for (const [seat, knows] of viewers) {
        const { fateLifeStory } = await seat.query(
          'query ($id: ID!) { fateLifeStory(characterId: $id) { summary secrets { slip { gifts { to { name } points } } } } }',
          { id: family.eve.id },
        );
        const told = knows.includes('Eve');
        expect(fateLifeStory.map(({ summary }) => summary)).toEqual([
          'Eve is born.',
          'Eve goes their own way.',
        ]);
        expect(fateLifeStory[1].secrets).toEqual(
          told ? { slip: { gifts: [{ to: { name: 'Cat' }, points: 2 }] } } : null,
        );
        expect((await seat.events()).filter(({ summary }) => summary.includes('secretly'))).toHaveLength(
          told ? 2 : 0,
        );
      }
    });
  });
});

test('a client that follows waitingOn gets through all six phases', async () => {
  const { gm, ann } = await fateFamilyOnline(api, { Ann: 18, Bob: 6 });
  for (let bought = 0; ;) {
    const [wait] = (await gm.query('{ campaign { waitingOn { mutation character { id } } } }')).campaign
      .waitingOn;
    if (!wait) break;
    const phase = (await generation(gm, 'phase'))?.phase;
    const input = {
      fatePlanSubmit: { skillPurchases: wait.character?.id === ann.id && phase > 1 ? 1 : 0 },
      fateSkillsSpend: { raises: raises(`Hobby ${bought++}`, `Hobby ${bought++}`, `Hobby ${bought++}`) },
    }[wait.mutation];
    await gm.do(wait.mutation, input && { characterId: wait.character.id, ...input });
  }
  expect(await generation(gm, 'phase stage')).toEqual({ phase: 6, stage: 'DONE' });
  expect(await sheet(gm, ann, 'skillCounts potential fatePoints')).toEqual({
    skillCounts: [15, 0, 0, 0],
    potential: 1,
    fatePoints: 3,
  });
});

test("the GM's tools, advice and a deadline work over the API", async () => {
  api.setTime('2030-01-01T00:00:00Z');
  const { gm, ann, bob, cat } = await inPhaseTwo({ Ann: 18, Bob: 17, Cat: 14 });
  const reason = 'The story';
  await gm.do('fateHouseRulesSet', { potentialPerPhase: 2 });
  await ann.send('fateConnectionAdjust', { parent: 'MUMMY', change: 1, reason }, gm);
  await ann.send('fateTieAdjust', { towardId: bob.id, change: 1, mutual: true, reason }, gm);
  await cat.send('fateCharacterWithdraw', { reason }, gm);
  await bob.send('fateStandingOrderSet', { ...MUMMY, hopes: ['Stealth'] });
  await bob.send('fateStandingOrderClear');
  for (const child of [ann, bob]) await child.send('fatePlanSubmit');
  await gm.do('fateStageAdvance');
  await gm.do('fatePlanningReopen', { reason });
  await ann.send('fatePlanSubmit', { skillPurchases: 2, activity: 'Scouts' });
  await gm.do('fateDeadlineSet', { deadline: '2030-01-01T01:00:00Z' });
  expect(await generation(bob.seat, 'deadline')).toEqual({ deadline: '2030-01-01T01:00:00.000Z' });

  api.setTime('2030-01-01T01:00:00Z');
  await playDeadlines(api.server.platform);
  const { fateSpendingNearest, fateSpendingSuggestions } = await ann.seat.query(
    `query ($id: ID!) {
      fateSpendingNearest(characterId: $id, raises: [{ skill: "unarmed", ranks: 6, style: "Judo" }]) { removed raises { skill ranks style } }
      fateSpendingSuggestions(characterId: $id, hopes: ["Sciences", "Stealth"], first: 1) { raises { skill ranks } }
    }`,
    { id: ann.id },
  );
  expect(fateSpendingSuggestions[0].raises[0]).toEqual({ skill: 'Stealth', ranks: 2 });
  expect([fateSpendingNearest.removed, fateSpendingNearest.raises[0]]).toEqual([
    4,
    { skill: 'Unarmed', ranks: 2, style: 'Judo' },
  ]);
  await ann.send('fateSkillsSpend', { raises: fateSpendingNearest.raises });
  await ann.send('fateSpendingReturn', { note: 'No judo in Kent' }, gm);
  expect(await generation(ann.seat, 'budgets { note raises { skill } }')).toEqual({
    budgets: [{ note: 'No judo in Kent', raises: null }],
  });
});

test('a larger family takes no more SQL statements', async () => {
  const counts = [];
  for (const size of [2, 6]) {
    const family = await inPhaseTwo(
      Object.fromEntries(Array.from({ length: size }, (_, index) => [`Child${index}`, 18])),
    );
    const { gm, children } = family;
    const count = async (work) => (await statementsDuring(api, gm.campaignId, work)).length;
    const each = async (mutation, input, by) => {
      let last;
      for (const child of children) last = await count(() => child.send(mutation, input, by));
      return last;
    };
    counts.push([
      await each('fatePlanSubmit', MUMMY),
      await count(() => family.advance()),
      await each('fateSlipSubmit', { bid: 1 }),
      await count(() => family.advance({ tieWinnerIds: [children[0].id] })),
    ]);
    await gm.do('fateDeadlineSet', { stageSeconds: 1, closesStage: false });
    api.setTime(api.server.platform.now().getTime() + 1_000);
    counts
      .at(-1)
      .push(await count(() => playDeadlines(api.server.platform)), await count(() => family.advance()));
  }
  expect(counts[1]).toEqual(counts[0]);
});

describeOnPostgres('on a real server', () => {
  test('five bids sent at once are all kept', async () => {
    const family = await inPhaseTwo(FIVE);
    await family.plan(2, Object.fromEntries(Object.keys(FIVE).map((name) => [name, MUMMY])));
    const bids = [1, 2, 3, 2, 1];
    await Promise.all(
      family.children.map((child, index) => child.send('fateSlipSubmit', { bid: bids[index] })),
    );
    const { children } = await generation(family.gm, 'children { slip { bid } }');
    expect(children.map(({ slip }) => slip.bid)).toEqual(bids);
    await family.advance();
    expect(await generation(family.spectator, 'contests { winner { name } }')).toEqual({
      contests: [{ winner: { name: 'Cat' } }],
    });
  });
});

test('the demo family is left in the middle of a contest', async () => {
  const gm = await api.campaign('FATE_CHILDREN');
  await demo.build({
    addPlayer: (name) => gm.addSeat(name),
    run: ({ name }, input, seat = gm) =>
      seat.do(name, input, name === 'fateCharacterCreate' ? 'character { id }' : ''),
  });
  expect((await gm.query('{ campaign { waitingOn { summary } } }')).campaign.waitingOn).toEqual([
    { summary: 'Margaret Ashcombe has to bid for Daddy.' },
  ]);
});
