import { verify } from '../../../src/kernel/saves/verify';
import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { Client } from '../../support/client';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

const EVERYTHING = `{
  campaignExport
  campaign {
    characters { nodes {
      name description actions { label refusals { message } }
      ... on CenturyCharacter { title knacks items { name } }
    } }
    events(first: 200) { nodes { summary lines caption } }
    notes { nodes { title text } }
    waitingOn { summary }
  }
  centuryEncounters(includeOver: true) { nodes { name combatants { name } } }
  centuryPreparedEncounters { nodes { name } }
}`;

/** A word for each secret of the mystery. */
const SECRETS = [
  'Vane',
  'Hypnosis',
  'Confession',
  'Derringer',
  'Henchman',
  'Boathouse',
  'footprints',
  'eavesdrops',
];

async function knownTo(seat) {
  const text = JSON.stringify(await seat.query(EVERYTHING)).toLowerCase();
  return SECRETS.filter((secret) => text.includes(secret.toLowerCase()));
}

async function imported(gm) {
  const { campaignExport } = await gm.query('{ campaignExport }');
  const { tokens } = await new Client(gm.server).do(
    'campaignImport',
    { export: campaignExport },
    'tokens { token seat { name } }',
  );
  return Object.fromEntries(tokens.map(({ seat, token }) => [seat.name, new Client(gm.server, token)]));
}

test('a mystery is prepared in secret, played and revealed, and undo, export and import keep every secret', async () => {
  const { gm, ann, bob, spectator } = await centuryTable(api);
  const sam = await makeCharacter(ann, { type: 'DETECTIVE' });
  await makeCharacter(bob, { name: 'Max' });

  /** Holds for the campaign and for a copy imported from it, and every export verifies. */
  async function expectKnown(toAll, toAnnAlone = []) {
    const copy = await imported(gm);
    for (const [annsSeat, ...others] of [
      [ann, bob, spectator],
      [copy.Ann, copy.Bob, copy.Onlooker],
    ]) {
      expect(new Set(await knownTo(annsSeat))).toEqual(new Set([...toAll, ...toAnnAlone]));
      for (const seat of others) expect(new Set(await knownTo(seat))).toEqual(new Set(toAll));
    }
    for (const seat of [gm, ann, bob]) {
      expect(verify((await seat.query('{ campaignExport }')).campaignExport).fault).toBeNull();
    }
  }

  // The GM prepares a villain, his men and an ambush.
  const weapon = { name: 'Derringer', range: 'RANGED', secret: true };
  const vane = await makeNpc(gm, { name: 'Dr Vane', knacks: ['hypnosis'], weapon, visibility: 'HIDDEN' });
  const grant = { characterId: vane, name: 'Confession', secret: true };
  const itemId = (await gm.do('centuryItemGrant', grant, 'item { id }')).item.id;
  const mob = await gm.do(
    'centuryNpcCreate',
    { name: 'Henchman', count: 2, visibility: 'HIDDEN' },
    'characters { id }',
  );
  const combatants = [vane, ...mob.characters.map(({ id }) => id)].map((characterId) => ({
    characterId,
    side: 'Gang',
    autopilot: true,
  }));
  const { prepared } = await gm.do(
    'centuryEncounterPrepare',
    { name: 'Boathouse', combatants },
    'prepared { id }',
  );
  await gm.do('centuryCheckRoll', { characterId: vane, stat: 'AGILE' }, '', { caption: 'He eavesdrops' });
  await expectKnown([]);

  // The table meets him, and Sam searches blind and picks his pocket.
  await gm.do('characterVisibilitySet', { characterId: vane, visibility: 'MASKED' });
  const search = { characterId: sam, stat: 'INSIGHTFUL', visibility: 'BLIND' };
  expect((await ann.do('centuryCheckRoll', search, 'check { outcome }')).check).toBeNull();
  await gm.do('noteCreate', { title: 'A clue', text: 'Wet footprints', seatIds: [ann.id] });
  const theft = { characterId: vane, recipientId: sam, itemId, seized: true };
  await gm.do('centuryItemTransfer', theft);
  await expectKnown(['Vane'], ['Confession', 'footprints']);
  expect(await knownTo(gm)).toEqual(SECRETS);

  // Undoing the theft tells the others nothing, not even the reason.
  await gm.do('commandUndo', { reason: 'The confession was in his other coat' });
  await expectKnown(['Vane'], ['Confession', 'footprints']);
  await gm.do('centuryItemTransfer', theft);

  // Sam accuses him, and he springs his trap. He fights masked, so his sheet stays the GM's.
  await ann.do('centuryItemReveal', { characterId: sam, itemId });
  const trap = { preparedId: prepared.id, combatants: [{ characterId: sam, side: 'Law' }] };
  const encounterId = (await gm.do('centuryEncounterSpring', trap, 'encounter { id }')).encounter.id;
  const inTheOpen = ['Vane', 'Confession', 'Henchman'];
  await gm.do('centuryActionDeclare', { encounterId, characterId: vane, action: 'CAREFUL', range: 'RANGED' });
  await expectKnown(inTheOpen, ['footprints']);
  await ann.do('centuryActionDeclare', { encounterId, characterId: sam, action: 'TAKE_COVER' });
  await expectKnown(inTheOpen, ['footprints']);

  // Unmasked, he shows the gun that he fired.
  await gm.do('characterVisibilitySet', { characterId: vane, visibility: 'OPEN' });
  await expectKnown([...inTheOpen, 'Hypnosis', 'Derringer'], ['footprints']);
});
