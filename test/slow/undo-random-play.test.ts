import fc from 'fast-check';
import { century } from '../../src/games/century/game';
import { fate } from '../../src/games/fate/game';
import { verify } from '../../src/kernel/saves';
import { Table } from '../../src/kernel/table/table';
import { randomPlay } from '../support/bot';

const STEPS = 150;
const RUNS = Number(process.env.UNDO_RUNS ?? 3);

function expectSheetsToEqualLedgers(game, { documents, ledger }) {
  for (const { id, data } of documents.filter(({ kind }) => kind === game.characters.name)) {
    for (const account of game.accounts) {
      const entries = ledger.filter((entry) => entry.characterId === id && entry.account === account);
      const total = entries.reduce((sum, { change }) => sum + change, 0);
      if (total !== (data.balances[account] ?? 0))
        throw new Error(`${data.name}'s ${account} is not ${total}.`);
    }
  }
}

function expectSound(game, table) {
  const exported = table.gm.query('campaignExport');
  expectSheetsToEqualLedgers(game, JSON.parse(exported));
  expect(Table.open(game, exported).gm.query('campaign').revision).toBe(
    table.gm.query('campaign').revision + 1,
  );
  expect(verify(exported).fault).toBeNull();
}

const AMENDMENTS = {
  TWENTIETH_CENTURY: ({ pick }) => [
    'centuryCharacterAmend',
    pick([
      { maxHealth: pick([1, 2, 5, 9]) },
      { stats: { forceful: pick([-1, 3]), agile: 0, insightful: 1, charming: 2 } },
      { knacks: pick([[], ['Melee'], ['Juggling', 'Ranged']]) },
      { type: pick(['TYCOON', 'HOBO', 'GAMBLER', 'NURSE']) },
    ]),
  ],
  FATE_CHILDREN: ({ pick }) => [
    'fateCharacterAmend',
    pick([
      { skills: [{ name: pick(['Athletics', 'Stealth', 'Conkers']), rank: pick([0, 1, 2, 4]) }] },
      { aspects: [{ name: pick(['Curious', 'Brave']), level: pick([0, 1, 3]) }] },
      { age: pick([7, 12, 16, 18]) },
    ]),
  ],
};

describe.each([century, fate])('in random play of $title', (game) => {
  test('after any undo of an earlier command, and any amendment, the campaign is sound and plays on', () => {
    const seen = { undone: 0, blocked: 0, amended: 0 };

    function amend(table, bot) {
      const [command, changes] = AMENDMENTS[game.key](bot.random);
      const characterId = bot.random.pick(table.gm.query('characters').nodes)?.id ?? 'nobody';
      if (table.gm.run(command, { characterId, reason: 'A typo', ...changes }).refusals.length > 0) return;
      seen.amended++;
      expectSound(game, table);
    }

    function undoEarlier(table, bot) {
      const listed = bot.random.pick(table.gm.query('undoableCommands', { last: 10 }).nodes.slice(0, -1));
      if (!listed) return;
      const input = { revision: listed.revision, reason: 'A slip' };
      expect(table.gm.run('commandUndo', input, { dryRun: true }).refusals).toEqual(listed.refusals);
      expect(table.gm.run('commandUndo', input).refusals).toEqual(listed.refusals);
      seen[listed.open ? 'undone' : 'blocked']++;
      if (listed.open) expectSound(game, table);
    }

    const playOne = (seed) => {
      const { table, bot, step } = randomPlay(game, seed, { dice: undefined });
      for (let count = 1; count <= STEPS; count++) {
        step();
        if (count > 20 && count % 13 === 0) amend(table, bot);
        if (count > 20 && count % 5 === 0) undoEarlier(table, bot);
      }
      expectSound(game, table);
    };
    fc.assert(fc.property(fc.nat(), playOne), { numRuns: RUNS, endOnFailure: true });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(2 * RUNS);
  });
});
