import * as v from 'valibot';
import { century } from '../../../src/games/century/game';
import { defineKind } from '../../../src/kernel/state/documents';
import { verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { FAILS_AFTER_ROLLING } from '../../support/faulty';
import { eventsIn, exportOf, must, smallTable } from '../../support/saves';

const Alarms = defineKind({
  knownTo: 'gm',
  name: 'alarm',
  noun: 'alarm',
  shape: v.object({ id: v.string(), at: v.nullable(v.string()) }),
  deadline: { at: ({ at }) => at, lift: (alarm) => ({ ...alarm, at: null }) },
});

function faultyTable() {
  const { table, ann, rex } = smallTable();
  const game = { ...century, commands: [...century.commands, FAILS_AFTER_ROLLING] };
  const opened = Table.open(game, table.save());
  return { gm: opened.gm, ann: opened.as(ann.id), rex };
}

test('a command that fails after it rolls spends that roll in the open, and the dice still verify', () => {
  const { gm, ann, rex } = faultyTable();
  expect(() => gm.run('faulty', {})).toThrow('The rule broke.');
  const [{ data }] = eventsIn(exportOf(ann), 'dice.spoiled');
  expect(data.spoiled).toMatchObject([{ dice: [{ kind: 'D6' }, { kind: 'D6' }], proof: { counter: 0 } }]);
  expect(gm.query('campaign').name).toBe('Harbour lights');

  const { check } = must(gm, 'centuryCheckRoll', { characterId: rex, stat: 'AGILE' });
  expect(check.roll.proof.counter).toBe(1);
  must(gm, 'diceSeedRotate');
  expect(verify(exportOf(ann))).toMatchObject({ fault: null, rolls: { verified: 2 } });
});

test('a secret roll that is spoiled is shown only to the GM', () => {
  const { gm, ann } = faultyTable();
  expect(() => gm.run('faulty', { secret: true })).toThrow('The rule broke.');
  expect([gm, ann].map((seat) => eventsIn(exportOf(seat), 'dice.spoiled').length)).toEqual([1, 0]);
  expect(exportOf(ann).campaign.dice.counter).toBe(0);
});

test('a gain stops at the largest balance, so a con cannot fail on what it rolled', () => {
  const { gm } = smallTable();
  const { character } = must(gm, 'centuryNpcCreate', { name: 'Croesus' });
  const file = exportOf(gm);
  const full = { account: 'WINDFALLS', change: 2 ** 31 - 1, balance: 2 ** 31 - 1, position: 99 };
  file.ledger.push({ ...file.ledger.at(-1), ...full });
  file.documents.find(({ id }) => id === character.id).data.balances.WINDFALLS = full.balance;

  const rich = Table.open(century, file).gm;
  const { events } = must(rich, 'centuryConAttempt', { characterId: character.id, faces: [6, 6] });
  expect(events[0]).toMatchObject({ con: { earnedWindfall: true }, windfalls: full.balance });
});

test.each([
  ['leaves its deadline in place', (_, turn) => void turn.update(Alarms, 'alarm', {}), undefined],
  ['fails after it rolls', (_, turn) => FAILS_AFTER_ROLLING.decide({})(turn), 'The rule broke.'],
])('a deadline whose rule %s does not pass twice', (_, rule, error) => {
  Alarms.deadline.expire = rule;
  const save = JSON.parse(smallTable().table.save());
  save.documents.push({
    id: 'alarm',
    kind: 'alarm',
    format: 1,
    data: { id: 'alarm', at: '2001-01-01T00:00:00.000Z' },
  });
  const table = Table.open({ ...century, kinds: [...century.kinds, Alarms] }, save);
  if (error) expect(() => table.playDeadlines()).toThrow(error);
  else table.playDeadlines();
  table.playDeadlines();
  expect(table.gm.query('campaign').revision).toBe(save.campaign.revision + 1);
});
