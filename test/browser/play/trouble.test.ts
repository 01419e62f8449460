import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { createCampaign } from '../../support/client';
import { fateFamilyOnline } from '../../support/fate';
import { DESKTOP, usePlayPage } from '../../support/play-page';
import { temporaryFolder } from '../../support/process';
import { startServer, useApi } from '../../support/server';

describeInBrowser('the play page when things go wrong', () => {
  const api = useApi();
  const { sitAs } = usePlayPage(api);

  async function annAboutToRoll() {
    const table = await centuryTable(api);
    await makeCharacter(table.ann);
    const ann = await sitAs(table.ann);
    await ann.click(/^Roll Agile/);
    await ann.sees('partial');
    const rolls = async () =>
      (await table.gm.events()).filter(({ type }) => type === 'century.check.rolled').length;
    return { ann, rolls };
  }

  /** The server carries out the page's commands, and its replies are lost while `losing()` holds. */
  const loseReplies = ({ page }, losing) =>
    page.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('"mutation ') || !losing()) return route.continue();
      await route.fetch();
      return route.abort();
    });

  test('a double tap rolls once', async () => {
    const { ann, rolls } = await annAboutToRoll();
    api.dice(3, 4);
    await ann.top.getByRole('button', { name: 'Roll', exact: true }).dblclick();
    await ann.top.getByRole('img', { name: /= 8/ }).waitFor();
    expect(await rolls()).toBe(1);
  });

  test('a lost reply is asked for again, and shows the first roll', async () => {
    const { ann, rolls } = await annAboutToRoll();
    let toLose = 1;
    await loseReplies(ann, () => toLose-- > 0);
    api.dice(3, 4);
    await ann.click('Roll');
    await ann.top.getByRole('img', { name: /= 8/ }).waitFor();
    expect([await rolls(), toLose]).toEqual([1, -1]);
  });

  test('with every reply lost, trying again after a reload still rolls once', async () => {
    const { ann, rolls } = await annAboutToRoll();
    let losing = true;
    await loseReplies(ann, () => losing);
    api.dice(3, 4);
    await ann.click('Roll');
    await ann.sees('Trying again will not do it twice.');
    losing = false;
    await ann.page.reload();
    await ann.click('Roll');
    await ann.top.getByRole('img', { name: /= 8/ }).waitFor();
    expect(await rolls()).toBe(1);
  });

  test('while one answer is late, the screen shows no part of the next phase', async () => {
    const family = await fateFamilyOnline(api, { Edith: 18, Tom: 17 });
    await family.gm.do('fateGenerationStart');
    await family.plan(1, {});
    const edith = await sitAs(family.edith.seat);
    await edith.sees('No skill points to place');
    let release;
    const late = new Promise((resolve) => (release = resolve));
    const asks = (request, name) => request.postData()?.includes(`query ${name} `);
    await edith.page.route('**/graphql', async (route) => {
      if (asks(route.request(), 'FateGeneration')) await late;
      await route.continue();
    });
    const told = edith.page.waitForResponse(
      async (response) => asks(response.request(), 'Table') && /to plan phase 2/.test(await response.text()),
    );
    await family.advance();
    await told;
    await edith.inspect('fate-late-answer');
    expect(await edith.top.innerText()).not.toMatch(/Your turn|Seal the plan/);

    release();
    await edith.sees('Your turn');
    await edith.sees('Phase 2, 1924–26: Planning');
    await edith.sees('Seal the plan');
  });

  test('a refusal stands beside its field, and keeps what was typed', async () => {
    const table = await centuryTable(api);
    const sam = await makeCharacter(table.ann, { type: 'NURSE' });
    const recipientId = await makeCharacter(table.bob, { name: 'Betsy' });
    const { refusals } = await table.ann.try('centuryCashTransfer', {
      characterId: sam,
      recipientId,
      cents: 5000,
    });
    const ann = await sitAs(table.ann);
    await ann.click('Give cash');
    await ann.select('To', 'Betsy');
    await ann.fill('Dollars', '50');
    await ann.click('Hand it over');
    await ann.sees(refusals[0].message, ann.top.locator('.field', { hasText: 'Dollars' }));
    expect(await ann.top.getByLabel('Dollars').inputValue()).toBe('50');
    await ann.inspect('refusal');
    await ann.fill('Dollars', '0.25');
    await ann.submit('Hand it over');
    await ann.sees('$0.75');
  });

  test('a warning holds a command until the GM goes ahead', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann);
    await makeNpc(table.gm, { name: 'Doctor Zero', visibility: 'HIDDEN' });
    const gm = await sitAs(table.gm, DESKTOP);
    const before = await table.gm.revision();
    await gm.click('Fight');
    await gm.choose('Doctor Zero', gm.group('Villains'));
    await gm.click('Start the fight');
    await gm.sees(/Doctor Zero/, gm.top.getByRole('alert'));
    expect(await table.gm.revision()).toBe(before);
    await gm.submit('Go ahead anyway');
    await gm.sees('Run the fight');
  });

  test('a phone that was offline says so, and then catches up', async () => {
    const table = await centuryTable(api);
    const ann = await sitAs(table.ann);
    await ann.goTo('Log');
    await ann.sees('Bob');
    await ann.page.context().setOffline(true);
    await ann.sees('Out of touch');
    await table.gm.do('narrationPost', { text: 'A shot rings out.' });
    await ann.page.context().setOffline(false);
    await ann.sees('A shot rings out.');
    await ann.page.getByText('Out of touch').waitFor({ state: 'hidden' });
    expect(await ann.page.getByText('A shot rings out.').count()).toBe(1);
  });

  test('neither a reload nor a restarted server loses the place or the draft', async () => {
    const folder = temporaryFolder();
    const env = api.databaseEnv.DATABASE_URL ? api.databaseEnv : { DATA_DIR: folder.path };
    let server = await startServer({ env });
    try {
      const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
      const ann = await sitAs(await gm.addSeat('Ann'));
      await ann.goTo('Notes');
      await ann.click('Write a note');
      await ann.fill('Title', 'The matchbook');
      await ann.page.reload();
      await ann.fill('Text', 'From the Blue Parrot.');

      await server.close();
      await ann.sees('Out of touch', ann.page);
      await ann.inspect('out-of-touch');
      server = await startServer({ env: { ...env, PORT: new URL(server.url).port } });
      await ann.page.getByText('Out of touch').first().waitFor({ state: 'hidden' });
      await ann.submit('Save the note');
      await ann.sees('From the Blue Parrot.', ann.card('The matchbook'));
    } finally {
      await server.close();
      folder.remove();
    }
  });

  test('what users write stays text', async () => {
    const text = '<img src=x onerror="document.title=1"><b>&amp;</b>';
    const gm = await api.campaign('TWENTIETH_CENTURY', { name: text });
    const seat = await gm.addSeat(text);
    await makeCharacter(seat, { name: text });
    await seat.do('narrationPost', { text });
    await seat.do('noteCreate', { title: text, text, public: true });
    const player = await sitAs(seat, DESKTOP);
    await player.sees(text, player.card(text));
    await player.sees(text, player.page.getByRole('log'));
    expect(await player.page.locator('img').count()).toBe(0);
    await player.goTo('Notes');
    await player.sees(text, player.card(text));
    expect(await player.page.locator('img').count()).toBe(0);
    expect(await player.page.title()).toBe(`${text} · ${text}`);
  });
});
