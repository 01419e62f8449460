import { fieldOf, formOf, labelsOf, namesOffered } from '../../../support/century-forms';
import { KNIFE, PISTOL, ring } from '../../../support/combat';

const declaring = (seat, id, answers) => formOf(seat, id, 'centuryActionDeclare', answers);
const GUNMAN = { type: 'RACKETEER', kit: 'PISTOL' };

test('a fighter in a fight of four against six has two actions for it, and a dozen or so in all', () => {
  const { ann, pc, npc, fight } = ring();
  const heroes = Array.from({ length: 4 }, () => pc(GUNMAN));
  const { encounterId } = fight(
    heroes,
    Array.from({ length: 6 }, () => npc({ weapon: KNIFE })),
  );
  const actions = ann.query('actions', { characterId: heroes[0] });
  expect(actions.filter(({ subjectId }) => subjectId === encounterId).map(({ label }) => label)).toEqual([
    'Declare for round 1',
    'Leave a standing order',
  ]);
  expect(actions.length).toBeLessThan(18);
});

test("a gunman's declaration and standing order start on his gun, and then on what he last did", () => {
  const { ann, pc, npc, fight, dice } = ring();
  const [sam, thug, cop] = [pc(GUNMAN), npc(), npc({ name: 'Cop' })];
  const { round } = fight(sam, [thug, cop]);
  const first = declaring(ann, sam, { action: 'Careful' });
  expect(first).toMatchObject({ ready: true, input: { range: 'RANGED', targetId: thug } });
  expect(first.outlook).toMatch(/^Against a random move: \d+% to hit, \d+% to be hit\.$/);
  expect(formOf(ann, sam, 'centuryStandingOrderSet', { action: 'CAREFUL' }).input).toMatchObject({
    range: 'RANGED',
    targetId: thug,
  });
  dice(1, 1);
  round([sam, 'ALL_OUT', { targetId: cop, note: 'Take that' }], [thug, 'OTHER'], [cop, 'OTHER']);
  expect(ann.query('action', { key: first.key })).toBeNull();
  const { input } = declaring(ann, sam);
  expect(input).toMatchObject({ round: 2, action: 'ALL_OUT', range: 'MELEE', targetId: cop });
  expect(input.note).toBeUndefined();
});

test('a secret gun is offered, and never drawn by default', () => {
  const { ann, run, pc, npc, fight } = ring();
  const sam = pc();
  run('centuryItemGrant', { characterId: sam, name: 'Derringer', weapon: { range: 'RANGED' }, secret: true });
  fight(sam, npc());
  expect(fieldOf(declaring(ann, sam, { action: 'CAREFUL' }), 'range')).toMatchObject({
    value: 'MELEE',
    choices: [{ label: 'Up close' }, { detail: 'Agile +1. It reveals Derringer' }],
  });
});

test('only what could be done is asked', () => {
  const { ann, pc, npc, fight } = ring();
  const [sam, thug, cop] = [pc(), npc(), npc({ name: 'Cop', weapon: PISTOL })];
  fight(sam, [thug, cop]);
  const asked = (answers) => declaring(ann, sam, answers).fields.map(({ name }) => name);
  expect(labelsOf(declaring(ann, sam), 'action')).toEqual([
    'All-Out',
    'Careful',
    'Defend',
    'Take cover',
    'Flee',
    'Something else',
  ]);
  expect(asked({ action: 'CAREFUL', targetId: thug })).toEqual(['action', 'targetId', 'note']);
  expect(asked({ action: 'ALL_OUT', targetId: cop })).toEqual([
    'action',
    'targetId',
    'disarm',
    'secondTargetId',
    'note',
  ]);
});

test('a form against a masked villain is the same whatever his sheet says, and has no odds', () => {
  function against(sheet) {
    let count = 0;
    const { ann, pc, npc, fight } = ring({ ids: () => `id-${count++}` });
    const sam = pc();
    fight(sam, npc({ visibility: 'MASKED', ...sheet }));
    const { fields, outlook, ready } = declaring(ann, sam, { action: 'CAREFUL', disarm: true });
    return JSON.parse(JSON.stringify({ fields, outlook, ready }).replace(/id-\d+/g, ''));
  }
  expect(against({})).toMatchObject({ outlook: null, ready: true });
  expect(against({ weapon: PISTOL, maxHealth: 50, type: 'DOUGHBOY' })).toEqual(against({}));
});

test('each wait in two fights is ended only by its own actions', () => {
  const { gm, run, pc, npc, fight } = ring();
  const [first, second] = [fight(pc(), npc()), fight(npc(), npc())];
  run('centuryAutopilotSet', { encounterId: second.encounterId });
  expect(
    gm.query('waitingOn').map(({ actions }) => actions.map(({ label, subjectId }) => [label, subjectId])),
  ).toEqual([
    [['Declare for round 1', first.encounterId]],
    [['Declare for round 1', first.encounterId]],
    [['Play round 1', second.encounterId]],
  ]);
  expect(namesOffered(gm, null).filter((name) => name === 'centuryEncounterEnd')).toHaveLength(2);
});
