import { offer, plainChoices } from '../../../src/kernel/forms';
import { fill } from '../../../src/kernel/forms/fill';
import { keyOf } from '../../../src/kernel/forms/offer';
import {
  about,
  cents,
  commandInput,
  id,
  inputType,
  int,
  list,
  maybe,
  name,
  oneOf,
  or,
  realDice,
  time,
} from '../../../src/kernel/input/shapes';
import { COMMON_REFUSALS, INVALID_INPUT } from '../../../src/kernel/rules/refusals';

// The mechanics of a form, on a made-up picnic. Each game tests its own forms.

const dish = inputType('DishInput', 'A dish.', {
  name: about(name, 'Dish', 'Its name.'),
  helpings: about(or(int(1, 9), 1), 'Helpings', 'How many.'),
});

const picnic = {
  name: 'picnicHold',
  by: 'PLAYER',
  input: commandInput('A picnic.', {
    hostId: about(id, 'Host', 'Who.'),
    place: about(oneOf(['RIVER_BANK', 'HILL']), 'Place', 'Where.', {
      labels: { HILL: ['The hill', 'Windy'] },
    }),
    cents: about(or(cents(0, 1_000), 0), 'Budget', 'How much.'),
    guestId: about(maybe(id), 'Guest', 'With whom.'),
    at: about(maybe(time), 'When', 'When.'),
    dishes: about(or(list(dish, 3), []), 'Dishes', 'What.'),
    songs: about(or(list(name, 2), []), 'Song', 'What is sung.'),
    bonus: about(or(int(), 0), 'Bonus', 'For the GM.', { only: 'GM' }),
    faces: about(maybe(realDice), 'Real dice', 'What they showed.'),
  }),
};

const ALL_BUT_GUEST = (form) => form.rest('guestId');

function formOf(answers = {}, { ask = ALL_BUT_GUEST, refusals = () => [], warnings = [], ...seat } = {}) {
  const judge = (_, input) => ({ refusals: refusals(input), warnings });
  const desk = { now: '2030-01-01T00:00:00.000Z', byGm: false, entersDice: false, judge, ...seat };
  const offered = offer(picnic, { label: 'Picnic', group: 'Outings', given: { hostId: 'ann' }, ask });
  const action = fill({ ...offered, characterId: null }, desk, answers);
  return { ...action, by: Object.fromEntries(action.fields.map((field) => [field.name, field])) };
}

test('a shape alone gives a plain form, which waits for what is required and makes nothing up', () => {
  const form = formOf();
  expect(Object.keys(form.by)).toEqual(['place', 'cents', 'at', 'dishes.0.name', 'songs.0']);
  expect(form.by.place).toMatchObject({ kind: 'CHOICE', required: true, value: null, refusals: [] });
  expect(form.by.place.choices).toEqual([
    { value: 'RIVER_BANK', label: 'River Bank', detail: null },
    { value: 'HILL', label: 'The hill', detail: 'Windy' },
  ]);
  expect(form).toMatchObject({ open: true, ready: false, refusals: [] });
  expect(form.input).toEqual({ hostId: 'ann', cents: 0 });
});

test('a seat is asked only what it may set, and its other answers are passed over', () => {
  const answers = { place: 'HILL', bonus: 5, faces: '3 5' };
  expect(formOf(answers).input).toEqual({ hostId: 'ann', place: 'HILL', cents: 0 });
  expect(formOf(answers, { byGm: true, entersDice: true }).input).toMatchObject({ bonus: 5, faces: [3, 5] });
});

test.each([
  ['place', 'the HILL', 'HILL'],
  ['place', 'river_bank', 'RIVER_BANK'],
  ['cents', '2,50', 250],
  ['cents', 250, 250],
  ['at', 'in 1 day and 2h', '2030-01-02T02:00:00.000Z'],
  ['at', '2030-01-31 18:00 +01:00', '2030-01-31T17:00:00.000Z'],
  ['bonus', '− 1,000', -1000],
  ['faces', '++-0', [1, 1, -1, 0]],
])('%s takes %j', (field, answer, value) => {
  expect(formOf({ [field]: answer }, { byGm: true, entersDice: true }).input[field]).toEqual(value);
});

test.each([
  ['place', 'the moon', 'That is not one of the choices.'],
  ['place', { a: 1 }, 'That is not one of the choices.'],
  ['cents', '11', 'The most is $10.'],
  ['cents', 2.5, 'This must be a whole number.'],
  ['at', 'soon', expect.stringContaining('2 days')],
  ['songs.0', 'x'.repeat(201), 'That is 1 character too long.'],
])('a bad %s is refused on its field, and the other answers are kept', (field, answer, message) => {
  const form = formOf({ place: 'HILL', 'dishes.0.name': 'Pie', [field]: answer });
  expect(form.by[field]).toMatchObject({ value: answer, refusals: [{ message }] });
  expect(form).toMatchObject({ open: true, ready: false, refusals: [{ message }] });
  expect(form.by['dishes.0.name'].value).toBe('Pie');
});

test('a list is asked one entry at a time, and closes up when one is cleared', () => {
  const two = formOf({ 'dishes.0.name': 'Pie', 'dishes.1.name': 'Buns', 'dishes.1.helpings': '4' });
  expect(two.fields.filter((field) => field.name.startsWith('dishes')).map(({ label }) => label)).toEqual([
    'Dish',
    'Helpings (Pie)',
    'Dish 2',
    'Helpings (Buns)',
    'Dish 3',
  ]);
  const refusals = () => [INVALID_INPUT('Too many.', { field: 'dishes.0.helpings' })];
  const one = formOf(
    { place: 'HILL', 'dishes.0.name': '', 'dishes.1.name': 'Buns', 'songs.1': 'Daisy' },
    { refusals },
  );
  expect(one.input).toMatchObject({ dishes: [{ name: 'Buns', helpings: 1 }], songs: ['Daisy'] });
  expect(one.by['dishes.1.helpings'].refusals).toHaveLength(1);
});

test('a refusal that no answer could mend closes the form before anything is answered', () => {
  const asleep = COMMON_REFUSALS.RETIRED('Ann has left play.', { field: 'hostId' });
  expect(formOf({}, { refusals: () => [asleep] })).toMatchObject({ open: false, refusals: [asleep] });
  const flooded = INVALID_INPUT('It is flooded.', { field: 'place' });
  expect(formOf({}, { refusals: () => [flooded] })).toMatchObject({ open: true, refusals: [] });
  const ask = (form) => form.ask('place', { among: [] });
  expect(formOf({}, { ask })).toMatchObject({ open: false, refusals: [{ code: 'NOTHING_TO_CHOOSE' }] });
});

test('a warning keeps a form from being ready, and says that nothing else does', () => {
  const warnings = [COMMON_REFUSALS.SIMILAR_NAME('Did you mean Daisy?', { field: 'songs.0' })];
  const form = formOf({ place: 'HILL', 'songs.0': 'Daisie' }, { warnings });
  expect(form).toMatchObject({ open: true, ready: false, onlyWarned: true, warnings });
  expect(form.by['songs.0'].refusals).toEqual(warnings);
});

test('a default can be cleared, and one that is no longer offered is dropped', () => {
  const asking = (guest) => (form) =>
    form.ask('guestId', { default: guest, choices: plainChoices(['bo', 'cy']) });
  expect(formOf({}, { ask: asking('bo') }).input.guestId).toBe('bo');
  expect(formOf({ guestId: null }, { ask: asking('bo') }).input.guestId).toBeNull();
  expect(formOf({}, { ask: asking('gone') }).by.guestId.value).toBeNull();
});

test('a typed number keeps its sign among choices', () => {
  const choices = [-2, 1, -1].map((value) => ({ value, label: `Rung ${value}` }));
  const typing = (bonus) => formOf({ bonus }, { byGm: true, ask: (form) => form.ask('bonus', { choices }) });
  expect(['-1', '+1', '2'].map((typed) => typing(typed).input.bonus)).toEqual([-1, 1, undefined]);
});

test('a choice among more than 200 is narrowed by typing, and keeps what is chosen', () => {
  const choices = plainChoices(Array.from({ length: 500 }, (_, index) => `Guest ${index}`));
  const ask = (form) => form.ask('guestId', { choices });
  expect(Object.keys(formOf({}, { ask }).by)).toEqual(['guestId.find', 'guestId']);
  expect(formOf({}, { ask }).by.guestId.choices).toHaveLength(200);
  const { by } = formOf({ 'guestId.find': '499', guestId: 'Guest 300' }, { ask });
  expect(by.guestId.choices.map(({ value }) => value)).toEqual(['Guest 300', 'Guest 499']);
});

test('a key names one occasion, in 64 characters however long the id', () => {
  const key = (round, characterId) =>
    keyOf({ ...offer(picnic, { label: 'Picnic', group: 'Outings', occasion: round }), characterId });
  expect(key(1, 'ann')).toBe(key(1, 'ann'));
  expect(new Set([key(1, 'ann'), key(2, 'ann'), key(1, 'bo')]).size).toBe(3);
  for (const length of [47, 48, 200]) expect(key(1, 'x'.repeat(length)).length).toBeLessThanOrEqual(64);
});
