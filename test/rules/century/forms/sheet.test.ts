import { STATS } from '../../../support/century';
import { fieldOf, formOf, labelsOf, namesOffered } from '../../../support/century-forms';
import { accepted, ring } from '../../../support/combat';

const hurt = (run, characterId) => run('centuryHealthAdjust', { characterId, change: -2, reason: 'A fall' });

describe('a check', () => {
  test('says what each stat is for, with its odds, and a knack brings its usual stat', () => {
    const { ann, pc } = ring();
    const sam = pc();
    const blank = formOf(ann, sam, 'centuryCheckRoll');
    expect(blank).toMatchObject({ open: true, ready: false });
    expect(fieldOf(blank, 'stat').choices[0].detail).toBe(
      '+2. Strength and will: fists, threats and broken doors. 42% success, 42% partial, 17% failure.',
    );
    expect(blank.fields.map(({ name }) => name)).toEqual(['knack', 'stat', 'visibility', 'caption']);
    expect(formOf(ann, sam, 'centuryCheckRoll', { knack: 'Sneaking' })).toMatchObject({
      ready: true,
      input: { stat: 'AGILE', knack: 'SNEAKING' },
      outlook: '48% success, 44% partial, 8% failure.',
    });
  });

  test("offers a chauffeur's +1", () => {
    const { gm, pc, sheet, dice } = ring();
    const tycoon = pc({ type: 'TYCOON', estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'BOATS'] } });
    const form = formOf(gm, sheet(tycoon).estate.staff[0].characterId, 'centuryCheckRoll', {
      knack: 'Driving',
    });
    expect(fieldOf(form, 'knack').choices).toEqual([
      { value: 'DRIVING', label: 'Driving', detail: '+1 as a chauffeur' },
    ]);
    dice(3, 3);
    expect(accepted(gm.perform(form)).check.roll.total).toBe(7);
  });
});

test('a con lists only NPCs, and cash cannot be given to a Tycoon or beyond what is in hand', () => {
  const { ann, pc, npc } = ring();
  const sam = pc({ type: 'NURSE' });
  pc({
    name: 'Rich',
    type: 'TYCOON',
    estate: { residence: 'MANSION', perks: ['PLANE', 'TRAIN_CAR'], withoutPilot: true },
  });
  pc({ name: 'Pip' });
  ['OPEN', 'MASKED', 'HIDDEN'].forEach((visibility) => npc({ name: visibility, visibility }));
  expect(labelsOf(formOf(ann, sam, 'centuryConAttempt'), 'markId')).toEqual(['OPEN', 'MASKED']);
  const give = formOf(ann, sam, 'centuryCashTransfer', { recipientId: 'Pip', cents: '0,50' });
  expect(labelsOf(give, 'recipientId')).toEqual(['Pip', 'OPEN', 'MASKED']);
  expect(give).toMatchObject({ ready: true, input: { cents: 50 } });
  expect(fieldOf(give, 'cents').max).toBe(100);
});

test('a purchase offers the tiers within reach, with what each may cost, and is closed with none', () => {
  const { ann, pc } = ring();
  const form = formOf(ann, pc({ type: 'NURSE' }), 'centuryPurchaseMake');
  expect(fieldOf(form, 'tier').choices).toEqual([
    {
      value: 'MEAL',
      label: 'Meal',
      detail: 'Needs 50 cents in hand. Costs nothing on 10 or more, 25 cents on 7 to 9, or else 50 cents',
    },
  ]);
  expect(form).toMatchObject({
    ready: true,
    outlook: 'You get it, and pay nothing (17%), 25 cents (42%) or 50 cents (42%).',
  });
  expect(formOf(ann, pc(), 'centuryPurchaseMake')).toMatchObject({
    open: false,
    refusals: [{ code: 'INSUFFICIENT_FUNDS' }],
  });
});

test('a Nurse has one action for care, which lists the hurt and starts on a hurt friend', () => {
  const { ann, pc, npc, run } = ring();
  [npc(), npc({ name: 'Cop' })].forEach((id) => hurt(run, id));
  npc({ name: 'Unhurt' });
  const [nurse, zoe] = [pc({ type: 'NURSE' }), pc({ name: 'Zoë' })];
  hurt(run, zoe);
  expect(namesOffered(ann, nurse).filter((name) => name.includes('Care'))).toEqual(['centuryCareGive']);
  const form = formOf(ann, nurse, 'centuryCareGive');
  expect(labelsOf(form, 'characterId')).toEqual(['Thug', 'Cop', 'Zoë']);
  expect(accepted(ann.perform(form)).character).toMatchObject({ name: 'Zoë', care: 'MEDICAL' });
});

test('a patient leaves against advice only while the doctor would keep them', () => {
  const { ann, pc, run } = ring();
  const characterId = pc();
  const leaving = () => formOf(ann, characterId, 'centuryPatientDischarge');
  expect(leaving()).toBeUndefined();
  hurt(run, characterId);
  run('centuryPatientAdmit', { characterId });
  expect(leaving()).toMatchObject({
    label: 'Leave against advice',
    confirm: expect.any(String),
    ready: true,
  });
  run('centurySleepTake', { characterIds: [characterId], minutes: 240 });
  expect(leaving()).toMatchObject({ label: 'Leave the hospital', confirm: null, ready: true });
});

test('an amendment starts from the sheet, and can clear a gender', () => {
  const { gm, pc } = ring();
  const sam = pc({ gender: 'Man' });
  expect(formOf(gm, sam, 'centuryCharacterAmend', { reason: 'A slip' })).toMatchObject({
    open: true,
    ready: false,
  });
  const { character } = accepted(
    gm.perform(formOf(gm, sam, 'centuryCharacterAmend', { gender: '', reason: 'A slip' })),
  );
  expect(character).toMatchObject({
    gender: null,
    stats: STATS,
    knacks: ['SNEAKING', 'RESOURCEFULNESS', 'HOBO_SIGNS'],
  });
});

test.each([
  ['FORTIES', false],
  ['FIFTIES', true],
])('an heir in the %s is offered a knack to learn: %s', (era, offered) => {
  const { ann, pc, run } = ring();
  const sam = pc();
  run('centuryEraBegin', { era });
  const form = formOf(ann, sam, 'centuryHeirCreate', { type: 'Nurse', name: 'Edie', knack: 'Sneaking' });
  expect(form.confirm).toContain('Sam leaves play');
  expect(accepted(ann.perform(form)).character.knacks.includes('SNEAKING')).toBe(offered);
});
