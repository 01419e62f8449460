import { accepted, ring } from '../../support/combat';
import { fateFamily, formOf, sidesOf } from '../../support/fate';
import { playTable } from '../fate/play/table';

// What a newcomer reads on a form, and a forum's reader in a recap.

const recap = (seat) => seat.query('campaignLog', { style: 'RECAP', first: 200 }).text;

describe('a recap', () => {
  test.each([
    ['(OOC: away until Thursday)', false],
    ['ooc: back soon ', false],
    ['[OOC back soon]', false],
    ['((back soon))', false],
    ['(OOC: sorry!) Sam draws (slowly)', true],
    ['OOC: sorry!\nSam draws.', true],
    ['(Ooch, that hurt)', true],
  ])('takes the post %j for story: %s, and only story answers a call for a post', (text, isStory) => {
    const { ann, run } = ring();
    run('narrationPost', { text: '-' }, { request: { seatIds: [ann.id] } });
    const { requests } = accepted(ann.run('narrationPost', { text }));
    expect([recap(ann).includes('**Ann:**'), requests.length > 0]).toEqual([isStory, isStory]);
  });

  test('leaves out a call that came to nothing, and keeps the words of the GM', () => {
    const { ann, run, pc } = ring();
    const characterId = pc();
    const call = (stat, text = null) =>
      run('centuryCheckRoll', { characterId, stat }, { request: { text } }).requests[0].id;
    for (const requestId of [call('AGILE'), call('CHARMING', 'She smiles.')])
      run('requestWithdraw', { requestId });
    call('FORCEFUL');
    run('narrationPost', { text: '-' }, { request: { seatIds: [ann.id] } });
    expect(recap(ann).match(/The GM asks.*/g)).toEqual([
      'The GM asks Sam to roll Charming. "She smiles."',
      'The GM asks Sam to roll Forceful.',
    ]);
  });

  test('gives each answer to a call one line', () => {
    const { gm, peterId, lucyId, roll, recap } = playTable();
    const request = { characterIds: [peterId, lucyId] };
    const { requests } = gm.do(
      'fateCheckRoll',
      { characterId: peterId, skill: 'Stealth', difficulty: 1 },
      { request },
    );
    roll(2, -1);
    for (const { id } of requests) gm.do('requestAccept', { requestId: id });
    expect(recap().match(/^ {2}- .*/gm)).toEqual([
      expect.stringMatching(/Peter succeeds .* Peter throws/),
      expect.stringMatching(/Lucy fails .* Lucy throws/),
    ]);
  });

  test('does not call anyone an NPC, nor tell of a name that stayed the same', () => {
    const { ann, run, npc } = ring();
    run('characterRename', { characterId: npc(), name: 'Thug' });
    expect(recap(ann).match(/.*Thug.*/g)).toEqual(['- Thug enters the story.']);
  });

  test('tells the plans of a phase until it is over, and then what came of them', () => {
    const family = fateFamily({ Ann: 17 });
    family.plan({ Ann: { activity: 'Cricket' } });
    expect(recap(family.gm).match(/.*Cricket.*/g)).toEqual(['  - Ann plans to take up Cricket.']);
    family.advance();
    expect(recap(family.gm).match(/.*Cricket.*/g)).toEqual(['  - Ann is born; takes up Cricket.']);
  });
});

describe("a player's request", () => {
  function poker() {
    const { gm, ann, run, pc, npc, dice } = ring();
    const input = { characterId: pc(), opponentId: npc(), stat: 'INSIGHTFUL' };
    const asked = accepted(ann.run('centuryContestRoll', input, { request: {}, caption: 'Poker' }));
    dice(6, 6, 1, 1);
    const allow = (options = {}) => run('requestAccept', { requestId: asked.requests[0].id }, options);
    return { gm, ann, asked, allow };
  }

  test('tells the GM what it is for, and keeps that as the caption of the roll', () => {
    const { gm, ann, allow } = poker();
    expect(gm.query('waitingOn')[0].actions[0].outlook).toContain('What for: Poker');
    allow();
    expect(recap(ann)).toContain('**Poker:** Sam beats Thug');
  });

  test("takes the GM's caption in place of its own", () => {
    const { ann, allow } = poker();
    allow({ caption: 'Faro' });
    expect(recap(ann)).toContain('**Faro:** Sam beats Thug');
  });

  test('does not bring back a caption that was struck', () => {
    const { gm, ann, asked, allow } = poker();
    accepted(ann.run('eventStrike', { eventId: asked.events[0].id }));
    allow();
    expect(recap(gm)).toContain('- Sam beats Thug');
  });

  test('keeps a secret caption from the table, even if the GM has the roll made in the open', () => {
    const { gm, ann, run, pc, dice } = ring();
    const input = { characterId: pc(), stat: 'AGILE', visibility: 'PRIVATE' };
    const asked = accepted(ann.run('centuryCheckRoll', input, { request: {}, caption: 'Robbing Bob' }));
    dice(6, 6);
    const changes = { visibility: 'PUBLIC' };
    expect(run('requestAccept', { requestId: asked.requests[0].id, changes }).events[0].caption).toBe(
      'Robbing Bob',
    );
    expect(recap(gm)).toContain('- Sam succeeds');
  });

  test('has its terms in words, and not in keys', () => {
    const { ann, pc } = ring();
    const weapon = { range: 'RANGED', twoHanded: true };
    const input = { characterId: pc({ type: 'DOUGHBOY' }), tier: 'MEAL', item: 'BAR', weapon };
    expect(accepted(ann.run('centuryPurchaseMake', input, { request: {} })).requests[0].terms).toEqual([
      'About as dear as: Meal',
      'What it is: BAR',
      'A weapon? (Reach: Ranged, Two-handed: yes)',
    ]);
  });
});

describe('a form', () => {
  test('is refused on "Ask the GM" if that is unticked and no other answer would do', () => {
    const { gm, ann, peterId, lucyId } = playTable();
    gm.do('fateFightStart', { sides: sidesOf(peterId, lucyId) });
    const form = formOf(ann, peterId, 'fateFightLeave', { request: false });
    expect(form).toMatchObject({ ready: false, open: true });
    expect(form.field('request').refusals).toMatchObject([{ code: 'ASK_THE_GM' }]);
  });

  test.each([
    ['callForRoll', 'No player has a character who can answer.'],
    ['centuryChaseStart', 'Nobody is free to run now.'],
    ['rollReveal', 'There is no secret roll to reveal.'],
    ['noteUpdate', 'You have no note to edit.'],
  ])('says why %s is closed', (name, message) => {
    expect(formOf(ring().gm, null, name).refusals[0].message).toBe(message);
  });

  test('does not tell a child who has no skill points to place them', () => {
    const family = fateFamily({ Ann: 17, Bob: 17 }).idleUntil(2);
    family.plan({ Ann: { activity: 'Chess' }, Bob: { activity: 'Chess', skillPurchases: 1 } });
    expect(family.children.map(({ seat, id }) => formOf(seat, id, 'fateSkillsSpend').label)).toEqual([
      'Choose Rivalry or Alliance',
      'Place the skill points',
    ]);
  });

  test('speaks of legs in a chase, and not of rounds and insults', () => {
    const { gm, run, pc, npc } = ring();
    const runnerId = pc();
    run('centuryChaseStart', { runnerIds: [runnerId], pursuerIds: [npc()] });
    const { field } = formOf(gm, null, 'centuryChaseRoll', { 'situations.0.characterId': runnerId });
    expect(field('situations.0.thisRoundOnly').label).toBe('For this leg only (Sam)');
    expect(field('situations.0.modifier').hint).not.toContain('insult');
  });
});
