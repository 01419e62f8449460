import { openTable } from '../../../../src/games/fate';
import { formOf } from '../../../support/fate';
import { codes, playTable, showing } from './table';

/** Peter and Lucy against Alf and Bert. */
function brawl(alfSheet = {}) {
  const table = playTable();
  const { gm, ann, bob, peterId, lucyId, npc } = table;
  const [alfId, bertId] = [npc('Alf', alfSheet), npc('Bert')];
  const sides = [
    { name: 'The children', characterIds: [peterId, lucyId] },
    { name: 'The bullies', characterIds: [alfId, bertId] },
  ];
  const fightId = gm.do('fateFightStart', { sides }).fight.id;
  const seatOf = (id) => ({ [peterId]: ann, [lucyId]: bob })[id] ?? gm;
  const attack = (characterId, targetId) => {
    table.roll(0);
    return seatOf(characterId).run('fateExchangeRoll', {
      characterId,
      skill: 'Brawling',
      opponent: { characterId: targetId },
    });
  };
  /** A whole exchange, which the attacker wins by this much. */
  const beat = (characterId, targetId, margin) =>
    gm.do('fateExchangeRoll', {
      characterId,
      skill: 'Brawling',
      modifier: margin,
      faces: showing(0),
      opponent: { characterId: targetId, skill: 'Brawling', faces: showing(0) },
      final: true,
    });
  const pass = (...ids) =>
    ids.map((characterId) => seatOf(characterId).do('fateFightPass', { characterId })).at(-1);
  const fight = () => table.onlooker.query('fateFights')[0];
  const toAct = () => fight().yetToAct.map(({ name }) => name);
  return { ...table, alfId, bertId, fightId, attack, beat, pass, fight, toAct };
}

test('each fighter begins one exchange a round, in any order, and the round ends when all have acted', () => {
  const { peterId, lucyId, alfId, bertId, attack, beat, pass, fight, toAct, waits } = brawl();
  beat(bertId, lucyId, 1);
  pass(peterId);
  expect(toAct()).toEqual(['Lucy', 'Alf']);
  expect(waits()[0]).toEqual(['fateExchangeRoll', 'Lucy is to attack or pass in round 1.']);
  expect([codes(attack(bertId, peterId)), codes(attack(peterId, alfId))]).toEqual([
    ['HAS_ACTED'],
    ['HAS_ACTED'],
  ]);
  expect(pass(lucyId, alfId).events.at(-1).summary).toBe('The fight goes into round 2.');
  expect([fight().round, toAct().length]).toEqual([2, 4]);
});

test('a child who awaits an answer can be attacked, answers any number, and can improve each roll', () => {
  const { gm, ann, peterId, lucyId, alfId, bertId, attack, pass, roll, fight } = brawl();
  const [own, ...attacks] = [attack(peterId, alfId), attack(alfId, peterId), attack(bertId, peterId)].map(
    ({ check }) => check.id,
  );
  roll(0, 0, 0);
  for (const checkId of attacks) ann.do('fateCheckAnswer', { checkId, skill: 'Brawling' });
  gm.do('fateCheckAnswer', { checkId: own, skill: 'Brawling' });
  pass(lucyId);
  expect(fight().round).toBe(1);

  const invoked = ann.do('fateAspectInvoke', {
    characterId: peterId,
    checkId: own,
    aspect: 'Brave',
    effect: 'TURN_DIE',
  });
  expect(invoked.check).toMatchObject({ id: own, result: { margin: 1 } });
  for (let wait; fight().round === 1 && (wait = gm.query('waitingOn')[0]);) gm.perform(wait.actions[0]);
  expect([fight().round, gm.sheet(alfId).condition.clipped]).toEqual([2, 1]);
});

test('those who are Taken Out are passed over, attacks on them are called off, and the last side standing wins', () => {
  const { peterId, lucyId, alfId, bertId, attack, beat, pass, fight, toAct, gm } = brawl();
  const unanswered = attack(lucyId, alfId).check.id;
  beat(peterId, alfId, 7);
  expect([gm.query('fateCheck', { id: unanswered }).status, toAct()]).toEqual(['FINAL', ['Bert']]);
  pass(bertId);
  expect(beat(lucyId, bertId, 7).events.at(-1).summary).toBe(
    'The fight is over, and Peter and Lucy are left standing.',
  );
  expect(fight()).toBeUndefined();
});

test('the rounds look the same to the table whether or not a masked fighter is Taken Out', () => {
  const [down, up] = ['TAKEN_OUT', 'HURT'].map((wound) => {
    const { gm, ann, onlooker, peterId, lucyId, alfId, bertId, pass, fight } = brawl({
      visibility: 'MASKED',
    });
    gm.do('fateWoundInflict', { characterId: alfId, wound });
    gm.do('fateFightLeave', { characterId: bertId });
    pass(peterId, lucyId, alfId);
    const events = onlooker
      .query('events', { first: 200 })
      .nodes.filter(({ type }) => type.startsWith('fate.'));
    return [fight(), events, ann.query('waitingOn'), ann.query('actions', { characterId: peterId })];
  });
  expect(down).toEqual(up);
  expect(down[0].round).toBe(2);
});

test('nobody fights across its edge or on their own side unawares, and nobody in it can be hidden', () => {
  const { gm, npc, peterId, lucyId, alfId, fightId, attack, toAct } = brawl();
  const [wardenId, spyId] = [npc('Warden'), npc('Spy', { visibility: 'HIDDEN' })];
  expect([attack(wardenId, peterId), attack(peterId, wardenId), attack(peterId, lucyId)].map(codes)).toEqual([
    ['NOT_FIGHTING'],
    ['NOT_FIGHTING'],
    ['SAME_SIDE'],
  ]);
  const join = (characterId) => codes(gm.run('fateFightJoin', { fightId, characterId, side: 'the bullies' }));
  expect([spyId, alfId, wardenId].map(join)).toEqual([['HIDDEN_CHARACTER'], ['ALREADY_FIGHTING'], []]);
  expect(toAct()).toContain('Warden');
  expect(codes(gm.run('characterVisibilitySet', { characterId: alfId, visibility: 'HIDDEN' }))).toEqual([
    'ALREADY_FIGHTING',
  ]);
});

test('a player asks to leave, and one who retires leaves at once', () => {
  const { gm, bob, lucyId, alfId, attack, toAct, waits } = brawl();
  attack(alfId, lucyId);
  gm.do('fateNpcRetire', { characterId: alfId });
  const leaving = formOf(bob, lucyId, 'Leave the fight');
  expect(leaving.submitLabel).toBe('Ask the GM');
  gm.do('requestAccept', { requestId: leaving.send().requests[0].id });
  expect([toAct(), waits().length]).toEqual([['Peter', 'Bert'], 2]);
});

test('a player who runs out of time passes, and the next round has its own limit', () => {
  const { gm, alfId, bertId, peterId, pass, wait, fight } = brawl();
  gm.do('fatePlayDeadlineSet', { answerSeconds: 60 });
  pass(alfId, bertId, peterId);
  expect(wait(60).map(({ summary }) => summary)).toEqual([
    'Time is up for Lucy.',
    'Lucy holds back this round.',
    'The fight goes into round 2.',
  ]);
  expect(wait(59)).toEqual([]);
  wait(1);
  expect(fight().yetToAct.map(({ name }) => name)).toEqual(['Alf', 'Bert']);
});

test.each(['fateSceneEnd', 'fateFightEnd'])(
  '%s settles its exchanges, ends it, and can be undone',
  (command) => {
    const { gm, peterId, alfId, fightId, attack, fight, waits } = brawl();
    attack(peterId, alfId);
    const before = [fight(), waits()];
    gm.do(command, command === 'fateFightEnd' ? { fightId } : {});
    expect([fight(), waits()]).toEqual([undefined, []]);
    gm.do('commandUndo', { reason: 'Not yet' });
    expect([fight(), waits()]).toEqual(before);
  },
);

test('undoing the pass that ended a round brings the round back, until someone acts in the next', () => {
  const { gm, peterId, lucyId, alfId, bertId, pass, fight, toAct } = brawl();
  pass(peterId, lucyId, alfId, bertId);
  gm.do('commandUndo', { reason: 'He attacks' });
  expect([fight().round, toAct()]).toEqual([1, ['Bert']]);
  const [{ revision }] = pass(bertId).events;
  pass(lucyId);
  expect(codes(gm.run('commandUndo', { revision, reason: 'He attacks' }))).toEqual(['UNDO_BLOCKED']);
});

test('it goes on from an export', () => {
  const { gm, peterId, alfId, attack, fight } = brawl();
  attack(peterId, alfId);
  expect(openTable(gm.query('campaignExport')).gm.query('fateFights')).toEqual([fight()]);
});

test("its forms start with the children on one side, and offer a fighter only the other side's", () => {
  const { gm, ann, npc, peterId, lucyId } = playTable();
  const [alfId, bertId] = [npc('Alf'), npc('Bert')];
  npc('Onlooking cat');
  const start = formOf(gm, null, 'fateFightStart', { 'sides.1.characterIds': [alfId, bertId] });
  expect(start.input.sides[0].characterIds).toEqual([peterId, lucyId]);
  start.send();
  const { actions } = ann.query('waitingOn')[0];
  expect(actions.map(({ label }) => label)).toEqual(['Attack', 'Pass']);
  expect(formOf(ann, peterId, 'Attack').choices('opponent.characterId')).toEqual(['Alf', 'Bert']);
});
