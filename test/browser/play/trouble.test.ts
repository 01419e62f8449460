import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc, sheet } from '../../support/century';
import { createCampaign } from '../../support/client';
import { startFight } from '../../support/combat';
import { DESKTOP, usePlayPage } from '../../support/play-page';
import { temporaryFolder } from '../../support/process';
import { startServer, useApi } from '../../support/server';

describeInBrowser('the play page when things go wrong', () => {
  const api = useApi();
  const { arrive, sitAs } = usePlayPage(api);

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
    await ann.click('Try again');
    await ann.top.getByRole('img', { name: /= 8/ }).waitFor();
    expect(await rolls()).toBe(1);
  });

  test('a purchase whose reply is lost is not bought again, though the form has moved on', async () => {
    const table = await centuryTable(api);
    const sam = await makeCharacter(table.ann, { type: 'DETECTIVE' });
    await table.gm.do('centuryWindfallGrant', { characterId: sam, reason: 'A reward' });
    const ann = await sitAs(table.ann);
    let losing = true;
    await loseReplies(ann, () => losing);
    await ann.click('Buy');
    await ann.fill('What it is', 'Oysters');
    api.dice(3, 3);
    await ann.click('Buy it');
    await ann.sees('Trying again will not do it twice.');
    // The socket has stayed up, so the sheet behind shows the purchase.
    await ann.click('Close');
    await ann.sees('Oysters', ann.card('Sam'));
    losing = false;
    await ann.click('Buy');
    await ann.click('Try again');
    await ann.top.getByRole('img', { name: /= 7/ }).waitFor();
    expect(await sheet(table.ann, sam, 'items { name }')).toMatchObject({
      items: expect.arrayContaining([{ name: 'Oysters' }]),
    });
    expect((await table.gm.events()).filter(({ type }) => type === 'century.purchase.made')).toHaveLength(1);
  });

  test('a draft belongs to one tab and one round, and a closed form keeps no choice', async () => {
    const table = await centuryTable(api);
    const sam = await makeCharacter(table.ann);
    const thug = await makeNpc(table.gm, { weapon: { name: 'Knife' }, maxHealth: 9 });
    const fight = await startFight(table.gm, sam, thug);
    const ann = await sitAs(table.ann);
    await ann.choose('Careful');
    await ann.page.reload();
    await ann.click('Declare in secret');

    await ann.click('Change');
    await ann.unfold('More choices');
    await ann.choose('Try to disarm');
    await ann.fill('In your own words', 'Second thoughts');
    await ann.sees('Set: Try to disarm, In your own words');
    await ann.click('Close');
    await ann.click('Change');
    await ann.sees('A draft that you did not send.');
    await ann.sees(/^Set: In your own words$/);
    await ann.click('Close');

    const otherTab = await ann.page.context().newPage();
    await otherTab.goto(`${api.server.url}/play#${table.ann.token}`);
    await otherTab.getByRole('button', { name: 'Change' }).click();
    await otherTab.getByRole('button', { name: 'Declare in secret' }).waitFor();
    expect(await otherTab.getByRole('dialog').innerText()).not.toMatch(/draft|Set:/);

    api.dice(1, 1, 6, 6);
    await fight.declare(table.gm, thug, 'TAKE_COVER');
    await otherTab.getByText('Play has moved on').waitFor();
    await ann.click('On to round 2');
    await ann.click('Declare in secret');
    await ann.sees('Sealed');
    const { centuryEncounter } = await table.ann.query(
      'query ($id: ID!) { centuryEncounter(id: $id) { combatants { declaration { action disarm note } } } }',
      { id: fight.encounterId },
    );
    expect(centuryEncounter.combatants[0].declaration).toEqual({
      action: 'CAREFUL',
      disarm: false,
      note: null,
    });
  });

  test('a choice that is no longer offered is dropped, and a press never sends what was not shown', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann);
    const [vicar] = [await makeNpc(table.gm, { name: 'Vicar' }), await makeNpc(table.gm)];
    const ann = await sitAs(table.ann);
    await ann.click('Try a con');
    await ann.choose('Vicar');
    await ann.settled();
    await table.gm.do('centuryCharacterRetire', { characterId: vicar });
    await ann.top.getByRole('radio', { name: 'Vicar' }).waitFor({ state: 'hidden' });
    api.dice(1, 1);
    await ann.click('Try it on');
    await ann.sees(/^Failure$/);
    await ann.click('Close');

    // The form that adds a target to the move is held up, so the button is pressed before it shows.
    await startFight(table.gm, await makeCharacter(table.bob), await makeNpc(table.gm));
    const bob = await sitAs(table.bob);
    await bob.sees('All-Out');
    await bob.page.route(
      '**/graphql',
      (route) => route.request().postData().includes('query Screen') || route.continue(),
    );
    const before = await table.gm.revision();
    await bob.choose('Careful');
    await bob.top.getByRole('button', { name: 'Declare in secret' }).click();
    await bob.sees('The form has changed.');
    expect(await table.gm.revision()).toBe(before);
  });

  test("a countdown goes by the server's clock, on a phone that is six minutes fast", async () => {
    const table = await centuryTable(api);
    const { encounterId } = await startFight(
      table.gm,
      await makeCharacter(table.ann),
      await makeNpc(table.gm),
    );
    const ann = await arrive();
    await ann.page.clock.setSystemTime(Date.now() + 6 * 60_000);
    await ann.page.goto(`${api.server.url}/play#${table.ann.token}`);
    await table.gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 240 });
    await ann.sees(/^0[2-4]:\d\d left$/);
  });

  test('two chases each keep their own result and their own button', async () => {
    const table = await centuryTable(api);
    await table.gm.do('centuryHouseRulesSet', { playersRollChases: true });
    const chase = async (seat, name, pursuer) =>
      table.gm.do('centuryChaseStart', {
        runnerIds: [await makeCharacter(seat, { name })],
        pursuerIds: [await makeNpc(table.gm, { name: pursuer })],
      });
    await chase(table.bob, 'Betsy', 'Copper');
    await chase(table.ann, 'Sam', 'Bulldog');
    const [ann, bob] = [await sitAs(table.ann), await sitAs(table.bob)];
    await ann.sees('Your turn.');
    const cards = ann.card('A chase!');
    expect(await cards.first().innerText()).toMatch(/Sam[^]*Run!/i);
    api.dice(6, 6, 6, 6);
    await bob.click('Run!');
    await ann.sees('Leg 2', cards.last());
    expect(await cards.first().innerText()).not.toMatch(/Betsy|Copper/);
    api.dice(6, 6, 1, 1);
    await ann.click('Run!');
    await ann.sees('Sam gets away', ann.card('The chase is over'));
    expect(await cards.innerText()).not.toMatch(/Sam|Bulldog|Run!/i);
  });

  test('money is read as it is typed, and a refusal stands beside its field', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann, { type: 'DETECTIVE' });
    await makeCharacter(table.bob, { name: 'Betsy' });
    const ann = await sitAs(table.ann);
    await ann.click('Give cash');
    await ann.click('Hand it over');
    await ann.sees('This needs an answer.');
    await ann.fill('Amount', '99999999999');
    await ann.top.locator('.field', { hasText: 'Amount' }).getByRole('alert').waitFor();
    await ann.inspect('refusal');
    await ann.fill('Amount', '2,50');
    await ann.sees('That is $2.50.');
    await ann.submit('Hand it over');
    await ann.sees('$7.50');
  });

  test('a warning shows before the press, and the GM can go ahead', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann);
    await makeNpc(table.gm, { name: 'Doctor Zero', visibility: 'HIDDEN' });
    const gm = await sitAs(table.gm, DESKTOP);
    await gm.click('Start a fight');
    await gm.sees(/Doctor Zero/, gm.top.getByRole('alert'));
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
