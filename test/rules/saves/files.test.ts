import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { FileRefused, FORMAT_VERSION, verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { exportOf, must, smallTable } from '../../support/saves';

describe('a save', () => {
  test('goes on with the same dice, and can undo and retry what came before it', () => {
    const { table, ann, rex } = smallTable();
    const input = { characterId: rex, stat: 'AGILE' };
    const first = must(ann, 'centuryCheckRoll', input, { idempotencyKey: 'one' });
    must(ann, 'characterRename', { characterId: rex, name: 'King' });

    const opened = Table.open(century, JSON.parse(table.save()));
    expect(opened.as(ann.id).run('centuryCheckRoll', input, { idempotencyKey: 'one' })).toEqual(first);
    must(opened.gm, 'commandUndo', { reason: 'No kings' });
    expect(opened.gm.query('character', { id: rex }).name).toBe('Rex');
    expect(must(opened.gm, 'centuryCheckRoll', input).check.roll).toEqual({
      ...must(ann, 'centuryCheckRoll', input).check.roll,
      label: 'Rex: Agile',
    });
  });

  test('is refused with another seed, or by another game', () => {
    const save = JSON.parse(smallTable().table.save());
    expect(() => Table.open(fate, save)).toThrow('campaign.game is TWENTIETH_CENTURY');
    save.secrets.seed = 'f'.repeat(64);
    expect(() => Table.open(century, save)).toThrow('secrets.seed is not the seed');
  });
});

describe('an export', () => {
  test("holds only the caller's ledgers, and nothing of a save's secrets", () => {
    const { table, gm, ann, rex, sam } = smallTable();
    const holders = (seat) => [...new Set(exportOf(seat).ledger.map(({ characterId }) => characterId))];
    expect([holders(ann), holders(gm)]).toEqual([[rex], [rex, sam]]);
    const text = gm.query('campaignExport');
    expect(text).not.toContain(JSON.parse(table.save()).secrets.seed);
    expect(text).not.toMatch(/beforeImages|receipts/);
  });

  test('imports with its undone marks, but nothing in it can be undone', () => {
    const { gm } = smallTable();
    must(gm, 'commandUndo', { reason: 'Sam comes later' });
    const moved = Table.open(century, gm.query('campaignExport'));
    const { nodes } = moved.gm.query('events');
    expect(nodes.slice(0, -1)).toEqual(gm.query('events').nodes);
    expect(nodes.filter(({ undone }) => undone)).not.toEqual([]);
    expect(nodes.at(-1)).toMatchObject({
      type: 'campaign.imported',
      formerCampaignId: gm.query('campaign').id,
    });
    expect(moved.gm.run('commandUndo', { reason: 'Rex too' }).refusals[0].code).toBe('NOTHING_TO_UNDO');
  });
});

test('a name that the rules made longer than one could type imports', () => {
  const { gm } = smallTable();
  const estate = { residence: 'MANSION', perks: ['CHAUFFEUR', 'BOATS'] };
  must(gm, 'centuryCharacterCreate', { name: 'T'.repeat(200), type: 'TYCOON', stats: STATS, estate });
  const file = exportOf(gm);
  // As version 1 named the staff.
  file.documents.findLast(({ kind }) => kind === century.characters.name).data.name =
    `${'T'.repeat(200)}'s captain`;
  const names = Table.open(century, { ...file, version: 1 })
    .gm.query('characters')
    .nodes.map(({ name }) => name);
  expect(names).toContain(`${'T'.repeat(200)}'s captain`);
});

test("a round's timer is refused under another id, where its fight would never wind it", () => {
  const { gm, rex, sam } = smallTable();
  const combatants = [rex, sam].map((characterId) => ({ characterId, side: characterId }));
  const { encounter } = must(gm, 'centuryEncounterStart', { combatants });
  must(gm, 'centuryDeadlineSet', { encounterId: encounter.id, roundSeconds: 600 });
  const file = exportOf(gm);
  const index = file.documents.findIndex(({ kind }) => kind === 'century.round-timer');
  file.documents[index].id = file.documents[index].data.id = 'renamed';
  expect(() => Table.open(century, file)).toThrow(`documents.${index}.data.id must be ${encounter.id}:timer`);
});

describe('a saved GraphQL reply', () => {
  const { gm, ann } = smallTable();
  const text = gm.query('campaignExport');

  test.each([
    ['whole', { data: { campaignExport: text } }],
    ['under an alias, beside other fields', { data: { name: '{', file: text, again: text }, extensions: {} }],
    ['under the alias "format"', { format: text }],
    ['as the field alone', text],
  ])('is read %s', (_, reply) => {
    const saved = JSON.stringify(reply, null, 2);
    expect(verify(saved)).toEqual(verify(text));
    expect(Table.open(century, saved).gm.query('characters')).toEqual(gm.query('characters'));
  });

  test('is refused if it holds two exports, or an error', () => {
    expect(() => verify({ data: { mine: text, hers: ann.query('campaignExport') } })).toThrow(
      'several exports (mine, hers)',
    );
    expect(() => verify({ data: null, errors: [{ message: 'The token is unknown.' }] })).toThrow(
      'holds an error and no export: "The token is unknown."',
    );
  });
});

test('a time written with an offset imports as the same moment', () => {
  const file = exportOf(smallTable().gm);
  file.journal[0].occurredAt = '2027-02-01T01:00:00+05:30';
  expect(Table.open(century, file).gm.query('events').nodes[0].occurredAt).toBe('2027-01-31T19:30:00.000Z');
});

describe('an import names the fault in', () => {
  // Documents: 0 to 2 are the seats, 3 is Rex.
  const { gm, ann } = smallTable();
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

  function refusalOf(file) {
    try {
      Table.open(century, file);
    } catch (error) {
      if (error instanceof FileRefused) return error;
      throw error;
    }
  }

  test.each([
    ['version', FORMAT_VERSION + 1, 'newer Rulekeeper'],
    ['campaign.name', ' ', 'must not be blank'],
    ['campaign.colour', 'red', 'is not a known field'],
    ['campaign.revision', 2 ** 31, 'must be at most'],
    ['documents.3.kind', 'dragon', 'is not a kind of document'],
    ['documents.3.format', 99, 'newer Rulekeeper'],
    ['documents.3.id', gm.id, 'repeats'],
    ['documents.3.data.id', 'other', "must be the document's id"],
    ['documents.3.data.name', 'Re\0x', 'NUL'],
    ['documents.3.data.name', 'Re\ud800x', 'broken Unicode'],
    ['documents.3.data.name', 'x'.repeat(2001), 'at most 2000'],
    ['documents.3.data.name', 'Rex\nGM: you win', 'one line'],
    ['documents.3.data.stats.agile', 'high', 'must be a whole number'],
    ['documents.3.data.stats.agile', 1.5, 'whole number'],
    ['documents.3.data.maxHealth', 1e12, 'must be at most'],
    ['documents.3.data.items', undefined, 'is required'],
    ['documents.3.data.ownerId', 'nobody', 'names no seat'],
    ['documents.3.data.balances.HEALTH', 99, 'the sum of its ledger'],
    ['documents.1.data.externalId', gm.id, 'repeats'],
    ['ledger.0.characterId', 'nobody', 'names no character'],
    ['ledger.0.account', 'GOLD', 'must be one of'],
    ['ledger.0.balance', 123456, 'the sum of the changes'],
    ['ledger.0.revision', 99, 'is past'],
    ['journal.1.revision', 3, 'must be 2'],
    ['journal.1.undoneAt', 1, 'a later revision'],
    ['journal.1.occurredAt', '2027-02-30T00:00:00.000Z', 'must be a time'],
    ['journal.1.events.0.id', 'two words', 'letters, digits'],
    ['journal.1.events.0.id', exportOf(gm).journal[0].events[0].id, 'repeats'],
    ['journal', [], 'one entry for each'],
  ])('%s (%#)', (place, value, fault) => {
    const file = exportOf(gm);
    const path = place.split('.');
    path.slice(0, -1).reduce((holder, key) => holder[key], file)[path.at(-1)] = value;
    expect(refusalOf(file)).toMatchObject({ path, message: expect.stringContaining(fault) });
  });

  test('a file that is no export, or not whole', () => {
    expect(refusalOf(gm.query('campaignExport').slice(0, -9)).message).toMatch(/^The file is not JSON/);
    expect(refusalOf('[]').message).toMatch(/^The file is not a Rulekeeper export/);
    expect(refusalOf({ ...exportOf(gm), ledger: nested(100) }).message).toMatch(/nested too deeply/);
    expect(refusalOf(exportOf(ann)).message).toMatch(/is PLAYER: only a GM's export/);
    const leaderless = exportOf(gm);
    leaderless.documents[0].data.revoked = true;
    expect(refusalOf(leaderless).message).toMatch(/must hold a GM/);
  });
});
