import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { discord, DISCORD_PATH } from '../../support/chat-stand-ins';
import { startFight } from '../../support/combat';
import { repeatLastCommand } from '../../support/large';
import { eventually } from '../../support/outage';
import { DESKTOP, PHONE, usePlayPage } from '../../support/play-page';
import { LOOPBACK, useReceivers } from '../../support/receiver';
import { useApi } from '../../support/server';

describeInBrowser('what the play page gives both games', () => {
  const api = useApi({ env: LOOPBACK });
  const receiver = useReceivers(api);
  const { arrive, sitAs } = usePlayPage(api);
  const run = (text) => api.server.platform.database.source.query(text);

  test('a log of 10,000 events loads no more than one of 100, and reads back on request', async () => {
    async function open(count) {
      const { gm, ann } = await centuryTable(api);
      await gm.do('narrationPost', { text: 'It is still raining.' });
      await repeatLastCommand(run, gm, count - (await gm.events()).length);
      const visitor = await sitAs(ann, DESKTOP);
      await visitor.sees('It is still raining.');
      await visitor.sees('Flapper');
      const reads = (await Promise.all(visitor.received)).filter((text) => text.includes('"occurredAt"'));
      const nodes = await visitor.page.locator('body *').count();
      return {
        visitor,
        loaded: { reads: reads.length, events: reads.join().match(/"occurredAt"/g).length, nodes },
      };
    }
    const [short, long] = [await open(100), await open(10_000)];
    expect(long.loaded).toEqual(short.loaded);
    expect(long.loaded).toMatchObject({ reads: 1, events: 40 });

    await long.visitor.click('Show earlier events');
    await long.visitor.page.getByRole('article').nth(79).waitFor();
  });

  test('the title, and a notification for one who asked, say when it is your turn', async () => {
    const table = await centuryTable(api, { name: 'Harbour lights' });
    const sam = await makeCharacter(table.ann);
    const ann = await arrive({ ...PHONE, permissions: ['notifications'] });
    // Headless Chromium has no desktop to show one on, and its pages always have the focus.
    await ann.page.addInitScript(`
      window.shown = [];
      document.hasFocus = () => false;
      window.Notification = class extends Notification {
        constructor(title, options) { super(title, options); shown.push([this.title, this.body]); }
      };
    `);
    await ann.page.goto(`${api.server.url}/play#${table.ann.token}`);
    await ann.click('Notify me of my turn');
    await ann.page.getByRole('button', { name: 'Notify me of my turn', pressed: true }).waitFor();
    const { encounterId } = await startFight(table.gm, sam, await makeNpc(table.gm));
    await table.gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 1800 });
    await ann.sees(/Your turn\. \d\d:\d\d left/);
    await ann.titled('● Your turn · Ann · Harbour lights');
    await eventually(() => ann.page.evaluate('shown.length'));
    expect(await ann.page.evaluate('shown')).toEqual([
      ['Your turn in Harbour lights', 'Sam has yet to declare for round 1.'],
    ]);
  });

  test('a player makes a character and rolls by keyboard alone', async () => {
    const table = await centuryTable(api);
    const ann = await sitAs(table.ann, DESKTOP);
    const { keyboard } = ann.page;
    async function tabTo(role, name) {
      const target = ann.top.getByRole(role, { name, exact: true });
      await target.waitFor();
      for (let presses = 0; !(await target.evaluate((one) => one.matches(':focus'))); presses++) {
        if (presses > 40) throw new Error(`Tab never reached ${name}.`);
        await keyboard.press('Tab');
      }
    }
    await tabTo('radio', /^Barnstormer/);
    await keyboard.press('ArrowRight');
    await tabTo('textbox', 'Name');
    await keyboard.type('Bessie\n');
    await tabTo('button', /^Roll Agile/);
    await keyboard.press('Enter');
    await tabTo('button', 'Roll');
    api.dice(3, 4);
    await keyboard.press('Space');
    await ann.top.getByRole('img', { name: /3.*4/ }).waitFor();
    await keyboard.press('Escape');
    await ann.page.locator('[aria-label^="Roll Agile"]:focus').waitFor();
    await ann.sees('Blues Singer', ann.card('Bessie'));
  });

  test('the GM reveals a blind roll', async () => {
    const table = await centuryTable(api);
    const [gm, ann] = await Promise.all([sitAs(table.gm, DESKTOP), sitAs(table.ann, DESKTOP)]);
    await ann.click('Roll any dice');
    await ann.choose('Only the GM');
    api.dice(6, 5);
    await ann.click('Roll dice');
    await ann.sees('Only the GM sees how it went.');
    await ann.click('Close');
    expect(await ann.wire()).not.toContain('"total":11');
    await gm.click('Reveal the roll');
    await ann.page.getByRole('log').getByRole('img', { name: /= 11/ }).waitFor();
    await gm.page.getByRole('button', { name: 'Reveal the roll' }).waitFor({ state: 'detached' });
  });

  test('the GM masks, lends and reveals an NPC', async () => {
    const table = await centuryTable(api);
    await makeNpc(table.gm, { name: 'The Waiter', visibility: 'HIDDEN', weapon: { name: 'Stiletto' } });
    const [gm, ann, bob] = await Promise.all([sitAs(table.gm, DESKTOP), sitAs(table.ann), sitAs(table.bob)]);
    for (const visitor of [gm, ann]) await visitor.goTo('Sheets');
    await gm.sees('Hidden from the table');
    await gm.inspect('gm-npc');
    await gm.click('Show name and description');
    await gm.submit('Reveal or hide');
    await ann.sees('You know no more than that.');
    await ann.inspect('stranger');
    await gm.click('Lend to a player');
    await gm.choose('Bob');
    await gm.submit('Lend to a player');
    await bob.sees('Stiletto');
    expect(await ann.wire()).not.toContain('Stiletto');
    await gm.goTo('Play');
    await gm.click('Reveal', gm.card('Supporting cast'));
    await gm.sees('Everyone will read');
    await gm.submit('Reveal or hide');
    await ann.sees('Stiletto');
  });

  test('the GM connects a Discord channel, which hears the next episode', async () => {
    const channel = await receiver(discord);
    const gm = await sitAs(await api.campaign('TWENTIETH_CENTURY'), PHONE);
    await gm.goTo('GM');
    await gm.click('Chat');
    await gm.fill('Webhook address', new URL(DISCORD_PATH, channel.url).href);
    await gm.click('Connect the channel');
    await gm.click('Send a test');
    await gm.sees('The test arrived.');
    await gm.inspect('gm-channels');
    await gm.click('Story');
    await gm.fill('Title', 'The Blue Parrot');
    await gm.click('Begin the episode');
    await eventually(() => channel.requests.some(({ body }) => body.includes('The Blue Parrot')));
  });
});
