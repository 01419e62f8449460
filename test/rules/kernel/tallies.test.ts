import { openTable } from '../../../src/games/century';
import { MOST_TALLIES } from '../../../src/kernel/tallies/tallies';
import { accepted } from '../../support/combat';
import { fateFamily } from '../../support/fate';
import { behindTheScreen } from '../../support/screen';

function evening() {
  const screen = behindTheScreen();
  const { gm } = screen;
  return {
    ...screen,
    start: (input = {}) => accepted(gm.run('tallySet', { name: 'Debt', ...input })).tally.id,
    undo: (revision = undefined) => gm.run('commandUndo', { reason: 'A slip', revision }),
  };
}

const titles = (seat, args = {}) => seat.query('tallies', args).nodes.map(({ title }) => title);
const told = (seat) =>
  seat
    .query('events', { first: 200 })
    .nodes.flatMap(({ type, summary }) => (type.startsWith('tally.') ? summary : []));
const ledger = (seat, tallyId) =>
  seat
    .query('tallyLedger', { tallyId })
    .nodes.map(({ change, value, reason, undone }) => [change, value, reason, undone]);
const waits = (seat) => seat.query('waitingOn').map(({ summary }) => summary);
const faults = ({ refusals }) => refusals.map(({ code, field }) => `${code} ${field?.at(-1)}`);
const everything = (seat) =>
  JSON.stringify(
    ['tallies', 'events', 'waitingOn', 'actions', 'campaignExport'].map((name) => seat.query(name)),
  );

function form(seat, name, answers = {}) {
  const { key } = seat.query('actions').find((action) => action.name === name);
  return seat.query('action', { key, answers });
}
function send(seat, name, answers = {}) {
  const { mutation, input, ready } = form(seat, name, answers);
  expect(ready).toBe(true);
  return accepted(seat.run(mutation, input)).tally;
}

describe('who reads a tally', () => {
  test("is the GM alone, until it is given to the character's player, to named seats or to everyone", () => {
    const { gm, ann, bob, sam, start } = evening();
    start({ name: 'Suspicion', characterId: sam });
    start({ name: 'Debt', characterId: sam, visibility: 'PRIVATE' });
    start({ name: 'Bribes', seatIds: [bob.id] });
    start({ name: 'Alarm', visibility: 'PUBLIC', value: 1, max: 6 });
    expect([gm, ann, bob].map((seat) => titles(seat))).toEqual([
      ['Suspicion (Sam)', 'Debt (Sam)', 'Bribes', 'Alarm'],
      ['Debt (Sam)', 'Alarm'],
      ['Bribes', 'Alarm'],
    ]);
    expect(titles(gm, { characterId: sam })).toEqual(['Suspicion (Sam)', 'Debt (Sam)']);
    expect(told(ann)).toEqual(['Debt (Sam) starts at 0.', 'Alarm starts at 1 of 6.']);
    expect(everything(bob)).not.toMatch(/Suspicion|Debt/);
  });

  test('follows its character to a new player', () => {
    const { gm, ann, bob, sam, start } = evening();
    start({ characterId: sam, visibility: 'PRIVATE' });
    accepted(gm.run('characterReassign', { characterId: sam, ownerId: bob.id }));
    expect([titles(ann), titles(bob)]).toEqual([[], ['Debt (Sam)']]);
  });

  test('is nobody from whom its character is hidden, even if it is public', () => {
    const { gm, ann, vane: characterId, start, undo } = evening();
    const tallyId = start({ name: 'Ritual', characterId, visibility: 'PUBLIC', seatIds: [ann.id], dueIn: 0 });
    const [{ revision }] = accepted(gm.run('tallyAdjust', { tallyId, change: 2 })).events;
    expect(everything(ann)).not.toMatch(/Vane|Ritual/);

    accepted(gm.run('characterVisibilitySet', { characterId, visibility: 'MASKED' }));
    expect([titles(ann), ledger(ann, tallyId)]).toEqual([['Ritual (Dr Vane)'], []]);
    // The table would see the number change, and be told of no undo.
    expect(undo(revision).refusals[0].code).toBe('UNDO_BLOCKED');
  });

  test('a new reader gets it as it stands, and others learn nothing of that', () => {
    const { gm, ann, bob, start } = evening();
    const tallyId = start({ name: 'Draft', seatIds: [ann.id] });
    accepted(gm.run('tallyAdjust', { tallyId, change: 4 }));
    accepted(gm.run('tallySet', { tallyId, name: 'Favours' }));
    const before = JSON.stringify([ann.query('tallies'), told(ann)]);
    accepted(gm.run('tallySet', { tallyId, seatIds: [ann.id, bob.id] }));
    expect(told(bob)).toEqual(['Favours stands at 4.']);
    expect(everything(bob)).not.toContain('Draft');
    expect(JSON.stringify([ann.query('tallies'), told(ann)])).toBe(before);
  });

  test.each([
    ['hiding', 'tallySet', { visibility: 'SECRET' }],
    ['deleting', 'tallyDelete', {}],
  ])('%s one takes back its terms, and does not say its name again', (_, command, input) => {
    const { gm, ann, start } = evening();
    const tallyId = start({ name: 'Alarm', description: 'The butler runs.', visibility: 'PUBLIC' });
    accepted(gm.run(command, { tallyId, ...input }, { caption: 'The butler must not be known' }));
    expect(told(ann)).toEqual(['Alarm starts at 0.', 'The GM puts a tally away.']);
    expect(everything(ann)).not.toContain('butler');
  });
});

describe('moving a tally', () => {
  test("keeps a ledger, whose reasons are for the GM and the character's player", () => {
    const { gm, ann, bob, sam, start } = evening();
    const tallyId = start({ characterId: sam, value: 50, visibility: 'PUBLIC' });
    start({ name: 'Another', value: 3, visibility: 'PUBLIC' });
    const { events } = accepted(gm.run('tallyAdjust', { tallyId, change: -20, reason: 'The watch' }));
    expect(events[0].summary).toBe('Debt (Sam) falls by 20, to 30.');
    expect(ledger(ann, tallyId)).toEqual([
      [50, 50, null, false],
      [-20, 30, 'The watch', false],
    ]);
    expect(ledger(bob, tallyId)[1]).toEqual([-20, 30, null, false]);
  });

  test.each([0, -3, 5])('by %i from 2 of 6 is refused', (change) => {
    const { gm, start } = evening();
    const tallyId = start({ value: 2, max: 6 });
    expect(faults(gm.run('tallyAdjust', { tallyId, change }))).toEqual(['INVALID_INPUT change']);
    expect(accepted(gm.run('tallyAdjust', { tallyId, change: 4 })).tally.value).toBe(6);
    expect(accepted(gm.run('tallyAdjust', { tallyId, change: -6 })).tally.value).toBe(0);
  });

  test("is the GM's, unless it is left to its character's player, or to the campaign's readers", () => {
    const { ann, bob, sam, start } = evening();
    const tries = (input) => {
      const tallyId = start(input);
      return [ann, bob].map((seat) => seat.run('tallyAdjust', { tallyId, change: 1 }).refusals[0]?.code);
    };
    const open = { visibility: 'PUBLIC', playersAdjust: true };
    expect(tries({ characterId: sam, visibility: 'PUBLIC' })).toEqual(['ASK_THE_GM', 'ASK_THE_GM']);
    expect(tries({ characterId: sam, ...open })).toEqual([undefined, 'ASK_THE_GM']);
    expect(tries(open)).toEqual([undefined, undefined]);
    expect(tries({ playersAdjust: true, seatIds: [bob.id] })).toEqual(['NOT_FOUND', undefined]);
  });

  test('is undone latest first, and the ledger keeps what was undone', () => {
    const { gm, start, undo } = evening();
    const tallyId = start({ value: 1 });
    const [{ revision }] = accepted(gm.run('tallyAdjust', { tallyId, change: 2 })).events;
    accepted(gm.run('tallyAdjust', { tallyId, change: 4 }));
    accepted(gm.run('tallyDelete', { tallyId }));
    accepted(undo());
    expect(undo(revision).refusals[0].code).toBe('UNDO_BLOCKED');
    accepted(undo());
    expect(gm.query('tally', { id: tallyId }).value).toBe(3);
    expect(ledger(gm, tallyId).map(([change, , , undone]) => [change, undone])).toEqual([
      [1, false],
      [2, false],
      [4, true],
    ]);
  });
});

test.each([
  [{ name: null }, 'name'],
  [{ value: 7, max: 6 }, 'max'],
  [{ visibility: 'PRIVATE' }, 'visibility'],
  [{ max: 3, clearMax: true }, 'clearMax'],
])('a new tally with %j is refused at %s', (input, field) => {
  expect(faults(evening().gm.run('tallySet', { name: 'Debt', ...input }))).toEqual([
    `INVALID_INPUT ${field}`,
  ]);
});

test('a change keeps what it leaves out, and cannot move the value or the holder', () => {
  const { gm, sam, start } = evening();
  const tallyId = start({ value: 4, max: 6, description: 'Terms', dueIn: 5, visibility: 'PUBLIC' });
  const before = gm.query('tally', { id: tallyId });
  const set = (input) => gm.run('tallySet', { tallyId, ...input });
  expect(accepted(set({ name: 'Loan' })).tally).toEqual({ ...before, name: 'Loan', title: 'Loan' });
  expect([{ value: 1 }, { characterId: sam }, { max: 3 }].flatMap((input) => faults(set(input)))).toEqual([
    'INVALID_INPUT value',
    'INVALID_INPUT characterId',
    'INVALID_INPUT max',
  ]);
});

test('a campaign keeps only so many', () => {
  const { gm, start } = evening();
  for (let count = 0; count < MOST_TALLIES; count++) start();
  expect(gm.run('tallySet', { name: 'One more' }).refusals[0].code).toBe('LIMIT_EXCEEDED');
});

describe('falling due', () => {
  test("on Century's clock awaits the GM, as secretly as the tally, until the clock is taken back", () => {
    const { gm, ann, bob, sam, start, undo } = evening();
    accepted(gm.run('centuryClockAdvance', { minutes: 60 }));
    start({ characterId: sam, value: 50, visibility: 'PRIVATE', dueIn: 24 * 60 });
    accepted(gm.run('centuryClockAdvance', { minutes: 24 * 60 - 1 }));
    expect(waits(gm)).toEqual([]);
    accepted(gm.run('centuryClockAdvance', { minutes: 1 }));
    const due = ['Debt (Sam) fell due at 01:00 on day 2, and stands at 50.'];
    expect([gm, ann, bob].map(waits)).toEqual([due, due, []]);
    expect([gm, ann].map((seat) => seat.query('waitingOn')[0].actions.length)).toEqual([1, 0]);
    expect(gm.query('waitingOn')[0].seat.role).toBe('GM');
    accepted(undo());
    expect(waits(gm)).toEqual([]);
  });

  test('is put off or ended by its form', () => {
    const { gm, start } = evening();
    start({ dueIn: 0 });
    expect(send(gm, 'tallySettle', { dueCount: 2, dueUnit: 'Hours' })).toMatchObject({
      dueAt: 120,
      isDue: false,
    });
    accepted(gm.run('centuryClockAdvance', { minutes: 120 }));
    expect(send(gm, 'tallySettle')).toMatchObject({ dueAt: null });
    expect(waits(gm)).toEqual([]);
  });

  test('in FATE is counted in years', () => {
    const family = fateFamily({ Ann: 13, Dot: 6 }).idleUntil(6);
    family.live();
    const { gm } = family;
    expect(send(gm, 'tallyStart', { name: 'Call-up', dueCount: 2 })).toMatchObject({ due: 'in 1941' });
    accepted(gm.run('fateYearAdvance', { year: 1940 }));
    expect(waits(gm)).toEqual([]);
    accepted(gm.run('fateYearAdvance', { year: 1941 }));
    expect(waits(gm)).toEqual(['Call-up fell due in 1941, and stands at 0.']);
  });
});

describe('the forms', () => {
  test('start a tally that only the GM sees, unless told otherwise', () => {
    const { gm, sam } = evening();
    expect(send(gm, 'tallyStart', { name: 'Doom' })).toMatchObject({
      visibility: 'SECRET',
      value: 0,
      dueAt: null,
    });
    const loan = { name: 'Debt', characterId: 'Sam', value: '50', visibility: 'PRIVATE', dueCount: '3' };
    expect(form(gm, 'tallyStart', loan).outlook).toBe('It falls due at 00:00 on day 4.');
    expect(send(gm, 'tallyStart', loan)).toMatchObject({ characterId: sam, value: 50, dueAt: 3 * 24 * 60 });
  });

  test('change only what is answered, and clear what is emptied', () => {
    const { gm, ann, start } = evening();
    const id = start({ max: 6, description: 'Terms', seatIds: [ann.id], dueIn: 9, playersAdjust: true });
    const before = gm.query('tally', { id });
    expect(send(gm, 'tallyChange')).toEqual(before);
    const emptied = { max: '', description: '', seatIds: [], clearDue: true, playersAdjust: false };
    expect(send(gm, 'tallyChange', emptied)).toMatchObject({
      max: null,
      description: null,
      seatIds: [],
      dueAt: null,
      playersAdjust: false,
    });
  });

  test('let a player move what is theirs to move, and ask about the rest', () => {
    const { gm, ann, bob, start } = evening();
    const offered = () =>
      ann.query('actions').flatMap(({ name, group }) => (group === 'Tallies' ? name : []));
    start({ name: 'Doom' });
    expect(offered()).toEqual([]);
    start({ name: 'Luck', visibility: 'PUBLIC', playersAdjust: true, value: 3, max: 3 });
    expect(offered()).toEqual(['tallyAdjust']);
    expect(send(ann, 'tallyAdjust')).toMatchObject({ name: 'Luck', value: 2 });

    const id = start({ name: 'Debt', seatIds: [ann.id], value: 50 });
    const asking = form(ann, 'tallyAdjust', { tallyId: 'Debt', change: '-20' });
    accepted(ann.run(asking.mutation, asking.input, asking.options));
    expect(gm.query('tally', { id }).value).toBe(50);
    expect(waits(gm)).toEqual([expect.stringContaining('lower Debt by 20')]);
    expect(everything(bob)).not.toMatch(/Debt|lower/);
    const [allow] = gm.query('waitingOn')[0].actions;
    accepted(gm.run(allow.mutation, allow.input));
    expect(gm.query('tally', { id }).value).toBe(30);
  });
});

test("a sheet as text lists its character's tallies, and the secret ones only when asked", () => {
  const { gm, sam, start } = evening();
  start({ name: 'Favours', characterId: sam, visibility: 'PUBLIC', value: 2, max: 3 });
  start({ name: 'Suspicion', characterId: sam });
  const sheet = (includeSecrets) => gm.query('characterSheet', { characterId: sam, includeSecrets });
  expect(sheet(false)).toMatch(/Tallies[^]*Favours.*2 of 3/);
  expect([sheet(false).includes('Suspicion'), sheet(true).includes('Suspicion')]).toEqual([false, true]);
});

test('an export keeps a tally, its readers, its due date and its ledger', () => {
  const { gm, ann, sam, start } = evening();
  const id = start({ characterId: sam, value: 5, visibility: 'PRIVATE', dueIn: 0 });
  accepted(gm.run('tallyAdjust', { tallyId: id, change: 2, reason: 'Interest' }));
  const later = openTable(gm.query('campaignExport')).as(ann.id);
  const read = (seat) => [seat.query('tally', { id }), ledger(seat, id), waits(seat)];
  expect(read(later)).toEqual(read(ann));
  expect(ledger(later, id)).toHaveLength(2);
});
