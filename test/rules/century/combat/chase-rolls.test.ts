import { accepted, codesOf, ring } from '../../../support/combat';

/** Every die is a 1, so the chase runs on. */
function chaseOf(table, runnerId, pursuerId, more = {}) {
  const chaseId = table.run('centuryChaseStart', { runnerIds: [runnerId], pursuerIds: [pursuerId], ...more })
    .chase.id;
  const send = (input = {}, seat = table.gm) => {
    table.dice(...Array(8).fill(1));
    return seat.run('centuryChaseRoll', { chaseId, ...input });
  };
  const leg = (input) => accepted(send(input)).chase.lastLeg.sprints.map(({ roll }) => roll);
  return { chaseId, send, leg };
}

const edges = (rolls) => rolls.map(({ droppedBecause }) => droppedBecause);
const [EVASION, DRIVING, FLYING] = ['Evasion', 'Driving', 'Flying'].map(
  (knack) => `Advantage from the ${knack} knack`,
);

test.each([
  ['ORPHAN', undefined, [EVASION, null]],
  ['ORPHAN', 'DRIVING', [null, null]],
  ['RACKETEER', 'ON_FOOT', [null, null]],
  ['RACKETEER', 'DRIVING', [DRIVING, DRIVING]],
  ['RACKETEER', 'FLYING', [null, null]],
  ['BARNSTORMER', 'FLYING', [FLYING, FLYING]],
])('one %s after another, travelling %s', (type, travel, expected) => {
  const table = ring();
  expect(edges(chaseOf(table, table.npc({ type }), table.npc({ type }), { travel }).leg())).toEqual(expected);
});

test.each([
  ['DRIVING', [3, 2]],
  ['FLYING', [2, 3]],
  ['ON_FOOT', [2, 2]],
])('a chauffeur and a pilot, travelling %s, total %j', (travel, totals) => {
  const table = ring();
  const tycoon = table.pc({
    type: 'TYCOON',
    estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'PLANE'] },
  });
  const [chauffeur, pilot] = table.sheet(tycoon).estate.staff.map(({ characterId }) => characterId);
  expect(
    chaseOf(table, chauffeur, pilot, { travel })
      .leg()
      .map(({ total }) => total),
  ).toEqual(totals);
});

test("the GM's situations last one leg, or until they are changed", () => {
  const table = ring();
  const [a, b] = [table.npc(), table.npc()];
  const situations = [
    { characterId: a, advantage: true, reason: 'a head start', thisRoundOnly: true },
    { characterId: b, modifier: -1 },
  ];
  const { leg } = chaseOf(table, a, b, { situations });
  expect(leg()).toMatchObject([{ droppedBecause: 'Advantage from a head start' }, { total: 1 }]);
  expect(leg()).toMatchObject([{ droppedBecause: null }, { total: 1 }]);
  expect(leg({ situations: [{ characterId: b }] })[1].total).toBe(2);
});

test('a player calls their own luck on a leg, and nothing else', () => {
  const table = ring();
  table.run('centuryHouseRulesSet', { playersRollChases: true });
  const [ace, shark] = [table.pc({ type: 'GAMBLER' }), table.npc({ type: 'GAMBLER' })];
  const { send } = chaseOf(table, ace, shark);
  const lucky = (characterId) => send({ luck: [{ characterId, luck: 'LUCKY' }] }, table.ann);
  expect(codesOf(lucky(shark))).toEqual(['FORBIDDEN']);
  expect(codesOf(send({ situations: [{ characterId: ace, modifier: 5 }] }, table.ann))).toEqual([
    'FORBIDDEN',
  ]);
  expect(lucky(ace).chase.lastLeg.sprints[0].roll.droppedBecause).toBe('Advantage from luck');
  expect(codesOf(lucky(ace))).toEqual(['LUCK_UNAVAILABLE']);
});

test('the table waits for a runner once they may call the leg', () => {
  const table = ring();
  const sam = table.pc();
  chaseOf(table, sam, table.npc());
  const awaited = () => table.ann.query('waitingOn').map(({ character }) => character?.id ?? null);
  expect(awaited()).toEqual([null]);
  table.run('centuryHouseRulesSet', { playersRollChases: true });
  expect(awaited()).toEqual([sam, null]);
});

test('each chase keeps its own last leg, without anyone who has since been hidden', () => {
  const table = ring();
  const [sam, spy] = [table.pc(), table.npc({ name: 'Spy' })];
  const [first, second] = [chaseOf(table, sam, spy), chaseOf(table, table.npc(), table.npc())];
  const lastLeg = ({ chaseId }) => table.ann.query('centuryChase', { id: chaseId }).lastLeg;
  first.leg();
  expect([lastLeg(first).number, lastLeg(second)]).toEqual([1, null]);
  table.run('centuryChaseEnd', { chaseId: first.chaseId });
  table.run('characterVisibilitySet', { characterId: spy, visibility: 'HIDDEN' });
  expect(lastLeg(first).sprints.map(({ character }) => character.id)).toEqual([sam]);
});
