import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const codes = (list) => list.map(({ code }) => code);

test('narration is public, and a whisper reaches its speaker, its listeners and the GM', () => {
  const { gm, ann, bob, sam, heard } = behindTheScreen();
  accepted(gm.run('narrationPost', { text: 'Night falls.' }));
  accepted(ann.run('narrationPost', { text: 'Who is there?', characterId: sam }));
  accepted(ann.run('narrationPost', { text: 'I pocket the key.', seatIds: [] }));
  accepted(gm.run('narrationPost', { text: 'You saw that.', seatIds: [bob.id, bob.id] }));
  const open = ['GM: Night falls.', 'Sam: Who is there?'];
  const whispers = ['Ann whispers to the GM: I pocket the key.', 'GM whispers to Bob: You saw that.'];
  expect(heard(ann)).toEqual([...open, whispers[0]]);
  expect(heard(bob)).toEqual([...open, whispers[1]]);
  expect(heard(gm).slice(-2)).toEqual(whispers);
  expect(codes(bob.run('narrationPost', { text: 'Hah', characterId: sam }).refusals)).toEqual(['FORBIDDEN']);
});

test('a hidden character is not heard, and a masked one is', () => {
  const { gm, ann, vane, show, heard } = behindTheScreen();
  const line = { text: 'Fools!', characterId: vane };
  expect(codes(accepted(gm.run('narrationPost', line, { strict: false })).warnings)).toEqual([
    'HIDDEN_CHARACTER',
  ]);
  expect(codes(gm.run('narrationPost', { ...line, seatIds: [ann.id] }).refusals)).toEqual([
    'HIDDEN_CHARACTER',
  ]);
  expect(heard(ann)).toEqual([]);

  show('MASKED');
  accepted(gm.run('narrationPost', line));
  expect(heard(ann).at(-1)).toBe('Dr Vane: Fools!');
});

test('episodes are numbered, and an undone one gives its number back', () => {
  const { gm, ann } = behindTheScreen();
  for (const title of ['Arrival', 'A tpyo']) accepted(gm.run('episodeBegin', { title }));
  accepted(gm.run('commandUndo', { reason: 'A typo' }));
  accepted(gm.run('episodeBegin', { title: 'The cellar' }));
  expect(ann.query('episodes').nodes).toMatchObject([
    { number: 1, title: 'Arrival' },
    { number: 2, title: 'The cellar' },
  ]);
});
