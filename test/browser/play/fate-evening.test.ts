import { describeInBrowser } from '../../support/browser';
import { fateFamilyOnline } from '../../support/fate';
import { usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('a FATE evening on phones, at which Peg’s player falls silent', () => {
  const api = useApi();
  const { sitAs } = usePlayPage(api);
  let family, gm, edith, tom;

  beforeEach(async () => {
    family = await fateFamilyOnline(api, { Edith: 18, Tom: 15, Peg: 12 });
    await family.gm.do('fateGenerationStart');
    for (let phase = 1; phase <= 6; phase++) {
      await family.plan(phase);
      await family.advance();
    }
    await family.gm.do('fateHouseRulesSet', { gmSetsDifficulties: true });
    await family.gm.do('fateNpcCreate', { name: 'The Warden', visibility: 'MASKED' });
    [gm, edith, tom] = await Promise.all(
      [family.gm, family.edith.seat, family.tom.seat].map((one) => sitAs(one)),
    );
  });

  test('the GM calls for a roll and for posts, and grants what is asked', async () => {
    await gm.click('Call for a roll');
    await gm.select('Skill', 'Stealth');
    await gm.inspect('evening-call');
    await gm.submit('Call for a roll');
    await edith.sees('The GM asks Edith to roll Stealth');
    await edith.inspect('evening-called');
    for (const player of [edith, tom]) {
      api.dice(1, 1, 0, 0);
      await player.click(/^Roll Stealth, needing/);
      if (player === tom) await player.click('Spend a fate point for +1');
      await player.click('Stand on the roll');
    }
    await gm.sees('Tom succeeds at Stealth by 2', gm.card('The GM calls'));
    await gm.inspect('evening-waiting');
    await gm.click('Answer for Peg');
    api.dice(-1, 0, 0, 0);
    await gm.submit('Answer for Peg');
    await edith.sees('Peg fails');
    await edith.inspect('evening-results');

    await gm.click('Ask for a post');
    await gm.submit('Ask for a post');
    await tom.fill('Text', 'I look under the mat.');
    await tom.inspect('evening-post');
    await tom.click('Post');
    await gm.sees('I look under the mat.');

    await tom.click('Ask for something');
    await tom.top.getByRole('textbox').first().fill('A brass key');
    await tom.submit('Ask the GM');
    await gm.sees('A brass key');
    await gm.inspect('evening-asked');
    await gm.click('Allow');
    await tom.sees('A brass key', tom.card('Tom'));

    await gm.goTo('GM');
    await gm.sees('Last acted', gm.card('At the table'));
    await gm.inspect('evening-seats');
  });

  test('two children face one roll of the Warden’s, on one card', async () => {
    const { campaign } = await family.gm.query('{ campaign { characters(npc: true) { nodes { id } } } }');
    const opponent = { characterId: campaign.characters.nodes[0].id };
    for (const child of [family.edith, family.tom]) {
      api.dice(1, 0, 0, 0);
      await child.send('fateCheckRoll', { skill: 'Stealth', opponent });
    }
    await gm.card('Tom against The Warden').waitFor();
    api.dice(0, 0, 0, 0);
    await gm.click('Answer for The Warden');
    const card = gm.card('2 against The Warden');
    for (const text of ['Edith leads by 1.', 'Tom leads by 1.']) await gm.sees(text, card);
    expect(await card.getByText('The Warden rolls').count()).toBe(1);
    await tom.card('2 against The Warden').waitFor();
    await tom.inspect('evening-group');
  });

  test('a fight of many shows who has yet to act, a tally counts down, and the year moves on', async () => {
    await gm.click('Start a fight of many');
    await gm.choose('The Warden', gm.top.getByRole('group').filter({ hasText: 'Their foes' }).last());
    await gm.inspect('evening-sides');
    await gm.submit('Start a fight of many');
    await edith.card('The fight: round 1').waitFor();
    await edith.inspect('evening-fight');
    await edith.click('Attack');
    api.dice(1, 1, 0, 0);
    await edith.submit('Have at them');
    await tom.click('Pass');
    await gm.sees('Edith fights The Warden');
    await gm.inspect('evening-gm-fight');
    api.dice(0, 0, 0, 0);
    await gm.click('Answer for The Warden');
    await gm.click('Settle it as it stands');
    for (const name of ['The Warden', 'Peg'])
      await gm.click('Pass', gm.card('The fight: round 1').getByRole('listitem').filter({ hasText: name }));
    await tom.card('The fight: round 2').waitFor();
    await gm.click('End the fight');
    await gm.submit('End the fight');

    await gm.unfold('More to do');
    await gm.click('Start a tally');
    await gm.fill('Name', 'Nights until the raid');
    await gm.top.getByLabel('Starts at', { exact: true }).fill('3');
    await gm.choose('Everyone');
    await gm.submit('Start a tally');
    await gm.click('Nights until the raid: less');
    await edith.sees(/^2$/, edith.card('Tallies'));
    await gm.inspect('evening-tally');

    await gm.click('Move the year on');
    await gm.submit('Move the year on');
    await edith.sees('Britain, 1940');
    await edith.sees('Aged 19');
  });
});
