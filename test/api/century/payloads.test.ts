import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { useApi } from '../../support/server';

const api = useApi();

test('`characters` holds every sheet that a command made or changed, starting with `character`', async () => {
  const { gm, ann } = await centuryTable(api);
  const select = 'characters { name cashCents }';
  const mob = await gm.do('centuryNpcCreate', { name: 'Goon', count: 3 }, select);
  expect(mob.characters.map(({ name }) => name)).toEqual(['Goon 1', 'Goon 2', 'Goon 3']);

  const characterId = await makeCharacter(ann, { type: 'NURSE' });
  const pay = async (npc, cents = 5) =>
    (
      await ann.try(
        'centuryCashTransfer',
        { characterId, recipientId: await makeNpc(gm, npc), cents },
        select,
      )
    ).characters;
  expect(await pay({})).toEqual([
    { name: 'Sam', cashCents: 95 },
    { name: 'Thug', cashCents: 5 },
  ]);
  expect(await pay({ visibility: 'MASKED' })).toEqual([{ name: 'Sam', cashCents: 90 }]);
  expect(await pay({}, 1_000)).toBeNull();
});

test('a sleep gives the sheets that it healed', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  await gm.do('centuryHealthAdjust', { characterId, change: -2, reason: 'A fall' });
  const select = 'changedCharacters { ... on CenturyCharacter { health } }';
  const slept = await gm.do('centurySleepTake', { characterIds: [characterId], minutes: 240 }, select);
  expect(slept.changedCharacters).toEqual([{ health: 3 }]);
});

test.each([
  ['attack', 'centuryActionDeclare'],
  ['buy', 'centuryPurchaseMake'],
  ['damage', 'centuryHealthAdjust'],
  ['ambush', 'centuryEncounterPrepare'],
  ['mob', 'centuryNpcCreate'],
])('a search of the schema for "%s" finds %s', (word, mutation) => {
  expect(api.server.schema.getMutationType().getFields()[mutation].description.toLowerCase()).toContain(word);
});
