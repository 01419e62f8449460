import fc from 'fast-check';
import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { randomPlay } from '../../support/bot';

const STEPS = 200;
const RUNS = Number(process.env.UNDO_RUNS ?? 3);

/** An import refuses a sheet that differs from its ledger, and a document that its game cannot read. */
function expectSound(game, table) {
  const exported = table.gm.query('campaignExport');
  expect(Table.open(game, exported).gm.query('campaign').revision).toBe(
    table.gm.query('campaign').revision + 1,
  );
  expect(verify(exported).fault).toBeNull();
}

describe.each([century, fate])('in random play of $title', (game) => {
  test('after any undo of an earlier command, and any amendment, the campaign is sound and plays on', () => {
    const seen = { undone: 0, blocked: 0 };
    const playOne = (seed) => {
      const { table, bot, step } = randomPlay(game, seed, { dice: undefined });
      for (let count = 1; count <= STEPS; count++) {
        const { command, payload } = step();
        if (command.endsWith('Amend') && payload.refusals.length === 0) expectSound(game, table);
        if (count < 20 || count % 5 !== 0) continue;

        const earlier = table.gm.query('undoableCommands', { last: 12 }).nodes.slice(0, -1);
        const listed = bot.random.pick(earlier);
        if (!listed) continue;
        const input = { revision: listed.revision, reason: 'A slip' };
        expect(table.gm.run('commandUndo', input, { dryRun: true }).refusals).toEqual(listed.refusals);
        expect(table.gm.run('commandUndo', input).refusals).toEqual(listed.refusals);
        seen[listed.open ? 'undone' : 'blocked']++;
        if (listed.open) expectSound(game, table);
      }
      expectSound(game, table);
    };
    fc.assert(fc.property(fc.nat(), playOne), { numRuns: RUNS, endOnFailure: true });
    expect(Math.min(seen.undone, seen.blocked)).toBeGreaterThan(10);
  });
});
