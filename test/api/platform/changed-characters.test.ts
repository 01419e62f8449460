import { useApi } from '../../support/server';

const api = useApi();
const ID = 'character { id }';

test('a payload gives every sheet that its command changed, and a repeat gives them as they now stand', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const select = 'changedCharacters { name ... on CenturyCharacter { health } }';
  const characterIds = [];
  for (const name of ['Rex', 'Dot', 'Doorman'])
    characterIds.push((await gm.do('centuryNpcCreate', { name }, ID)).character.id);
  const hurt = (characterId) => gm.do('centuryHealthAdjust', { characterId, change: -1, reason: 'A fall' });
  for (const characterId of characterIds) await hurt(characterId);

  const sleep = async (options) =>
    (
      await gm.do(
        'centurySleepTake',
        { characterIds: characterIds.slice(0, 2), minutes: 480 },
        select,
        options,
      )
    ).changedCharacters;
  expect(await sleep({ dryRun: true })).toBeNull();
  expect(await sleep({ idempotencyKey: 'night' })).toEqual([
    { name: 'Rex', health: 3 },
    { name: 'Dot', health: 3 },
  ]);
  await hurt(characterIds[0]);
  expect((await sleep({ idempotencyKey: 'night' }))[0]).toEqual({ name: 'Rex', health: 2 });
  expect((await gm.do('commandUndo', { reason: 'No fall' }, select)).changedCharacters).toEqual([
    { name: 'Rex', health: 3 },
  ]);
  expect((await gm.do('seatCreate', { name: 'Ann' }, select)).changedCharacters).toEqual([]);
});

test.each([
  ['OPEN', [{ name: 'Stranger', condition: { hurt: 1 } }]],
  ['MASKED', []],
])('a player who wounds an opponent who is %s is given %j', async (visibility, changed) => {
  const gm = await api.campaign('FATE_CHILDREN');
  const ann = await gm.addSeat('Ann');
  const characterId = (await ann.do('fateCharacterCreate', { name: 'Peter', age: 16 }, ID)).character.id;
  const strangerId = (await gm.do('fateNpcCreate', { name: 'Stranger', visibility }, ID)).character.id;
  api.dice(1, 1, 1, 0, 0, 0, 0, 0);
  await gm.do('fateExchangeRoll', {
    characterId,
    skill: 'Brawling',
    opponent: { characterId: strangerId, skill: 'Brawling' },
  });
  await gm.do('fateCheckAccept', { characterId: strangerId });
  const select = 'changedCharacters { name ... on FateCharacter { condition { hurt } } }';
  expect((await ann.do('fateCheckAccept', { characterId }, select)).changedCharacters).toEqual(changed);
});
