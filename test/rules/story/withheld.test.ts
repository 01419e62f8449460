import { century } from '../../../src/games/century/game';
import { defineEvent } from '../../../src/kernel/campaign/journal';
import { commandInput, id, text } from '../../../src/kernel/input/shapes';
import { verify } from '../../../src/kernel/saves';
import { gmAnd } from '../../../src/kernel/secrets/audiences';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { accepted, sides } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

// What slips out at the edges: in an undo, a ledger, a proof or an export.

const undo = (gm) => accepted(gm.run('commandUndo', { reason: 'A slip' }));
const Told = defineEvent('test.told', ({ text }) => text);

/** Two players with a character each, and a made-up command that has a reason and names Ann's character. */
function tableWith(act, options = {}) {
  const cast = {};
  const trial = {
    name: 'trial',
    by: 'GM',
    input: commandInput('A trial.', { characterId: id, reason: text }),
    decide({ characterId }, scene) {
      scene.play(century.characters, characterId);
      return (turn) => act(turn, cast) ?? {};
    },
  };
  const table = Table.create(
    { ...century, commands: [...century.commands, trial] },
    { name: 'A trial' },
    options,
  );
  const { gm } = table;
  for (const name of ['ann', 'bob']) {
    cast[name] = table.as(accepted(gm.run('seatCreate', { name })).seat.id);
    const made = { name, type: 'HOBO', stats: STATS, ownerId: cast[name].id };
    cast[`${name}s`] = accepted(gm.run('centuryCharacterCreate', made)).character.id;
  }
  return { gm, ...cast, run: () => accepted(gm.run('trial', { characterId: cast.anns, reason: 'A BRIBE' })) };
}

test('an undo repeats nothing that only some of its hearers heard', () => {
  const { gm, bob, run } = tableWith((turn, { ann, bob }) => {
    turn.emit(Told, { text: 'For ANN' }, gmAnd(ann.id));
    turn.emit(Told, { text: 'For both' }, gmAnd(ann.id, bob.id));
  });
  run();
  undo(gm);
  expect(bob.query('events', { last: 1 }).nodes[0].undoneSummaries).toEqual(['For both']);
});

test('a reason is not for the player of a sheet whose change merely followed', () => {
  const { ann, bob, run } = tableWith((turn, { anns, bobs }) => {
    for (const characterId of [anns, bobs])
      turn.update(century.characters, characterId, { pronouns: 'they' });
    turn.emit(Told, { text: 'Both change.' });
  });
  run();
  expect([ann, bob].map((seat) => seat.query('events', { last: 1 }).nodes[0].reason)).toEqual([
    'A BRIBE',
    null,
  ]);
});

test("an undo's ledger entry does not repeat a struck reason", () => {
  const { gm, ann, sam } = behindTheScreen();
  const paid = accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 5, reason: 'A BRIBE' }));
  accepted(gm.run('eventStrike', { eventId: paid.events[0].id }));
  undo(gm);
  const { nodes } = ann.query('ledger', { characterId: sam, last: 2 });
  expect(nodes.map(({ reason }) => reason)).toEqual(['[struck]', 'Undone: [struck]']);
});

test('an undo does not restore a deadline that has passed', () => {
  let now = new Date('2030-01-01');
  const { gm, ann, anns } = tableWith(() => undefined, { now: () => now });
  const request = { deadline: '2030-01-02T00:00:00Z' };
  const [call] = accepted(
    gm.run('centuryCheckRoll', { characterId: anns, stat: 'AGILE' }, { request }),
  ).requests;
  accepted(ann.run('requestAccept', { requestId: call.id }));
  now = new Date('2030-01-03');
  undo(gm);
  expect(gm.query('request', { id: call.id })).toMatchObject({ status: 'OPEN', deadline: null });
});

test("a reader's export tells neither who else has a note, nor how many drafts it had", () => {
  const { gm, ann, bob } = behindTheScreen();
  const noteId = accepted(gm.run('noteCreate', { title: 'Clue', text: 'A draft' })).note.id;
  accepted(gm.run('noteUpdate', { noteId, text: 'Mud', seatIds: [ann.id, bob.id] }));
  const { journal, documents } = JSON.parse(ann.query('campaignExport'));
  expect(journal.at(-1).events.map(({ audience }) => audience)).toEqual([{ gm: false, seatIds: [ann.id] }]);
  expect(documents.find(({ id }) => id === noteId).data).toMatchObject({ seatIds: [ann.id], version: 1 });
});

test("a struck round loses a declaration's note, in its proof too, and the export still verifies", () => {
  const { gm, ann, bob, sam } = behindTheScreen();
  const thug = accepted(gm.run('centuryNpcCreate', { name: 'Thug' })).character.id;
  const encounterId = accepted(gm.run('centuryEncounterStart', { combatants: sides(sam, thug) })).encounter
    .id;
  accepted(
    ann.run('centuryActionDeclare', {
      encounterId,
      characterId: sam,
      action: 'DEFEND',
      note: 'For the RING',
    }),
  );
  const { events } = accepted(
    gm.run('centuryActionDeclare', { encounterId, characterId: thug, action: 'DEFEND' }),
  );
  expect(bob.query('campaignExport')).toContain('RING');
  accepted(
    gm.run('eventStrike', { eventId: events.find(({ type }) => type === 'century.round.resolved').id }),
  );
  expect(bob.query('campaignExport')).not.toContain('RING');
  expect(verify(bob.query('campaignExport'))).toMatchObject({
    fault: null,
    slips: { verified: 1, unopened: 1 },
  });
});
