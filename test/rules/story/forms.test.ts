import { COMMON_COMMANDS } from '../../../src/kernel/commands';
import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const formOf = (seat, name, answers = {}, characterId = null) => {
  const { key } = seat.query('actions', { characterId }).find((action) => action.name === name);
  return seat.query('action', { key, answers });
};
const fieldOf = ({ fields }, name) => fields.find((field) => field.name === name);
const labelsOf = (form, name) => fieldOf(form, name).choices.map(({ label }) => label);
function send(seat, ...asked) {
  const form = formOf(seat, ...asked);
  expect(form).toMatchObject({ ready: true, refusals: [] });
  return accepted(seat.perform(form, form.options));
}

test('every common command has a form with a hint, and every text says who reads it', () => {
  const { gm, bob, sam, vane } = behindTheScreen();
  const ghost = accepted(gm.run('centuryNpcCreate', { name: 'Ghost' })).character.id;
  accepted(gm.run('centuryCharacterRetire', { characterId: ghost }));
  accepted(gm.run('characterLend', { characterId: vane, seatId: bob.id }));
  const common = COMMON_COMMANDS.map(({ name }) => name).filter((name) => !/^(request|tally)/.test(name));
  const forms = [null, sam, vane, ghost]
    .flatMap((characterId) => gm.query('actions', { characterId }))
    .filter(({ name }) => common.includes(name));
  expect([...new Set(forms.map(({ mutation }) => mutation))].sort()).toEqual(common.sort());
  expect(forms.filter(({ hint }) => !hint)).toEqual([]);
  const texts = forms.flatMap(({ fields }) => fields).filter(({ kind }) => kind.endsWith('TEXT'));
  expect(texts.filter(({ seenBy }) => !seenBy)).toEqual([]);
});

test('a post starts in character and to everyone, and says who will hear a whisper', () => {
  const { gm, ann, bob, sam } = behindTheScreen();
  accepted(gm.run('seatCreate', { name: 'Cy' }));
  expect(fieldOf(formOf(ann, 'narrationPost'), 'text').seenBy).toBe('Everyone');
  expect(send(ann, 'narrationPost', { text: 'Hello' }).events[0].speaker.id).toBe(sam);
  const whisper = { to: 'SOME', seatIds: [bob.id], text: 'Psst' };
  expect(fieldOf(formOf(ann, 'narrationPost', whisper), 'text').seenBy).toBe('Only the GM, you and Bob');
  expect(send(ann, 'narrationPost', whisper).events[0].summary).toBe('Sam whispers to Bob: Psst');
  expect(formOf(ann, 'narrationPost', { to: 'SOME', text: 'Psst' })).toMatchObject({
    ready: false,
    input: { seatIds: [] },
  });
  expect(send(ann, 'narrationPost', { outOfCharacter: true, text: 'Away' }).events).toMatchObject([
    { summary: 'Ann (out of character): Away', bookkeeping: true },
  ]);
});

test('a post is edited, struck or undone through its form, however old it is', () => {
  const { gm, ann, bob } = behindTheScreen();
  const [{ id: eventId, revision }] = send(ann, 'narrationPost', { text: 'First' }).events;
  for (let line = 0; line < 60; line++) accepted(bob.run('narrationPost', { text: `Chat ${line}` }));
  expect(fieldOf(formOf(ann, 'narrationEdit', { eventId }), 'text').value).toBe('First');
  expect(labelsOf(formOf(ann, 'eventStrike', { eventId }), 'eventId')).toEqual(['Sam: First']);
  expect(formOf(bob, 'eventStrike', { eventId }).ready).toBe(false);
  expect(labelsOf(formOf(gm, 'commandUndo', { revision }), 'revision')).toContain('Sam: First');
  expect(send(gm, 'commandUndo', { revision }).events[0].undoneRevision).toBe(revision);
});

test("a note's form starts as the note stands, unshares when cleared, and keeps a secret tie", () => {
  const { gm, ann, vane, show } = behindTheScreen();
  const clue = { title: 'Glove', text: 'Grey.', seatIds: [ann.id], characterId: vane };
  const noteId = send(gm, 'noteCreate', clue).note.id;
  show('MASKED');
  expect(send(gm, 'noteUpdate', { noteId, text: 'Dove grey.' }).note).toMatchObject({
    ...clue,
    text: 'Dove grey.',
  });
  expect(ann.query('note', { id: noteId }).characterId).toBeNull();
  send(gm, 'noteUpdate', { noteId, tellAbout: true });
  expect(ann.query('note', { id: noteId }).characterId).toBe(vane);
  expect(fieldOf(formOf(gm, 'noteUpdate', { noteId, version: 1 }), 'version').refusals).toMatchObject([
    { code: 'NOTE_CHANGED' },
  ]);
  expect(send(gm, 'noteUpdate', { noteId, seatIds: [], characterId: null }).note).toMatchObject({
    seatIds: [],
    characterId: null,
  });
});

test('a clue is passed on, without telling the giver who had it, and that can be undone', () => {
  const passOn = (bobHasIt) => {
    const table = behindTheScreen();
    const { gm, ann, bob } = table;
    const seatIds = bobHasIt ? [ann.id, bob.id] : [ann.id];
    const noteId = send(gm, 'noteCreate', { title: 'Glove', text: 'Grey.', seatIds }).note.id;
    const { events, note } = send(ann, 'notePassOn', { noteId, seatIds: [bob.id] });
    expect(events.map(({ summary }) => summary)).toEqual(['Ann shows the note "Glove" to Bob.']);
    expect(note).toMatchObject({ seatIds: [ann.id], version: 1 });
    expect(bob.query('note', { id: noteId }).text).toBe('Grey.');
    send(gm, 'commandUndo');
    return bob.query('campaignExport').includes('Grey.');
  };
  expect([passOn(true), passOn(false)]).toEqual([true, false]);
});

test('dice are typed as a sum, and a blind roll can be revealed', () => {
  const { gm, bob, heard } = behindTheScreen();
  expect(fieldOf(formOf(bob, 'diceRoll', { dice: '2d7' }), 'dice').refusals).toHaveLength(1);
  expect(formOf(gm, 'rollReveal').open).toBe(false);
  send(gm, 'diceRoll', { dice: '2d6+1', visibility: 'BLIND', faces: '3 4', caption: 'Is the guard awake?' });
  send(gm, 'rollReveal');
  expect(heard(bob)).toEqual(['The GM reveals a roll. GM rolled [3, 4] +1 in all = 8.']);
});

test('a description is cleared by emptying its box', () => {
  const { ann, sam } = behindTheScreen();
  send(ann, 'characterDescribe', { description: 'Tall', pronouns: 'he' }, sam);
  expect(send(ann, 'characterDescribe', { description: '' }, sam).character).toMatchObject({
    description: null,
    pronouns: 'he',
  });
});

test('what cannot be taken back asks first', () => {
  const { gm, ann, vane } = behindTheScreen();
  for (const name of ['seatHandOver', 'seatRevoke', 'eventStrike'])
    expect(formOf(gm, name).confirm).toMatch(/Go on\?$/);
  expect(formOf(gm, 'seatUpdate', { seatId: ann.id }).confirm).toBeNull();
  expect(formOf(gm, 'seatUpdate', { seatId: ann.id, role: 'GM' }).confirm).toContain('every secret');
  expect(formOf(gm, 'characterVisibilitySet', { visibility: 'MASKED' }, vane).confirm).toContain('Dr Vane');
});
