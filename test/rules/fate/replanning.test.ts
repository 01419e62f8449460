import { accepted, codes, fateFamily, levels, raises, ranks } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };
const BUY = { skillPurchases: 1 };

function planned(plans) {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  family.plan(plans);
  const reopen = ({ id }) => family.gm.run('fatePlanReopen', { characterId: id, reason: 'A slip' });
  return Object.assign(family, { reopen });
}

test("one child plans again while the others' plans and spendings stand", () => {
  const { ann, bob, gm, reopen, waits, advance } = planned({ Ann: BUY, Bob: BUY });
  for (const child of [ann, bob]) accepted(child.spend(raises('Stealth', 'Empathy', 'Conkers')));
  accepted(reopen(ann));
  expect(waits()).toEqual(['Ann fatePlanSubmit']);
  expect(codes(gm.run('fateStageAdvance'))).toEqual(['STILL_WAITING']);
  expect(codes(bob.plan({}))).toEqual(['WRONG_STAGE']);

  const [revised] = accepted(ann.plan({ aspects: ['Bold'] })).events;
  expect(revised).toMatchObject({
    summary: 'Ann hands in a new plan, with no trainer or activity.',
    secret: false,
  });
  accepted(ann.spend(raises('Piano')));
  advance();
  expect([ranks(ann.sheet()), ranks(bob.sheet())]).toEqual([
    { Piano: 1 },
    { Stealth: 1, Empathy: 1, Conkers: 1 },
  ]);
  expect([levels(ann.sheet())['PERSONAL Bold'], ann.sheet().potential]).toEqual([1, 2]);
});

test('a contestant, or one whose gift has been counted, cannot plan again', () => {
  const { ann, bob, cat, reopen, advance } = planned({ Ann: MUMMY, Bob: MUMMY, Cat: BUY });
  expect(codes(reopen(ann))).toEqual(['CONTEST_DISTURBED']);
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1 }] }));
  advance();
  expect(codes(reopen(cat))).toEqual(['CONTEST_DISTURBED']);
});

test('while bidding is on, a giver plans again without their slip, and cannot join the contest', () => {
  const { ann, cat, reopen, generation } = planned({ Ann: MUMMY, Bob: MUMMY, Cat: BUY });
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 3 }] }));
  accepted(reopen(cat));
  expect(generation().contests[0].standings.map(({ gifts }) => gifts)).toEqual([0, 0]);
  expect(codes(cat.plan(MUMMY))).toEqual(['CONTEST_DISTURBED']);
  accepted(cat.plan({ training: { parent: 'DADDY' } }));
});

test('a deadline saves the Potential of a child who has not planned again', () => {
  const { ann, gm, reopen, wait, generation } = planned({ Ann: BUY });
  accepted(reopen(ann));
  accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
  wait(60);
  expect([generation().phase, ann.sheet().potential]).toEqual([3, 3]);
});

test('undo puts the plan back, with its spending', () => {
  const { ann, gm, reopen, generation } = planned({ Ann: BUY });
  accepted(ann.spend(raises('Stealth', 'Empathy', 'Conkers')));
  const before = generation();
  accepted(reopen(ann));
  accepted(gm.run('commandUndo', { reason: 'It was fine' }));
  expect(generation()).toEqual(before);
});
