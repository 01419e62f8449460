import { formOf, labelsOf } from '../../../support/century-forms';
import { accepted, ring, sides } from '../../../support/combat';

test('a seat with no character can make one, whose stats start as the type would want them', () => {
  const { ann } = ring();
  const make = (answers) => formOf(ann, null, 'centuryCharacterCreate', answers);
  expect(make({}).fields.map(({ name }) => name)).toEqual(['type']);
  expect(make({ type: 'Pugilist', name: 'Max' }).input.stats).toEqual({
    forceful: 2,
    agile: -1,
    insightful: 0,
    charming: 1,
  });
  const changed = make({ type: 'Nurse', name: 'Max', 'stats.forceful': 2 });
  expect(labelsOf(changed, 'stats.agile')).toEqual(['-1', '+0', '+1']);
  expect(accepted(ann.perform(changed)).character.stats).toEqual({
    forceful: 2,
    agile: -1,
    insightful: 1,
    charming: 0,
  });
});

test("the suit's house rule is a choice", () => {
  const { gm } = ring();
  const form = formOf(gm, null, 'centuryHouseRulesSet', { suitMinimumCents: '$6' });
  expect(labelsOf(form, 'suitMinimumCents')).toEqual(['$5', '$6']);
  expect(accepted(gm.perform(form)).events[0].changedRules).toEqual(['suitMinimumCents']);
});

test("a homebrew type's gun can be a weapon, and players are offered the type only if it is open", () => {
  const { gm, ann } = ring();
  const gun = {
    'kits.0.items.0.name': 'Revolver',
    'kits.0.items.0.weapon': 'Ranged',
    'kits.0.cashCents': '3',
  };
  accepted(gm.perform(formOf(gm, null, 'centuryTypeDefine', { name: 'Sheriff', open: true, ...gun })));
  accepted(gm.perform(formOf(gm, null, 'centuryTypeDefine', { name: 'Werewolf' })));
  const form = formOf(ann, null, 'centuryCharacterCreate', { type: 'Sheriff', name: 'Wyatt' });
  expect(labelsOf(form, 'type')).not.toContain('Werewolf');
  expect(accepted(ann.perform(form)).character).toMatchObject({ armed: true, cashCents: 300 });
});

test('a fight is started from two lists, with the party ticked', () => {
  const { gm, pc, npc } = ring();
  const [sam, thug] = [pc(), npc()];
  const form = formOf(gm, null, 'centuryEncounterStart', { autopilot: true });
  expect(labelsOf(form, 'secondSide')).toEqual(['Thug']);
  expect(form.input.combatants).toEqual([
    { characterId: sam, side: 'Heroes', autopilot: false },
    { characterId: thug, side: 'Villains', autopilot: true },
  ]);
  accepted(gm.perform(form));
});

test('an ambush that was prepared alone is sprung on the party in one tap, and no player knows of it', () => {
  const { gm, ann, run, pc, npc } = ring();
  pc();
  run('centuryEncounterPrepare', { name: 'The docks', combatants: sides(npc({ visibility: 'HIDDEN' })) });
  expect(JSON.stringify(ann.query('actions'))).not.toContain('docks');
  const { encounter } = accepted(gm.perform(formOf(gm, null, 'centuryEncounterSpring')));
  expect(encounter.combatants.map(({ side }) => side)).toEqual(['Side 1', 'Heroes']);
});

test('a runner is awaited, with a button, exactly when they may roll the leg', () => {
  const { ann, run, pc, npc } = ring({ dice: undefined });
  run('centuryChaseStart', { runnerIds: [pc({ type: 'GAMBLER' })], pursuerIds: [npc()] });
  const buttons = () => ann.query('waitingOn').flatMap(({ actions }) => actions);
  expect(buttons()).toEqual([]);
  run('centuryHouseRulesSet', { playersRollChases: true });
  expect(buttons()).toMatchObject([{ label: 'Run!', ready: true, fields: [{ label: 'Lucky for Sam' }] }]);
  expect(accepted(ann.perform(buttons()[0])).chase.leg).toBe(2);
});
