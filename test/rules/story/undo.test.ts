import { accepted, codesOf, ring } from '../../support/combat';
import { fateFamily } from '../../support/fate';
import { behindTheScreen } from '../../support/screen';
import { playTable } from '../fate/play/table';

/** Runs a command, and returns its revision. */
function at(seat, command, input, gm = seat) {
  accepted(seat.run(command, input));
  return gm.query('campaign').revision;
}

const undo = (gm, revision, options = undefined) =>
  gm.run('commandUndo', { revision, reason: 'A slip' }, options);

describe('undoing an earlier command', () => {
  test("leaves later rolls, later entries and another character's changes standing", () => {
    const { gm, ann, pc, npc, sheet, dice } = ring();
    const [sam, thug] = [pc(), npc()];
    const slip = at(gm, 'centuryCashAdjust', { characterId: sam, cents: 900, reason: 'Too much' });
    dice(3, 4);
    at(ann, 'centuryCheckRoll', { characterId: sam, stat: 'AGILE' });
    at(gm, 'centuryCashAdjust', { characterId: sam, cents: 25, reason: 'A tip' });
    at(gm, 'characterRename', { characterId: sam, name: 'Samuel' });
    at(gm, 'centuryHealthAdjust', { characterId: thug, change: -2, reason: 'A fall' });

    accepted(undo(gm, slip));
    expect([sheet(sam), sheet(thug)]).toMatchObject([{ name: 'Samuel', cashCents: 25 }, { health: 8 }]);
    expect(ann.query('ledger', { characterId: sam, account: 'CASH' }).nodes).toMatchObject([
      { change: 900, balance: 900 },
      { change: 25, balance: 925 },
      { change: -900, balance: 25, reason: 'Undone: Too much' },
    ]);
    const undone = ann.query('events').nodes.filter((event) => event.undone);
    expect(undone.map(({ revision }) => revision)).toEqual([slip]);
  });

  test('is blocked by what spent the money, until that is undone, as a dry run and the list both say', () => {
    const { gm, ann, pc, npc, sheet } = ring();
    const [sam, thug] = [pc(), npc()];
    const slip = at(gm, 'centuryCashAdjust', { characterId: sam, cents: 900, reason: 'Too much' });
    const spent = at(ann, 'centuryCashTransfer', { characterId: sam, recipientId: thug, cents: 500 });

    const { refusals } = undo(gm, slip);
    expect(refusals).toMatchObject([{ code: 'UNDO_BLOCKED', field: ['input', 'revision'] }]);
    expect(refusals[0].message).toBe(
      "“Sam gains $9” cannot be taken back. Sam's cash would fall below nothing. First undo what depends on it: “Sam hands Thug $5”.",
    );
    expect(undo(gm, slip, { dryRun: true }).refusals).toEqual(refusals);
    expect(gm.query('undoableCommands', { last: 2 }).nodes).toMatchObject([
      { revision: slip, open: false, refusals },
      { revision: spent, open: true, refusals: [] },
    ]);

    accepted(undo(gm, spent));
    accepted(undo(gm, slip));
    expect([sheet(sam).cashCents, sheet(thug).cashCents]).toEqual([0, 0]);
  });

  test('is blocked by a later change to the same thing', () => {
    const { gm, pc } = ring();
    const characterId = pc();
    const first = at(gm, 'characterRename', { characterId, name: 'Samuel' });
    at(gm, 'characterRename', { characterId, name: 'Sammy' });
    expect(undo(gm, first).refusals[0].message).toContain('“Samuel is now called Sammy”');
  });

  test('says why a revision is out of reach', () => {
    const { gm, pc } = ring();
    pc();
    accepted(undo(gm, 3));
    const why = (revision) => undo(gm, revision).refusals.map(({ code, message }) => `${code} ${message}`)[0];
    expect([2, 3, 4, 9].map(why)).toEqual([
      expect.stringMatching(/^NOTHING_TO_UNDO “Ann joins as a player” .* does not reach seats/),
      expect.stringMatching(/^NOTHING_TO_UNDO “Sam.*” has already been taken back\.$/),
      expect.stringMatching(/^NOTHING_TO_UNDO “The GM takes this back.* another undo/),
      'NOTHING_TO_UNDO That has not happened yet.',
    ]);
  });

  test('only the latest episode can go, so that no number is skipped', () => {
    const { gm } = ring();
    const first = at(gm, 'episodeBegin', { title: 'Arrival' });
    at(gm, 'episodeBegin', { title: 'The cellar' });
    expect(codesOf(undo(gm, first))).toEqual(['UNDO_BLOCKED']);
  });
});

describe('in a fight', () => {
  test("a GM's slip in mid-round does not cost a player their declaration", () => {
    const { gm, ann, pc, npc, fight, sheet, dice } = ring();
    const [sam, thug] = [pc(), npc()];
    const { declare, view } = fight(sam, thug);
    const slip = at(gm, 'centuryHealthAdjust', { characterId: sam, change: -1, reason: 'Wrong sheet' });
    accepted(declare(sam, 'ALL_OUT', {}, ann));

    accepted(undo(gm, slip));
    expect(sheet(sam).health).toBe(sheet(sam).maxHealth);
    expect(view(ann).combatants[0].declaration).toMatchObject({ action: 'ALL_OUT' });
    dice(6, 4, 1, 1);
    accepted(declare(thug, 'DEFEND'));
    expect(view().lastRound.turns[0]).toMatchObject({ action: 'ALL_OUT', source: 'DECLARATION' });
  });

  test("nor does the GM's own mistaken declaration", () => {
    const { gm, ann, pc, npc, fight } = ring();
    const [sam, thug, goon] = [pc(), npc(), npc({ name: 'Goon' })];
    const { declare, view } = fight(sam, [thug, goon]);
    const slip = accepted(declare(thug, 'FLEE')).events[0].revision;
    accepted(declare(sam, 'ALL_OUT', { targetId: thug }, ann));
    accepted(undo(gm, slip));
    expect(view().combatants.map(({ hasDeclared }) => hasDeclared)).toEqual([true, false, false]);
  });

  test('what blocks an undo tells the GM nothing of a sealed declaration', () => {
    const answersAfter = (action, target) => {
      let made = 0;
      const { gm, ann, pc, npc, fight } = ring({ ids: () => `id-${++made}` });
      const [sam, ...foes] = [pc(), npc(), npc({ name: 'Goon' })];
      accepted(fight(sam, foes).declare(sam, action, { targetId: foes[target] }, ann));
      return gm.query('undoableCommands').nodes.map(({ summaries, refusals }) => ({ summaries, refusals }));
    };
    const answers = answersAfter('ALL_OUT', 0);
    expect(answers.at(-2).refusals[0].message).toContain('Sam has declared');
    expect(answersAfter('CAREFUL', 1)).toEqual(answers);
  });
});

describe('in FATE', () => {
  const VISIBILITIES = ['PUBLIC', 'PRIVATE', 'BLIND'];

  test.each(VISIBILITIES.flatMap((first) => VISIBILITIES.map((second) => [first, second])))(
    'a %s roll is undone past a %s one, which stays as it was',
    (first, second) => {
      const { gm, ann, peterId, roll } = playTable();
      const check = (visibility) => ({ characterId: peterId, skill: 'Fencing', visibility });
      roll(0, 1, 2);
      ann.do('fateCheckRoll', check('PRIVATE'));
      const slip = at(gm, 'fateCheckRoll', check(first));
      const later = gm.do('fateCheckRoll', check(second)).check;
      accepted(undo(gm, slip));
      expect(gm.query('fateCheck', { id: later.id })).toEqual(later);
      if (second !== 'BLIND')
        expect(ann.do('fateCheckAccept', { characterId: peterId }).check.id).toBe(later.id);
    },
  );

  test('a wound is undone past the roll that it spoiled', () => {
    const { gm, ann, peterId, roll } = playTable();
    const slip = at(gm, 'fateWoundInflict', { characterId: peterId, wound: 'CLIPPED' });
    roll(0);
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Fencing' });
    accepted(undo(gm, slip));
    expect(gm.sheet(peterId).condition).toMatchObject({ clipped: 0, penalty: 0 });
  });

  test("one child's plan is undone without the other's, until planning closes", () => {
    const family = fateFamily({ Ann: 18, Bob: 17 });
    const { gm, ann, bob } = family;
    const slip = accepted(ann.plan()).events[0].revision;
    const standing = accepted(bob.plan()).events[0].revision;
    accepted(undo(gm, slip));
    expect(family.waits()).toEqual(['Ann fatePlanSubmit']);
    accepted(ann.plan());
    family.advance();
    expect(undo(gm, standing).refusals[0].message).toContain('Planning for phase 1 closes');
  });
});

describe('a secret command', () => {
  test('is undone as secretly, past what the table has done since', () => {
    const { gm, ann, sam, vane, heard } = behindTheScreen();
    const slip = at(gm, 'centuryCashAdjust', { characterId: vane, cents: 900, reason: 'Blackmail' });
    at(ann, 'characterRename', { characterId: sam, name: 'Samuel' });
    accepted(gm.run('commandUndo', { revision: slip, reason: 'Vane is broke' }, { caption: 'Vane again' }));
    expect(heard(ann)).toEqual(['Sam is now called Samuel.']);
    expect(gm.query('events', { last: 1 }).nodes).toMatchObject([{ secret: true, reason: 'Vane is broke' }]);
    expect(ann.query('undoableCommands')).toBeNull();
  });

  test('stays secret when it is undone after its character is revealed', () => {
    const { gm, ann, vane, show, heard } = behindTheScreen();
    const slip = at(gm, 'centuryItemGrant', { characterId: vane, name: 'A letter', secret: true });
    show('OPEN');
    const before = heard(ann);
    accepted(undo(gm, slip));
    expect(heard(ann)).toEqual(before);
  });

  test('that is a whisper is undone before its listeners alone', () => {
    const { gm, ann, bob, heard } = behindTheScreen();
    accepted(undo(gm, at(gm, 'narrationPost', { text: 'Run.', seatIds: [bob.id] })));
    expect([heard(ann).length, heard(bob).length]).toEqual([0, 2]);
  });

  test('that edited a note cannot bring a draft back once the note is shared', () => {
    const { gm } = behindTheScreen();
    const noteId = accepted(gm.run('noteCreate', { title: 'A letter', text: 'The butler did it.' })).note.id;
    const edit = at(gm, 'noteUpdate', { noteId, text: 'Meet me at ten.' });
    at(gm, 'noteUpdate', { noteId, public: true });
    expect(codesOf(undo(gm, edit))).toEqual(['UNDO_BLOCKED']);
  });
});
