import { readFileSync } from 'node:fs';
import { openTable } from '../../../src/games/fate';
import { accepted, fateFamily, raises } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };

/** Less the seed's hash and the ids of events, which a real table makes at random. */
function exportFor(seat) {
  const { documents, ledger, journal } = JSON.parse(seat.query('campaignExport'));
  const commits = journal.slice(1).map((commit) => commit?.events.map((event) => ({ ...event, id: null })));
  return { documents, ledger, commits };
}

/** What the outsiders see after each step of a phase that Ann wins, at the end of generation, and in play. */
function watch(slipsOf, outsiders, houseRules = undefined) {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16, Dan: 16 }, { houseRules }).idleUntil(2);
  const { ann, bob, cat, gm } = family;
  const seen = [];
  const seats = [family.spectator, ...outsiders.map((name) => family[name].seat)];
  const look = () => seen.push(seats.map((seat) => [family.seenBy(seat), exportFor(seat)]));
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: { skillPurchases: 1 } });

  const slips = { ann: { bid: 3 }, bob: { bid: 1 }, cat: {}, ...slipsOf(family) };
  for (const [name, slip] of Object.entries(slips)) {
    accepted(family[name].slip(slip));
    look();
  }
  family.advance();
  accepted(family.gm.run('commandUndo', { reason: 'Too soon' }));
  look();
  family.advance();
  look();
  for (const child of [ann, bob, cat]) {
    const { points, directed } = child.budget();
    const skills = ['A', 'B', 'C', 'D'].slice(0, points).reverse();
    if (directed > 0) accepted(child.direct(raises(...skills.slice(0, directed))));
    look();
    accepted(child.spend(raises(...skills.slice(directed))));
    look();
  }
  const before = [...seen];
  family.advance();
  look();

  family.live({ Cat: { skillPurchases: 1, aspects: ['Sly'] } });
  family.idleUntil(6).live({ Cat: { training: { trainer: 'Nanny' } } });
  const characterId = cat.id;
  accepted(
    cat.seat.run('fateAdvancementSubmit', { characterId, aspects: ['Sly'], raises: raises('Conkers') }),
  );
  accepted(gm.run('fateAdvancementApprove', { characterId }));
  accepted(gm.run('fateCheckRoll', { characterId, skill: 'Firearms', faces: [0, 0, 0, 0] }));
  look();
  return { before, after: seen.slice(before.length) };
}

const secretly = ({ id }, points) => ({ cat: { gifts: [{ toId: id, points, secret: true }] } });

test("families that differ in the winner's bid look the same to everyone else, for good", () => {
  const outsiders = ['bob', 'cat', 'dan'];
  expect(watch(() => ({ ann: { bid: 2 } }), outsiders)).toEqual(watch(() => ({}), outsiders));
});

test("families that differ in the loser's bid look the same to everyone else, for good", () => {
  const outsiders = ['ann', 'cat', 'dan'];
  expect(watch(() => ({ bob: { bid: 2 } }), outsiders)).toEqual(watch(() => ({}), outsiders));
});

test('families that differ in a secret gift, even of every point, look the same to everyone else, for good', () => {
  const outsiders = ['ann', 'bob', 'dan'];
  expect(watch(({ ann }) => secretly(ann, 3), outsiders)).toEqual(watch(() => ({}), outsiders));
});

test('where sheets are open, the gift shows once they change, and its slip says so', () => {
  const OPEN = { openSheets: true };
  const [given, kept] = [
    watch(({ ann }) => secretly(ann, 3), ['bob'], OPEN),
    watch(() => ({}), ['bob'], OPEN),
  ];
  expect(given.before).toEqual(kept.before);
  expect(given.after).not.toEqual(kept.after);

  const { ann, cat, plan } = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }, { houseRules: OPEN }).idleUntil(2);
  plan({ Ann: MUMMY, Bob: MUMMY, Cat: { skillPurchases: 1 } });
  expect(cat.slip(secretly(ann, 1).cat).events[1].summary).toContain('a secret gift can be worked out');
});

test.each(['by hand', 'at a deadline'])(
  "a sibling who teaches %s learns nothing of the pupil's gift",
  (how) => {
    const [given, kept] = [2, 0].map((points) => {
      const family = fateFamily(
        { Ann: 18, Bob: 17, Cat: 16, Dot: 10 },
        { houseRules: { potentialPerPhase: 2 } },
      );
      const { ann, bob, cat, dot, gm } = family.idleUntil(4);
      family.plan({ Ann: { skillPurchases: 7 } });
      accepted(ann.spend(raises(...'AAAABBBCCCDDEEFFGHIJK')));
      family.advance();
      family.plan({ Bob: MUMMY, Cat: MUMMY, Dot: { training: { siblingId: ann.id }, skillPurchases: 1 } });
      accepted(bob.slip({ bid: 3 }));
      accepted(cat.slip({ bid: 1 }));
      accepted(dot.slip({ gifts: points ? [{ toId: bob.id, points, secret: true }] : [] }));
      family.advance();
      const seen = [
        family.seenBy(ann.seat),
        ann.seat.query('fateSpendingDraft', { characterId: dot.id, directing: true, raises: [] }),
      ];
      if (how === 'by hand') accepted(dot.direct(raises('A'), ann.seat));
      accepted(gm.run('fateDeadlineSet', { stageSeconds: 1 }));
      family.wait(1);
      return [seen, family.seenBy(ann.seat), exportFor(ann.seat)];
    });
    expect(given).toEqual(kept);
  },
);

test("a child's skills, Potential and purchases are their player's and the GM's", () => {
  const { ann, bob, gm, spectator, live } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
  live({ Ann: { skillPurchases: 1 } }, { Ann: ['Conkers'] });
  for (const seat of [ann.seat, gm])
    expect(ann.sheet(seat)).toMatchObject({ potential: 2, skillCounts: [3, 0, 0, 0] });
  for (const seat of [bob.seat, spectator]) {
    expect(ann.sheet(seat)).toMatchObject({ age: 18, potential: null, skills: null, skillCounts: null });
    expect(seat.query('campaignExport')).not.toMatch(/Conkers|"skillPurchases":1/);
  }
});

test.each(['v1', 'v2'])('a campaign that was stored in %s keeps its sheets open', (format) => {
  const { gm } = openTable(readFileSync(`test/stored/${format}/fate.save.json`, 'utf8'));
  expect(gm.query('fateHouseRules').openSheets).toBe(true);
});

test('whom a secret gift went to never shows', () => {
  const outsiders = ['ann', 'bob', 'dan'];
  expect(watch(({ ann }) => secretly(ann, 1), outsiders)).toEqual(
    watch(({ bob }) => secretly(bob, 1), outsiders),
  );
});

test('a plan and a standing order are hidden from all but the owner and the GM', () => {
  const [a, b] = [MUMMY, { aspects: ['Sly'] }].map((plan) => {
    const { ann, bob, gm, seenBy } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    accepted(ann.plan(plan));
    accepted(ann.seat.run('fateStandingOrderSet', { characterId: ann.id, ...plan }));
    return { owner: seenBy(ann.seat), gm: seenBy(gm), other: seenBy(bob.seat) };
  });
  expect(a.other).toEqual(b.other);
  expect(a.owner).not.toEqual(b.owner);
  expect(a.gm).not.toEqual(b.gm);
});

test("advice on a child's points is refused to outsiders", () => {
  const { ann, bob, plan } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
  plan({ Ann: { skillPurchases: 1 } });
  expect(() => bob.seat.query('fateSpendingSuggestions', { characterId: ann.id })).toThrow(
    'not yours to see',
  );
  expect(() => bob.seat.query('fateSpendingNearest', { characterId: ann.id, raises: [] })).toThrow(
    'not yours to see',
  );
});

test('a reason is read by the GM and the player of the child whom it is about, and by nobody else', () => {
  const { ann, bob, gm, spectator, seenBy, plan, live, idleUntil } = fateFamily({ Ann: 18, Bob: 17 });
  const rule = (command, input = {}) =>
    accepted(gm.run(command, { characterId: ann.id, reason: `wolf ${command}`, ...input }));
  rule('fateCharacterAmend', { aspects: [{ name: 'Pale' }, { name: 'Bitten', secret: true }] });
  rule('fateConnectionAdjust', { parent: 'MUMMY', change: 1 });
  rule('fateTieAdjust', { towardId: bob.id, change: 1 });
  rule('fatePointsAdjust', { change: 1 });
  plan();
  rule('fatePlanReopen');
  accepted(gm.run('fatePlanningReopen', { reason: 'wolf again' }));
  idleUntil(6);
  live();
  rule('fatePotentialAward', { points: 1 });
  rule('fateCharacterWithdraw');
  const reasons = (seat) =>
    new Set(JSON.stringify([seenBy(seat), seat.query('campaignExport')]).match(/wolf \w+/g)).size;
  expect([gm, ann.seat, bob.seat, spectator].map(reasons)).toEqual([8, 7, 0, 0]);
});

test('the caption of an amendment that makes an aspect secret is for the GM', () => {
  const { ann, gm, seenBy } = fateFamily({ Ann: 18 });
  const amend = (secret, caption) =>
    accepted(
      gm.run(
        'fateCharacterAmend',
        { characterId: ann.id, reason: 'So', aspects: [{ name: 'Shy', secret }] },
        { caption },
      ),
    );
  amend(false, null);
  amend(true, 'It was an act');
  expect([gm, ann.seat].map((seat) => seenBy(seat).events.at(-1).caption)).toEqual(['It was an act', null]);
});
