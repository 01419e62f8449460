import { readFileSync } from 'node:fs';
import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter } from '../../support/century';
import { Client } from '../../support/client';
import { DESKTOP, HOME_NETWORK, PHONE, usePlayPage } from '../../support/play-page';
import { proxyTo } from '../../support/proxy';
import { useApi } from '../../support/server';

const OPERATOR_KEY = 'a key for the tests of the home page';

describeInBrowser('the home page and seats', () => {
  const api = useApi({ env: { OPERATOR_KEY } });
  const { visit, sitAs } = usePlayPage(api);

  test('starting a campaign takes the operator’s key, and the seat is remembered', async () => {
    const gm = await visit(api.server.url, PHONE);
    await gm.fill('Campaign name', 'Harbour lights');
    await gm.fill('Operator’s key', 'a guess');
    await gm.click('Start as the GM');
    await gm.sees('That is not the operator’s key.');
    await gm.inspect('home-phone');
    await gm.fill('Operator’s key', OPERATOR_KEY);
    await gm.click('Start as the GM');
    await gm.sees('Gather your players');
    expect(gm.page.url()).toBe(`${api.server.url}/play`);
    expect(await gm.page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(
      OPERATOR_KEY,
    );
    await gm.inspect('new-campaign-phone');

    await gm.page.getByRole('link', { name: 'Home' }).click();
    await gm.page.setViewportSize(DESKTOP.viewport);
    await gm.sees('Your seats');
    await gm.inspect('home-desktop');
    const links = await gm.page.locator('footer a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual([`${api.server.url}/explorer`, `${api.server.url}/graphql`]);
    await gm.page.getByRole('link', { name: /Harbour lights/ }).click();
    await gm.sees('Gather your players');
  });

  test('the file that a GM downloads is imported from the home page', async () => {
    const table = await centuryTable(api, { name: 'Harbour lights' });
    await makeCharacter(table.ann, { name: 'Boxcar Sam' });
    const gm = await sitAs(table.gm, DESKTOP);
    await gm.goTo('GM');
    await gm.click('Campaign');
    await gm.inspect('gm-campaign');
    const [download] = await Promise.all([
      gm.page.waitForEvent('download'),
      gm.click('Download the campaign'),
    ]);
    expect(download.suggestedFilename()).toBe('Harbour lights.json');
    const file = readFileSync(await download.path());

    const heir = await visit(api.server.url);
    await heir.fill('Operator’s key', OPERATOR_KEY);
    async function importFile(buffer) {
      const [chooser] = await Promise.all([
        heir.page.waitForEvent('filechooser'),
        heir.click('Import a saved one'),
      ]);
      await chooser.setFiles({ name: 'saved.json', mimeType: 'application/json', buffer });
    }
    await importFile(file.subarray(0, 500));
    await heir.sees('saved.json is not a saved campaign', heir.page.getByRole('alert'));
    await importFile(file);
    await heir.sees('Boxcar Sam', heir.card('The company'));
    await heir.sees('Your players need new links');

    await heir.page.goto(`${api.server.url}/play#${table.gm.token}`);
    await heir.card('Your players need new links').waitFor({ state: 'detached' });
    await heir.sees('Boxcar Sam');
    await heir.page.getByRole('link', { name: 'Home' }).click();
    await heir.sees('Imported');
    expect(await heir.page.getByRole('link', { name: /Harbour lights/ }).count()).toBe(2);
  });

  test('two tabs of one browser keep two seats, through a reload', async () => {
    const { ann, bob } = await centuryTable(api, { name: 'Harbour lights' });
    const { page: first } = await sitAs(ann);
    const second = await first.context().newPage();
    await second.goto(`${api.server.url}/play#${bob.token}`);
    for (const [page, name] of [
      [first, 'Ann'],
      [second, 'Bob'],
    ]) {
      await page.getByText(`${name} · Player`).waitFor();
      await page.reload();
      await page.getByText(`${name} · Player`).waitFor();
      expect([page.url(), await page.title()]).toEqual([
        `${api.server.url}/play`,
        `${name} · Harbour lights`,
      ]);
    }
  });

  test('a pasted link opens its seat, whatever a chat program put around it', async () => {
    const { ann } = await centuryTable(api);
    const player = await visit(api.server.url);
    await player.fill('The link from your GM', 'see you at eight');
    await player.click('Take my seat');
    await player.sees('That is not a seat’s link.');
    await player.fill('The link from your GM', ` <${api.server.url}/play#${ann.token}>. `);
    await player.click('Take my seat');
    await player.sees('Ann · Player');
  });

  test('an open page says so when its link is replaced or revoked', async () => {
    const table = await centuryTable(api);
    const [gm, ann, bob] = await Promise.all([sitAs(table.gm), sitAs(table.ann), sitAs(table.bob)]);
    await Promise.all([ann.sees('Who will you be?'), bob.sees('Who will you be?')]);
    await gm.goTo('GM');
    await gm.inspect('gm-seats-phone');
    await gm.click('Revoke Bob');
    await gm.submit('Remove a seat');
    await bob.sees('This link does not work');
    await bob.inspect('revoked');

    await gm.click('New link for Ann');
    await gm.click('Make a new link');
    const link = await gm.top.getByRole('textbox', { name: 'Ann’s link' }).inputValue();
    await gm.inspect('invitation');
    await ann.sees('This link does not work');
    await ann.page.goto(link);
    await ann.sees('Ann · Player');
  });

  test('a new link is not lost with its reply', async () => {
    const table = await centuryTable(api);
    const gm = await sitAs(table.gm);
    let toLose = 1;
    await gm.page.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('seatCreate(') || toLose-- <= 0) return route.continue();
      await route.fetch();
      return route.abort();
    });
    const cy = await visit(await gm.invite('Cy'));
    await cy.sees('Cy · Player');
    expect(toLose).toBe(-1);
    expect(await gm.card('At the table').getByText('Cy', { exact: true }).count()).toBe(1);
  });

  test('the link that --share prints starts a game by post, whose seat can go on a home screen', async () => {
    const gm = await visit(`${api.server.url}/#key=${encodeURIComponent(OPERATOR_KEY)}`);
    await gm.choose('FATE children');
    await gm.choose('By post');
    await gm.fill('Campaign name', 'Harbour lights');
    await gm.click('Start as the GM');
    await gm.sees('Gather your players');
    const seat = new Client(api.server, await gm.page.evaluate('history.state.seat.token'));
    expect(
      await seat.query(
        '{ campaign { playersEnterDice } fateHouseRules { gmSetsDifficulties } fatePlayDeadline }',
      ),
    ).toEqual({
      campaign: { playersEnterDice: false },
      fateHouseRules: { gmSetsDifficulties: true },
      fatePlayDeadline: 259_200,
    });
    const href = await gm.page.locator('link[rel=manifest][href*=seat]').evaluate((link) => link.href);
    const manifest = await (await fetch(href)).json();
    expect(manifest.display).toBe('standalone');
    const launched = await gm.page.context().newPage();
    await launched.goto(new URL(manifest.start_url, href).href);
    await launched.getByText('Gather your players').waitFor();
  });

  test('it works under a proxy’s sub-path, over plain HTTP', async () => {
    const proxy = await proxyTo(api.server.url, '/games/rk');
    try {
      const home = `http://${HOME_NETWORK}:${proxy.port}/games/rk/`;
      const gm = await visit(home, DESKTOP);
      expect(await gm.page.evaluate('[typeof crypto.randomUUID, typeof navigator.clipboard]')).toEqual([
        'undefined',
        'undefined',
      ]);
      await gm.fill('Campaign name', 'Harbour lights');
      await gm.fill('Operator’s key', OPERATOR_KEY);
      await gm.click('Start as the GM');
      await gm.click('Invite a player');
      await gm.fill('Name', 'Ann');
      await gm.click('Make their link');
      await gm.click('Copy');
      await gm.sees('Copied.');
      await gm.click('Close');
      await gm.page.getByLabel('What you say').press('ControlOrMeta+v');
      const link = await gm.page.getByLabel('What you say').inputValue();
      expect(link).toMatch(`${home}play#rk_`);

      const ann = await visit(link);
      await ann.goTo('Log');
      await ann.fill('What you say', 'Is this thing on?');
      await ann.click('Say');
      await gm.sees('Is this thing on?');
      await ann.click('Notify me of my turn');
      await ann.sees('only to a page on HTTPS');
      expect(proxy.strayed).toEqual([]);
    } finally {
      await proxy.close();
    }
  });
});
