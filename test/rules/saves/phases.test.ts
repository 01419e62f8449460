import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { seeded } from '../../support/random';
import { exportOf, must, PLAY_TIME } from '../../support/saves';

/** Ann's Lucy and Bob's Peter, planning their first phase. */
function nursery() {
  const table = Table.create(fate, { name: 'The nursery' }, { now: PLAY_TIME });
  const [ann, bob] = ['Ann', 'Bob'].map((name) => table.as(must(table.gm, 'seatCreate', { name }).seat.id));
  const child = (seat, name) => must(seat, 'fateCharacterCreate', { name, age: 12 }).character.id;
  const [lucy, peter] = [child(ann, 'Lucy'), child(bob, 'Peter')];
  must(table.gm, 'fateGenerationStart');
  return { table, gm: table.gm, ann, bob, lucy, peter };
}

const secretTie = (characterId, towardId, change) => ({
  characterId,
  towardId,
  change,
  secret: true,
  reason: 'A broken toy',
});

test('two campaigns that differ only in secrets give an outsider the same export', () => {
  const { table, ann, bob, lucy, peter } = nursery();
  const [one, other] = [1, -1].map((change) => {
    const twin = Table.open(fate, table.save(), { now: PLAY_TIME, ids: seeded('twin').ids });
    must(twin.gm, 'fateTieAdjust', secretTie(lucy, peter, change));
    must(twin.as(ann.id), 'fatePlanSubmit', { characterId: lucy, activity: change > 0 ? 'Riding' : 'Chess' });
    return {
      owner: twin.as(ann.id).query('campaignExport'),
      outsider: twin.as(bob.id).query('campaignExport'),
    };
  });
  expect(one.outsider).toBe(other.outsider);
  expect(one.owner).not.toBe(other.owner);
});

test('a revision that is wholly secret shows an outsider neither who acted nor when', () => {
  const { gm, ann, bob, lucy, peter } = nursery();
  must(gm, 'fateTieAdjust', secretTie(lucy, peter, -1));
  expect(exportOf(bob).journal.at(-1)).toBeNull();
  expect(exportOf(ann).journal.at(-1).events[0].audience).toEqual({ gm: false, seatIds: [ann.id] });
});

test('after an import mid-phase, plans are still in and secrets keep their readers', () => {
  const { gm, ann, bob, lucy, peter } = nursery();
  must(gm, 'fateDeadlineSet', { deadline: '2030-02-01T18:00:00+01:00' });
  must(gm, 'fateTieAdjust', secretTie(lucy, peter, -1));
  must(ann, 'fatePlanSubmit', { characterId: lucy, activity: 'Riding' });
  const moved = Table.open(fate, gm.query('campaignExport'), { now: PLAY_TIME });
  expect(moved.gm.query('waitingOn').map(({ character }) => character.id)).toEqual([peter]);
  for (const secret of ['Riding', 'A broken toy']) {
    expect(moved.as(ann.id).query('campaignExport')).toContain(secret);
    expect(moved.as(bob.id).query('campaignExport')).not.toContain(secret);
  }
});

test('the log shows a secret only on request, and only to those in on it', () => {
  const { gm, bob, lucy, peter } = nursery();
  const after = gm.query('campaign').cursor;
  must(gm, 'fateTieAdjust', secretTie(lucy, peter, -1));
  expect(gm.query('campaignLog', { after }).text).toBe('');
  expect(bob.query('campaignLog', { after, includeSecrets: true }).text).toBe('');
  expect(gm.query('campaignLog', { after, includeSecrets: true }).text).toMatch(
    /^- \*\(secret\)\* .*\n {2}- Reason: .*broken toy/,
  );
});

test("with two GMs, either's export holds what the other's does", () => {
  const { table, gm, ann, lucy, peter } = nursery();
  const second = table.as(must(gm, 'seatCreate', { name: 'Second', role: 'GM' }).seat.id);
  must(second, 'fateTieAdjust', secretTie(lucy, peter, -1));
  must(second, 'fatePlanSubmit', { characterId: peter, activity: 'Chess' });
  must(ann, 'fatePlanSubmit', { characterId: lucy, activity: 'Riding' });
  expect(gm.query('campaignExport')).toContain('Chess');
  expect({ ...exportOf(gm), exportedBy: null }).toEqual({ ...exportOf(second), exportedBy: null });
});

test('after a reassignment the new owner gets no earlier plan, and the former one no later secret', () => {
  const { gm, ann, bob, lucy, peter } = nursery();
  const plan = () =>
    ann.run('fatePlanSubmit', { characterId: lucy, activity: 'Riding' }, { idempotencyKey: 'a' });
  const first = plan();
  expect(first.refusals).toEqual([]);
  must(gm, 'characterReassign', { characterId: lucy, ownerId: bob.id });
  expect(bob.query('campaignExport')).not.toContain('Riding');

  must(gm, 'fateTieAdjust', secretTie(lucy, peter, -1));
  must(bob, 'fatePlanSubmit', { characterId: lucy, activity: 'Chess' });
  expect(bob.query('campaignExport')).toMatch(/A broken toy/);
  expect(ann.query('campaignExport')).not.toMatch(/Chess|A broken toy/);
  expect(exportOf(ann).ledger).toEqual([]);
  expect(plan()).toEqual(first);
});
