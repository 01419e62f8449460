import { century } from '../../../../src/games/century/game';
import { roundOdds } from '../../../../src/games/century/services/combat/round-odds';
import { Table } from '../../../../src/kernel/table/table';
import { ANYWAY, accepted, codesOf, PISTOL, ring, sides } from '../../../support/combat';
import { formOf, labelsOf } from '../../../support/century-forms';

const SEVEN = { faces: [3, 4] };

function mob(options = {}, goon = {}, count = 4) {
  const table = ring(options);
  table.run('centuryNpcCreate', { name: 'Goon', count, maxHealth: 100, ...goon });
  const goons = table.gm.query('characters', { npc: true }).nodes.map(({ id }) => id);
  const start = (heroes, more = { autopilot: true }) => {
    const combatants = [
      ...sides(heroes),
      ...goons.map((characterId) => ({ characterId, side: 'Mob', ...more })),
    ];
    return table.run('centuryEncounterStart', { combatants }).encounter.id;
  };
  return { ...table, goons, start };
}

test('several NPCs are made in one call, numbered, and undone in one', () => {
  const { gm, run } = mob();
  const names = () => gm.query('characters').nodes.map(({ name }) => name);
  expect(names()).toEqual(['Goon 1', 'Goon 2', 'Goon 3', 'Goon 4']);
  run('commandUndo', { reason: 'Too many' });
  expect(names()).toEqual([]);
  expect(codesOf(gm.run('centuryNpcCreate', { name: 'G'.repeat(200), count: 2 }))).toEqual(['INVALID_INPUT']);
});

test('four players against four goons take four commands a round, and the GM none', () => {
  const { table, gm, run, goons, start } = mob({ dice: undefined });
  const players = ['Ada', 'Ben', 'Cy', 'Di'].map((name) => {
    const seat = table.as(run('seatCreate', { name }).seat.id);
    const characterId = accepted(seat.run('centuryReadyMadeCreate', { key: 'REX', name })).character.id;
    run('centuryCharacterAmend', { characterId, maxHealth: 100, reason: 'To last three rounds' }, ANYWAY);
    return { seat, characterId };
  });
  const encounterId = start(players.map(({ characterId }) => characterId));
  const before = gm.query('campaign').revision;

  for (const round of [1, 2, 3]) {
    expect(gm.query('waitingOn').map(({ seat }) => seat.id)).toEqual(players.map(({ seat }) => seat.id));
    for (const [index, { seat, characterId }] of players.entries()) {
      const choice = { encounterId, characterId, round, action: 'CAREFUL', targetId: goons[index] };
      accepted(seat.run('centuryActionDeclare', choice));
    }
    const { lastRound } = gm.query('centuryEncounter', { id: encounterId });
    expect(lastRound).toMatchObject({ number: round, cause: 'ALL_DECLARED' });
    expect(lastRound.turns.slice(4).map(({ source }) => source)).toEqual(Array(4).fill('AUTOPILOT'));
  }
  expect(gm.query('campaign').revision - before).toBe(12);
  expect(Table.open(century, gm.query('campaignExport')).gm.query('waitingOn')).toHaveLength(4);
});

test('autopilot draws a target evenly, rolling again on a face that would favour the first few', () => {
  const { npc, run, dice, goons, start } = mob({}, { weapon: PISTOL }, 1);
  const heroes = [npc(), npc(), npc(), npc()];
  const encounterId = start(heroes);
  dice(3, 5, 6, 3, 6, 6);
  const payloads = heroes.map((characterId) =>
    run('centuryActionDeclare', { encounterId, characterId, action: 'OTHER' }),
  );
  const turn = payloads.at(-1).encounter.lastRound.turns.find(({ characterId }) => characterId === goons[0]);
  expect(turn).toMatchObject({ action: 'CAREFUL', range: 'RANGED', targetId: heroes[2] });
  expect(turn.targetRolls.map(({ total }) => total)).toEqual([5, 6, 3]);
});

test("the GM's own declaration stands in place of autopilot, for that round", () => {
  const { pc, run, goons, start } = mob({ dice: undefined }, {}, 1);
  const sam = pc();
  const encounterId = start([sam]);
  const sources = () =>
    run('centuryActionDeclare', {
      encounterId,
      characterId: sam,
      action: 'DEFEND',
    }).encounter.lastRound.turns.map(({ source }) => source);
  run('centuryActionDeclare', { encounterId, characterId: goons[0], action: 'TAKE_COVER' });
  expect(sources()).toEqual(['DECLARATION', 'DECLARATION']);
  expect(sources()).toEqual(['DECLARATION', 'AUTOPILOT']);
});

test('switching autopilot on plays a round that waited only for the mob', () => {
  const { pc, gm, run, start } = mob({ dice: undefined });
  const sam = pc();
  const encounterId = start([sam], {});
  run('centuryActionDeclare', { encounterId, characterId: sam, action: 'DEFEND' });
  expect(codesOf(gm.run('centuryAutopilotSet', { encounterId, characterIds: [sam] }))).toEqual([
    'INVALID_INPUT',
  ]);
  expect(run('centuryAutopilotSet', { encounterId }).encounter.lastRound.number).toBe(1);
});

test('with everyone on autopilot, the GM calls each round', () => {
  const { npc, gm, run, start } = mob({ dice: undefined });
  const encounterId = start([npc({ maxHealth: 100 })]);
  expect(run('centuryAutopilotSet', { encounterId }).encounter.round).toBe(1);
  expect(gm.query('waitingOn')).toMatchObject([{ seat: { role: 'GM' }, mutation: 'centuryRoundResolve' }]);
  expect(run('centuryRoundResolve', { encounterId }).encounter.round).toBe(2);
});

test('an NPC who is lent to a player comes off autopilot', () => {
  const { pc, gm, ann, run, goons, start } = mob();
  start([pc()]);
  run('characterLend', { characterId: goons[0], seatId: ann.id });
  expect(gm.query('waitingOn')).toMatchObject([{}, { seat: { id: ann.id }, character: { id: goons[0] } }]);
});

test('extras retire in one event: the fallen during the fight, and the rest after it, but for those kept', () => {
  const { pc, gm, run, sheet, goons, start } = mob();
  const sam = pc();
  const encounterId = start([sam]);
  const retire = (more = {}) => gm.run('centuryExtrasRetire', { encounterId, ...more });
  expect(codesOf(retire())).toEqual(['INVALID_INPUT']);

  run('centuryHealthAdjust', { characterId: goons[0], change: -100, reason: 'A falling piano' });
  expect(retire().events).toMatchObject([{ summary: 'Goon 1 leaves the story.', bookkeeping: true }]);
  run('centuryEncounterEnd', { encounterId });
  expect(retire({ keepIds: [goons[3]] }).events).toMatchObject([
    { summary: 'Goon 2 and Goon 3 leave the story.' },
  ]);
  expect([sam, ...goons].map((id) => sheet(id).retired)).toEqual([false, true, true, true, false]);
});

describe("the GM's modifier and Advantage", () => {
  function ambush(situation) {
    const table = ring();
    const [a, b] = [table.npc({ name: 'Lefty' }), table.npc()];
    const fight = table.fight(a, b);
    table.run('centurySituationSet', { encounterId: fight.encounterId, characterIds: [a], ...situation });
    return { ...table, ...fight, a, b };
  }

  test('go on the roll, with their reason, for one round or until changed', () => {
    for (const thisRoundOnly of [true, false]) {
      const { round, a, b } = ambush({ modifier: -2, reason: 'darkness', thisRoundOnly });
      const swing = () => round([a, 'CAREFUL', SEVEN], [b, 'OTHER'])[0].roll;
      expect(swing()).toMatchObject({
        total: 5,
        modifiers: [{ value: 0 }, { value: -2, source: 'darkness' }],
      });
      expect(swing().total).toBe(thisRoundOnly ? 7 : 5);
    }
  });

  test('are counted in the odds', () => {
    const { gm, a, b } = ambush({ modifier: 2, advantage: true });
    const side = (characterId) => ({ characterId, action: 'CAREFUL' });
    const { outcomes } = gm.query('centuryNextRoundOdds', { a: side(a), b: side(b) });
    const bare = roundOdds({
      a: { action: 'CAREFUL', modifier: 2, advantage: true },
      b: { action: 'CAREFUL' },
    });
    expect(outcomes).toEqual(bare);
    expect(outcomes).not.toEqual(roundOdds({ a: { action: 'CAREFUL' }, b: { action: 'CAREFUL' } }));
  });

  test('for one round are worth less in a duel than for all of it', () => {
    const [none, once, always] = [{}, { modifier: 3, thisRoundOnly: true }, { modifier: 3 }].map(
      (situation) => {
        const { gm, a, b } = ambush(situation);
        const side = (characterId) => ({ characterId, action: 'ALL_OUT' });
        return gm.query('centuryDuelOdds', { a: side(a), b: side(b) }).aWins.probability;
      },
    );
    expect(once).toBeGreaterThan(none);
    expect(always).toBeGreaterThan(once);
  });

  test('keep a pair that was typed in before them, and add a second', () => {
    const { encounterId, declare, round, run, dice, a, b } = ambush({});
    accepted(declare(a, 'CAREFUL', SEVEN));
    run('centurySituationSet', { encounterId, characterIds: [a], advantage: true });
    dice(5, 5);
    expect(round([b, 'OTHER'])[0].roll.dice.map(({ face }) => face)).toEqual([3, 4, 5, 5]);
  });
});

test('namesakes in a fight are told apart, in its forms and in its story', () => {
  const { pc, npc, ann, fight } = ring();
  const [sam, first, second] = [pc(), npc(), npc()];
  const { round, view } = fight(sam, [first, second]);
  expect(labelsOf(formOf(ann, sam, 'centuryActionDeclare', { action: 'CAREFUL' }), 'targetId')).toEqual([
    'Thug #1',
    'Thug #2',
  ]);
  round([sam, 'CAREFUL', { targetId: second, ...SEVEN }], [first, 'OTHER'], [second, 'OTHER']);
  expect(ann.query('events', { last: 1 }).nodes[0].summary).toContain('1 hit to Thug #2');
  expect(view().combatants.map(({ name }) => name)).toEqual(['Sam', 'Thug #1', 'Thug #2']);
});

test('reinforcements are numbered on from where the mob stopped', () => {
  const { run, sheet } = ring();
  const make = (input) =>
    run('centuryNpcCreate', { name: 'Goon', pronouns: 'he/him', ...input }).changedCharacterIds.map(sheet);
  expect([...make({ count: 2, firstNumber: 5 }), ...make({ firstNumber: 7 })]).toMatchObject(
    ['Goon 5', 'Goon 6', 'Goon 7'].map((name) => ({ name, pronouns: 'he/him' })),
  );
});

test('namesakes are told apart in what befalls them between rounds', () => {
  const { run, pc, npc, fight } = ring();
  const [first, characterId] = [npc(), npc()];
  fight(pc(), [first, characterId]);
  const told = [
    run('centuryItemGrant', { characterId, name: 'Hat' }),
    run('centuryCharacterAmend', { characterId, reason: 'Tough', maxHealth: 4 }),
    run('centuryHealthAdjust', { characterId, change: -9, reason: 'A crate falls' }),
    run('centuryKnockoutSet', { characterId, minutes: 0 }),
    run('centuryCharacterRetire', { characterId }),
  ];
  expect(told.map(({ events }) => /Thug( #\d)?/.exec(events[0].summary)[0])).toEqual(
    Array(5).fill('Thug #2'),
  );
});

test('an undo that a round is in the way of names the round, and not the declaration that completed it', () => {
  const { gm, pc, npc, fight, dice } = ring();
  const [sam, thug] = [pc(), npc()];
  const { declare } = fight(sam, thug);
  const { revision } = accepted(declare(sam, 'CAREFUL')).events[0];
  dice(1, 1, 6, 6);
  accepted(declare(thug, 'DEFEND'));
  expect(gm.run('commandUndo', { revision, reason: 'A slip' }).refusals[0].message).toContain(
    'depends on it: “Round 1.',
  );
});

test("a Tycoon's staff are no extras", () => {
  const { run, pc, npc, fight, sheet } = ring();
  const tycoon = pc({ type: 'TYCOON', estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'TRAIN_CAR'] } });
  const [chauffeur, thug] = [sheet(tycoon).estate.staff[0].characterId, npc()];
  const { encounterId } = fight([tycoon, chauffeur], thug);
  run('centuryEncounterEnd', { encounterId });
  run('centuryExtrasRetire', { encounterId });
  expect([chauffeur, thug].map((id) => sheet(id).retired)).toEqual([false, true]);
});
