import { createHmac } from 'node:crypto';
import { century } from '../../../src/games/century/game';
import { verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { accepted, codesOf } from '../../support/combat';
import { behindTheScreen } from '../../support/screen';

const roll = (seat, visibility) => accepted(seat.run('diceRoll', { kind: 'D6', count: 20, visibility }));
const facesOf = ({ dice }) => dice.map(({ face }) => face);
const verdictFor = (seat) => verify(seat.query('campaignExport'));

test.each([
  ['PUBLIC', ['gm', 'ann', 'bob']],
  ['PRIVATE', ['gm', 'ann']],
  ['BLIND', ['gm']],
])("a player's %s roll is seen by %j", (visibility, readers) => {
  const { gm, ann, bob, heard } = behindTheScreen();
  const payload = roll(ann, visibility);
  const sees = ([, seat]) => heard(seat).some((summary) => summary.startsWith('Ann rolls 20d6'));
  expect(
    Object.entries({ gm, ann, bob })
      .filter(sees)
      .map(([name]) => name),
  ).toEqual(readers);
  expect(payload.roll !== null).toBe(readers.includes('ann'));
});

test('a secret roll leaves the public dice as they were', () => {
  const { table } = behindTheScreen();
  const [one, other] = [1, 2].map(() => Table.open(century, table.save()).gm);
  roll(one, 'BLIND');
  expect(one.query('campaign').dice).toEqual(other.query('campaign').dice);
  expect(roll(one).roll).toEqual(roll(other).roll);
});

test("its faces need its salt as well as the seed, and a player's export verifies without it", () => {
  const { gm, bob } = behindTheScreen();
  const blind = roll(gm, 'BLIND').roll;
  roll(gm);
  const [{ revealedSeed }] = gm.run('diceSeedRotate').events;
  const bytes = [0, 1].flatMap((block) => [
    ...createHmac('sha256', revealedSeed).update(`:0:${blind.proof.salt}:${block}`).digest(),
  ]);
  expect(facesOf(blind)).toEqual(
    bytes
      .filter((byte) => byte < 252)
      .slice(0, 20)
      .map((byte) => (byte % 6) + 1),
  );
  expect(bob.query('campaignExport')).not.toContain(blind.proof.salt);
  expect(verdictFor(bob)).toMatchObject({ fault: null, rolls: { verified: 1 } });
  expect(verdictFor(gm)).toMatchObject({ fault: null, rolls: { verified: 2 } });
});

describe('revealing a roll', () => {
  test('lets anyone check it, even after the seed has changed, and gives no other away', () => {
    const { gm, bob } = behindTheScreen();
    const [shown, kept] = [roll(gm, 'BLIND'), roll(gm, 'BLIND')];
    accepted(bob.run('diceEntropyAdd', { entropy: 'Tea leaves' }));
    accepted(gm.run('diceSeedRotate'));
    accepted(gm.run('rollReveal', { eventId: shown.events[0].id }));
    expect(bob.query('events').nodes.at(-1)).toMatchObject({
      secret: false,
      rolls: [{ ...shown.roll, label: 'GM' }],
    });
    expect(verdictFor(bob)).toMatchObject({ fault: null, rolls: { verified: 1 } });
    expect(verdictFor(gm)).toMatchObject({ fault: null, rolls: { verified: 2 } });
    expect(bob.query('campaignExport')).not.toContain(kept.roll.proof.salt);

    const file = JSON.parse(bob.query('campaignExport'));
    const [die] = file.journal.at(-1).events[0].data.revealedRolls[0].dice;
    die.face = (die.face % 6) + 1;
    expect(verify(file).fault.message).toMatch(/but the seed gives/);
  });

  test('is refused for one that is public, revealed or undone', () => {
    const { gm } = behindTheScreen();
    const reveal = ({ events }) => codesOf(gm.run('rollReveal', { eventId: events[0].id }));
    const [open, blind, undone] = [roll(gm), roll(gm, 'BLIND'), roll(gm, 'BLIND')];
    accepted(gm.run('commandUndo', { reason: 'Wrong dice' }));
    expect([open, blind, blind, undone].map(reveal)).toEqual([
      ['NOT_FOUND'],
      [],
      ['NOT_FOUND'],
      ['NOT_FOUND'],
    ]);
  });

  test('waits until the NPC who rolled is known, and still works after an import', () => {
    const { gm, vane } = behindTheScreen();
    const [{ id: eventId }] = accepted(
      gm.run('centuryCheckRoll', { characterId: vane, stat: 'AGILE' }),
    ).events;
    expect(codesOf(gm.run('rollReveal', { eventId }))).toEqual(['HIDDEN_CHARACTER']);
    const later = Table.open(century, gm.query('campaignExport')).gm;
    accepted(later.run('characterVisibilitySet', { characterId: vane, visibility: 'MASKED' }));
    expect(later.run('rollReveal', { eventId }).events).toMatchObject([
      {
        secret: false,
        summary: expect.stringMatching(/^The GM reveals a roll\. Dr Vane rolled \[\d, \d\] = \d+\.$/),
      },
    ]);
    expect(verdictFor(later)).toMatchObject({ fault: null, rolls: { lostSeed: 1, liveSeed: 0 } });
  });
});
