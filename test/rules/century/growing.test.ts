import { STATS } from '../../support/century';
import { accepted, codesOf, ring } from '../../support/combat';

test('a Detective who advanced to Shamus evolves to Gumshoe', () => {
  const { pc, run } = ring();
  const characterId = pc({ type: 'DETECTIVE' });
  run('centuryCharacterAdvance', { characterId, type: 'Shamus' });
  run('centuryEraBegin', { era: 'FORTIES' });
  expect(run('centuryCharacterEvolve', { characterId, type: 'Gumshoe' }).character.title).toBe('Gumshoe');
});

test('the GM teaches a knack to a type that has no advanced path, and it gives Advantage', () => {
  const { pc, gm, run, dice } = ring();
  const characterId = pc({ type: 'NURSE' });
  const teach = (input) => gm.run('centuryKnackTeach', { characterId, ...input });
  expect(teach({ knack: 'expert driver' }).events).toMatchObject([
    { summary: 'Sam gains the Driving knack.' },
  ]);
  dice(1, 1, 5, 5);
  expect(
    run('centuryCheckRoll', { characterId, stat: 'INSIGHTFUL', knack: 'driving' }).check.roll.total,
  ).toBe(10);
  expect(codesOf(teach({ knack: 'Driving' }))).toEqual(['INVALID_INPUT']);
  expect(codesOf(teach({}))).toEqual(['INVALID_INPUT']);
  expect(teach({ knack: 'Hypnossis' }).warnings).toMatchObject([{ code: 'SIMILAR_NAME' }]);
  expect(teach({ combatKnack: 'RANGED' }).character.combatKnacks).toEqual(['RANGED']);
});

test('a newcomer starts as a named type once its era has come, with what the GM gives', () => {
  const { gm, ann, run } = ring();
  const gumshoe = { name: 'Nick', type: 'gumshoe', stats: STATS, ownerId: ann.id };
  const given = { ...gumshoe, knacks: ['deduction'], cashCents: 1_200 };
  expect(codesOf(gm.run('centuryCharacterCreate', given))).toEqual(['UNKNOWN_TYPE']);
  run('centuryEraBegin', { era: 'FORTIES' });
  expect(codesOf(ann.run('centuryCharacterCreate', gumshoe))).toEqual(['UNKNOWN_TYPE']);
  expect(codesOf(ann.run('centuryCharacterCreate', { ...gumshoe, type: 'HOBO', cashCents: 5 }))).toEqual([
    'FORBIDDEN',
  ]);
  expect(run('centuryCharacterCreate', given)).toMatchObject({
    warnings: [],
    character: { title: 'Gumshoe', era: 'FORTIES', knacks: ['DEDUCTION'], cashCents: 1_200, ownerId: ann.id },
  });
});

test('by house rule, players bring their own characters into a new era, but ask for a knack', () => {
  const { pc, npc, gm, ann, run } = ring();
  const [hobo, nurse, thug] = [pc(), pc({ type: 'NURSE' }), npc()];
  run('centuryEraBegin', { era: 'FORTIES' });
  const age = (input) => codesOf(ann.run('centuryCharacterAge', { characterId: hobo, ...input }));
  const awaited = () => ann.query('waitingOn').map(({ seat }) => seat.id);
  expect([age({}), awaited()]).toEqual([['ASK_THE_GM'], [gm.id, gm.id]]);

  run('centuryHouseRulesSet', { playersEnterEras: true });
  expect(awaited()).toEqual([ann.id, ann.id]);
  expect(age({ knack: 'Driving' })).toEqual(['ASK_THE_GM']);
  expect(age({ characterId: thug })).toEqual(['FORBIDDEN']);
  expect(age({})).toEqual([]);
  accepted(ann.run('centuryCharacterEvolve', { characterId: nurse, type: 'doctor' }));
  expect(awaited()).toEqual([]);
});

test('a character who is brought back from an earlier era has the same choice to make', () => {
  const { pc, gm, run } = ring();
  const characterId = pc();
  run('centuryCharacterRetire', { characterId });
  run('centuryEraBegin', { era: 'FORTIES' });
  run('characterRestore', { characterId });
  expect(gm.query('waitingOn')).toMatchObject([
    { character: { id: characterId }, mutation: 'centuryCharacterAge' },
  ]);
});
