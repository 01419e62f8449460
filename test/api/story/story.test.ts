import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

const PAGE = 'pageInfo { hasNextPage hasPreviousPage startCursor endCursor }';

/** One page of a list on the campaign, as `list(args)`. */
const page = async (seat, list, args = '', select = 'id') =>
  (
    await seat.query(
      `{ campaign { page: ${list}(${args || 'first: 200'}) { edges { cursor node { ${select} } } ${PAGE} } } }`,
    )
  ).campaign.page;

const valuesOf = ({ edges }) => edges.map(({ node }) => Object.values(node)[0]);

/** Ann's Sam, Bob's Zoë, and open NPCs, notes and narration with secret ones before, between and after them. */
async function mystery() {
  const table = await centuryTable(api);
  const { gm, ann, bob } = table;
  const sam = await makeCharacter(ann);
  await makeCharacter(bob, { name: "Zoë O'Neil" });
  const plot = async () => {
    await gm.do('noteCreate', { title: 'The plot', text: 'The butler did it.' });
    await gm.do('narrationPost', { text: 'Hush.', characterId: sam, seatIds: [bob.id] });
    return makeNpc(gm, { name: 'Dr Vane', visibility: 'HIDDEN' });
  };
  const vane = await plot();
  for (const name of ['Butler', 'Cook', 'Maid']) {
    await makeNpc(gm, { name });
    await gm.do('episodeBegin', { title: name });
    await gm.do('noteCreate', { title: name, text: 'A clue', public: true });
    await ann.do('narrationPost', { text: `Was it the ${name}?`, characterId: sam });
    await plot();
  }
  return { ...table, sam, vane };
}

describe('everyday questions', () => {
  let table;
  beforeAll(async () => void (table = await mystery()));

  test('`secret` divides the events that a seat may see, and adds none', async () => {
    const read = async (seat, secret) =>
      valuesOf(await page(seat, 'events', `types: ["narration.posted"], secret: ${secret}`, 'summary'));
    expect(await read(table.bob, true)).toEqual(Array(4).fill(expect.stringContaining('Hush.')));
    expect(await read(table.bob, false)).toEqual(Array(3).fill(expect.stringContaining('Was it the')));
    expect(await read(table.spectator, true)).toEqual([]);
  });

  test.each(['events', 'characters', 'notes', 'episodes', 'seats'])(
    '%s pages both ways by its edges, and says that more follow only if the viewer may see more',
    async (list) => {
      const { spectator } = table;
      const select = list === 'episodes' ? 'number' : 'id';
      const all = (await page(spectator, list, '', select)).edges;
      expect(all.length).toBeGreaterThan(2);
      const expectPage = async (args, from, to) => {
        const edges = all.slice(from, to);
        expect(await page(spectator, list, args, select)).toEqual({
          edges,
          pageInfo: {
            hasPreviousPage: from > 0,
            hasNextPage: to < all.length,
            startCursor: edges[0].cursor,
            endCursor: edges.at(-1).cursor,
          },
        });
      };
      const end = all.length;
      await expectPage('first: 2', 0, 2);
      await expectPage(`first: 2, after: "${all[end - 3].cursor}"`, end - 2, end);
      await expectPage('last: 2', end - 2, end);
      await expectPage(`last: 2, before: "${all[2].cursor}"`, 0, 2);
      await expectPage(`last: 1, before: "${all[2].cursor}"`, 1, 2);
      const between = await page(
        spectator,
        list,
        `after: "${all[0].cursor}", before: "${all[2].cursor}"`,
        select,
      );
      expect(between.edges).toEqual([all[1]]);
    },
  );

  test("one character's latest events are those that the viewer may see", async () => {
    const { spectator, bob, sam } = table;
    const latest = async (seat) =>
      valuesOf(await page(seat, 'events', `last: 2, characterId: "${sam}"`, 'summary'));
    expect(await latest(spectator)).toEqual(['Sam: Was it the Cook?', 'Sam: Was it the Maid?']);
    expect(await latest(bob)).toEqual(['Sam: Was it the Maid?', 'Sam whispers to Bob: Hush.']);
  });

  test('characters are found by player, by a part of the name as people type it, or as NPCs', async () => {
    const { gm, ann, bob } = table;
    const names = async (seat, args) => valuesOf(await page(seat, 'characters', args, 'name'));
    expect(await names(ann, `ownerId: "${bob.id}"`)).toEqual(["Zoë O'Neil"]);
    expect(await names(ann, 'name: "zoe o’ne"')).toEqual(["Zoë O'Neil"]);
    expect(await names(ann, 'npc: false')).toEqual(['Sam', "Zoë O'Neil"]);
    expect(await names(ann, 'npc: true')).toEqual(['Butler', 'Cook', 'Maid']);
    expect(await names(ann, 'name: "vane"')).toEqual([]);
    expect(await names(gm, 'name: "vane", npc: true')).toHaveLength(4);
  });

  test('a secret, used as a filter or a cursor, gets the answer that an unknown one gets', async () => {
    const { gm, ann, vane } = table;
    const [note] = valuesOf(await page(gm, 'notes', 'first: 1'));
    const [{ cursor }] = (await page(gm, 'events', `first: 1, characterId: "${vane}"`)).edges;
    const answer = async (field, value) =>
      (await ann.post(`{ campaign { ${field.replace('?', `"${value}"`)} { ${PAGE} } } }`)).body;
    const unknown = crypto.randomUUID();
    for (const [field, secret, madeUp] of [
      ['events(characterId: ?)', vane, unknown],
      ['notes(characterId: ?)', vane, unknown],
      ['characters(after: ?)', vane, unknown],
      ['characters(last: 1, before: ?)', vane, unknown],
      ['notes(after: ?)', note, unknown],
      ['events(after: ?)', cursor, `${parseInt(cursor)}.${unknown}`],
      ['events(last: 1, before: ?)', cursor, `${parseInt(cursor)}.${unknown}`],
    ]) {
      expect([field, await answer(field, secret)]).toEqual([field, await answer(field, madeUp)]);
    }
  });

  test('a recap takes its filters together', async () => {
    const { spectator, sam } = table;
    const { campaignLog } = await spectator.query(
      `{ campaignLog(style: RECAP, episode: 2, characterId: "${sam}", types: ["narration.*"]) { text } }`,
    );
    expect(campaignLog.text).toBe('## Episode 2: Cook\n\n> **Sam:** Was it the Cook?\n');
  });
});

test('a note of 20,000 characters is shared as it stands, with its line breaks and none of its drafts', async () => {
  const { gm, ann } = await centuryTable(api);
  const text = `Dear Sir,\r\n\n\t${'é'.repeat(19_987)}`;
  const { note } = await gm.do('noteCreate', { title: 'DRAFT', text: 'DRAFT' }, 'note { id }', {
    caption: 'DRAFT',
  });
  await gm.do('noteUpdate', { noteId: note.id, title: 'A letter', text, seatIds: [ann.id] });
  expect(valuesOf(await page(ann, 'notes', '', 'text'))).toEqual([text]);
  expect((await ann.query('{ campaignExport }')).campaignExport).not.toContain('DRAFT');
  expect((await gm.try('noteUpdate', { noteId: note.id, text: `${text}x` })).refusals).toMatchObject([
    { code: 'INVALID_INPUT', field: ['input', 'text'], message: expect.stringMatching(/20,?000/) },
  ]);
});

test('an earlier command is undone past later ones, or refused by name, as the list says', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  const at = async (...command) => (await gm.do(...command)).events[0].revision;
  const slip = await at('centuryCashAdjust', { characterId, cents: 900, reason: 'Too much' });
  const renamed = await at('characterRename', { characterId, name: 'Samuel' });
  await at('characterRename', { characterId, name: 'Sammy' });
  await at('centuryCheckRoll', { characterId, stat: 'AGILE' });

  const LIST = '{ undoableCommands(last: 4) { nodes { revision open refusals { code message } } } }';
  const listed = (await gm.query(LIST)).undoableCommands.nodes;
  expect(listed.map(({ open }) => open)).toEqual([true, false, true, true]);
  expect(listed[1].refusals).toEqual([
    { code: 'UNDO_BLOCKED', message: expect.stringContaining('“Samuel is now called Sammy”') },
  ]);
  expect((await ann.query(LIST)).undoableCommands).toBeNull();
  for (const dryRun of [true, false]) {
    const { refusals } = await gm.try('commandUndo', { revision: renamed, reason: 'No' }, '', { dryRun });
    expect(refusals).toMatchObject(listed[1].refusals);
  }

  const select = 'campaign { characters { nodes { name ... on CenturyCharacter { cashCents } } } }';
  const { campaign } = await gm.do('commandUndo', { revision: slip, reason: 'A slip' }, select);
  expect(campaign.characters.nodes).toEqual([{ name: 'Sammy', cashCents: 0 }]);
});
