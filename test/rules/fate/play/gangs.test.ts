import { codes, playTable } from './table';

const summaries = ({ events }) => events.map(({ summary }) => summary);

test('a gang is made in one call, numbered, and can be added to', () => {
  const { gm } = playTable();
  const made = gm.do('fateNpcsCreate', {
    name: 'Bully',
    count: 3,
    skills: [{ name: 'brawling', rank: 1 }],
    fatePoints: 1,
  });
  expect(summaries(made)).toEqual(['Bully 1, Bully 2 and Bully 3 enter the story.']);
  expect(made.npcs).toMatchObject(Array(3).fill({ skills: [{ name: 'Brawling', rank: 1 }], fatePoints: 1 }));
  expect(summaries(gm.do('fateNpcsCreate', { name: 'Bully', count: 1, firstNumber: 4 }))).toEqual([
    'Bully 4 enters the story.',
  ]);
});

test.each([{ count: 0 }, { count: 51 }, { count: 2, name: 'B'.repeat(199) }])(
  'a gang is refused past its limits (%#)',
  (input) => {
    expect(codes(playTable().gm.run('fateNpcsCreate', { name: 'Bully', ...input }))).toEqual([
      'INVALID_INPUT',
    ]);
  },
);

test('a gang is retired in one announcement, which leaves out the hidden, and nothing waits for them', () => {
  const { gm, ann, onlooker, peterId, roll, waits } = playTable();
  const characterIds = gm.do('fateNpcsCreate', { name: 'Bully', count: 2 }).npcs.map(({ id }) => id);
  characterIds.push(gm.do('fateNpcCreate', { name: 'Lookout', visibility: 'HIDDEN' }).character.id);
  roll(0);
  ann.do('fateExchangeRoll', {
    characterId: peterId,
    skill: 'Fencing',
    opponent: { characterId: characterIds[0] },
  });
  expect(gm.run('fateNpcsRetire', { characterIds: [characterIds[0], peterId] }).refusals).toMatchObject([
    { field: ['input', 'characterIds', '1'] },
  ]);

  expect(gm.do('fateNpcsRetire', { characterIds }).npcs.map(({ retired }) => retired)).toEqual([
    true,
    true,
    true,
  ]);
  expect(onlooker.query('events', { last: 1 }).nodes[0].summary).toBe('Bully 1 and Bully 2 leave the story.');
  expect(waits()).toEqual([]);
});
