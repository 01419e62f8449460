import { STATS } from '../../support/century';
import { accepted, ring } from '../../support/combat';

function teller() {
  const table = ring({ now: () => new Date('2030-01-01T00:00:00Z') });
  const characterId = table.pc({ type: 'NURSE' });
  const told = (command, input = {}) =>
    table.run(command, { characterId, ...input }).events.map(({ summary }) => summary);
  return { ...table, characterId, told };
}

test('a mugging tells only of what was taken', () => {
  const { told } = teller();
  expect(told('centuryCharacterMug')).toEqual(['Sam is mugged, and loses nothing.']);
  expect(told('centuryCharacterMug', { cents: 5 })).toEqual(['Sam is mugged, and loses 5 cents.']);
  told('centuryWindfallGrant', { reason: 'A find' });
  expect(told('centuryCharacterMug', { cents: 5 })).toEqual([
    'Sam is mugged, and loses 1 windfall and 5 cents.',
  ]);
});

test('hits and healing that move no health say only how things stand', () => {
  const { told } = teller();
  const adjust = (change) => told('centuryHealthAdjust', { change, reason: 'Moonshine' });
  expect(adjust(1)).toEqual(['Sam is already at full health.']);
  expect(adjust(-9)).toEqual(['Sam loses 4 health and is knocked out.']);
  told('centuryKnockoutSet', { minutes: 0 });
  expect(adjust(-1)).toEqual(['Sam is knocked out.']);
});

test('an elder with nothing to leave simply hands on', () => {
  const { told, run } = teller();
  run('centuryEraBegin', { era: 'FORTIES' });
  expect(told('centuryHeirCreate', { name: 'Kid', type: 'HOBO', stats: STATS })).toContain(
    'Sam hands on to a younger sibling, Kid.',
  );
});

test('bad luck is told as falling on the next roll, and a miss is not put down to luck', () => {
  const { pc, npc, run, fight } = teller();
  const [characterId, thug] = [pc({ type: 'GAMBLER' }), npc()];
  run('centuryCheckRoll', { characterId, stat: 'AGILE', luck: 'LUCKY', faces: [1, 1, 1, 1] });
  expect(run('centuryBadLuckCall', { characterId }).events[0].summary).toContain('next roll');
  const { declare } = fight(characterId, thug);
  accepted(declare(characterId, 'OTHER'));
  expect(declare(thug, 'CAREFUL', { faces: [1, 1] }).events.at(-1).summary).toContain(
    'It misses (Careful 2 unopposed).',
  );
});

test.each([
  [86_400, '1 day'],
  [5_400, '1 hour and 30 minutes'],
  [45, '45 seconds'],
])('rounds of %i seconds are told as %s', (roundSeconds, words) => {
  const { npc, run, fight } = teller();
  const { encounterId } = fight(npc(), npc());
  expect(run('centuryDeadlineSet', { encounterId, roundSeconds }).events[0].summary).toContain(
    `each later round after ${words}.`,
  );
});

test('a purchase on 6 or less says what was paid, and is no failure', () => {
  const { run, characterId } = teller();
  const [event] = run('centuryPurchaseMake', { characterId, tier: 'MEAL', faces: [1, 2] }).events;
  expect(event.summary).toBe(
    'Sam makes a purchase (Meal): [1, 2] +0 Insightful = 3, the full price. It costs 50 cents.',
  );
  expect(event.lines).toEqual(['Sam pays 50 cents (Meal) — rolls [1, 2] +0 Insightful = 3.']);
});

test('the lines of a check and of a con put the outcome first', () => {
  const { run, characterId } = teller();
  const lines = (command, input) => run(command, { characterId, faces: [4, 4], ...input }).events[0].lines;
  expect(lines('centuryCheckRoll', { stat: 'FORCEFUL' })).toEqual([
    'Sam succeeds — rolls Forceful: [4, 4] +2 Forceful = 10.',
  ]);
  expect(lines('centuryConAttempt', {})).toEqual([
    'Sam partly succeeds and earns a windfall — tries a con: [4, 4] -1 Charming = 7.',
    'The GM adds a complication.',
  ]);
});
