import { PGlite } from '@electric-sql/pglite';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CenturyLists1798500000000 } from '../../../migrations/1798500000000-century-lists';
import { century } from '../../../src/games/century/game';
import { homebrewTypeId } from '../../../src/games/century/services/catalog';
import { Table } from '../../../src/kernel/table/table';
import { accepted, ring } from '../../support/combat';

// Format 1 kept homebrew types in one list, and knockouts in the clock. Format 2 read both beside its own documents.

const stored = (kind, data) => ({ id: data.id ?? kind, kind, format: 1, data: { id: kind, ...data } });
const clock = (minutes, knockedOutIds) => stored('century.clock', { minutes, knockedOutIds });
const list = (...entries) => stored('century.types', { entries });
const wholeImage = (before) => ({ id: before.id, kind: before.kind, before, replaced: true });

/** Plays a story, and recasts its save as those formats kept it. The last two commands are format 2's. */
function oldSave() {
  const { table, run, pc, npc } = ring();
  const [sam, thug] = [pc({ type: 'BARNSTORMER' }), npc({ maxHealth: 1 })];
  const knockOut = (characterId) => run('centuryHealthAdjust', { characterId, change: -4, reason: 'A cosh' });
  const define = (name, lucky) => ({
    type: run('centuryTypeDefine', { name, lucky, open: true }).characterType,
    advancesFrom: [],
    evolvesFrom: [],
  });
  run('centuryClockAdvance', { minutes: 60 });
  knockOut(sam);
  knockOut(thug);
  const [juggler, clown, luckyJuggler] = [
    define('Juggler', false),
    define('Clown', false),
    define('Juggler', true),
  ];
  run('centuryKnockoutSet', { characterId: thug, minutes: 0 });
  run('centuryTypeRemove', { key: 'Clown' });

  const file = JSON.parse(table.save());
  const isNew = ({ kind }) => ['century.type', 'century.knockout', 'century.clock'].includes(kind);
  const removal = stored('century.type', { id: homebrewTypeId('CLOWN'), key: 'CLOWN', entry: null });
  file.documents = [
    ...file.documents.filter((one) => !isNew(one)),
    clock(60, [sam]),
    list(luckyJuggler, clown),
    removal,
  ];
  const { data } = file.documents.find(({ id }) => id === sam);
  data.knacks = data.type.knacks = ['DANGER', 'MECHANICS'];
  const images = [
    { id: 'century.clock', kind: 'century.clock', before: null },
    wholeImage(clock(60, [])),
    wholeImage(clock(60, [sam])),
    { id: 'century.types', kind: 'century.types', before: null },
    wholeImage(list(juggler)),
    wholeImage(list(juggler, clown)),
    {
      id: 'century.clock',
      kind: 'century.clock',
      format: 1,
      parts: [{ field: 'knockedOutIds', key: thug, index: 1, value: thug }],
    },
    { id: removal.id, kind: removal.kind, before: null },
  ];
  for (const [index, commit] of file.secrets.beforeImages.slice(-images.length).entries()) {
    commit.documents = [...commit.documents.filter((one) => !isNew(one)), images[index]];
  }
  return { file, sam, thug };
}

/** The same save with its documents and images as the migration leaves them in a database. */
async function migrated(file) {
  const database = await PGlite.create();
  const query = async (text, values) =>
    (values ? await database.query(text, values) : (await database.exec(text))[0]).rows;
  await query(`
    CREATE TABLE document (campaign_id int, id text, kind text, position bigint, active bool, format int, data jsonb, PRIMARY KEY (campaign_id, id));
    CREATE TABLE journal (campaign_id int, revision int, record json, before_images json, undone_at int, touched text[])`);
  for (const [position, { id, kind, data }] of file.documents.entries()) {
    await query('INSERT INTO document VALUES (1, $1, $2, $3, true, 1, $4)', [id, kind, position, data]);
  }
  for (const images of file.secrets.beforeImages) {
    await query("INSERT INTO journal VALUES (1, $1, $2, $3, NULL, '{}')", [
      images.revision,
      file.journal[images.revision - 1],
      images,
    ]);
  }
  await new CenturyLists1798500000000().up({ query });
  const documents = await query('SELECT id, kind, format, data FROM document ORDER BY position');
  const commits = await query('SELECT before_images FROM journal ORDER BY revision');
  await database.close();
  return {
    ...file,
    documents,
    secrets: { ...file.secrets, beforeImages: commits.map((row) => row.before_images) },
  };
}

const typesAt = (gm) =>
  gm
    .query('centuryCampaignCatalog')
    .characterTypes.flatMap(({ homebrew, name, lucky }) =>
      homebrew ? [lucky ? `Lucky ${name}` : name] : [],
    );

test.each([
  ['a save', (file) => Table.open(century, file)],
  ['a save that was opened and saved again', (file) => Table.open(century, Table.open(century, file).save())],
  // With no upgrade of its own, so that the migration's work is all that is tested.
  ['a database', async (file) => Table.open({ ...century, upgradeFile: undefined }, await migrated(file))],
])(
  '%s opens whole, and each of its old commands can be undone',
  async (_, open) => {
    const { file, sam, thug } = oldSave();
    const table = await open(file);
    const { gm } = table;
    const marked = () =>
      JSON.parse(table.save()).documents.flatMap(({ kind, data }) =>
        kind === 'century.knockout' ? [data.characterId] : [],
      );
    const undo = () =>
      accepted(gm.run('commandUndo', { reason: 'Years later' })) && [typesAt(gm).sort(), marked()];

    expect(gm.query('character', { id: sam }).knacks).toEqual(['DANGER', 'MECHANICS', 'FLYING']);
    expect(typesAt(gm)).toEqual(['Lucky Juggler']);
    expect(
      Table.open(century, table.save()).gm.run('centuryClockAdvance', { minutes: 5 }).changedCharacterIds,
    ).toEqual([sam]);
    expect(Array.from({ length: 8 }, undo)).toEqual([
      [['Clown', 'Lucky Juggler'], [sam]],
      [
        ['Clown', 'Lucky Juggler'],
        [sam, thug],
      ],
      [
        ['Clown', 'Juggler'],
        [sam, thug],
      ],
      [['Juggler'], [sam, thug]],
      [[], [sam, thug]],
      [[], [sam]],
      [[], []],
      [[], []],
    ]);
    expect(gm.query('centuryClock').minutes).toBe(0);
  },
  60_000,
);

test('the type in a real save of format 1 is open to the table, and can be undone', () => {
  const text = readFileSync(join(__dirname, '../../stored/v1/century.save.json'), 'utf8');
  const { gm } = Table.open(century, text);
  const { revision } = JSON.parse(text).journal.find(({ command }) => command === 'centuryTypeDefine');
  expect([typesAt(gm), gm.query('centuryCampaignCatalog').secretTypeKeys]).toEqual([['Juggler'], []]);
  accepted(gm.run('commandUndo', { reason: 'Years later', revision }));
  expect(typesAt(gm)).toEqual([]);
});
