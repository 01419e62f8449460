import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const codes = (list) => list.map(({ code }) => code);
const roles = (seat) => seat.query('seats').nodes.map(({ role }) => role);

test('a seat changes its name and externalId, which no two share', () => {
  const { table, gm, ann, bob } = behindTheScreen();
  const { events } = accepted(gm.run('seatUpdate', { seatId: ann.id, name: 'Annie', externalId: 'u1' }));
  expect(events).toMatchObject([{ type: 'seat.updated', seat: { name: 'Annie' }, former: { name: 'Ann' } }]);
  expect(table.as('u1').id).toBe(ann.id);
  accepted(gm.run('seatUpdate', { seatId: ann.id, externalId: 'u1' }));
  expect(codes(gm.run('seatUpdate', { seatId: bob.id, externalId: 'u1' }).refusals)).toEqual([
    'INVALID_INPUT',
  ]);
  expect(
    accepted(gm.run('seatUpdate', { seatId: ann.id, clearExternalId: true })).seat.externalId,
  ).toBeNull();
});

test("the GM's chair is handed over with its secrets, and is never left empty", () => {
  const { gm, ann, vane } = behindTheScreen();
  expect(codes(gm.run('seatUpdate', { seatId: gm.id, role: 'PLAYER' }).refusals)).toEqual(['LAST_GM']);
  expect(codes(gm.run('seatHandOver', { seatId: gm.id }).refusals)).toEqual(['INVALID_INPUT']);
  accepted(gm.run('seatHandOver', { seatId: ann.id }));
  expect(roles(ann)).toEqual(['PLAYER', 'GM', 'PLAYER']);
  expect([gm, ann].map((seat) => seat.query('character', { id: vane })?.name)).toEqual([
    undefined,
    'Dr Vane',
  ]);
  expect(codes(gm.run('seatCreate', { name: 'Cat' }).refusals)).toEqual(['FORBIDDEN']);
});

test('the GM is awaited for a seat that only watches, which gets its character back with its role', () => {
  const { gm, ann, sam, vane, show } = behindTheScreen();
  show('OPEN');
  const combatants = [sam, vane].map((characterId) => ({ characterId, side: characterId }));
  accepted(gm.run('centuryEncounterStart', { combatants }));
  const awaited = () => gm.query('waitingOn').find(({ character }) => character.id === sam).seat.id;

  const { warnings } = accepted(
    gm.run('seatUpdate', { seatId: ann.id, role: 'SPECTATOR' }, { strict: false }),
  );
  expect(warnings).toMatchObject([{ code: 'CHARACTERS_LEFT', message: expect.stringContaining('Sam') }]);
  expect(awaited()).toBe(gm.id);
  accepted(gm.run('seatUpdate', { seatId: ann.id, role: 'PLAYER' }));
  expect(awaited()).toBe(ann.id);
});
