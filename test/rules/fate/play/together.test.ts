import { accepted, fateFamily, formOf } from '../../../support/fate';
import { codes, playTable, showing } from './table';

function pastTheGuard(guardSheet = {}) {
  const table = playTable();
  const { gm, ann, bob, peterId, lucyId, npc, roll } = table;
  const guardId = npc('Guard', guardSheet);
  const sneak = (seat, characterId, total, skill = 'Stealth') => {
    roll(total);
    return seat.do('fateCheckRoll', { characterId, skill, opponent: { characterId: guardId } }).check;
  };
  const call = (terms, request = {}) =>
    gm.do(
      'fateCheckRoll',
      { characterId: peterId, skill: 'Stealth', ...terms },
      { request: { characterIds: [peterId, lucyId], ...request } },
    );
  const answerCall = (seat, ...totals) => {
    roll(...totals);
    return accepted(
      seat.perform(seat.query('waitingOn').find((wait) => wait.seat.id === seat.id).actions[0]),
    );
  };
  const margins = () => gm.query('fateOpenChecks').map(({ result }) => result?.margin);
  return { ...table, ann, bob, guardId, sneak, call, answerCall, margins };
}

describe('several children against one opponent', () => {
  test('are one wait, and one roll answers them all', () => {
    const { gm, ann, bob, peterId, lucyId, sneak, roll, waits, margins } = pastTheGuard();
    sneak(ann, peterId, 2);
    sneak(bob, lucyId, -1);
    expect(waits()).toEqual([['fateCheckAnswer', "Guard is to answer Peter and Lucy's Stealth."]]);
    const [answer] = gm.query('waitingOn')[0].actions;
    expect(answer.input).toMatchObject({ skill: 'Alertness', oneRoll: true });
    roll(1);
    accepted(gm.perform(answer));
    expect([margins(), waits()]).toEqual([[1, -2], []]);
    expect(new Set(gm.query('fateOpenChecks').map(({ groupId }) => groupId))).toEqual(
      new Set([answer.input.checkId]),
    );
  });

  test('each improve their own roll, and the one that they face stands as it fell', () => {
    const { gm, ann, bob, peterId, lucyId, guardId, sneak, margins } = pastTheGuard({ fatePoints: 1 });
    const checkId = sneak(ann, peterId, 0).id;
    sneak(bob, lucyId, 0);
    gm.do('fateCheckAnswer', { checkId, skill: 'Alertness', faces: showing(0), oneRoll: true });
    bob.do('fatePointSpend', { characterId: lucyId });
    expect(margins()).toEqual([0, 1]);
    expect(codes(gm.run('fatePointSpend', { characterId: guardId }))).toEqual(['NO_OPEN_CHECK']);
  });

  test('face it once each, for the same attempt, until the scene ends', () => {
    const { gm, ann, bob, peterId, lucyId, child, sneak } = pastTheGuard();
    const [tomId, sueId] = ['Tom', 'Sue'].map((name) => child({ name, age: 12, ownerId: bob.id }));
    gm.do('fateCheckAnswer', {
      checkId: sneak(ann, peterId, 0).id,
      skill: 'Alertness',
      faces: showing(1),
      oneRoll: true,
    });
    expect(sneak(bob, lucyId, 3).result.margin).toBe(2);
    expect([sneak(bob, lucyId, 4).status, sneak(bob, tomId, 0, 'Charisma').status]).toEqual([
      'UNANSWERED',
      'UNANSWERED',
    ]);
    gm.do('fateSceneEnd');
    expect(sneak(bob, sueId, 0).status).toBe('UNANSWERED');
  });

  test("do not see a masked opponent's roll", () => {
    const [high, low] = [3, -3].map((total) => {
      const { gm, ann, bob, peterId, lucyId, sneak } = pastTheGuard({ visibility: 'MASKED' });
      gm.do('fateCheckAnswer', {
        checkId: sneak(ann, peterId, 0).id,
        skill: 'Alertness',
        faces: showing(total),
        oneRoll: true,
      });
      const late = sneak(bob, lucyId, 0);
      return [late, JSON.parse(bob.query('campaignExport')).documents, bob.query('events', { last: 4 })];
    });
    expect(high).toEqual(low);
    expect(high[0]).toMatchObject({ result: null, unseen: [{ name: 'Guard' }] });
  });

  test('are called for in one form, and the guard rolls once', () => {
    const { gm, ann, bob, answerCall, margins } = pastTheGuard();
    const answers = { skill: 'Stealth', against: 'OPPONENT', 'opponent.skill': 'Alertness' };
    const [called] = formOf(gm, null, 'Call for a roll', answers).send().events;
    expect(called.summary).toBe('The GM asks Peter and Lucy to roll Stealth against Guard.');
    answerCall(bob, 2, 1);
    answerCall(ann, -2);
    expect(margins()).toEqual([1, -3]);
  });

  test('cannot be met with one roll in a fight', () => {
    const { gm, ann, peterId, guardId, roll } = pastTheGuard();
    roll(0);
    const { check } = ann.do('fateExchangeRoll', {
      characterId: peterId,
      skill: 'Brawling',
      opponent: { characterId: guardId },
    });
    expect(
      codes(gm.run('fateCheckAnswer', { checkId: check.id, skill: 'Athletics', oneRoll: true })),
    ).toEqual(['INVALID_INPUT']);
  });
});

describe('a call for a roll', () => {
  test('against one difficulty is answered in a tap, and its terms are not for a player to change', () => {
    const { ann, bob, call, answerCall, margins } = pastTheGuard();
    const { events, requests } = call({ difficulty: 1, modifier: -1 });
    expect(events[0].summary).toBe('The GM asks Peter and Lucy to roll Stealth, needing Fair, at -1.');
    expect(
      codes(ann.run('requestAccept', { requestId: requests[0].id, changes: { difficulty: -2 } })),
    ).toEqual(['FORBIDDEN']);
    answerCall(ann, 3);
    answerCall(bob, 0);
    expect(margins()).toEqual([1, -2]);
  });

  test('with concealed terms shows the dice and how it went, and nothing that tells the terms apart', () => {
    const [easy, hard] = [{ difficulty: -1 }, { difficulty: 0, modifier: -1 }].map((terms) => {
      const { gm, ann, onlooker, peterId, call, answerCall, roll, margins } = pastTheGuard();
      call(terms, { concealTerms: true });
      const seen = [answerCall(ann, -2).events];
      roll(2);
      seen.push(ann.do('fateAspectInvoke', { characterId: peterId, aspect: 'Brave', effect: 'REROLL' }));
      seen.push(ann.do('fatePointSpend', { characterId: peterId }));
      const margin = margins()[0];
      for (const seat of [ann, onlooker]) {
        const { documents } = JSON.parse(seat.query('campaignExport'));
        seen.push(documents, seat.query('fateOpenChecks'), seat.query('actions', { characterId: peterId }));
      }
      seen.push(gm.do('fateCheckAccept', { characterId: peterId }).events);
      return { seen, margin };
    });
    expect(easy.seen).toEqual(hard.seen);
    expect([easy.margin, hard.margin]).toEqual([4, 2]);
    expect(easy.seen[0].at(-1)).toMatchObject({
      secret: false,
      summary: expect.stringMatching(/^Peter fails at Stealth\. /),
    });
    expect(easy.seen[1].check).toMatchObject({ outcome: 'SUCCESS', result: null, difficulty: null });
  });
});

describe("what is the GM's to allow", () => {
  test('is every difficulty, by house rule, and the GM may change the one that is asked for', () => {
    const { gm, ann, peterId, roll, margins } = pastTheGuard();
    gm.do('fateHouseRulesSet', { gmSetsDifficulties: true });
    const easy = { characterId: peterId, skill: 'Stealth', difficulty: -2 };
    expect(codes(ann.run('fateCheckRoll', easy))).toEqual(['ASK_THE_GM']);
    expect(formOf(ann, peterId, 'Roll', { skill: 'Stealth', against: 'NOTHING' }).mutation).toBe(
      'fateCheckRoll',
    );

    formOf(ann, peterId, 'Roll', { skill: 'Stealth', difficulty: -2 }).send();
    roll(0);
    formOf(gm, null, 'requestAccept', { difficulty: 2 }).send();
    expect(margins()).toEqual([-2]);
  });

  test('is a child who joins in 1939, or a second one during generation', () => {
    const family = fateFamily({ Ann: 18 });
    const { ann, gm } = family;
    const add = (seat) => codes(seat.run('fateCharacterCreate', { name: 'Eve', age: 18 }, { dryRun: true }));
    const newcomer = family.addSeat('Newcomer', 'PLAYER');
    expect([add(ann.seat), add(newcomer)]).toEqual([['ASK_THE_GM'], []]);
    family.idleUntil(6).live();
    expect(add(newcomer)).toEqual(['ASK_THE_GM']);

    const { events } = formOf(newcomer, null, 'Add a child', { name: 'Eve', age: 18 }).send();
    expect(events[0].summary).toBe('Newcomer asks the GM for leave to add Eve, aged 18, to the family.');
    formOf(gm, null, 'requestAccept', { age: 12 }).send();
    expect(gm.query('characters').nodes.at(-1)).toMatchObject({ name: 'Eve', age: 12, ownerId: newcomer.id });
  });

  test('is something that a child finds, which can then be handed on in secret', () => {
    const { gm, ann, bob, onlooker, peterId, lucyId } = playTable();
    const found = { characterId: peterId, name: 'A cipher', secret: true };
    expect(codes(ann.run('fateItemGrant', found))).toEqual(['ASK_THE_GM']);
    gm.do('requestAccept', { requestId: ann.do('fateItemGrant', found, { request: {} }).requests[0].id });
    formOf(ann, peterId, 'fateItemTransfer', { recipientId: lucyId }).send();
    expect([bob.sheet(lucyId).items, ann.sheet(lucyId).items]).toMatchObject([[{ name: 'A cipher' }], []]);
    expect(onlooker.query('campaignExport')).not.toContain('cipher');
    gm.do('commandUndo', { reason: 'He kept it' });
    expect(ann.sheet(peterId).items).toHaveLength(1);
  });
});

describe('a recap', () => {
  test('tells a roll, its invocation and its acceptance once, with the final outcome', () => {
    const { ann, peterId, roll, recap } = playTable();
    roll(-2);
    ann.do(
      'fateCheckRoll',
      { characterId: peterId, skill: 'Fencing', difficulty: 1 },
      { caption: 'He parries the poker' },
    );
    ann.do('fateAspectInvoke', { characterId: peterId, aspect: 'Brave', effect: 'TURN_DIE' });
    ann.do('fateCheckAccept', { characterId: peterId });
    expect(recap().match(/Peter (succeeds|fails).*/g)).toEqual([
      expect.stringContaining('Peter succeeds at Fencing by 1'),
    ]);
    expect(recap()).toMatch(/He parries the poker[^]*Peter invokes Brave/);
  });

  test('tells an exchange and its wound once', () => {
    const { gm, peterId, lucyId, recap } = playTable();
    const opponent = { characterId: lucyId, skill: 'Athletics', faces: showing(0) };
    gm.do('fateExchangeRoll', {
      characterId: peterId,
      skill: 'Fencing',
      faces: showing(1),
      opponent,
      final: true,
    });
    expect(recap().match(/.*Hurt.*/g)).toEqual([
      expect.stringContaining("Peter's Fencing beats Lucy's Athletics by 3, and Lucy is Hurt"),
    ]);
  });

  test('has words for a total that is off the ladder', () => {
    const { gm, peterId } = playTable();
    const { events } = gm.do('fateCheckRoll', {
      characterId: peterId,
      skill: 'Fencing',
      modifier: 4,
      faces: showing(4),
    });
    expect(events[0].lines[0]).toBe('Peter rolls beyond Legendary at Fencing.');
  });
});
