import fc from 'fast-check';
import { accepted, codes, fateFamily } from '../../support/fate';
import { seeded } from '../../support/random';

const SKILLS = ['Stealth', 'Empathy', 'Unarmed', 'Medical', 'Sciences', 'Conkers', ' athletics'];
const reason = 'Chance';
const DRY = { dryRun: true };

// Contests and sibling training need a large family with a wide spread of ages.
const WIDE = [18, 17, 14, 8, 7];

const families = fc.record({
  ages: fc.oneof(
    fc.array(fc.integer({ min: 6, max: 18 }), { minLength: 1, maxLength: 5, size: 'max' }),
    fc.constant(WIDE),
  ),
  potentialPerPhase: fc.integer({ min: 1, max: 3 }),
  potentialBeforeBirth: fc.boolean(),
  seed: fc.nat(),
});

/** Plays a random family to the end. `step` is handed each command that should be accepted, and sends it. */
function playOut(
  { ages, seed, ...houseRules },
  step = (family, seat, mutation, input) => accepted(seat.run(mutation, input)),
) {
  const family = fateFamily(Object.fromEntries(ages.map((age, index) => [`Child${index}`, age])), {
    houseRules,
  });
  const { gm, table, children } = family;
  const { below, pick } = seeded(seed);
  const some = (items) => items.filter(() => below(3) === 0);
  const send = (...command) => step(family, ...command);
  const firstLegal = (seat, mutation, make, fallback) =>
    [make(), make(), make(), make()].find((input) => codes(seat.run(mutation, input, DRY)).length === 0) ??
    fallback;

  const plan = (characterId) => ({
    characterId,
    skillPurchases: pick([0, 0, 1, 2, 4]),
    aspects: some(['Bold', 'Sly']),
    training: pick([
      null,
      { parent: 'MUMMY' },
      { parent: 'MUMMY' },
      { parent: 'DADDY' },
      { trainer: 'Nanny' },
      { siblingId: pick(children).id },
      { siblingId: children[0].id },
    ]),
    activity: pick([null, 'Scouts']),
  });
  const slip = (characterId, bid) => ({
    characterId,
    bid,
    gifts: [
      {
        toId: pick(pick(family.generation().contests)?.contestants ?? children).id,
        points: 1 + below(3),
        secret: below(2) === 0,
      },
    ],
  });

  function place(seat, mutation, characterId) {
    const whose = { characterId, directing: mutation === 'fateSkillsDirect' };
    const wish = some(SKILLS).map((skill) => ({ skill, ranks: 1 + below(4) }));
    const nearest = seat.query('fateSpendingNearest', { ...whose, raises: wish });
    const options = seat.query('fateSpendingSuggestions', {
      ...whose,
      hopes: some(SKILLS),
      points: 1 + below(4),
      first: 3,
    });
    if (options.length === 0) {
      expect([mutation, nearest]).toEqual(['fateSkillsDirect', null]);
      return send(gm, 'fatePlanningReopen', { reason });
    }
    for (const { raises } of [nearest, ...options])
      accepted(seat.run(mutation, { characterId, raises }, DRY));
    const { companions } = family.generation().budgets.find(({ character }) => character.id === characterId);
    const stances = whose.directing
      ? []
      : some(companions).map(({ id }) => ({ towardId: id, stance: 'ALLIANCE' }));
    return send(seat, mutation, { characterId, raises: pick([nearest, ...options]).raises, stances });
  }

  function advance() {
    const { stage, contests, children: progress } = family.generation();
    for (const { character, born, hasSlip } of stage === 'BIDDING' ? progress : []) {
      const gift = born && !hasSlip && firstLegal(gm, 'fateSlipSubmit', () => slip(character.id, null));
      if (gift) return send(gm, 'fateSlipSubmit', gift);
    }
    const tieWinnerIds = (stage === 'BIDDING' ? contests : [])
      .map(({ standings }) => standings.filter(({ leading }) => leading))
      .flatMap((leaders) => (leaders.length > 1 ? pick(leaders).character.id : []));
    return send(gm, 'fateStageAdvance', { tieWinnerIds });
  }

  for (let steps = 0, waits; (waits = gm.query('waitingOn')).length > 0; steps++) {
    if (steps > 1_000) throw new Error('The family never finished.');
    const { seat: awaited, character, mutation } = pick(waits);
    const [seat, characterId, upset] = [table.as(awaited.id), character?.id, below(100)];
    if (upset === 0 && character) {
      send(gm, 'fateCharacterWithdraw', { characterId, reason });
    } else if (upset < 4) {
      accepted(gm.run('fateDeadlineSet', { stageSeconds: 1 }));
      family.wait(1);
    } else if (mutation === 'fatePlanSubmit') {
      send(
        seat,
        mutation,
        firstLegal(seat, mutation, () => plan(characterId), { characterId }),
      );
    } else if (mutation === 'fateSlipSubmit') {
      const bid = 1 + below(3);
      send(
        seat,
        mutation,
        firstLegal(seat, mutation, () => slip(characterId, bid), { characterId, bid }),
      );
    } else if (mutation === 'fatePlanningReopen') send(gm, mutation, { reason });
    else if (mutation === 'fateStageAdvance') advance();
    else place(seat, mutation, characterId);
  }
  return family;
}

const total = (entries, account) =>
  entries.reduce((sum, entry) => sum + (entry.account === account ? entry.change : 0), 0);

test('random families finish with balanced pyramids and ledgers, and every suggestion is accepted on the way', () => {
  const met = new Set();
  fc.assert(
    fc.property(families, (drawn) => {
      const { children, generation, spectator, gm } = playOut(drawn);
      for (const { kind, secret } of gm.query('fateFamilyTies')) met.add(secret ? 'SECRET' : kind);
      expect(generation()).toMatchObject({ phase: 6, stage: 'DONE' });
      for (const child of children) {
        const [sheet, ledger] = [child.sheet(), child.ledger()];
        const rungs = [1, 2, 3, 4, 5].map(
          (rank) => sheet.skills.filter((skill) => skill.rank === rank).length,
        );
        expect(
          rungs.every(
            (count, index) => index === 0 || count === 0 || (index < 4 && rungs[index - 1] > count),
          ),
        ).toBe(true);
        expect(['POTENTIAL', 'EXPERIENCE', 'SKILL_POINTS'].map((account) => total(ledger, account))).toEqual([
          sheet.potential,
          0,
          0,
        ]);
        const placed = ledger.filter(({ reason }) => /: (directed to|spent on) /.test(reason));
        expect(sheet.skills.reduce((sum, { rank }) => sum + rank, total(placed, 'SKILL_POINTS'))).toBe(0);
        for (const viewer of [gm, spectator]) {
          const ties = child
            .sheet(viewer)
            .aspects.filter(({ kind, level }) => level > 0 && (kind === 'RIVALRY' || kind === 'ALLIANCE'));
          expect(new Set(ties.map(({ towardId }) => towardId)).size).toBe(ties.length);
        }
        if (!sheet.retired)
          expect(gm.query('fateLifeStory', { characterId: child.id })).toHaveLength(7 - sheet.birthPhase);
      }
    }),
    { numRuns: 16, examples: [[{ ages: WIDE, potentialPerPhase: 3, potentialBeforeBirth: false, seed: 5 }]] },
  );
  expect([...met].sort()).toEqual(['ALLIANCE', 'CONNECTION', 'INFLUENCED_BY', 'RIVALRY', 'SECRET']);
});

test('the preview is just what closing the phase does', () => {
  const check = ({ gm, children }, seat, mutation, input) => {
    const preview = mutation === 'fateStageAdvance' && gm.query('fatePhasePreview');
    const { events } = accepted(seat.run(mutation, input));
    if (!preview) return;
    const posted = (child) => child.ledger().filter(({ revision }) => revision === events[0].revision);
    expect(preview.children.flatMap(({ postings }) => postings)).toEqual(
      children.flatMap(posted).map(({ account, change, reason }) => ({ account, change, reason })),
    );
    for (const { character, skills, aspects, chapter } of preview.children) {
      expect(gm.query('character', { id: character.id })).toMatchObject({ skills, aspects });
      expect(gm.query('fateLifeStory', { characterId: character.id }).at(-1) ?? null).toEqual(chapter);
    }
  };
  fc.assert(
    fc.property(families, (drawn) => void playOut(drawn, check)),
    { numRuns: 5 },
  );
});

test('undo restores the state after any command but the close of planning', () => {
  const check = ({ gm, children }, seat, mutation, input) => {
    const state = () => [
      gm.query('fateGeneration'),
      children.map(({ id }) => [
        gm.query('character', { id }),
        gm.query('fateLifeStory', { characterId: id }),
      ]),
    ];
    const before = state();
    if (mutation !== 'fateStageAdvance' || before[0].stage !== 'PLANNING') {
      accepted(seat.run(mutation, input));
      accepted(gm.run('commandUndo', { reason }));
      expect(state()).toEqual(before);
    }
    accepted(seat.run(mutation, input));
  };
  fc.assert(
    fc.property(families, (drawn) => void playOut(drawn, check)),
    { numRuns: 3 },
  );
});
