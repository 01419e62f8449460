import { century } from '../../../src/games/century/game';
import { defineEvent } from '../../../src/kernel/campaign/journal';
import { commandInput } from '../../../src/kernel/input/shapes';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { accepted } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';
import { playTable } from '../fate/play/table';

const latest = (seat) => seat.query('events', { last: 1 }).nodes[0];
const everything = (seat) =>
  JSON.stringify([
    seat.query('events', { last: 200 }),
    seat.query('characters'),
    seat.query('campaignExport'),
  ]);

describe('a reason', () => {
  test('is read by the GM and the player, and is in no summary', () => {
    const { gm, ann, bob, sam } = behindTheScreen();
    accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 500, reason: 'A BRIBE' }));
    expect([gm, ann, bob].map((seat) => latest(seat).reason)).toEqual(['A BRIBE', 'A BRIBE', null]);
    expect([latest(gm).summary, ...latest(gm).lines, gm.query('campaignLog').text].join()).not.toContain(
      'BRIBE',
    );
    expect(everything(bob)).not.toContain('BRIBE');
  });

  test('of an undo is read by the players whose characters it changes', () => {
    const { gm, ann, bob, sam } = behindTheScreen();
    accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 500, reason: 'Wages' }));
    accepted(gm.run('commandUndo', { reason: 'He was SACKED' }));
    expect([gm, ann, bob].map((seat) => latest(seat).reason)).toEqual([
      'He was SACKED',
      'He was SACKED',
      null,
    ]);
  });

  test('is lost to a GM who becomes a player', () => {
    const { gm, bob, sam } = behindTheScreen();
    accepted(gm.run('seatUpdate', { seatId: bob.id, role: 'GM' }));
    accepted(bob.run('centuryCashAdjust', { characterId: sam, cents: 500, reason: 'A BRIBE' }));
    accepted(gm.run('seatUpdate', { seatId: bob.id, role: 'PLAYER' }));
    expect(everything(bob)).not.toContain('BRIBE');
  });
});

test.each([
  ['a field that is named for an id', (id) => ({ characterId: id, name: 'Dr Vane' })],
  ['a list under any name', (id) => ({ suspects: [id] })],
  ['a key', (id) => ({ scores: { [id]: 1 } })],
  ['part of a text', (id) => ({ aspect: `ALLIANCE:${id}` })],
])("an event that holds a hidden character's id as %s is secret", (_, dataFor) => {
  const Noticed = defineEvent('test.noticed', () => 'Something is noticed.');
  let about;
  const notice = {
    name: 'notice',
    by: 'GM',
    input: commandInput('Nothing.', {}),
    decide: () => (turn) => {
      turn.emit(Noticed, dataFor(about));
      return {};
    },
  };
  const { gm } = Table.create({ ...century, commands: [...century.commands, notice] }, { name: 'A trial' });
  const secrecy = ['OPEN', 'MASKED', 'HIDDEN'].map((visibility) => {
    about = accepted(gm.run('centuryNpcCreate', { name: 'Dr Vane', visibility, stats: STATS })).character.id;
    return accepted(gm.run('notice')).events[0].secret;
  });
  expect(secrecy).toEqual([false, true, true]);
});

test('a known NPC who is hidden leaves the scene, with no caption', () => {
  const { gm, bob, vane, show } = behindTheScreen();
  show('OPEN');
  accepted(
    gm.run('characterVisibilitySet', { characterId: vane, visibility: 'HIDDEN' }, { caption: 'He LURKS' }),
  );
  expect(latest(bob)).toMatchObject({ summary: 'Dr Vane leaves the scene.', caption: null });
  expect(latest(gm)).toMatchObject({ caption: 'He LURKS', captionSecret: true });
});

test("a masked NPC's external id is in no sheet, event or search", () => {
  const { gm, bob } = behindTheScreen();
  const killer = { name: 'A stranger', externalId: 'the-real-KILLER', visibility: 'HIDDEN' };
  const characterId = accepted(gm.run('centuryNpcCreate', killer)).character.id;
  accepted(gm.run('characterVisibilitySet', { characterId, visibility: 'MASKED' }));
  accepted(gm.run('narrationPost', { characterId, text: 'Good evening.' }));
  accepted(gm.run('characterRename', { characterId, name: 'The guest' }));
  expect(everything(bob)).not.toContain('KILLER');
  const named = (seat) => seat.query('characters', { externalId: killer.externalId }).nodes.length;
  expect([named(gm), named(bob)]).toEqual([1, 0]);
});

describe('a revealed roll', () => {
  test("has its roller's present name, and its modifiers as one sum", () => {
    const { gm, bob, vane, show } = behindTheScreen();
    const check = { characterId: vane, stat: 'AGILE', modifier: 2, faces: [3, 4] };
    const eventId = accepted(gm.run('centuryCheckRoll', check)).events[0].id;
    accepted(gm.run('characterRename', { characterId: vane, name: 'A stranger' }));
    show('MASKED');
    accepted(gm.run('rollReveal', { eventId }));
    expect(latest(bob).summary).toBe('The GM reveals a roll. A stranger rolled [3, 4] +2 in all = 9.');
    expect(everything(bob)).not.toMatch(/Vane/);
  });

  test('does not name the secret aspect that had it rerolled', () => {
    const { gm, bob, roll } = playTable();
    const vicar = {
      name: 'The Vicar',
      visibility: 'MASKED',
      aspects: [{ name: 'WEREWOLF', level: 1, secret: true }],
    };
    const characterId = gm.do('fateNpcCreate', vicar).character.id;
    roll(0, 2);
    gm.do('fateCheckRoll', { characterId, skill: 'Stealth', difficulty: 2 });
    const { events } = gm.do('fateAspectInvoke', { characterId, aspect: 'WEREWOLF', effect: 'REROLL' });
    gm.do('rollReveal', { eventId: events.find(({ rolls }) => rolls.length > 0).id });
    expect(latest(bob).summary).toMatch(/^The GM reveals a roll\. The Vicar rolled \[/);
    expect(everything(bob)).not.toContain('WEREWOLF');
  });
});

test('after an old payment is undone, the recap says nothing that the sheet contradicts', () => {
  const { gm, ann, sam } = behindTheScreen();
  const pay = (cents) =>
    accepted(gm.run('centuryCashAdjust', { characterId: sam, cents, reason: 'Pay' })).events[0];
  const { revision } = pay(2_000);
  pay(200);
  accepted(
    gm.run('centuryPurchaseMake', { characterId: sam, tier: 'MEAL', faces: [4, 4] }, { strict: false }),
  );
  for (let line = 0; line < 25; line++) accepted(ann.run('narrationPost', { text: 'Chat' }));
  accepted(gm.run('commandUndo', { revision, reason: 'A slip' }));
  expect(gm.query('campaignLog', { style: 'RECAP', first: 200 }).text).not.toMatch(/\$2\d/);
});
