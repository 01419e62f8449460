import { ring } from '../../support/combat';

test('a Doctor gives medical care without the Medicine knack', () => {
  const { run, npc, pc } = ring();
  run('centuryEraBegin', { era: 'FORTIES' });
  const [characterId, giverId] = [pc(), npc({ type: 'Doctor' })];
  run('centuryHealthAdjust', { characterId, change: -2, reason: 'A fall' });
  expect(run('centuryCareGive', { characterId, giverId, care: 'MEDICAL' }).character.care).toBe('MEDICAL');
});

test.each([0, 1])(
  'a patient admitted %i down, and hurt in hospital, still heals 2 in four hours',
  (missing) => {
    const { run, pc, sheet } = ring();
    const characterId = pc();
    const hurt = (hits) => run('centuryHealthAdjust', { characterId, change: -hits, reason: 'A fall' });
    if (missing) hurt(missing);
    run('centuryPatientAdmit', { characterId });
    hurt(3 - missing);
    run('centurySleepTake', { characterIds: [characterId], minutes: 240 });
    expect(sheet(characterId).health).toBe(3);
  },
);
