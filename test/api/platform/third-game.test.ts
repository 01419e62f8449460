import { withMarbles } from '../../marbles/app';
import { marblesTable } from '../../support/marbles';
import { useApi } from '../../support/server';

// The worked example of "Adding a game". The platform holds no line for it.

const api = useApi({ app: withMarbles });

const WAITS =
  '{ campaign { waitingOn { summary actions { label input fields { name choices { label } } } } } }';
const bagOf = async (seat, id) =>
  (await seat.query('query ($id: ID!) { character(id: $id) { ... on MarblesChild { marbles } } }', { id }))
    .character.marbles;
const exportOf = async (seat) => (await seat.query('{ campaignExport }')).campaignExport;

test('a shot moves the bag through the ledger, and can be undone', async () => {
  const { gm, ann, bob, tom } = await marblesTable(api);
  const shot = { characterId: tom, distance: 'NEAR', stake: 5 };
  expect(await bob.refusals('marblesShoot', shot)).toEqual(['FORBIDDEN']);
  api.dice(3, 1);
  await ann.do('marblesShoot', shot);
  await ann.do('marblesShoot', shot);
  expect([await bagOf(ann, tom), await ann.refusals('marblesShoot', shot)]).toEqual([0, ['TOO_FEW_MARBLES']]);
  await gm.do('commandUndo', { reason: 'A cocked die' });
  const { characterSheet } = await ann.query('query ($tom: ID!) { characterSheet(characterId: $tom) }', {
    tom,
  });
  expect(characterSheet).toMatch(/Marbles\W+5/);
});

test('a fist is awaited, is kept from the guesser, and survives an export', async () => {
  const { gm, ann, bob, tom, ivy } = await marblesTable(api);
  await ann.do('marblesFistHold', { characterId: tom, guesserId: ivy, count: 3 });
  expect(await exportOf(ann)).toContain('"count":3');
  expect(await exportOf(bob)).not.toContain('"count":3');
  expect((await ann.query(WAITS)).campaign.waitingOn).toEqual([
    { summary: 'Ivy has yet to call odd or even.', actions: [] },
  ]);
  const [guess] = (await bob.query(WAITS)).campaign.waitingOn[0].actions;
  expect(guess.fields).toEqual([{ name: 'call', choices: [{ label: 'Odd' }, { label: 'Even' }] }]);

  const copy = await api.anonymous.do(
    'campaignImport',
    { export: await exportOf(gm) },
    'campaign { waitingOn { summary } }',
  );
  expect(copy.campaign.waitingOn).toHaveLength(1);
  await bob.do('marblesFistGuess', { ...guess.input, call: 'EVEN' });
  expect([await bagOf(gm, tom), await bagOf(gm, ivy)]).toEqual([13, 10]);
});
