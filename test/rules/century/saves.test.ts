import { century } from '../../../src/games/century/game';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { ring } from '../../support/combat';
import { exportOf } from '../../support/saves';

test('a Tycoon with the longest name exports and imports, chauffeur and all', () => {
  const { pc, gm } = ring();
  const name = 'T'.repeat(200);
  pc({
    name,
    type: 'TYCOON',
    stats: STATS,
    estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'TRAIN_CAR'] },
  });
  const { nodes } = Table.open(century, exportOf(gm)).gm.query('characters');
  expect(nodes.map((character) => character.name)).toEqual([name, `${name}'s chauffeur`]);
});

test.each([
  [
    'a stat that no total could carry',
    'character',
    (npc) => (npc.stats.agile = 2_147_483_647),
    /stats\.agile/,
  ],
  ['a hidden fighter', 'character', (npc) => (npc.visibility = 'HIDDEN'), /cannot be hidden/],
  ['a fighter whom the fight does not list', 'encounter', (fight) => fight.places.pop(), /encounterId/],
  ["nobody's knockout", 'knockout', (knockout) => (knockout.characterId = 'nobody'), /characterId/],
])('an import with %s is refused, with its path', (_, kind, edit, fault) => {
  const { npc, run, gm, fight } = ring();
  run('centuryHealthAdjust', { characterId: npc(), change: -10, reason: 'Gin' });
  fight(npc(), [npc(), npc()]);
  const file = exportOf(gm);
  expect(() => Table.open(century, file)).not.toThrow();
  edit(file.documents.findLast((document) => document.kind === `century.${kind}`).data);
  expect(() => Table.open(century, file)).toThrow(fault);
});

test('defining a type stores about that type, however many there are', () => {
  const { table, run } = ring();
  const growth = (name) => {
    const before = table.save().length;
    run('centuryTypeDefine', { name, description: 'x'.repeat(1_000) });
    return table.save().length - before;
  };
  const sizes = Array.from({ length: 30 }, (_, index) => growth(`Type ${index}`));
  expect(sizes.at(-1)).toBeLessThan(sizes[0] * 1.1);
});
