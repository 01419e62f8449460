import { century } from '../../../src/games/century/game';
import { Table } from '../../../src/kernel/table/table';
import { STATS } from '../../support/century';
import { ANYWAY, accepted, codesOf, KNIFE, ring, sides } from '../../support/combat';

const TWO = { faces: [1, 1] };
const SEVEN = { faces: [3, 4] };

function screen(options = {}) {
  const table = ring(options);
  const bob = table.table.as(table.run('seatCreate', { name: 'Bob' }).seat.id);
  /** What a seat is told of a command that the GM, or another seat, gives. */
  function heard(seat, command, input, actor = table.gm) {
    const { revision } = accepted(actor.run(command, input)).events[0];
    const { nodes } = seat.query('events', { last: 20 });
    return nodes.filter((event) => event.revision === revision).map(({ summary }) => summary);
  }
  return { ...table, bob, heard };
}

describe('a masked or hidden NPC', () => {
  test.each(['MASKED', 'HIDDEN'])(
    'who is %s can be prepared whole without a word to the table',
    (visibility) => {
      const { npc, ann, heard } = screen({ dice: undefined });
      const characterId = npc({ name: 'Vane', type: 'GAMBLER', visibility });
      const preparations = [
        ['centuryCashAdjust', { cents: 900, reason: 'Blackmail' }],
        ['centuryItemGrant', { name: 'Letter' }],
        ['centuryPurchaseMake', { tier: 'SUIT', item: 'Cloak' }],
        ['centuryConAttempt', {}],
        ['centuryWindfallGrant', { reason: 'A will' }],
        ['centuryWindfallStash', {}],
        ['centuryCheckRoll', { stat: 'AGILE', luck: 'LUCKY' }],
        ['centuryBadLuckCall', {}],
        ['centuryKnackTeach', { knack: 'Hypnosis' }],
        ['centuryCharacterAmend', { maxHealth: 5, reason: 'Tougher' }],
        ['centuryCharacterMug', {}],
        ['centuryFirstAiderSet', {}],
        ['centuryHealthAdjust', { change: -9, reason: 'A fall' }],
        ['centuryKnockoutSet', { minutes: 10 }],
        ['centuryCareGive', { care: 'FIRST_AID' }],
        ['centuryPatientAdmit', {}],
        ['centuryPatientDischarge', { againstAdvice: true }],
      ];
      for (const [command, input] of preparations) {
        expect([command, heard(ann, command, { characterId, ...input })]).toEqual([command, []]);
      }
      expect(heard(ann, 'centurySleepTake', { characterIds: [characterId], minutes: 480 })).toEqual([
        'The clock moves on 8 hours. It is 08:00 on day 1.',
      ]);
      expect(ann.query('actions', { characterId })).toEqual([]);
      expect(ann.query('centuryNextCheckOdds', { characterId, stat: 'AGILE' })).toBeNull();
      expect(ann.query('campaignExport')).not.toMatch(/Letter|Cloak|Blackmail|GAMBLER|knockout/);
    },
  );

  test('who is hidden is refused to a player exactly as an unknown id is', () => {
    const { pc, npc, ann, run, fight } = screen();
    const [sam, hidden] = [pc({ type: 'NURSE' }), npc({ visibility: 'HIDDEN' })];
    const itemId = run('centuryItemGrant', { characterId: sam, name: 'Hat' }).item.id;
    const { encounterId } = fight(sam, npc());
    const tries = (id) => [
      ann.run('centuryCashTransfer', { characterId: sam, recipientId: id, cents: 5 }),
      ann.run('centuryItemTransfer', { characterId: sam, recipientId: id, itemId }),
      ann.run('centuryConAttempt', { characterId: sam, markId: id }),
      ann.run('centuryCareGive', { characterId: id, giverId: sam, care: 'MEDICAL' }),
      ann.run('centuryCheckRoll', { characterId: id, stat: 'AGILE', knack: 'Hypnosis' }),
      ann.run('centuryActionDeclare', { encounterId, characterId: sam, action: 'CAREFUL', targetId: id }),
    ];
    expect(tries(hidden)).toEqual(tries('nobody'));
    for (const payload of tries(hidden)) expect(codesOf(payload)).toContain('NOT_FOUND');
  });

  test('who is hidden cannot deal with someone whom the table knows, but may sleep beside them', () => {
    const { pc, npc, gm, ann, heard } = screen();
    const [sam, vane] = [pc({ type: 'NURSE' }), npc({ name: 'Vane', visibility: 'HIDDEN' })];
    const handover = { characterId: sam, recipientId: vane, cents: 5 };
    expect(codesOf(gm.run('centuryCashTransfer', handover))).toEqual(['HIDDEN_CHARACTER']);
    expect(heard(ann, 'centurySleepTake', { characterIds: [vane, sam], minutes: 60 })).toEqual([
      'Sam sleeps for 1 hour. It is 01:00 on day 1.',
    ]);
  });

  test('who is masked can be paid and treated, and neither tells what is on their sheet', () => {
    const told = [{ type: 'TYCOON' }, { maxHealth: 3 }].map((particulars, wounds) => {
      const { pc, npc, ann, run } = screen();
      const [sam, vane] = [
        pc({ type: 'NURSE' }),
        npc({ name: 'Vane', visibility: 'MASKED', ...particulars }),
      ];
      if (wounds > 0) run('centuryHealthAdjust', { characterId: vane, change: -wounds, reason: 'A fall' });
      const paid = ann.run('centuryCashTransfer', { characterId: sam, recipientId: vane, cents: 5 });
      const treated = ann.run('centuryCareGive', { characterId: vane, giverId: sam, care: 'MEDICAL' });
      expect([paid.recipient, treated.character]).toEqual([null, null]);
      return [...paid.events, ...treated.events].map(({ summary }) => summary);
    });
    expect(told).toEqual(Array(2).fill(['Sam hands Vane 5 cents.', 'Sam gives medical care to Vane.']));
  });

  test("who is hidden leaves a Tycoon's staff list", () => {
    const { pc, ann, run, sheet } = screen();
    const vera = pc({
      type: 'TYCOON',
      stats: STATS,
      estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'TRAIN_CAR'] },
    });
    const [{ characterId }] = sheet(vera).estate.staff;
    run('characterVisibilitySet', { characterId, visibility: 'HIDDEN' });
    expect(ann.query('character', { id: vera }).estate.staff).toEqual([]);
    expect(sheet(vera).estate.staff).toHaveLength(1);
  });

  test('is brought into view by a fight, with a warning, and cannot be hidden until it is over', () => {
    const { pc, npc, gm, ann, run } = screen();
    const [sam, vane] = [pc(), npc({ name: 'Vane', visibility: 'HIDDEN' })];
    const start = (options) => gm.run('centuryEncounterStart', { combatants: sides(sam, vane) }, options);
    expect(start({ dryRun: true }).warnings).toMatchObject([{ code: 'REVEALS_CHARACTER' }]);
    const { id } = start(ANYWAY).encounter;
    const hide = () => gm.run('characterVisibilitySet', { characterId: vane, visibility: 'HIDDEN' });
    expect(ann.query('character', { id: vane }).visibility).toBe('MASKED');
    expect(codesOf(hide())).toEqual(['IN_A_FIGHT']);
    run('centuryEncounterEnd', { encounterId: id });
    accepted(hide());
    expect(ann.query('centuryEncounter', { id }).combatants.map(({ name }) => name)).toEqual(['Sam']);
  });

  test('who fled, and has since been hidden, keeps the fight from being resumed', () => {
    const { pc, npc, gm, run, fight } = screen();
    const [sam, vane, thug] = [pc(), npc({ name: 'Vane' }), npc()];
    const { encounterId, round } = fight(sam, [vane, thug]);
    round([sam, 'OTHER'], [vane, 'FLEE'], [thug, 'OTHER']);
    const [{ revision }] = run('centuryEncounterEnd', { encounterId }).events;
    run('characterVisibilitySet', { characterId: vane, visibility: 'HIDDEN' });
    expect(codesOf(gm.run('commandUndo', { revision, reason: 'Not over' }))).toEqual(['UNDO_BLOCKED']);
  });

  test('does not make a secret of the dice of a round that their chase completes', () => {
    const { pc, npc, ann, run, fight } = screen({ dice: undefined });
    const [sam, thug, cop] = [pc(), npc(), npc({ name: 'Cop' })];
    const { declare } = fight(sam, [thug, cop]);
    accepted(declare(sam, 'CAREFUL', { targetId: thug }));
    accepted(declare(thug, 'CAREFUL'));
    const drawn = () => ann.query('campaign').dice.counter;
    const before = drawn();
    run('centuryChaseStart', { runnerIds: [npc({ visibility: 'HIDDEN' })], pursuerIds: [cop] }, ANYWAY);
    expect(drawn()).toBeGreaterThan(before);
  });
});

describe('a prepared fight', () => {
  function ambush() {
    const table = screen();
    const [sam, lefty, slim] = [
      table.pc(),
      ...['Lefty', 'Slim'].map((name) => table.npc({ name, visibility: 'HIDDEN' })),
    ];
    const lurking = { side: 'Gang', autopilot: true, situation: { advantage: true, thisRoundOnly: true } };
    const combatants = [lefty, slim].map((characterId) => ({ characterId, ...lurking }));
    const preparedId = table.run('centuryEncounterPrepare', { name: 'The docks', combatants }).prepared.id;
    return { ...table, sam, lefty, slim, preparedId, springing: { preparedId, combatants: sides(sam) } };
  }

  test('is unknown to the table until one command springs it, and an undo hides it again', () => {
    const { gm, ann, run, heard, springing } = ambush();
    const prepared = (seat) => seat.query('centuryPreparedEncounters').nodes.length;
    expect([prepared(gm), prepared(ann)]).toEqual([1, 0]);
    expect(ann.query('campaignExport')).not.toMatch(/docks|Lefty|prepared/);
    expect(heard(ann, 'centuryEncounterSpring', springing)).toEqual([
      'Lefty enters the story.',
      'Slim enters the story.',
      'A fight breaks out: Lefty and Slim (Gang) against Sam (Side 1).',
    ]);
    expect(ann.query('centuryEncounters').nodes[0].combatants[0]).toMatchObject({
      autopilot: true,
      situation: { advantage: true },
    });
    expect(prepared(gm)).toBe(0);
    run('commandUndo', { reason: 'Too soon' });
    expect([prepared(gm), ann.query('characters').nodes.length]).toEqual([1, 1]);
  });

  test('survives an import, leaves out whoever has retired, and needs two sides', () => {
    const { gm, run, slim, preparedId, springing } = ambush();
    run('centuryCharacterRetire', { characterId: slim });
    const imported = Table.open(century, gm.query('campaignExport')).gm;
    expect(codesOf(imported.run('centuryEncounterSpring', { preparedId }))).toEqual(['INVALID_INPUT']);
    const { encounter } = accepted(imported.run('centuryEncounterSpring', springing, { strict: true }));
    expect(encounter.combatants.map(({ name }) => name)).toEqual(['Lefty', 'Sam']);
  });
});

describe('a secret item', () => {
  const itemsOf = (seat, id) => seat.query('character', { id }).items.map(({ name }) => name);

  test("is known to its holder's player and the GM, stays secret when handed on, and is revealed on purpose", () => {
    const { pc, run, gm, ann, bob, heard } = screen();
    const sam = pc();
    const max = run('centuryCharacterCreate', { name: 'Max', type: 'HOBO', stats: STATS }).character.id;
    expect(heard(bob, 'centuryItemGrant', { characterId: sam, name: 'Letter', secret: true })).toEqual([]);
    expect([gm, ann, bob].map((seat) => itemsOf(seat, sam))).toEqual([['Letter'], ['Letter'], []]);
    const itemId = ann.query('character', { id: sam }).items[0].id;
    expect(JSON.stringify(bob.query('actions', { characterId: sam }))).not.toContain(itemId);

    expect(heard(bob, 'centuryItemTransfer', { characterId: sam, recipientId: max, itemId }, ann)).toEqual(
      [],
    );
    expect(itemsOf(ann, max)).toEqual([]);
    expect(heard(bob, 'centuryItemReveal', { characterId: max, itemId })).toEqual([
      'Max reveals an item: Letter.',
    ]);
    expect(heard(bob, 'centuryItemConceal', { characterId: max, itemId })).toEqual([]);
    expect(itemsOf(bob, max)).toEqual([]);
  });

  test('can be bought, amended and inherited without being named to the table', () => {
    const { pc, run, ann, bob } = screen();
    const characterId = pc({ type: 'NURSE' });
    const purchase = { characterId, tier: 'MEAL', item: 'Arsenic', secret: true, ...SEVEN };
    const [{ id: itemId }] = run('centuryPurchaseMake', purchase).character.items;
    run('centuryCharacterAmend', { characterId, reason: 'Stronger', items: [{ itemId, name: 'Cyanide' }] });
    run('centuryEraBegin', { era: 'FORTIES' });
    const heir = accepted(
      ann.run('centuryHeirCreate', { characterId, name: 'Kid', type: 'HOBO', stats: STATS }),
    );
    expect(heir.character.items).toMatchObject([{ name: 'Cyanide', secret: true }]);
    expect(bob.query('campaignExport')).not.toMatch(/Arsenic|Cyanide|Stronger/);
  });

  test('that is a weapon counts for nothing until an attack brings it out', () => {
    const { pc, npc, ann, fight } = screen();
    const [sam, vane] = [pc(), npc({ name: 'Vane', weapon: { ...KNIFE, secret: true } })];
    const { declare, round } = fight(sam, vane);
    expect(ann.query('character', { id: vane }).armed).toBe(false);
    expect(codesOf(declare(sam, 'CAREFUL', { disarm: true }, ann))).toEqual(['INVALID_TARGET']);
    round([sam, 'OTHER'], [vane, 'DEFEND', TWO]);
    expect(itemsOf(ann, vane)).toEqual([]);
    expect(round([sam, 'OTHER'], [vane, 'CAREFUL', SEVEN])[0].hitsTaken).toBe(2);
    expect(itemsOf(ann, vane)).toEqual(['Knife']);
  });
});

describe('a secret check', () => {
  test.each([
    ['PUBLIC', [true, true, true]],
    ['PRIVATE', [true, true, false]],
    ['BLIND', [true, false, false]],
  ])('that is %s is seen by the GM, the roller and another player: %j', (visibility, seen) => {
    const { pc, gm, ann, bob } = screen({ dice: undefined });
    const { check } = accepted(ann.run('centuryCheckRoll', { characterId: pc(), stat: 'AGILE', visibility }));
    const sees = (seat) => seat.query('events', { last: 1 }).nodes[0].type === 'century.check.rolled';
    expect([gm, ann, bob].map(sees)).toEqual(seen);
    expect(check !== null).toBe(seen[1]);
  });

  test("leaves a Gambler's luck alone, since the table can see it", () => {
    const { pc, ann, run, sheet } = screen({ dice: undefined });
    const blind = { characterId: pc({ type: 'GAMBLER' }), stat: 'AGILE', visibility: 'BLIND' };
    const { characterId } = blind;
    expect(codesOf(ann.run('centuryCheckRoll', { ...blind, luck: 'LUCKY' }))).toEqual(['LUCK_UNAVAILABLE']);
    run('centuryCheckRoll', { characterId, stat: 'AGILE', luck: 'LUCKY' });
    run('centuryBadLuckCall', { characterId });
    run('centuryCheckRoll', blind);
    expect(sheet(characterId).luck).toBe('DUE');
  });
});
