import { century } from '../../../src/games/century/game';
import { Table } from '../../../src/kernel/table/table';
import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const codes = ({ refusals }) => refusals.map(({ code }) => code);
const titles = (seat, args = {}) => seat.query('notes', args).nodes.map(({ title }) => title);
const everything = (seat) =>
  JSON.stringify([seat.query('notes'), seat.query('events'), seat.query('campaignExport')]);
const write = (seat, input = {}) =>
  accepted(seat.run('noteCreate', { title: 'A letter', text: 'Burn this.', ...input })).note.id;

test('a note is read by its author, the GM and those it is shared with', () => {
  const { gm, ann, bob } = behindTheScreen();
  write(gm, { title: 'Preparation' });
  write(ann, { title: 'Jotting' });
  write(gm, { title: 'Clue', seatIds: [bob.id] });
  write(gm, { title: 'Handout', public: true });
  expect([gm, ann, bob].map((seat) => titles(seat))).toEqual([
    ['Preparation', 'Jotting', 'Clue', 'Handout'],
    ['Jotting', 'Handout'],
    ['Clue', 'Handout'],
  ]);
});

test('sharing shows the note as it now stands, and none of its drafts, even after an undo', () => {
  const { gm, ann, heard } = behindTheScreen();
  const noteId = write(gm, { title: 'DRAFT title', text: 'DRAFT: the butler did it' });
  accepted(gm.run('noteUpdate', { noteId, text: 'DRAFT: or the cook' }));
  accepted(gm.run('noteUpdate', { noteId, title: 'A letter', text: 'Meet me at ten.', public: true }));
  expect(heard(ann)).toEqual(['The note "A letter" is shared.']);
  expect(ann.query('note', { id: noteId }).text).toBe('Meet me at ten.');

  accepted(gm.run('commandUndo', { reason: 'Too soon' }));
  expect(titles(ann)).toEqual([]);
  accepted(gm.run('commandUndo', { reason: 'DRAFT was better' }));
  expect(everything(ann)).not.toContain('DRAFT');
});

test('a reader learns nothing of who else gains or loses a note', () => {
  const { gm, ann, bob, heard } = behindTheScreen();
  const noteId = write(gm, { seatIds: [ann.id] });
  accepted(gm.run('noteUpdate', { noteId, seatIds: [ann.id, bob.id] }));
  expect(ann.query('note', { id: noteId }).seatIds).toEqual([ann.id]);
  accepted(gm.run('noteUpdate', { noteId, seatIds: [ann.id] }));
  expect(heard(ann)).toEqual(['There is a new note, "A letter".']);
  expect(heard(bob)).toEqual(Array(2).fill('A note is struck from the record, since it was taken back.'));
});

test.each([{ public: true }, { seatIds: ['bob'] }])(
  'whoever loses a note (%j) gets none of the edit',
  (sharing) => {
    const { gm, bob } = behindTheScreen();
    const noteId = write(gm, sharing.seatIds ? { seatIds: [bob.id] } : sharing);
    accepted(gm.run('noteUpdate', { noteId, title: 'LATER', text: 'LATER', public: false, seatIds: [] }));
    expect(titles(bob)).toEqual([]);
    expect(everything(bob)).not.toContain('LATER');
  },
);

test('a note about a hidden character does not give them away', () => {
  const { gm, ann, vane, show } = behindTheScreen();
  const id = write(gm, { characterId: vane, public: true });
  expect(titles(ann)).toEqual(['A letter']);
  expect(titles(ann, { characterId: vane })).toEqual([]);
  expect(everything(ann)).not.toMatch(new RegExp(`${vane}|Vane`));
  expect(codes(ann.run('noteCreate', { title: 'A', text: 'B', characterId: vane }))).toEqual(['NOT_FOUND']);

  show('MASKED');
  accepted(gm.run('noteUpdate', { noteId: id, characterId: vane }));
  expect(ann.query('note', { id }).characterId).toBe(vane);
  expect(titles(ann, { characterId: vane })).toEqual(['A letter']);
});

test('only the author or the GM changes a note, and one that is not shared is like an unknown one', () => {
  const { gm, ann, bob } = behindTheScreen();
  const noteId = write(ann);
  expect(bob.run('noteDelete', { noteId })).toEqual(bob.run('noteDelete', { noteId: 'unknown' }));
  accepted(ann.run('noteUpdate', { noteId, seatIds: [bob.id] }));
  expect(codes(bob.run('noteUpdate', { noteId, text: 'Mine now' }))).toEqual(['FORBIDDEN']);
  accepted(gm.run('noteDelete', { noteId }));
  expect(titles(ann)).toEqual([]);
});

test('a note keeps its line breaks and holds 20,000 characters, through an export too', () => {
  const { gm, ann } = behindTheScreen();
  const text = 'Dear Sir,\r\n\n\tNo.\n'.padEnd(20_000, 'x');
  const id = write(gm, { text, seatIds: [ann.id] });
  expect(gm.run('noteCreate', { title: 'A', text: `${text}x` }).refusals).toMatchObject([
    { code: 'INVALID_INPUT', field: ['input', 'text'] },
  ]);
  const imported = Table.open(century, gm.query('campaignExport'));
  expect(imported.as(ann.id).query('note', { id }).text).toBe(text);
});
