import { centuryTable, makeCharacter, sheet } from '../../support/century';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });
const reason = 'A slip of the finger';

test('the GM takes back one command after another, passing over seats', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  await ann.do('characterRename', { characterId, name: 'Samuel' });
  const late = await gm.addSeat('Late');
  expect(await ann.refusals('commandUndo', { reason })).toEqual(['FORBIDDEN']);

  const revision = await gm.revision();
  const { campaign, events } = await gm.do(
    'commandUndo',
    { reason },
    'campaign { revision characters { nodes { name } } }',
  );
  expect(campaign).toEqual({ revision: revision + 1, characters: { nodes: [{ name: 'Sam' }] } });
  expect(events[0].summary).toBe('The GM takes this back: Sam is now called Samuel.');

  await gm.do('commandUndo', { reason });
  expect(await sheet(late, characterId, 'name')).toBeNull();
  expect(await gm.refusals('commandUndo', { reason })).toEqual(['NOTHING_TO_UNDO']);
  expect((await late.events('type undone')).filter(({ undone }) => undone).map(({ type }) => type)).toEqual([
    'century.character.created',
    'character.renamed',
  ]);
});

test('a ledger gets a reversing entry and keeps the first', async () => {
  const { gm, ann } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  await gm.do('centuryCashAdjust', { characterId, cents: 75, reason: 'Found' });
  await gm.do('commandUndo', { reason });
  expect(
    await sheet(ann, characterId, 'cashCents ledger(account: "CASH") { nodes { change balance } }'),
  ).toEqual({
    cashCents: 0,
    ledger: {
      nodes: [
        { change: 75, balance: 75 },
        { change: -75, balance: 0 },
      ],
    },
  });
});

test('dice are not rewound: a reroll is a new draw, and both stay in the journal', async () => {
  const { gm, ann } = await centuryTable(api);
  const roll = { characterId: await makeCharacter(ann), stat: 'AGILE' };
  await ann.do('centuryCheckRoll', roll);
  await gm.do('commandUndo', { reason });
  await ann.do('centuryCheckRoll', roll);
  expect(
    (await ann.events('undone rolls { proof { counter } }')).filter(({ rolls }) => rolls.length > 0),
  ).toEqual([
    { undone: true, rolls: [{ proof: { counter: 0 } }] },
    { undone: false, rolls: [{ proof: { counter: 1 } }] },
  ]);
});
