import { playDeadlines } from '../../../src/platform/jobs/deadlines';
import { describeInBrowser } from '../../support/browser';
import { fateFamilyOnline } from '../../support/fate';
import { DESKTOP, PHONE, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

const api = useApi();

const LONG = 'Wilhelmina Featherstonehaugh-Cholmondeley';
const MUMMY = { training: { parent: 'MUMMY' } };

/** Plays a phase over the API. Points go where the server suggests, toward `hopes`. */
async function live(family, phase, plans = {}, hopes = []) {
  await family.plan(phase, plans);
  for (const child of family.children.filter(({ name }) => plans[name])) {
    const { options } = await child.seat.query(
      'query ($id: ID!, $hopes: [String!]!) { options: fateSpendingSuggestions(characterId: $id, hopes: $hopes) { raises { skill ranks style } } }',
      { id: child.id, hopes },
    );
    await child.send('fateSkillsSpend', options[0]);
  }
  await family.advance();
}

/** Six children as phase 5 opens, with Edith Great at Stealth. */
async function fullTable() {
  const family = await fateFamilyOnline(api, { Edith: 18, [LONG]: 17, Tom: 15, Peg: 12, Dot: 8, Bertie: 6 });
  await family.gm.do('fateGenerationStart');
  for (const phase of [1, 2, 3]) await live(family, phase);
  await live(family, 4, { Edith: { skillPurchases: 4 }, Tom: { skillPurchases: 2 } }, [
    'Stealth',
    'Brawling',
  ]);
  return family;
}

describeInBrowser('a full FATE table', () => {
  const site = usePlayPage(api);

  test('the GM acts for the absent, reopens a plan and breaks a dead heat, and a sibling teaches', async () => {
    const family = await fullTable();
    for (const child of family.children) {
      if (![family.dot, family.peg].includes(child))
        await child.send('fatePlanSubmit', child.name === LONG ? MUMMY : {});
    }
    const [gm, dot] = await Promise.all([site.sitAs(family.gm, PHONE), site.sitAs(family.dot.seat)]);
    await dot.choose('Edith', dot.group('Train with'));
    await dot.click('Seal the plan');

    await gm.click('Reopen the plan', gm.group('Tom'));
    await gm.fill('Why', 'He wants Mummy after all');
    await gm.submit('Reopen the plan');
    for (const name of ['Tom', 'Peg']) {
      await gm.click('Plan for them', gm.group(name));
      await gm.choose(name === 'Tom' ? 'Mummy' : 'None');
      await gm.submit('Seal the plan');
    }
    await gm.inspect('fate-gm-planning');
    await gm.click('Close planning');

    for (const name of ['Tom', LONG]) {
      await gm.click('Fill in slip', gm.group(name));
      await gm.submit('Seal the slip');
    }
    await gm.sees('A dead heat');
    await gm.click('Close bidding');
    await gm.top.getByRole('alert').waitFor();
    await gm.choose('Tom', gm.group('A dead heat: who gets Mummy?'));
    await gm.inspect('fate-gm-dead-heat');
    await gm.click('Close bidding');

    await dot.sees('Edith has to direct the training of Dot.', dot.card('Dot'));
    await dot.page.close();
    const edith = await site.sitAs(family.edith.seat);
    // Only one skill fits, so the form starts with the point on it.
    await edith.click('Take a point back from Stealth +1');
    await edith.click('Classics', edith.card('Edith teaches Dot'));
    await edith.sees('Edith is not far enough ahead in Classics to teach it.');
    await edith.click('Stealth', edith.group('Add a point to'));
    await edith.inspect('fate-teaching');
    await edith.click('Set the lessons');
    await gm.sees('Taught Stealth +1.');
    await (await site.sitAs(family.spectator, DESKTOP)).inspect('fate-stage-growing');
  });

  test('a latecomer joins, and a deadline follows their standing order', async () => {
    const family = await fullTable();
    api.setTime('2040-01-01T00:00:00Z');
    const gm = await site.sitAs(family.gm, DESKTOP);
    await gm.goTo('GM');
    await gm.click('Rules');
    await gm.click('Potential for each phase: more');
    await gm.inspect('fate-house-rules');
    await gm.click('Save');
    await gm.sees('Saved.');
    await gm.goTo('Play');
    await gm.click('Set a deadline');
    await gm.choose('1 day');
    await gm.inspect('fate-deadline');
    await gm.submit('Set a deadline');
    await gm.page.close();

    const late = await site.sitAs(await family.gm.addSeat('Latecomer'));
    await late.sees('The family has started without you.');
    await late.fill('Name', 'Cousin Ivy');
    await late.choose('12');
    await late.click('Join the family');
    await late.sees('keeps all 6 Potential');
    await late.click('Leave a standing order');
    await late.click('Skill purchases: more');
    await late.fill('Skill to raise', 'Survival');
    await late.inspect('fate-standing-order');
    await late.submit('Leave a standing order');

    for (const day of [2, 3]) {
      api.setTime(`2040-01-0${day}T00:00:00Z`);
      await playDeadlines(api.server.platform);
    }
    await late.sees('Fair at Survival', late.card('The life of Cousin Ivy'));
    await late.sees('keeps all 7 Potential');
  });

  test('a latecomer of 1939 meets a gang with a secret aspect, which fights an absent child and is retired', async () => {
    const family = await fullTable();
    for (const phase of [5, 6]) await live(family, phase);
    const [gm, late] = await Promise.all([
      site.sitAs(family.gm, PHONE),
      site.sitAs(await family.gm.addSeat('Latecomer'), DESKTOP),
    ]);
    await late.fill('Name', 'Cousin Ivy');
    await late.choose('12');
    await late.click('Ask the GM');
    await late.card('Who will you be?').waitFor({ state: 'detached' });
    await gm.click('Allow');
    await late.sees('Spend Potential to learn.');

    await gm.click('New gang');
    await gm.fill('Name', 'Bully');
    await gm.choose('Their whole sheet');
    await gm.fill('Aspect', 'Scared of geese');
    await gm.choose('Secret');
    await gm.click('How many: less');
    await gm.submit('New gang');
    await late.click('Bully 1');
    await late.sees('Mature', late.card('Bully 1'));
    expect(await late.wire()).not.toContain('geese');

    await gm.click('Bully 1');
    await gm.top.getByRole('button', { name: /^Reveal .*Scared of geese/ }).click();
    await gm.submit('Reveal a secret');
    await late.sees('Scared of geese', late.card('Bully 1'));
    await late.inspect('fate-npc-sheet');

    await gm.goTo('Play');
    await gm.click('Fight', gm.group('Bully 1'));
    await gm.choose('Peg');
    api.dice(1, 0, 0, 0);
    await gm.submit('Have at them');
    await gm.click('Act for Peg');
    api.dice(0, 0, 0, 0);
    await gm.click('Answer for Peg');
    await gm.sees('Bully 1 leads by 1.');
    await gm.click('Settle it as it stands');
    await gm.sees('Bully 1 wins by 1. Peg is clipped.');

    // A second exchange with the same bully has its own card, and the first keeps its result.
    await gm.click('Fight', gm.group('Bully 1'));
    await gm.choose('Dot');
    api.dice(0, 0, 0, 0);
    await gm.submit('Have at them');
    await gm.sees('Dot has yet to answer.', gm.card('Bully 1 fights Dot'));
    await gm.sees('Peg is clipped.', gm.card('Bully 1 fights Peg'));
    await gm.inspect('fate-two-exchanges');
    await gm.click('Call it off', gm.card('Bully 1 fights Dot'));

    await gm.unfold('More to do');
    await gm.click('Retire NPCs');
    for (const name of ['Bully 1', 'Bully 2']) await gm.choose(name);
    await gm.inspect('fate-retire');
    await gm.submit('Retire NPCs');
    await late.card('Cousin Ivy').waitFor();
    await gm.card('Who is here').getByText('Bully 2').waitFor({ state: 'detached' });
  });

  test('in 1939 a player rolls by keyboard, is helped, tempted and grows, and the GM wounds, heals and amends', async () => {
    const family = await fullTable();
    for (const phase of [5, 6]) await live(family, phase);
    const feel = (child, toward, change, more = {}) =>
      child.send(
        'fateTieAdjust',
        { towardId: toward.id, change, reason: 'Nursery politics', ...more },
        family.gm,
      );
    await feel(family.edith, family.tom, -2, { mutual: true });
    await feel(family.edith, family.peg, 1, { secret: true });
    await feel(family.dot, family.children[1], 3);
    const [gm, edith, tom] = await Promise.all([
      site.sitAs(family.gm, DESKTOP),
      site.sitAs(family.edith.seat),
      site.sitAs(family.tom.seat),
    ]);

    await edith.top.getByRole('button', { name: 'Roll Stealth' }).press('Enter');
    await edith.top.getByRole('button', { name: 'Difficulty: more' }).press('Space');
    await edith.sees('81% success');
    await edith.inspect('fate-roll');
    api.dice(-1, -1, -1, 0);
    await edith.top.getByLabel('What it is for').pressSequentially('Past the ARP warden\n');
    await edith.sees('Failure by 2.', edith.card('Edith against Good'));
    await edith.sees('Spend a fate point for +1');
    await edith.page.locator('.check:focus').waitFor();
    await edith.page.keyboard.press('Tab');
    await edith.page.keyboard.press('Tab');
    await edith.page.keyboard.press('Enter');
    await edith.sees('Failure by 1.', edith.card('Edith against Good'));
    await tom.click('Spend two fate points to give Edith +1');
    await edith.sees('Success by 0', edith.card('Edith against Good'));
    await tom.page.close();
    await edith.inspect('fate-check');
    await edith.click('Stand on the roll');

    await gm.click('Invoke', gm.group('Edith'));
    await gm.choose('Rivalry with Tom');
    await gm.fill('It would have them', 'Let Tom take the blame');
    await gm.submit('Tempt them');
    await edith.sees('Let Tom take the blame', edith.card('Edith is tempted'));
    await edith.inspect('fate-tempted');
    await gm.inspect('fate-gm-scene');
    await edith.click('Give in, and earn 2 fate points');
    await edith.sees('4 fate points', edith.card('Edith'));

    await edith.click('Spend Potential');
    await edith.sees('3 points to place');
    await edith.inspect('fate-advance');
    await edith.choose('An outsider');
    await edith.fill('The trainer', 'Mr Pike');
    await edith.submit('Ask the GM');
    await gm.click('Survival', gm.group('Add a point to'));
    await gm.click('Set the lessons');
    await edith.click('Finish it for me');
    await edith.sees('the pyramid stands');
    await edith.click('Ask the GM');
    await gm.click('Approve the advancement');
    await edith.sees('Connection to Mr Pike', edith.card('Edith'));

    await gm.click('Edith', gm.card('Who is here'));
    await gm.click('Award Potential');
    await gm.fill('Why', 'A long night');
    await gm.submit('Award Potential');
    await gm.click('Wound');
    await gm.choose('Injured');
    await gm.submit('Wound');
    await edith.sees('−1 to the next roll');
    await gm.click('Heal: Injured');
    await edith.top.getByRole('img', { name: 'Injured: 0 of 2 ticked' }).waitFor();

    await gm.click('Amend');
    await gm.fill('Skill', 'Stealth');
    await gm.choose('Superb');
    await gm.unfold('More choices');
    await gm.fill('Age steps', '1');
    await gm.fill('Aspect', 'Afraid of the dark');
    await gm.choose('Secret');
    await gm.fill('Why', 'The cellar');
    await gm.sees('The pyramid does not stand');
    await gm.inspect('fate-amend');
    await gm.submit('Go ahead anyway');
    await edith.sees('Afraid of the dark', edith.card('Edith'));
    await edith.sees('Superb', edith.card('Edith'));
    await gm.inspect('fate-gm-sheet');
    const { character } = await family.gm.query(
      'query ($id: ID!) { character(id: $id) { ... on FateCharacter { ageSteps } } }',
      { id: family.edith.id },
    );
    expect(character.ageSteps).toBe(1);

    // Edith has two ties of her own and is the object of one, so it is Dot's that fades.
    const faded = gm.card('Family ties').locator('.tie.faint');
    expect(await faded.count()).toBe(1);
    await gm.card('Family ties').locator('.person', { hasText: 'Dot' }).locator('.initial').click();
    await faded.nth(2).waitFor({ state: 'attached' });
  });
});
