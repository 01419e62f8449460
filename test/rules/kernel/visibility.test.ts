import { accepted, codesOf } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

describe('a hidden NPC', () => {
  test('is like an unknown id to a player, in queries and refusals', () => {
    const { ann, vane, heard } = behindTheScreen();
    const probe = (characterId) => [
      ann.query('character', { id: characterId }),
      ann.query('ledger', { characterId }),
      ann.query('actions', { characterId }),
      ann.query('characterSheet', { characterId }),
      ann.run('characterRename', { characterId, name: 'Skull' }),
    ];
    expect(probe(vane)).toEqual(probe('nobody'));
    expect(heard(ann)).toEqual([]);
    expect(ann.query('campaignExport')).not.toMatch(/Vane/);
  });

  test('is revealed as they now stand, and their past stays secret', () => {
    const { gm, ann, vane, show, heard } = behindTheScreen();
    accepted(gm.run('centuryCashAdjust', { characterId: vane, cents: 900, reason: 'Blackmail' }));
    accepted(gm.run('characterRename', { characterId: vane, name: 'The Doctor' }));
    accepted(gm.run('characterDescribe', { characterId: vane, description: 'A kindly man' }));
    show('OPEN');
    expect(heard(ann)).toEqual(['The Doctor enters the story. A kindly man.']);
    expect(ann.query('character', { id: vane })).toMatchObject({ cashCents: 900, masked: false });
    expect(ann.query('campaignExport')).not.toMatch(/Vane|Blackmail/);
  });

  test("cannot be a player's character", () => {
    const { gm, sam } = behindTheScreen();
    expect(codesOf(gm.run('characterVisibilitySet', { characterId: sam, visibility: 'HIDDEN' }))).toEqual([
      'INVALID_INPUT',
    ]);
  });
});

test('a masked NPC shows a name and a description, and nothing that happens to the sheet', () => {
  const { gm, ann, vane, show, heard } = behindTheScreen();
  show('MASKED');
  accepted(gm.run('characterDescribe', { characterId: vane, description: 'Gloved', pronouns: 'he/him' }));
  accepted(gm.run('centuryCashAdjust', { characterId: vane, cents: 900, reason: 'Blackmail' }));
  expect(heard(ann)).toEqual(['Dr Vane enters the story.', 'Dr Vane (he/him): Gloved.']);
  const sheet = ann.query('character', { id: vane });
  expect(sheet).toMatchObject({ name: 'Dr Vane', description: 'Gloved', visibility: 'MASKED', masked: true });
  expect(sheet).not.toHaveProperty('stats');
  expect(ann.query('characters').nodes).toContainEqual(sheet);
  expect(ann.query('characterSheet', { characterId: vane })).toMatch(/^# Dr Vane\n/);
});

test('a lent NPC is played and read by the borrower alone, until the GM takes them back', () => {
  const { gm, ann, bob, vane, heard } = behindTheScreen();
  accepted(gm.run('characterLend', { characterId: vane, seatId: ann.id }));
  expect(ann.query('character', { id: vane })).toMatchObject({ npc: true, lentToId: ann.id, health: 3 });
  expect(ann.query('ledger', { characterId: vane }).nodes).toHaveLength(1);
  accepted(ann.run('characterRename', { characterId: vane, name: 'Skull' }));
  accepted(gm.run('characterRecall', { characterId: vane }));
  expect(heard(ann)).toEqual([
    'The GM lends Dr Vane to Ann.',
    'Dr Vane is now called Skull.',
    'The GM takes Skull back from Ann.',
  ]);
  expect(ann.query('character', { id: vane })).toBeNull();
  expect(heard(bob)).toEqual([]);
});

test('a description is kept when it is left out, and cleared by an empty box', () => {
  const { ann, sam } = behindTheScreen();
  const describe = (input) => ann.run('characterDescribe', { characterId: sam, ...input });
  describe({ description: 'Tall.\nWet coat.', pronouns: 'he/him' });
  expect(describe({ pronouns: ' ' }).character).toMatchObject({
    description: 'Tall.\nWet coat.',
    pronouns: null,
  });
  expect(codesOf(describe({}))).toEqual(['INVALID_INPUT']);
});

test('a retired character comes back with the sheet that they left with', () => {
  const { gm, ann, sam } = behindTheScreen();
  const before = ann.query('character', { id: sam });
  expect(codesOf(gm.run('characterRestore', { characterId: sam }))).toEqual(['INVALID_INPUT']);
  accepted(ann.run('centuryCharacterRetire', { characterId: sam }));
  expect(gm.run('characterRestore', { characterId: sam }).character).toEqual(before);
});

describe('a caption', () => {
  const captions = (seat) => seat.query('events').nodes.flatMap(({ caption }) => caption ?? []);

  test('comes back on the events, and is as secret as they are', () => {
    const { gm, ann, bob, sam, vane } = behindTheScreen();
    ann.run('centuryCheckRoll', { characterId: sam, stat: 'AGILE' }, { caption: 'Sam searches the desk' });
    gm.run('centuryCashAdjust', { characterId: vane, cents: 1, reason: 'Fee' }, { caption: 'The pay-off' });
    expect(captions(gm)).toEqual(['Sam searches the desk', 'The pay-off']);
    expect(captions(bob)).toEqual(['Sam searches the desk']);
    expect(bob.query('campaignExport')).not.toMatch(/pay-off/);
  });

  test('is one line, and an empty one is none', () => {
    const { gm } = behindTheScreen();
    const roll = (caption) => gm.run('diceRoll', { kind: 'D6', count: 1 }, { caption });
    expect(roll('').events).toMatchObject([{ caption: null }]);
    expect(roll('x'.repeat(201)).refusals).toMatchObject([
      { code: 'INVALID_INPUT', field: ['options', 'caption'] },
    ]);
  });
});

test('a warning stops a command before any die is rolled, unless `strict` is false', () => {
  const { gm, ann, sam } = behindTheScreen();
  const roll = (options) =>
    ann.run('centuryCheckRoll', { characterId: sam, stat: 'AGILE', knack: 'Juggling' }, options);
  const warnings = [{ code: 'UNKNOWN_KNACK' }];
  expect(roll({ dryRun: true, strict: false })).toMatchObject({ refusals: [], warnings, events: [] });
  expect(roll({})).toMatchObject({ refusals: warnings, events: [] });
  expect(gm.query('campaign').dice.counter).toBe(0);
  expect(roll({ strict: false })).toMatchObject({
    refusals: [],
    warnings,
    events: [{ type: 'century.check.rolled' }],
  });
});

test('the table hears that an NPC whom it knew has been hidden again, and nothing after that', () => {
  const { gm, bob, vane, show, heard } = behindTheScreen();
  show('OPEN');
  show('HIDDEN');
  accepted(gm.run('centuryCashAdjust', { characterId: vane, cents: 5, reason: 'Blackmail' }));
  expect(heard(bob)).toEqual(['Dr Vane enters the story.', 'Dr Vane leaves the scene.']);
});

test("a masked NPC's printed sheet holds what is on the mask", () => {
  const { gm, bob, vane, show } = behindTheScreen();
  accepted(gm.run('characterDescribe', { characterId: vane, description: 'Grey gloves' }));
  show('MASKED');
  expect(bob.query('characterSheet', { characterId: vane }).match(/\w+/g).join(' ')).toBe(
    'Dr Vane About Description Grey gloves',
  );
});

test('a secret command is not undone once a reveal would let the table see the change', () => {
  const { gm, vane: characterId, show } = behindTheScreen();
  const revisions = [
    gm.run('characterRename', { characterId, name: 'A kindly doctor' }),
    gm.run('centuryHealthAdjust', { characterId, change: -1, reason: 'A duel' }),
    gm.run('centuryItemGrant', { characterId, name: 'A letter', secret: true }),
  ].map(({ events }) => events[0].revision);
  const refusals = () =>
    revisions.map(
      (revision) => gm.run('commandUndo', { revision, reason: 'No' }, { dryRun: true }).refusals[0]?.message,
    );
  const blocked = expect.stringContaining('It was secret, and the table would now see the change.');
  expect(refusals()).toEqual([undefined, undefined, undefined]);
  show('MASKED');
  expect(refusals()).toEqual([blocked, undefined, undefined]);
  show('OPEN');
  expect(refusals()).toEqual([blocked, blocked, undefined]);
});
