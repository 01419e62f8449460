import { Client } from '../../support/client';
import { fateFamilyOnline } from '../../support/fate';
import { useApi } from '../../support/server';

const api = useApi();
const ID = 'character { id }';

const EVERYTHING = `{
  campaign {
    characters { nodes { __typename name description actions { label open refusals { message } } ledger { nodes { reason } }
      ... on FateCharacter { skills { name rank } aspects { name level } condition { hurt aspectBoxes { title ticked } } } } }
    notes { nodes { title text } }
    waitingOn { summary }
  }
  fateOpenChecks { sides { skill total } unseen { name } result { margin } }
  fateInvocations { aspectTitle demand }
  fateFamilyTiesText(includeSecrets: true)
}`;

const CLUES = {
  villain: /Grimble/,
  disguise: /Mr Pettigrew/,
  sheet: /Wireless/,
  guilt: /German Spy/,
  plot: /lighthouse/,
  blindRoll: /Ann (fails at Alertness|rolled \[-1, -1)/,
  theft: /Magpie/,
};

/** The clues that appear anywhere in what a seat can read. */
async function knownTo(seat) {
  const text = JSON.stringify([
    await seat.query(EVERYTHING),
    await seat.events('summary lines caption'),
    await seat.query('{ campaignLog(first: 200, includeSecrets: true) { text } campaignExport }'),
  ]);
  return Object.keys(CLUES).filter((clue) => CLUES[clue].test(text));
}

test('a spy is prepared in secret, fought in a mask and unmasked, and undo, export and import keep every secret', async () => {
  const { gm, ann, bob, spectator } = await fateFamilyOnline(api, { Ann: 16, Bob: 12 });
  const outsiders = [ann.seat, bob.seat, spectator];
  const known = (seats = outsiders) => Promise.all(seats.map(knownTo));

  // Behind the screen.
  const spy = {
    name: 'Grimble',
    visibility: 'HIDDEN',
    skills: [{ name: 'Wireless', rank: 4 }],
    aspects: [{ name: 'German Spy', level: 2, secret: true }],
  };
  const characterId = (await gm.do('fateNpcCreate', spy, ID)).character.id;
  await gm.do('noteCreate', { title: 'The plot', text: 'He signals from the lighthouse.', characterId });
  await gm.do('characterRename', { characterId, name: 'Mr Pettigrew' });
  await bob.send(
    'fateCharacterAmend',
    { reason: 'His idea', aspects: [{ name: 'Magpie', secret: true }] },
    gm,
  );
  api.dice(1, 1, 0, 0, 0, 0, 0, 0);
  await gm.do(
    'fateCheckRoll',
    { characterId, skill: 'Stealth', opponent: { characterId: bob.id, skill: 'Examine' } },
    '',
    {
      caption: 'He creeps to the lighthouse',
    },
  );
  api.dice(-1, -1, 0, 0);
  const [blindRoll] = (
    await ann.send('fateCheckRoll', { skill: 'Alertness', difficulty: 1, visibility: 'BLIND' }, gm)
  ).events;
  await gm.do('fateWoundInflict', { characterId, wound: 'INJURED', cause: 'A fall at the lighthouse' });
  await gm.do('commandUndo', { reason: 'He never fell at the lighthouse' });
  expect(await known()).toEqual([[], ['theft'], []]);
  expect(await knownTo(gm)).toEqual(Object.keys(CLUES));

  // The table meets him, and Ann gets the better of him without learning it.
  await gm.do('characterVisibilitySet', { characterId, visibility: 'MASKED' });
  api.dice(1, 1, 1, 0, -1, 0, 0, 0);
  const attack = { characterId: ann.id, skill: 'Brawling', opponent: { characterId } };
  const checkId = (await ann.seat.do('fateExchangeRoll', attack, 'check { id }')).check.id;
  await gm.do('fateCheckAnswer', { checkId, skill: 'Brawling' });
  await gm.do('fateAspectInvoke', { characterId, aspect: 'german spy', effect: 'TURN_DIE' });
  const masked = [['disguise'], ['disguise', 'theft'], ['disguise']];
  expect(await known()).toEqual(masked);

  // The campaign moves to another server in mid-fight.
  const { campaignExport } = await gm.query('{ campaignExport }');
  const { token, tokens } = await api.anonymous.do(
    'campaignImport',
    { export: campaignExport },
    'token tokens { seat { id } token }',
  );
  const moved = outsiders.map(
    ({ id }) => new Client(api.server, tokens.find(({ seat }) => seat.id === id).token),
  );
  const [newGm, newAnn] = [new Client(api.server, token), moved[0]];
  expect(await known(moved)).toEqual(masked);
  for (const [index, seat] of outsiders.entries())
    expect(await moved[index].query(EVERYTHING)).toEqual(await seat.query(EVERYTHING));

  await newGm.do('fateCheckAccept', { characterId });
  const settled = await newAnn.do('fateCheckAccept', { characterId: ann.id });
  expect(settled.events.map(({ summary }) => summary)).toEqual([
    'Ann attacks Mr Pettigrew with Brawling, and the margin is kept from the table.',
  ]);

  // Unmasking shows the sheet as it stands, and each other secret comes out by itself.
  await newGm.do('characterVisibilitySet', { characterId, visibility: 'OPEN' });
  expect(await knownTo(newAnn)).toEqual(['disguise', 'sheet']);
  expect((await newAnn.query(EVERYTHING)).campaign.characters.nodes.at(-1).condition.hurt).toBe(1);
  await newGm.do('commandUndo', { reason: 'Too soon' });
  expect(await known(moved)).toEqual(masked);

  await newGm.do('characterVisibilitySet', { characterId, visibility: 'OPEN' });
  await newGm.do('fateAspectReveal', { characterId, aspect: 'German Spy' });
  await newGm.do('rollReveal', { eventId: blindRoll.id });
  expect(await knownTo(newAnn)).toEqual(['disguise', 'sheet', 'guilt', 'blindRoll']);
});
