// An embedder's program. Each @ts-expect-error fails the compile if the types have decayed to `any`.
import assert from 'node:assert/strict';
import * as century from 'rulekeeper/century';
import * as fate from 'rulekeeper/fate';

const table: century.Table = century.createTable({ name: 'Packed' }, { dice: century.scriptedDice([6, 5]) });
const { character } = table.gm.run('centuryNpcCreate', { name: 'Otto' });
const { check } = table.gm.run('centuryCheckRoll', { characterId: character!.id, stat: 'AGILE' });
assert.equal(check?.outcome satisfies century.Outcome | undefined, 'SUCCESS');
// @ts-expect-error: it is the other game's command
assert.throws(() => table.gm.run('fateGenerationStart'));
// @ts-expect-error: there is no such stat
table.gm.run('centuryCheckRoll', { characterId: character!.id, stat: 'LUCKY' });

const family = fate.createTable({ name: 'Packed' });
family.gm.run('fateCharacterCreate', { name: 'Edith', age: 17 });
const [edith]: fate.Character[] = fate.openTable(family.save()).gm.query('characters').nodes;
assert.equal(edith.age, 17);
