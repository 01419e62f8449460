import { accepted, codes, fateFamily, formOf, levels, raises } from '../../support/fate';

/** In 1939, with Dot 6 and holding 2 Potential. */
function grown() {
  const family = fateFamily({ Ann: 13, Dot: 6 }).idleUntil(6);
  family.live();
  const moveTo = (year) => family.gm.run('fateYearAdvance', { year });
  return Object.assign(family, { moveTo });
}

test('everyone ages, with their age aspect and their rolls, and no birth year changes', () => {
  const { ann, gm, spectator, moveTo } = grown();
  const { id } = accepted(gm.run('fateNpcCreate', { name: 'Alf', age: 10 })).character;
  expect(accepted(moveTo(1940)).events[0].summary).toBe('It is now 1940. Ann is 14 and Dot is 7.');
  expect(ann.sheet(spectator)).toMatchObject({ age: 14, birthYear: 1926, ageSteps: 1 });
  expect(levels(ann.sheet())['AGE Mature']).toBe(1);
  expect([gm.query('character', { id }).age, spectator.query('fateYear')]).toEqual([11, 1940]);
  const roll = { characterId: ann.id, skill: 'Athletics', ageMatters: true, faces: [0, 0, 0, 0] };
  expect(accepted(gm.run('fateCheckRoll', roll)).check.sides[0].total).toBe(1);
});

test.each([
  [1939, 'Medical', ['SKILL_LOCKED']],
  [1940, 'Medical', []],
  [1942, 'Sciences', ['SKILL_LOCKED']],
  [1943, 'Sciences', []],
])('in %i, a child of 1933 who takes up %s gets %j', (year, skill, expected) => {
  const { dot, moveTo } = grown();
  moveTo(year);
  expect(
    codes(
      dot.seat.run('fateAdvancementSubmit', {
        characterId: dot.id,
        aspects: ['Keen'],
        raises: raises(skill),
      }),
    ),
  ).toEqual(expected);
});

test('an age that is typed is that of the present year', () => {
  const { ann, gm, moveTo } = grown();
  accepted(moveTo(1942));
  const make = (command, age) => gm.run(command, { name: 'New', age });
  expect(make('fateNpcCreate', 1).character).toMatchObject({ age: 1, birthYear: 1941 });
  expect(make('fateCharacterCreate', 9).character).toMatchObject({ age: 9, birthYear: 1933 });
  expect(make('fateCharacterCreate', 8).refusals[0].message).toBe('A child is from 9 to 21 in 1942, not 8.');
  const amended = accepted(gm.run('fateCharacterAmend', { characterId: ann.id, reason: 'A slip', age: 17 }));
  expect([amended.events[0].lines[1], ann.sheet().birthYear]).toEqual(['Age goes from 16 to 17.', 1925]);
});

test('the year moves only forward, after generation, so a second press does nothing', () => {
  expect(codes(fateFamily({ Ann: 13 }).gm.run('fateYearAdvance', { year: 1940 }))).toEqual(['WRONG_STAGE']);
  const { gm } = grown();
  const form = formOf(gm, null, 'Move the year on');
  form.send();
  expect(codes(gm.perform(form))).toEqual(['INVALID_INPUT']);
});

test('it is undone, unless an advancement has since relied on it', () => {
  const { dot, gm, moveTo } = grown();
  accepted(moveTo(1940));
  accepted(gm.run('commandUndo', { reason: 'Too soon' }));
  expect(dot.sheet().age).toBe(6);
  const [{ revision }] = accepted(moveTo(1940)).events;
  accepted(
    dot.seat.run('fateAdvancementSubmit', {
      characterId: dot.id,
      aspects: ['Keen'],
      raises: raises('Medical'),
    }),
  );
  expect(codes(gm.run('commandUndo', { revision, reason: 'Too soon' }))).toEqual(['UNDO_BLOCKED']);
});
