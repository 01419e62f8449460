import { STATS } from '../../support/century';
import { formOf, labelsOf } from '../../support/century-forms';
import { accepted, codesOf, ring } from '../../support/combat';

// What is the GM's to allow, and what each side may set.

const ask = (ann, command, input) => accepted(ann.run(command, input, { request: {} })).requests[0];
const accept = (seat, { id }, changes) => seat.run('requestAccept', { requestId: id, changes });
const answerForm = (seat, answers) => formOf(seat, null, 'requestAccept', answers);

describe('a weapon', () => {
  const TOMMY_GUN = { item: 'Tommy gun', tier: 'MEAL', weapon: { range: 'RANGED', twoHanded: true } };

  test("at the price of a meal is the GM's to allow, who can name another tier, and the event says which", () => {
    const { gm, ann, run, pc, dice } = ring();
    const characterId = pc({ type: 'DOUGHBOY' });
    expect(codesOf(ann.run('centuryPurchaseMake', { characterId, ...TOMMY_GUN }))).toEqual(['ASK_THE_GM']);
    const request = ask(ann, 'centuryPurchaseMake', { characterId, ...TOMMY_GUN });
    expect(request.summary).toContain('buy Tommy gun, a weapon, priced as a Meal');
    expect(codesOf(accept(gm, request, { tier: 'SUIT' }))).toEqual(['INSUFFICIENT_FUNDS']);
    run('centuryCashAdjust', { characterId, cents: 500, reason: 'Back pay' });
    dice(1, 1);
    const { events } = accepted(gm.perform(answerForm(gm, { tier: 'Suit' })));
    expect(events.at(-1)).toMatchObject({
      itemGained: { weapon: TOMMY_GUN.weapon },
      summary: expect.stringContaining('(Tommy gun, priced as a Suit)'),
    });
  });

  test('turns the form into one that asks', () => {
    const { ann, pc } = ring();
    const form = formOf(ann, pc({ type: 'DOUGHBOY' }), 'centuryPurchaseMake', {
      item: 'Knife',
      weapon: 'Melee',
    });
    expect(form).toMatchObject({ ready: true, submitLabel: 'Ask the GM', mutation: 'requestMake' });
  });
});

test('by house rule every purchase is asked for', () => {
  const { ann, run, pc } = ring({ dice: undefined });
  const meal = { characterId: pc({ type: 'DETECTIVE' }), tier: 'MEAL' };
  accepted(ann.run('centuryPurchaseMake', meal));
  run('centuryHouseRulesSet', { gmAllowsPurchases: true });
  expect(codesOf(ann.run('centuryPurchaseMake', meal))).toEqual(['ASK_THE_GM']);
  run('centuryPurchaseMake', meal);
});

test.each([
  ['RACKETEER', 'centuryCheckRoll', { knack: 'Intimidation', stat: 'FORCEFUL' }, []],
  ['RACKETEER', 'centuryCheckRoll', { knack: 'Intimidation', stat: 'CHARMING' }, []],
  ['RACKETEER', 'centuryCheckRoll', { knack: 'Driving', stat: 'INSIGHTFUL' }, ['ASK_THE_GM']],
  ['RACKETEER', 'centuryConAttempt', { knack: 'fast talking' }, []],
  ['RACKETEER', 'centuryConAttempt', { knack: 'Driving' }, ['ASK_THE_GM']],
  ['SPIRITUALIST', 'centuryPurchaseMake', { knack: 'Ghosts', tier: 'MEAL' }, ['ASK_THE_GM']],
])('a %s who sends %s with %j is refused with %j, and the GM never is', (type, command, input, codes) => {
  const { ann, run, pc } = ring({ dice: undefined });
  const characterId = pc({ type });
  expect(codesOf(ann.run(command, { characterId, ...input }))).toEqual(codes);
  run(command, { characterId, ...input });
});

test('a stretched knack in a fight is asked for in secret', () => {
  const { table, gm, ann, run, pc, npc, fight } = ring();
  const bob = table.as(run('seatCreate', { name: 'Bob' }).seat.id);
  const characterId = pc({ type: 'SPIRITUALIST' });
  const { encounterId, view } = fight(characterId, npc());
  const input = { encounterId, characterId, action: 'OTHER', ability: { stat: 'FORCEFUL', knack: 'Ghosts' } };
  expect(codesOf(ann.run('centuryActionDeclare', input))).toEqual(['ASK_THE_GM']);
  const request = ask(ann, 'centuryActionDeclare', input);
  expect(bob.query('request', { id: request.id })).toBeNull();
  accepted(accept(gm, request));
  expect(view(ann).combatants[0].declaration.ability.knack).toBe('GHOSTS');
});

test('something found is asked for, and only for a character of their own', () => {
  const { gm, ann, pc, npc, sheet } = ring();
  const sam = pc();
  expect(codesOf(ann.run('centuryItemGrant', { characterId: npc(), name: 'Hat' }))).toEqual(['FORBIDDEN']);
  accepted(ann.perform(formOf(ann, sam, 'centuryItemGrant', { name: 'Bottle', weapon: 'Melee' })));
  expect(sheet(sam).items).toEqual([]);
  accepted(gm.perform(answerForm(gm, { name: 'Empty bottle', weapon: 'No' })));
  expect(sheet(sam).items).toMatchObject([{ name: 'Empty bottle', weapon: null }]);
});

test('a knack for growing older is asked for', () => {
  const { gm, ann, run, pc, sheet } = ring();
  const sam = pc();
  run('centuryHouseRulesSet', { playersEnterEras: true });
  run('centuryEraBegin', { era: 'FORTIES' });
  expect(formOf(ann, sam, 'centuryCharacterAge').mutation).toBe('centuryCharacterAge');
  accepted(ann.perform(formOf(ann, sam, 'centuryCharacterAge', { knack: 'Driving' })));
  accepted(gm.perform(answerForm(gm)));
  expect(sheet(sam)).toMatchObject({ era: 'FORTIES', knacks: expect.arrayContaining(['DRIVING']) });
});

test("once play has begun, a second character is the GM's to allow, and a newcomer's first is not", () => {
  const { table, gm, ann, run, pc } = ring({ dice: undefined });
  const [characterId] = [pc(), pc({ name: 'Pip' })];
  run('centuryCheckRoll', { characterId, stat: 'AGILE', visibility: 'BLIND' });
  pc({ name: 'Still setting up' });
  run('centuryCheckRoll', { characterId, stat: 'AGILE' });
  const design = { name: 'Max', type: 'RACKETEER', stats: STATS };
  expect(codesOf(ann.run('centuryCharacterCreate', design))).toEqual(['ASK_THE_GM']);
  expect(codesOf(ann.run('centuryReadyMadeCreate', { key: 'REX' }))).toEqual(['ASK_THE_GM']);
  accepted(
    table.as(run('seatCreate', { name: 'Bob' }).seat.id).run('centuryReadyMadeCreate', { key: 'REX' }),
  );
  const { events } = accepted(accept(gm, ask(ann, 'centuryCharacterCreate', design)));
  expect(gm.query('character', { id: events.at(-1).character.id }).ownerId).toBe(ann.id);
});

describe('a call for a roll', () => {
  const call = (gm, answers) => accepted(gm.perform(formOf(gm, null, 'callForRoll', answers)));

  test('offers the player the knacks that fit, and none of the terms', () => {
    const { gm, ann, pc, dice } = ring();
    pc();
    const [request] = call(gm, { stat: 'Agile', modifier: -1 }).requests;
    expect(request.summary).toBe('The GM asks Sam to roll Agile at -1.');
    expect(answerForm(ann).fields.map(({ name }) => name)).toEqual(['knack']);
    expect(labelsOf(answerForm(ann), 'knack')).toEqual(['Sneaking', 'Resourcefulness']);
    expect(codesOf(accept(ann, request, { knack: 'Hobo Signs' }))).toEqual(['ASK_THE_GM']);
    dice(1, 1, 5, 5);
    expect(accepted(ann.perform(answerForm(ann, { knack: 'Sneaking' }))).events.at(-1).roll.total).toBe(10);
  });

  test('with a secret modifier tells the table the dice and how it went, and nothing else', () => {
    function seenWith(modifier) {
      const { gm, ann, pc, dice } = ring({ now: () => new Date(0) });
      pc();
      call(gm, { stat: 'Insightful', modifier, 'request.concealTerms': true });
      dice(4, 4);
      accepted(ann.perform(answerForm(ann)));
      const { secret, summary, roll, outcome } = ann.query('events').nodes.at(-1);
      return {
        table: { secret, summary, roll, outcome },
        gm: gm.query('events', { types: ['century.modifier.concealed'] }).nodes[0].summary,
      };
    }
    const [harder, easier] = [seenWith(-1), seenWith(1)];
    expect(harder.table).toEqual(easier.table);
    expect(harder.table).toMatchObject({
      secret: false,
      summary:
        "Sam rolls Insightful: [4, 4] +0 Insightful = 8 before the GM's secret modifier, a partial success.",
    });
    expect(harder.gm).toBe('With the secret -1, the total for Sam is 7.');
    expect(seenWith(-2).table.outcome).toBe('FAILURE');
  });
});

test("a stretched knack that the GM's call names is answered in one tap, however it was spelled", () => {
  const { gm, ann, pc, dice } = ring();
  const characterId = pc({ type: 'RACKETEER' });
  accepted(
    gm.run('centuryCheckRoll', { characterId, stat: 'INSIGHTFUL', knack: 'driving' }, { request: {} }),
  );
  dice(1, 2, 3, 4);
  expect(accepted(ann.perform(answerForm(ann))).events.at(-1)).toMatchObject({ knack: 'DRIVING' });
});
