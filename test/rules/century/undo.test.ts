import { accepted, codesOf, ring } from '../../support/combat';

const revisionOf = ({ events }) => events[0].revision;
const undo = (gm, payload) => gm.run('commandUndo', { reason: 'A slip', revision: revisionOf(payload) });

test('the clock cannot go back from under a knockout that was timed by it', () => {
  const { gm, run, pc } = ring();
  const characterId = pc();
  const advance = run('centuryClockAdvance', { minutes: 60 });
  const knockout = run('centuryHealthAdjust', { characterId, change: -4, reason: 'A cosh' });
  expect(codesOf(undo(gm, advance))).toEqual(['UNDO_BLOCKED']);
  accepted(undo(gm, knockout));
  accepted(undo(gm, advance));
  expect(gm.query('centuryClock').minutes).toBe(0);
});

test('a type cannot be undone from under a character who has it', () => {
  const { gm, run, npc } = ring();
  const defined = run('centuryTypeDefine', { name: 'Juggler' });
  npc({ type: 'Juggler' });
  expect(codesOf(undo(gm, defined))).toEqual(['UNDO_BLOCKED']);
});

test('an era cannot be undone from under a character who has entered it', () => {
  const { gm, run, pc } = ring();
  const characterId = pc();
  const begun = run('centuryEraBegin', { era: 'FORTIES' });
  run('centuryCharacterAge', { characterId });
  expect(codesOf(undo(gm, begun))).toEqual(['UNDO_BLOCKED']);
});

test('after an old payment and an old wound are undone, no story line states a balance', () => {
  const { gm, run, pc } = ring();
  const characterId = pc();
  const cash = (cents) => run('centuryCashAdjust', { characterId, cents, reason: 'Wages' });
  const hurt = () => run('centuryHealthAdjust', { characterId, change: -1, reason: 'A fall' });
  const mistakes = [cash(2_000), hurt()];
  const later = [
    cash(200),
    run('centuryPurchaseMake', { characterId, tier: 'MEAL', faces: [1, 1] }),
    hurt(),
    run('centuryWindfallGrant', { characterId, reason: 'A find' }),
  ];
  for (const mistake of mistakes) accepted(undo(gm, mistake));
  expect(later.flatMap(({ events }) => events[0].lines)).toEqual([
    'Sam gains $2.',
    'Sam pays 50 cents (Meal) — rolls [1, 1] +0 Insightful = 2.',
    'Sam loses 1 health.',
    'Sam has a windfall.',
  ]);
});

test('becoming a Tycoon cannot be undone once a Wallet Point has been spent', () => {
  const { gm, run, npc } = ring();
  const characterId = npc();
  const amended = run('centuryCharacterAmend', { characterId, type: 'TYCOON', reason: 'An inheritance' });
  run('centuryPurchaseMake', { characterId, priceCents: 5_000, faces: [8] });
  expect(codesOf(undo(gm, amended))).toEqual(['UNDO_BLOCKED']);
});

test('ceasing to be a Tycoon cannot be undone once they have cash, which a Tycoon cannot hold', () => {
  const { gm, run, npc } = ring();
  const characterId = npc({ type: 'TYCOON' });
  const amended = run('centuryCharacterAmend', { characterId, type: 'HOBO', reason: 'The Crash' });
  run('centuryCashAdjust', { characterId, cents: 5, reason: 'Alms' });
  expect(codesOf(undo(gm, amended))).toEqual(['UNDO_BLOCKED']);
});

test('a chase cannot be taken up again in a later era', () => {
  const { gm, run, npc } = ring();
  const chaseId = run('centuryChaseStart', { runnerIds: [npc()], pursuerIds: [npc()] }).chase.id;
  const ended = run('centuryChaseEnd', { chaseId });
  run('centuryEraBegin', { era: 'FORTIES' });
  expect(codesOf(undo(gm, ended))).toEqual(['UNDO_BLOCKED']);
});
