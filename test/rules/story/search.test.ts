import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const say = (seat, text, more = {}) => accepted(seat.run('narrationPost', { text, ...more })).events[0];
const found = (seat, search, args = {}) =>
  seat.query('events', { search, ...args }).nodes.map(({ summary }) => summary);

test.each([
  ['The LIGHTHOUSE keeper', 'ghtho'],
  ['Café de Flore', 'CAFE flor'],
  ['Cafe de Flore', 'café'],
  ['Die Straße', 'strasse'],
  ["O'Malley’s bar", 'o’malleys'],
  ['Ёлка у маяка', 'елк'],
  ['Ο Οδυσσέας', 'ΟΔΥΣ'],
  ['東京の灯台守', '灯台'],
  ['שָׁלוֹם עליכם', 'שלום'],
  ['مَرْحَبًا بكم', 'مرحبا'],
  ['등대지기', '등대'],
  ['ＦＵＬＬ width', 'full'],
  ['100% of a_b\\c', '0% a_b\\'],
])('a post and a note that say %s are found by %s', (text, search) => {
  const { gm, ann } = behindTheScreen();
  say(gm, 'Nothing to see');
  say(gm, text);
  accepted(gm.run('noteCreate', { title: 'Other', text: 'Nothing to see', public: true }));
  accepted(gm.run('noteCreate', { title: 'Clue', text, public: true }));
  expect(found(ann, search)).toEqual([`GM: ${text}`, 'There is a new note, "Clue".']);
  expect(ann.query('notes', { search }).nodes.map(({ title }) => title)).toEqual(['Clue']);
});

test('no page, count or flag tells of a secret, a struck post or a withdrawn note that would match', () => {
  const pagesWith = (word) => {
    const { gm, ann, bob, sam, vane } = behindTheScreen();
    const plot = () => {
      say(gm, word, { seatIds: [ann.id] });
      accepted(gm.run('eventStrike', { eventId: say(gm, word).id }));
      const noteId = accepted(gm.run('noteCreate', { title: word, text: word, public: true })).note.id;
      accepted(gm.run('noteUpdate', { noteId, public: false }));
      accepted(gm.run('characterRename', { characterId: vane, name: word }));
      accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 5, reason: word }));
      accepted(gm.run('narrationEdit', { eventId: say(gm, word).id, text: 'Never mind' }));
    };
    for (const text of ['First ring', 'Second ring']) {
      plot();
      say(gm, text);
    }
    plot();
    return [{ first: 1 }, { first: 2 }, { last: 1 }, { last: 2 }].flatMap((page) =>
      ['events', 'notes'].map((list) => {
        const { nodes, pageInfo } = bob.query(list, { search: 'ring', ...page });
        return [nodes.map(({ summary }) => summary), pageInfo.hasNextPage, pageInfo.hasPreviousPage];
      }),
    );
  };
  expect(pagesWith('ring')).toEqual(pagesWith('bell'));
  expect(pagesWith('ring')[2]).toEqual([['GM: First ring', 'GM: Second ring'], false, false]);
});

test('a reason, a caption and an edit are found by those who read them', () => {
  const { gm, ann, bob, sam } = behindTheScreen();
  accepted(
    gm.run('centuryCashAdjust', { characterId: sam, cents: 5, reason: 'Bribery' }, { caption: 'Payday' }),
  );
  expect([gm, ann, bob].map((seat) => found(seat, 'bribe').length)).toEqual([1, 1, 0]);
  expect(found(bob, 'payday', { characterId: sam })).toHaveLength(1);
  accepted(
    ann.run('narrationEdit', { eventId: say(ann, 'Teh butler', { seatIds: [] }).id, text: 'The cook' }),
  );
  expect([found(gm, 'cook'), found(gm, 'butler'), found(bob, 'cook')]).toEqual([
    ['Ann whispers to the GM (edited): The cook'],
    [],
    [],
  ]);
});

test('a seat last acted when it last did something that the reader may see', () => {
  const { gm, ann, bob } = behindTheScreen();
  const lastActed = (reader) => reader.query('seatLastActed', { seatId: bob.id });
  expect(lastActed(gm)).toBeNull();
  const { occurredAt } = say(bob, 'Psst', { seatIds: [] });
  expect([gm, bob, ann].map(lastActed)).toEqual([occurredAt, occurredAt, null]);
});
