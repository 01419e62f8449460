import { withMarbles } from '../../marbles/app';
import { describeInBrowser } from '../../support/browser';
import { PHONE, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('a game with no web code of its own', () => {
  const api = useApi({ app: withMarbles });
  const { startCampaign, visit } = usePlayPage(api);

  async function makeChild(player, name) {
    await player.click('Make a child');
    await player.fill('Name', name);
    await player.submit('Make a child');
    await player.sees('Marbles:', player.card(name));
  }

  test('is started from the home page and played from its forms', async () => {
    const gm = await startCampaign('Marbles', 'The playground', PHONE);
    const ann = await visit(await gm.invite('Ann'));
    const bob = await visit(await gm.invite('Bob'));
    await makeChild(ann, 'Tom *<b>');
    await makeChild(bob, 'Ivy');

    await ann.click('Shoot');
    await ann.choose('Near');
    await ann.fill('Stake', '2');
    await ann.inspect('marbles-shot');
    api.dice(6);
    await ann.submit('Shoot');
    await ann.sees('Marbles: 12');

    await ann.click('Hide marbles');
    await ann.fill('Marbles', '3');
    await ann.sees('Only you and the GM');
    await ann.submit('Hide marbles');
    await bob.sees('Your turn.');
    await bob.choose('Odd');
    await bob.inspect('marbles-guess');
    await bob.click('Guess', bob.top.locator('form'));
    await bob.sees('Marbles: 13');
    await gm.goTo('Play');
    await gm.inspect('marbles-gm');
  });
});
