import { century } from '../../../src/games/century/game';
import { verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const codes = ({ refusals }) => refusals.map(({ code }) => code);
const everything = (seat) =>
  JSON.stringify([
    seat.query('events', { last: 200 }),
    seat.query('campaignLog', { last: 200, includeSecrets: true }),
    seat.query('campaignLog', { last: 200, includeSecrets: true, style: 'RECAP' }),
    seat.query('notes'),
    seat.query('episodes'),
    seat.query('campaignExport'),
  ]);
const eventOf = (seat, id) => seat.query('events', { last: 200 }).nodes.find((event) => event.id === id);
const first = (payload) => accepted(payload).events[0];
const post = (seat, input = {}) => first(seat.run('narrationPost', { text: 'I keep the RING', ...input }));
const strike = (seat, { id }) => seat.run('eventStrike', { eventId: id });
const undo = (gm, revision = null) => accepted(gm.run('commandUndo', { reason: 'A slip', revision }));

describe('striking', () => {
  test('a struck post leaves a line, and only the GM and its writer still read it', () => {
    const { gm, ann, bob } = behindTheScreen();
    const said = post(ann);
    accepted(strike(ann, said));
    expect(everything(bob)).not.toContain('RING');
    expect(eventOf(bob, said.id)).toMatchObject({
      struck: true,
      text: '[struck]',
      summary: 'Something is struck from the record.',
    });
    for (const seat of [gm, ann]) {
      expect(eventOf(seat, said.id)).toMatchObject({ struck: true, secret: true, text: 'I keep the RING' });
      expect(JSON.stringify(seat.query('events', { secret: false }))).not.toContain('RING');
      expect(seat.query('campaignLog', { last: 200, style: 'RECAP' }).text).not.toContain('RING');
    }
  });

  test("a player cannot strike another's words, nor learn that a whisper exists", () => {
    const { ann, bob } = behindTheScreen();
    expect(codes(strike(bob, post(ann)))).toEqual(['FORBIDDEN']);
    expect(strike(bob, post(ann, { seatIds: [] }))).toEqual(strike(bob, { id: 'nothing' }));
  });

  test('only those who heard a whisper hear that it was struck', () => {
    const { gm, ann, bob, heard } = behindTheScreen();
    const before = heard(bob);
    accepted(strike(gm, post(gm, { seatIds: [ann.id] })));
    expect(heard(bob)).toEqual(before);
    expect(everything(ann)).not.toContain('RING');
  });

  test("a roll loses its caption and keeps its result, and a player's export still verifies", () => {
    const { gm, ann, bob } = behindTheScreen();
    const rolled = first(ann.run('diceRoll', { dice: '2d6+1' }, { caption: 'To palm the RING' }));
    accepted(strike(ann, rolled));
    const plain = first(ann.run('diceRoll', { dice: '1d6' }));
    expect(codes(strike(ann, plain))).toEqual(['INVALID_INPUT']);
    accepted(strike(gm, plain));
    accepted(gm.run('diceSeedRotate'));
    expect(everything(bob)).not.toContain('RING');
    expect(eventOf(bob, rolled.id)).toMatchObject({ struck: true, caption: null, rolls: rolled.rolls });
    expect(eventOf(bob, plain.id).rolls[0].total).toBe(plain.rolls[0].total);
    expect(verify(bob.query('campaignExport'))).toMatchObject({ fault: null, rolls: { verified: 2 } });
  });

  test('undoing a post strikes it, and does not say it again', () => {
    const { gm, ann, bob } = behindTheScreen();
    const said = post(ann);
    undo(gm);
    expect(everything(bob)).not.toContain('RING');
    expect(eventOf(bob, said.id)).toMatchObject({ struck: true, undone: true });
  });

  test.each(['before', 'after'])('an undo does not quote what is struck %s it', (when) => {
    const { gm, bob } = behindTheScreen();
    const begun = first(gm.run('episodeBegin', { title: 'Who took the RING' }));
    if (when === 'before') accepted(strike(gm, begun));
    if (when === 'before') expect(everything(bob)).not.toContain('RING');
    undo(gm, begun.revision);
    if (when === 'after') accepted(strike(gm, begun));
    expect(everything(bob)).not.toContain('RING');
  });

  test('a strike holds in a campaign made from the export', () => {
    const { gm, bob } = behindTheScreen();
    accepted(strike(gm, post(gm)));
    const imported = Table.open(century, gm.query('campaignExport'));
    expect(everything(imported.as(bob.id))).not.toContain('RING');
    expect(everything(imported.gm)).toContain('RING');
  });

  test('words mixed into the dice are part of their proof, and stay', () => {
    const { gm, ann } = behindTheScreen();
    const mixed = first(ann.run('diceEntropyAdd', { entropy: 'rhubarb' }));
    expect(codes(strike(gm, mixed))).toEqual(['INVALID_INPUT']);
  });
});

describe("a note's words follow its readers", () => {
  const write = (seat, input = {}) =>
    accepted(seat.run('noteCreate', { title: 'The RING', text: 'A RING.', ...input })).note.id;

  test.each([
    ['unshared', (gm, noteId) => gm.run('noteUpdate', { noteId, public: false }, { caption: 'No RING' })],
    ['deleted', (gm, noteId) => gm.run('noteDelete', { noteId }, { caption: 'No RING' })],
    ['undone', (gm) => gm.run('commandUndo', { reason: 'No RING' }, { caption: 'No RING' })],
  ])('one that is %s is gone, even for a seat made later', (_, withdraw) => {
    const { table, gm, bob } = behindTheScreen();
    const noteId = accepted(
      gm.run('noteCreate', { title: 'The RING', text: 'A RING.', public: true }, { caption: 'Of a RING' }),
    ).note.id;
    accepted(withdraw(gm, noteId));
    const later = table.as(accepted(gm.run('seatCreate', { name: 'Cy' })).seat.id);
    for (const seat of [bob, later]) expect(everything(seat)).not.toContain('RING');
    expect(gm.query('campaignLog', { last: 200 }).text).not.toContain('RING');
    expect(everything(gm)).toContain('RING');
  });

  test('a clue given to the wrong player is gone once that is undone', () => {
    const { gm, bob } = behindTheScreen();
    accepted(gm.run('noteUpdate', { noteId: write(gm), seatIds: [bob.id] }));
    undo(gm);
    expect(everything(bob)).not.toContain('RING');
  });

  test('an edit that is undone leaves those who still read the note', () => {
    const { gm, bob } = behindTheScreen();
    const noteId = write(gm, { title: 'A letter', text: 'Dear sir', public: true });
    accepted(gm.run('noteUpdate', { noteId, text: 'Dear sir, the RING' }));
    undo(gm);
    expect(everything(bob)).not.toContain('RING');
  });

  test("a co-GM's note stays behind the screen when they are made a player", () => {
    const { gm, ann } = behindTheScreen();
    const own = write(ann, { title: 'Mine', text: 'Mine' });
    accepted(gm.run('seatUpdate', { seatId: ann.id, role: 'GM' }));
    const noteId = write(ann);
    accepted(gm.run('seatUpdate', { seatId: ann.id, role: 'PLAYER' }));
    accepted(gm.run('noteUpdate', { noteId, text: 'Another RING.' }));
    expect(everything(ann)).not.toContain('RING');
    expect(ann.query('notes').nodes.map(({ id }) => id)).toEqual([own]);
  });

  test('a clue does not gain its villain when he is revealed, until the GM says so', () => {
    const { gm, bob } = behindTheScreen();
    const characterId = accepted(gm.run('centuryNpcCreate', { name: 'Vane', visibility: 'HIDDEN' })).character
      .id;
    const noteId = write(gm, { characterId, public: true });
    accepted(gm.run('characterVisibilitySet', { characterId, visibility: 'MASKED' }));
    accepted(gm.run('noteUpdate', { noteId, text: 'More.' }));
    expect(bob.query('note', { id: noteId }).characterId).toBeNull();
    expect(bob.query('notes', { characterId }).nodes).toEqual([]);
    expect(bob.query('events', { last: 1 }).nodes[0].about).toBeNull();
    accepted(gm.run('noteUpdate', { noteId, characterId }));
    expect(bob.query('note', { id: noteId }).characterId).toBe(characterId);
  });

  test('the second of two writers is told, and a version never comes round again', () => {
    const { gm, ann } = behindTheScreen();
    const noteId = write(ann);
    expect(accepted(gm.run('noteUpdate', { noteId, version: 1, text: 'First' })).note.version).toBe(2);
    expect(codes(ann.run('noteUpdate', { noteId, version: 1, text: 'Second' }))).toEqual(['NOTE_CHANGED']);
    undo(gm);
    expect(ann.query('note', { id: noteId })).toMatchObject({ text: 'A RING.', version: 3 });
  });
});

describe('editing a post', () => {
  test('everyone reads the new text, marked, and undo brings back the old', () => {
    const { gm, ann, bob } = behindTheScreen();
    const said = post(ann);
    accepted(ann.run('narrationEdit', { eventId: said.id, text: 'I keep quiet' }));
    expect(everything(bob)).not.toContain('RING');
    expect(eventOf(bob, said.id)).toMatchObject({ edited: true, summary: 'Ann (edited): I keep quiet' });
    expect(undo(gm).events.map(({ type }) => type)).toEqual(['command.undone', 'narration.edited']);
    expect(eventOf(bob, said.id)).toMatchObject({ edited: false, text: 'I keep the RING' });
  });

  test('only its writer may, and not once it is struck, which takes the edit too', () => {
    const { gm, ann, bob } = behindTheScreen();
    const said = post(ann, { text: 'Hello' });
    const edit = { eventId: said.id, text: 'The RING' };
    expect(codes(gm.run('narrationEdit', edit))).toEqual(['FORBIDDEN']);
    accepted(ann.run('narrationEdit', edit));
    accepted(strike(gm, said));
    expect(codes(ann.run('narrationEdit', edit))).toEqual(['INVALID_INPUT']);
    expect(everything(bob)).not.toContain('RING');
  });
});

test('a player who is made a spectator no longer reads their whispers, and is told no new one', () => {
  const { gm, bob } = behindTheScreen();
  post(gm, { seatIds: [bob.id] });
  accepted(gm.run('seatUpdate', { seatId: bob.id, role: 'SPECTATOR' }, { strict: false }));
  expect(everything(bob)).not.toContain('RING');
  expect(codes(gm.run('narrationPost', { text: 'Psst', seatIds: [bob.id] }))).toEqual(['INVALID_INPUT']);
});
