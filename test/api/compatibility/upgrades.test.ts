import { century } from '../../../src/games/century/game';
import { formatOf } from '../../../src/kernel/state/documents';
import { Table } from '../../../src/kernel/table/table';
import { centuryTable, makeCharacter, sheet } from '../../support/century';
import { must, smallTable } from '../../support/saves';
import { useApi } from '../../support/server';

const api = useApi();

const kind = century.characters;
const { upgrades } = kind;
const TODAY = formatOf(kind);

/** Stands for a later release, whose step marks each name that it has been applied to. */
function release(mark) {
  kind.upgrades = [...(kind.upgrades ?? []), (data) => ({ ...data, name: `${data.name} ${mark}` })];
}
const rollBack = () => void (kind.upgrades = upgrades);
afterEach(rollBack);

const stored = async (id) =>
  (
    await api.server.platform.database.source.query('SELECT format, data FROM document WHERE id = $1', [id])
  )[0];

test('a database applies each step that a document or a before-image has not had, once and in order', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann, { name: 'Sam' });
  release('II');
  expect(await sheet(gm, characterId, 'name')).toEqual({ name: 'Sam II' });
  await gm.do('characterRename', { characterId, name: 'Max' });

  release('III');
  expect(await sheet(gm, characterId, 'name')).toEqual({ name: 'Max III' });
  await gm.do('commandUndo', { reason: 'The old name was better' });
  expect(await sheet(gm, characterId, 'name')).toEqual({ name: 'Sam II III' });
  expect(await stored(characterId)).toMatchObject({ format: TODAY + 2, data: { name: 'Sam II III' } });
});

test('so do a save and an export', async () => {
  const { table, gm, sam } = smallTable();
  must(gm, 'characterRename', { characterId: sam, name: 'Max' });
  const [save, exported] = [table.save(), gm.query('campaignExport')];
  release('II');
  release('III');

  const reopened = Table.open(century, Table.open(century, save).save());
  expect(reopened.gm.query('character', { id: sam }).name).toBe('Max II III');
  must(reopened.gm, 'commandUndo', { reason: 'The old name was better' });
  expect(reopened.gm.query('character', { id: sam }).name).toBe('Sam II III');

  await api.anonymous.do('campaignImport', { export: exported });
  expect(await stored(sam)).toMatchObject({ format: TODAY + 2, data: { name: 'Max II III' } });
});

test('a document from a newer release is neither read nor written over, and the log says why', async () => {
  const { gm, ann } = await centuryTable(api);
  release('II');
  const characterId = await makeCharacter(ann);
  const before = await stored(characterId);
  rollBack();

  await expect(sheet(gm, characterId, 'name')).rejects.toThrow();
  await expect(gm.try('characterRename', { characterId, name: 'Max' })).rejects.toThrow();
  const faults = api.server.logs.splice(0).filter(({ level }) => level >= 50);
  const cause = `This character was stored by a newer Rulekeeper, in format ${TODAY + 1}.`;
  expect(faults.map(({ fault }) => fault.message)).toEqual([cause, cause]);
  expect(await stored(characterId)).toEqual(before);
});
