import { codes, playTable, showing } from './table';

function timed() {
  const table = playTable();
  table.gm.do('fatePlayDeadlineSet', { answerSeconds: 60 });
  const bullyId = table.gm.do('fateNpcCreate', { name: 'Bully', aspects: [{ name: 'Vain' }] }).character.id;
  const attack = (characterId) =>
    table.gm.do('fateExchangeRoll', {
      characterId: bullyId,
      skill: 'Brawling',
      faces: showing(0),
      opponent: { characterId },
    }).check;
  const pass = (seconds) => table.wait(seconds).map(({ summary }) => summary);
  return { ...table, bullyId, attack, pass };
}

test('a silent player defends with their best fighting skill and stands, and the GM is never timed', () => {
  const { gm, peterId, bullyId, attack, roll, pass } = timed();
  attack(peterId);
  expect(gm.query('waitingOn')).toMatchObject([{ deadline: '1970-01-01T00:01:00.000Z' }]);
  expect(pass(59)).toEqual([]);
  roll(1);
  expect(pass(1)).toEqual(['Time is up for Peter.', expect.stringContaining("Peter's Fencing leads")]);
  expect(gm.query('waitingOn')).toMatchObject([
    { seat: { role: 'GM' }, mutation: 'fateCheckAccept', deadline: null },
  ]);
  expect(pass(3_600)).toEqual([]);
  gm.do('fateCheckAccept', { characterId: bullyId });
  expect(gm.sheet(bullyId).condition.hurt).toBe(1);
});

test('a child with no fighting skill dodges', () => {
  const { lucyId, attack, roll, pass } = timed();
  attack(lucyId);
  roll(2);
  expect(pass(60)[1]).toMatch(/^Lucy dodges Bully's Brawling by 2, and nobody is wounded/);
});

test('two silent players cannot stall a scuffle', () => {
  const { gm, ann, peterId, lucyId, roll, pass, waits } = timed();
  roll(0, 0);
  ann.do('fateExchangeRoll', { characterId: peterId, skill: 'Fencing', opponent: { characterId: lucyId } });
  pass(60);
  expect(pass(60)).toEqual([
    'Time is up for Peter.',
    expect.stringContaining("Peter's Fencing beats"),
    'Lucy is Hurt.',
  ]);
  expect([waits(), gm.query('fateOpenChecks'), pass(60)]).toEqual([[], [], []]);
});

test('an improvement gives the other side the full time again', () => {
  const { ann, bob, peterId, lucyId, roll, pass } = timed();
  roll(0, 0);
  const { check } = ann.do('fateExchangeRoll', {
    characterId: peterId,
    skill: 'Fencing',
    opponent: { characterId: lucyId },
  });
  bob.do('fateCheckAnswer', { checkId: check.id, skill: 'Brawling' });
  pass(50);
  ann.do('fatePointSpend', { characterId: peterId });
  expect(pass(59)).toEqual([]);
  expect(pass(1)[0]).toBe('Time is up for Peter and Lucy.');
});

test("a silent player gives in to the GM's invocation", () => {
  const { gm, peterId, pass } = timed();
  gm.do('fateInvocationMake', { characterId: peterId, aspect: 'Brave', demand: 'Go first' });
  expect(pass(60)).toEqual(['Time is up for Peter.', 'Peter gives in to Brave and earns 2 fate points.']);
});

test('an NPC is timed only while a player has them', () => {
  const { gm, bob, bullyId, pass } = timed();
  const deadline = () => gm.query('waitingOn')[0].deadline;
  gm.do('fateInvocationMake', { characterId: bullyId, aspect: 'Vain', demand: 'Preen' });
  expect(deadline()).toBeNull();
  gm.do('characterLend', { characterId: bullyId, seatId: bob.id });
  expect(deadline()).toBe('1970-01-01T00:01:00.000Z');
  gm.do('characterRecall', { characterId: bullyId });
  expect([deadline(), pass(60)]).toEqual([null, []]);
});

test('the limit can be lifted, and ends with its check', () => {
  const { gm, peterId, lucyId, attack, pass } = timed();
  gm.do('fateCheckSettle', { checkId: attack(peterId).id });
  expect(pass(60)).toEqual([]);
  attack(lucyId);
  gm.do('fatePlayDeadlineSet');
  expect([gm.query('fatePlayDeadline'), pass(60)]).toEqual([null, []]);
  expect(codes(gm.run('fatePlayDeadlineSet', { answerSeconds: 0 }))).toEqual(['INVALID_INPUT']);
});
