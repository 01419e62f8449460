import { century } from '../../../src/games/century/game';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { fieldOf } from '../../support/century-forms';
import { accepted, codes, fateFamily, formOf } from '../../support/fate';

const everything = (seat) =>
  JSON.stringify([
    seat.query('events', { last: 200 }),
    seat.query('requests', { includeSettled: true }),
    seat.query('waitingOn'),
    seat.query('campaignExport'),
  ]);

const answer = (seat, { id }, changes = undefined, options = undefined) =>
  seat.run('requestAccept', { requestId: id, changes }, options);

function evening() {
  const table = Table.create(century, { name: 'The Ash Affair', playersEnterDice: true });
  const { gm } = table;
  const [ann, bob] = ['Ann', 'Bob'].map((name) => table.as(accepted(gm.run('seatCreate', { name })).seat.id));
  const sam = accepted(ann.run('centuryCharacterCreate', { name: 'Sam', type: 'HOBO', stats: STATS }))
    .character.id;
  const vicar = accepted(
    gm.run('centuryNpcCreate', { name: 'Vicar', visibility: 'MASKED', knacks: ['POISONING'] }),
  ).character.id;
  const call = (input = {}, options = {}) =>
    accepted(
      gm.run('centuryCheckRoll', { characterId: sam, stat: 'AGILE', ...input }, { request: {}, ...options }),
    ).requests[0];
  return { gm, ann, bob, sam, vicar, call };
}

describe('a caption', () => {
  const caption = 'To spot the TRAPDOOR';

  test.each([
    ['an open call', {}, {}, [true, true]],
    ['a private call', { visibility: 'PRIVATE' }, {}, [true, false]],
    ['a blind call', { visibility: 'BLIND' }, {}, [false, false]],
    ['a call with concealed terms', { modifier: -3 }, { concealTerms: true }, [false, false]],
  ])('on %s has the readers that its roll has', (_what, input, request, reads) => {
    const { gm, ann, bob, call } = evening();
    call(input, { caption, request });
    expect([gm, ann, bob].map((seat) => everything(seat).includes(caption))).toEqual([true, ...reads]);
  });

  test.each([
    ['conceals the terms', { concealTerms: true }, {}],
    ['makes the roll blind', {}, { visibility: 'BLIND' }],
  ])("on the GM's answer is theirs alone when the GM %s", (_what, request, changes) => {
    const { gm, ann, call } = evening();
    accepted(answer(gm, call({ modifier: -3 }, { request }), changes, { caption }));
    expect([gm, ann].map((seat) => everything(seat).includes(caption))).toEqual([true, false]);
  });

  test('on a contest with a masked NPC is read by whom the form says', () => {
    const { gm, ann, bob, sam, vicar } = evening();
    const heard = [gm, ann].map((seat) => {
      const form = formOf(seat, sam, 'centuryContestRoll', { opponentId: vicar, stat: 'AGILE', caption });
      accepted(seat.perform(form));
      return [fieldOf(form, 'caption').seenBy, everything(bob).includes(caption)];
    });
    expect(heard).toEqual([
      ['Only the GM', false],
      ['Everyone', true],
    ]);
  });
});

test('an undo strikes what was said with a call or a refusal, and does not say it again', () => {
  const { gm, ann, call } = evening();
  call({}, { request: { text: 'The BUTLER is lying.' } });
  accepted(gm.run('commandUndo', { reason: 'Meant as a whisper' }));
  expect(everything(ann)).not.toContain('BUTLER');

  const [asked] = accepted(ann.run('diceRoll', { dice: '2d6' }, { request: {} })).requests;
  accepted(gm.run('requestDecline', { requestId: asked.id, text: 'The MAID has it.' }));
  expect(everything(ann)).toContain('MAID');
  accepted(gm.run('commandUndo', { reason: 'Said too much' }));
  expect(everything(ann)).not.toContain('MAID');
});

test('a player neither gives nor reads the real dice of a blind call', () => {
  const { ann, call } = evening();
  const blind = call({ visibility: 'BLIND' });
  const [{ actions }] = ann.query('waitingOn');
  expect(fieldOf(actions[0], 'faces')).toBeUndefined();
  expect(codes(answer(ann, blind, { faces: [6, 6] }))).toEqual(['FORBIDDEN']);
  accepted(answer(ann, call(), { faces: [6, 6] }));

  const { id } = call({ visibility: 'BLIND', faces: [1, 2] });
  expect(ann.query('request', { id }).input).not.toHaveProperty('faces');
});

describe('a call against a masked NPC is as open as its roll, and tells nothing of their sheet', () => {
  test('in a contest', () => {
    const { gm, ann, bob, sam, vicar } = evening();
    const input = { characterId: sam, stat: 'AGILE', opponentId: vicar, opposition: { knack: 'POISONING' } };
    const [request] = accepted(gm.run('centuryContestRoll', input, { request: {} })).requests;
    expect(bob.query('request', { id: request.id }).summary).toContain('against Vicar');
    expect(everything(ann)).not.toMatch(/poisoning/i);
    accepted(ann.perform(ann.query('waitingOn')[0].actions[0]));
    expect(everything(ann)).not.toMatch(/poisoning/i);
    expect(everything(gm)).toContain('Poisoning knack');
  });

  test.each([
    ['MASKED', null, false],
    ['OPEN', 'BLIND', true],
  ])('in a group scene with a guard who is %s, and dice that are %s', (visibility, dice, secret) => {
    const { gm, ann, bob } = fateFamily({ Ann: 10, Bob: 12 }, { start: false });
    const guard = accepted(gm.run('fateNpcCreate', { name: 'Guard', visibility })).character.id;
    const opponent = { characterId: guard, skill: 'Telepathy', oneRoll: true };
    const { requests } = accepted(
      gm.run(
        'fateCheckRoll',
        { characterId: ann.id, skill: 'Stealth', opponent, visibility: dice },
        { request: { characterIds: [ann.id, bob.id] }, strict: false },
      ),
    );
    expect(requests).toMatchObject([{ secret }, { secret }]);
    expect(ann.seat.query('request', { id: requests[0].id }).summary).toContain('against Guard');
    accepted(answer(ann.seat, requests[0]));
    for (const { seat } of [ann, bob]) expect(everything(seat)).not.toContain('Telepathy');
    expect(everything(gm)).toContain("Guard's Telepathy");
  });
});

test("a lower total that wins by the GM's secret modifier says so", () => {
  const { gm, ann, spectator } = fateFamily({ Ann: 10 }, { start: false });
  const guard = accepted(gm.run('fateNpcCreate', { name: 'Guard' })).character.id;
  const opponent = { characterId: guard, skill: 'Alertness', faces: [0, 0, 0, 0] };
  const input = { characterId: ann.id, skill: 'Stealth', faces: [1, 1, 0, 0], modifier: -3, opponent };
  const [request] = accepted(gm.run('fateCheckRoll', input, { request: { concealTerms: true } })).requests;
  accepted(answer(ann.seat, request));
  expect(spectator.query('events', { last: 1 }).nodes[0].lines[0]).toBe(
    "Guard's Alertness beats Ann's Stealth on the GM's secret terms.",
  );
});
