import { readFileSync } from 'node:fs';
import { app } from '../../../src/app';
import * as client from '../../../src/client';
import * as century from '../../../src/games/century';
import * as fate from '../../../src/games/fate';
import { buildSchema } from '../../../src/platform/graphql/schema';
import * as server from '../../../src/server';

const EVERY_GAME = 'FileRefused QueryRefused createTable openTable rollCheck rules scriptedDice verify';

// Users depend on these. Adding one is a promise, and removing one breaks them.
test.each([
  ['century', century, `${EVERY_GAME} centuryCatalog centuryCheckOdds centuryPurchaseOdds centuryRoundOdds`],
  [
    'fate',
    fate,
    `${EVERY_GAME} fateCatalog fateCheckOdds fateOpposedOdds fatePyramid fatePyramidNearest fatePyramidSuggestions`,
  ],
  [
    'client',
    client,
    'RulekeeperError apolloCacheSettings codegenScalars createClient graphcacheSettings graphql nameKey nameWords nearestName verifyWebhook ' +
      'ActionHeadingFragment FormFragment answerText findActions formText nextQuestion questionLines ' +
      'parseChatLine parseDice parseFaces parseMoney withoutReordering',
  ],
  [
    'server',
    server,
    'StartUpError createService listen CampaignRow DocumentRow JournalRow SeatRow CharacterRow LedgerEntryRow ' +
      'CenturyCharacterRow ChaseRow EncounterRow ChapterRow FateCharacterRow GenerationRow',
  ],
])('rulekeeper/%s exports these names and no others', (_name, entry, names) => {
  expect(Object.keys(entry).sort()).toEqual(names.split(' ').sort());
});

test('every game on the server has an entry point', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.values(exports).filter((entry) => entry.require?.default.includes('/games/'))).toHaveLength(
    app.modules.length,
  );
});

test.each([
  ['century', century, app.modules[0].game],
  ['fate', fate, app.modules[1].game],
])(
  "each of the API's %s operations is at the table, or is a function of the same name",
  (prefix, entry, game) => {
    const schema = buildSchema(app.modules);
    const offered = [...Object.keys(entry), ...[...game.commands, ...game.queries].map(({ name }) => name)];
    const served = Object.keys({
      ...schema.getQueryType().getFields(),
      ...schema.getMutationType().getFields(),
    });
    expect(served.filter((name) => name.startsWith(prefix) && !offered.includes(name))).toEqual([]);
  },
);

describe('a check with no table', () => {
  test('falls as the same check does at a table', () => {
    const dice = () => century.scriptedDice([1, 2, 5, 4]);
    const { gm } = century.createTable({ name: 'Test' }, { dice: dice() });
    const stats = { forceful: 2, agile: 1, insightful: 0, charming: -1 };
    const { character } = gm.run('centuryCharacterCreate', { name: 'Rex', type: 'HOBO', stats });
    const given = { stat: 'AGILE', knack: character.type.knacks[0], modifier: -1 };
    const { check } = gm.run('centuryCheckRoll', { characterId: character.id, ...given });

    expect(century.rollCheck({ name: 'Rex', score: 1, ...given }, { dice: dice() })).toEqual({
      roll: check.roll,
      outcome: 'PARTIAL',
      explanation: expect.stringMatching(
        /^\[5, 4\] \(dropped 1, 2: .* knack\) \+1 Agile .1 the situation = 9$/,
      ),
    });
  });

  test('is judged against its difficulty in FATE', () => {
    const dice = fate.scriptedDice([1, 1, 0, -1]);
    expect(fate.rollCheck({ skill: 'Stealth', rank: 2, difficulty: 1 }, { dice })).toMatchObject({
      outcome: 'SUCCESS',
      margin: 2,
      degree: 'SOLID',
      explanation: '[1, 1, 0, -1] +2 Good Stealth = 3',
    });
  });

  test('has dice of its own, and names the input at fault', () => {
    const faces = Array.from({ length: 200 }, () => century.rollCheck({ stat: 'AGILE', score: 0 }).roll.dice);
    expect([...new Set(faces.flat().map(({ face }) => face))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(() => century.rollCheck({ stat: 'AGILE', score: 1.5 })).toThrow('score must be a whole number');
  });
});
