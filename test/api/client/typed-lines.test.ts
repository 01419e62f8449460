import { createClient } from '../../../src/client';
import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { useApi } from '../../support/server';

// Lines as the manual gives them, against the two games' own labels.

const api = useApi();

async function inputOf(seat, line) {
  const { value, problem } = await createClient({
    url: `${api.server.url}/graphql`,
    token: seat.token,
  }).formFor(line);
  return (
    problem ??
    (value.ready ? value.input : value.refusals.map(({ message }) => message).join() || 'Not ready')
  );
}

test('The Twentieth Century', async () => {
  const { gm, ann } = await centuryTable(api);
  const sam = await makeCharacter(ann);
  const [otto, max] = [await makeNpc(gm, { name: 'Big Otto' }), await makeNpc(gm, { name: 'Max' })];
  expect(await inputOf(ann, 'roll agile')).toMatchObject({ characterId: sam, stat: 'AGILE' });
  expect(await inputOf(gm, 'Otto: roll agile, modifier -2')).toMatchObject({
    characterId: otto,
    modifier: -2,
  });
  // With no cash she has no such action, and the words must not pass for the name of an item.
  expect(await inputOf(gm, 'Sam: give cash to Max')).toMatch(/^Did you mean Give .*in full/);
  await gm.do('centuryCashAdjust', { characterId: sam, cents: 50, reason: 'Wages' });
  expect(await inputOf(gm, 'Sam: give cash to Max 0,05')).toMatchObject({ recipientId: max, cents: 5 });
  expect(await inputOf(ann, 'roll')).toMatch(/^That could be Roll a stat or .*Roll dice/);
  const { combatants } = await inputOf(gm, 'start a fight Sam vs Otto and Max');
  expect(combatants.map(({ characterId, side }) => [characterId, side])).toEqual([
    [sam, 'Heroes'],
    [otto, 'Villains'],
    [max, 'Villains'],
  ]);
});

test('FATE', async () => {
  const gm = await api.campaign('FATE_CHILDREN');
  expect(await inputOf(gm, 'add child Susan Grey, 7')).toMatchObject({ name: 'Susan Grey', age: 7 });
  const warden = { name: 'Warden', aspects: [{ name: 'Fussy' }], fatePoints: 1 };
  const characterId = (await gm.do('fateNpcCreate', warden, 'character { id }')).character.id;
  expect(await inputOf(gm, 'roll stealth vs Good')).toMatchObject({ skill: 'Stealth', difficulty: 2 });
  expect(await inputOf(gm, 'roll stealth, difficulty −1')).toMatchObject({ difficulty: -1 });
  expect(await inputOf(gm, 'roll Stelth vs Good')).toMatch('Did you mean Stealth?');
  await gm.do('fateCheckRoll', { characterId, skill: 'Stealth', difficulty: 5, faces: [-1, 0, 1, 1] });
  expect(await inputOf(gm, 'invoke aspect fussy, turn, keep from the table')).toMatchObject({
    aspect: 'PERSONAL:FUSSY',
    effect: 'TURN_DIE',
    secretly: true,
  });
  expect(await inputOf(gm, 'spend a fate point')).toMatchObject({ characterId });
});
