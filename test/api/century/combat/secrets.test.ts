import { createHash } from 'node:crypto';
import { playDeadlines } from '../../../../src/platform/jobs/deadlines';
import { centuryTable, makeCharacter, makeNpc, sheet } from '../../../support/century';
import { duel, ENCOUNTER, KNIFE, startFight } from '../../../support/combat';
import { describeOnPostgres } from '../../../support/database';
import { startServer, useApi } from '../../../support/server';
import { statementsDuring } from '../../../support/statements';

const api = useApi();
const SEVEN = { faces: [3, 4] };
const declarations = ({ combatants }) => combatants.map(({ declaration }) => declaration?.action ?? null);
const declared = ({ combatants }) => combatants.map(({ hasDeclared }) => hasDeclared);
const roundsOf = async (seat) =>
  (await seat.events()).filter(({ type }) => type === 'century.round.resolved');

/** Numbers each id and hash by where it first appears, so that two campaigns can be compared. */
function anonymous(seen) {
  const names = new Map();
  return JSON.stringify(seen).replace(/[0-9a-f]{64}|[0-9a-f]{8}-[0-9a-f-]{27}/g, (found) => {
    if (!names.has(found)) names.set(found, names.size);
    return `#${names.get(found)}`;
  });
}

describe('a sealed declaration', () => {
  test('makes no difference to what any other seat sees, the GM included', async () => {
    const seenWith = async (action, more, order) => {
      const { gm, ann, bob, spectator, sam, thug, declare, view, encounterId } = await duel(api, {
        weapon: KNIFE,
      });
      await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: order });
      await declare(ann, sam, action, more);
      const lookAs = async (seat) => [
        await view(seat),
        await seat.events(
          'type summary cursor secret rolls { total } ... on CenturyActionDeclaredEvent { changed commitment }',
        ),
        await seat.query(
          '{ campaign { revision waitingOn { summary } characters { nodes { actions { label open refusals { message } } } } } }',
        ),
        await seat.try(
          'centuryActionDeclare',
          { encounterId, characterId: thug, action: 'DEFEND', ...SEVEN },
          '',
          { dryRun: true },
        ),
      ];
      return {
        others: anonymous([await lookAs(gm), await lookAs(bob), await lookAs(spectator)]),
        own: await view(ann),
      };
    };
    const one = await seenWith('ALL_OUT', { disarm: true }, 'CAREFUL');
    const other = await seenWith('OTHER', { ability: { stat: 'CHARMING' }, note: 'Sings' }, 'FLEE');
    expect(one.others).toBe(other.others);
    expect(one.own.combatants[0]).toMatchObject({
      declaration: { action: 'ALL_OUT' },
      standingOrder: { action: 'CAREFUL' },
    });
  });

  test('can be changed, and its last commitment opens at the reveal', async () => {
    const { gm, ann, sam, thug, declare } = await duel(api);
    await declare(ann, sam, 'FLEE');
    const { commitment } = (await declare(ann, sam, 'CAREFUL')).encounter.combatants[0];
    api.dice(1, 1);
    const slip = (await declare(gm, thug, 'DEFEND', SEVEN)).encounter.lastRound.turns[0];
    expect(createHash('sha256').update(`${slip.salt}:${slip.contents}`).digest('hex')).toBe(commitment);
    expect(JSON.parse(slip.contents)).toMatchObject({
      characterId: sam,
      round: 1,
      action: 'CAREFUL',
      targetId: thug,
    });
  });

  test('made by the GM for a player is read by both, until the player replaces it', async () => {
    const { gm, ann, sam, declare, view } = await duel(api);
    const otherGm = await gm.addSeat('Second GM', 'GM');
    const readers = async () =>
      (await Promise.all([gm, ann, otherGm].map(view))).map((seen) => declarations(seen)[0]);
    await declare(ann, sam, 'FLEE');
    await declare(gm, sam, 'DEFEND');
    expect((await ann.events('summary onBehalfOf { id }')).at(-1)).toEqual({
      summary: 'Sam has a new declaration for round 1.',
      onBehalfOf: { id: ann.id },
    });
    expect(await readers()).toEqual(['DEFEND', 'DEFEND', null]);
    await gm.do('commandUndo', { reason: 'She had declared' });
    expect(await readers()).toEqual([null, 'FLEE', null]);
  });

  test('is dropped if the GM takes the character over to peek', async () => {
    const { gm, ann, sam, declare, view, encounterId } = await duel(api);
    await declare(ann, sam, 'FLEE');
    await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'FLEE' });
    await gm.do('characterReassign', { characterId: sam, ownerId: gm.id });
    expect((await view(gm)).combatants[0]).toMatchObject({
      hasDeclared: false,
      declaration: null,
      standingOrder: null,
    });
    await gm.do('commandUndo', { reason: 'Sorry' });
    expect([declarations(await view(gm)), declarations(await view(ann))]).toEqual([
      [null, null],
      ['FLEE', null],
    ]);
  });

  test('is cleared, with all the others, when its round is undone', async () => {
    const { gm, ann, sam, thug, declare, view } = await duel(api, { maxHealth: 1 });
    const before = await view(ann);
    await declare(ann, sam, 'ALL_OUT');
    api.dice(4, 4);
    expect((await declare(gm, thug, 'CAREFUL', SEVEN)).encounter.over).toBe(true);
    await gm.do('commandUndo', { reason: 'Wrong dice' });
    expect(await view(ann)).toEqual(before);
    expect(declared((await declare(ann, sam, 'DEFEND')).encounter)).toEqual([true, false]);
  });
});

describe('a deadline', () => {
  const at = (minutes) => new Date(Date.UTC(2100, 0, 1, 0, minutes)).toISOString();
  const passTo = (minutes) => {
    api.setTime(at(minutes));
    return playDeadlines(api.server.platform);
  };
  beforeEach(() => api.setTime(at(0)));

  test('plays standing orders and the default, once, and says so', async () => {
    const { gm, ann, sam, encounterId, view } = await duel(api);
    await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'CAREFUL' });
    expect(await gm.refusals('centuryDeadlineSet', { encounterId, deadline: at(0) })).toEqual([
      'INVALID_INPUT',
    ]);
    await gm.do('centuryDeadlineSet', {
      encounterId,
      deadline: '2100-01-01T01:10:00+01:00',
      defaultAction: 'TAKE_COVER',
    });
    await passTo(9);
    expect(await view(ann)).toMatchObject({ round: 1, deadline: at(10) });
    api.dice(3, 3, 3, 3);
    await passTo(10);
    await passTo(100);
    expect(await view(ann)).toMatchObject({ round: 2, deadline: null });
    expect((await ann.events('summary actor { id }')).at(-1)).toEqual({
      actor: null,
      summary: expect.stringMatching(
        /^Round 1, at its deadline\. Sam, by standing order, attacks .* Thug, by default, takes cover/,
      ),
    });

    await gm.do('commandUndo', { reason: 'The forum was down' });
    await passTo(101);
    expect(await view(ann)).toMatchObject({
      round: 1,
      deadline: null,
      combatants: [{ hasStandingOrder: true }, {}],
    });
  });

  test('for every round starts afresh each time, and stops when nobody is playing', async () => {
    const { gm, ann, sam, thug, encounterId, view, declare } = await duel(api);
    await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 600 });
    await passTo(4);
    await declare(ann, sam, 'OTHER');
    expect((await declare(gm, thug, 'OTHER')).encounter.deadline).toBe(at(14));
    for (const minutes of [14, 1_000, 2_000]) {
      api.dice(1, 1, 6, 6);
      await passTo(minutes);
    }
    await passTo(9_000);
    expect(await view(ann)).toMatchObject({ round: 5, deadline: null, roundSeconds: null, over: false });
    expect((await ann.events()).at(-1).type).toBe('century.deadline.lapsed');
  });

  test('goes with the fight, and the GM can call time without one', async () => {
    const { gm, ann, sam, encounterId, declare } = await duel(api);
    await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 60 });
    await declare(ann, sam, 'FLEE');
    api.dice(1, 1);
    const { encounter } = await gm.do(
      'centuryRoundResolve',
      { encounterId, round: 1 },
      `encounter ${ENCOUNTER}`,
    );
    expect(encounter).toMatchObject({
      over: true,
      deadline: null,
      lastRound: { cause: 'GM', turns: [{ source: 'DECLARATION' }, { source: 'DEFAULT' }] },
    });
  });

  describeOnPostgres('with two replicas', () => {
    test('is played once', async () => {
      const { gm, encounterId } = await duel(api);
      await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 600, defaultAction: 'TAKE_COVER' });
      const replica = await startServer({ env: api.databaseEnv, now: () => api.server.platform.now() });
      try {
        await Promise.all([
          passTo(10),
          passTo(10),
          playDeadlines(replica.platform),
          playDeadlines(replica.platform),
        ]);
      } finally {
        await replica.close();
      }
      expect(await roundsOf(gm)).toHaveLength(1);
      await gm.do('centuryEncounterEnd', { encounterId });
    });
  });
});

describeOnPostgres('at the same moment', () => {
  test('eight declarations are all kept, and resolve once', async () => {
    const { gm, ann } = await centuryTable(api);
    const heroes = await Promise.all([1, 2, 3, 4].map(() => makeCharacter(ann)));
    const thugs = await Promise.all([1, 2, 3, 4].map(() => makeNpc(gm)));
    const { declare, view } = await startFight(gm, heroes, thugs);
    await Promise.all([
      ...heroes.map((id) => declare(ann, id, 'OTHER', { round: 1 })),
      ...thugs.map((id, index) =>
        declare(gm, id, 'CAREFUL', { ...SEVEN, round: 1, targetId: heroes[index] }),
      ),
    ]);
    expect((await view(ann)).lastRound.turns.map(({ source, hitsTaken }) => [source, hitsTaken])).toEqual(
      [1, 1, 1, 1, 0, 0, 0, 0].map((hits) => ['DECLARATION', hits]),
    );
    expect(await roundsOf(gm)).toHaveLength(1);
  });

  test('a rename loses no damage, nor damage a rename', async () => {
    const { gm, ann, sam, thug, declare } = await duel(api);
    for (const [index, name] of ['Zoë', '~ quick', '__proto__'].entries()) {
      await declare(ann, sam, 'OTHER');
      await Promise.all([
        declare(gm, thug, 'CAREFUL', SEVEN),
        ann.do('characterRename', { characterId: sam, name }),
      ]);
      expect(await sheet(ann, sam, 'name health')).toEqual({ name, health: 3 - index });
    }
  });
});

test('a larger fight takes no more SQL statements', async () => {
  const countFor = async (perSide) => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const team = () => Promise.all(Array.from({ length: perSide }, () => makeNpc(gm, { maxHealth: 1 })));
    const [ours, theirs] = [await team(), await team()];
    const count = async (work) => (await statementsDuring(api, gm.campaignId, work)).length;
    let fight;
    const starting = await count(async () => (fight = await startFight(gm, ours, theirs)));
    const { encounterId, declare, view } = fight;
    const attack = (index) => declare(gm, ours[index], 'CAREFUL', { ...SEVEN, targetId: theirs[index] });
    const declaring = await count(() => attack(0));
    const reading = await count(() => view(gm));
    const waiting = await count(() => gm.query('{ campaign { waitingOn { character { name } } } }'));
    for (let index = 1; index < perSide; index++) await attack(index);
    api.dice(...theirs.flatMap(() => [1, 1]));
    const resolving = await count(() =>
      gm.do('centuryRoundResolve', { encounterId }, `encounter ${ENCOUNTER}`),
    );
    expect((await view(gm)).over).toBe(true);
    return { starting, declaring, reading, waiting, resolving };
  };
  // A query may take one statement more the first time that it is sent.
  await countFor(2);
  const small = await countFor(2);
  expect(Math.min(...Object.values(small))).toBeGreaterThan(0);
  expect(await countFor(8)).toEqual(small);
});
