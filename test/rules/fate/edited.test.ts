import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { accepted, fateFamily, formOf, raises } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };

/** Ann and Bob have bid for Mummy, and Cat has given Ann 1 of her 3 points. */
function bidding() {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }, { houseRules: { potentialPerPhase: 1 } });
  const { ann, bob, cat, gm } = family.idleUntil(2);
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: { skillPurchases: 1 } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1 }] }));
  accepted(gm.run('fateWoundInflict', { characterId: ann.id, wound: 'HURT' }));
  return family;
}

/** Opens the GM's export after an edit. `last` finds the data of the last document of a kind. */
function openEdited({ gm }, edit) {
  const file = JSON.parse(gm.query('campaignExport'));
  edit((kind) => file.documents.findLast((document) => document.kind === `fate.${kind}`).data, file);
  return Table.open(fate, file);
}

describe('an export that was edited by hand', () => {
  test.each([
    ['skillPurchases', (last) => (last('generation').plans[0].plan.skillPurchases = -1)],
    ['phase', (last) => (last('generation').phase = -1)],
    ['points', (last) => (last('slip').content.gifts[0].points = -1)],
    ['bid', (last) => (last('slip').content.bid = -1)],
    ['content', (last) => (last('slip').content = null)],
    ['level', (last) => (last('character').connections[0].level = -1)],
    ['birthPhase', (last) => (last('character').birthPhase = -1)],
    ['potentialPerPhase', (last) => (last('house-rules').potentialPerPhase = -1)],
    ['hurt', (last) => (last('condition').hurt = -1)],
  ])('is refused for an impossible %s, by name', (field, edit) => {
    expect(() => openEdited(bidding(), edit)).toThrow(field);
  });

  test('is refused for a plan that costs more than the child has', () => {
    expect(() =>
      openEdited(bidding(), (last) => (last('generation').plans[2].plan.skillPurchases = 50)),
    ).toThrow(/data.plans.2.plan costs 50 points of Experience, but Cat has \d+ Potential/);
    const planning = fateFamily({ Ann: 18, Bob: 18 });
    accepted(planning.gm.run('fatePlanSubmit', { characterId: planning.ann.id }));
    expect(() => openEdited(planning, (last) => (last('plan').content.skillPurchases = 50))).toThrow(
      'data.content costs 50 points',
    );
  });

  test('leaves a child who gave more than they had with no points', () => {
    const { gm } = openEdited(bidding(), (last) => (last('slip').content.gifts[0].points = 9));
    expect(accepted(gm.run('fateStageAdvance')).generation.budgets[2].points).toBe(0);
  });

  test.each([
    [
      'childIds.3 names a character a second time',
      (last) => last('generation').childIds.push(last('character').id),
    ],
    ['phase must be no further than 6', (last) => (last('generation').phase = 7)],
    ['contests.0.sides must be the children who plan', (last) => last('generation').contests[0].sides.pop()],
    [
      'plans.0.plan must train with exactly one',
      (last) => (last('generation').plans[0].plan.training.trainer = 'Nanny'),
    ],
    ['content.bid must be no further than 3', (last) => (last('slip').content.bid = 50)],
    ['birthPhase must be 1 for the age of 16', (last) => (last('character').birthPhase = 4)],
    [
      'skills.0.rank must be no further',
      (last) => (last('character').skills = [{ name: 'Luck', rank: 2 ** 31 - 1, style: null }]),
    ],
    ['injured must be no further than 2', (last) => (last('condition').injured = 3)],
    ['data.id must be condition:', (last) => (last('condition').characterId = last('character').id)],
  ])('is refused where %s', (fault, edit) => {
    expect(() => openEdited(bidding(), edit)).toThrow(fault);
  });

  test.each([
    [
      'content.points must be at most the 3 that the plan buys',
      (last) => (last('budget').content.points = 61),
    ],
    [
      'content places 6 points in all, but Cat has 2',
      (last) => (last('spending').content.raises[0].ranks = 5),
    ],
  ])('is refused in spending where %s', (fault, edit) => {
    const family = bidding();
    family.advance();
    accepted(family.cat.spend(raises('Stealth', 'Piano')));
    expect(() => openEdited(family, edit)).toThrow(fault);
  });

  test.each([
    ['sides.0.faces must hold 4 faces', (check) => (check.sides[0].faces = [])],
    ['sides must hold both rolls', (check) => (check.status = 'OPEN')],
    ['sides must have an opponent', (check) => (check.opponentId = null)],
  ])('is refused for a check where %s', (fault, edit) => {
    const family = bidding();
    const opponent = { characterId: family.bob.id };
    accepted(family.gm.run('fateExchangeRoll', { characterId: family.ann.id, skill: 'Brawling', opponent }));
    expect(() => openEdited(family, (last) => edit(last('check')))).toThrow(fault);
  });

  test('offers no more purchases than can be placed', () => {
    const family = fateFamily({ Ann: 18 });
    const { gm } = openEdited(family, (last, { ledger }) => {
      last('character').balances.POTENTIAL = ledger[0].change = ledger[0].balance = 500;
    });
    gm.run('fatePlanSubmit', { characterId: family.ann.id });
    for (let stage = 0; stage < 2; stage++) accepted(gm.run('fateStageAdvance'));
    expect(formOf(gm, family.ann.id, 'fatePlanSubmit').field('skillPurchases').max).toBe(18);
  });
});
