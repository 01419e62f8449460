import { fateFamilyOnline } from '../support/fate';
import { useApi } from '../support/server';
import { describeInWebKit, openWebKit } from '../support/webkit';

const button = (words) => `//button[normalize-space() = "${words}"]`;
const text = (words) => `//*[text()[contains(., "${words}")]]`;

// Every browser on an iPhone is WebKit.
describeInWebKit('the play page in WebKit', () => {
  const api = useApi();

  test('a player seals a plan, hears the GM live, and answers', async () => {
    const { gm, edith } = await fateFamilyOnline(api, { Edith: 18 });
    await gm.do('fateGenerationStart');
    const browser = await openWebKit();
    try {
      await browser.goTo(`${api.server.url}/play#${edith.seat.token}`);
      await browser.click('//section[contains(@class, "now")]//button[@type = "submit"]');
      await browser.find(text('You may, until the GM moves on.'));

      await gm.do('narrationPost', { text: 'The stork has been.' });
      await browser.find(text('The stork has been.'));
      // A wide window has the log beside the rest, and no tab for it.
      await browser.click(`${button('Log')} | //textarea`);
      await browser.type('//textarea', 'Waaah');
      await browser.click(button('Say'));
      await browser.find(`//article${text('Waaah')}`);
      expect(await browser.evaluate('navigator.vendor')).toMatch(/Apple/);
    } finally {
      await browser.close();
    }
    const types = (await gm.events()).map(({ type }) => type);
    expect(types.filter((type) => /^(fate\.plan|narration)\./.test(type))).toEqual([
      'fate.plan.submitted',
      'fate.plan.sealed',
      'narration.posted',
      'narration.posted',
    ]);
  });
});
