import express from 'express';
import { parse } from 'graphql';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createDemosOnFirstRun } from '../../src/platform/campaigns/first-run';
import { describeInBrowser, useBrowser } from '../support/browser';
import { Client } from '../support/client';
import { openExplorer } from '../support/explorer';
import { useApi } from '../support/server';

// To retake the manual's picture: SCREENSHOT=docs/explorer.png npm run test:slow -- test/browser/explorer

const TOURS = readdirSync('examples')
  .filter((name) => name.endsWith('.graphql'))
  .sort()
  .map((name, index) => ({ name, tab: index + 1, text: readFileSync(`examples/${name}`, 'utf8') }));
const [WELCOME, CENTURY, FATE, DEMO] = [0, 1, 2, 3];

const codesIn = (result) => [...new Set(JSON.stringify(result).match(/(?<="code":")[A-Z_]+/g))];

const STORY = `mutation Begin {
  campaignCreate(input: { name: "Dust Bowl", game: TWENTIETH_CENTURY }) { gmToken: token }
}

# As gm
mutation MeetRex {
  centuryNpcCreate(input: { name: "Rex" }) { character { rexId: id } }
}

# As gm
query Sheet($rexId: ID!) {
  character(id: $rexId) { name }
}

# As gm
subscription Follow {
  events(after: "0") { summary }
}
`;

const CHECK = `# As gm
mutation Sneak($rexId: ID!) {
  centuryCheckRoll(
    input: {
      characterId: $rexId
      stat: AGILE
      advantage: true
    }
  ) {
    refusals { code message }
    events {
      summary
      rolls {
        dice { face kept }
        modifiers { value source }
        total
      }
    }
  }
}

# As gm
subscription Follow {
  events { type summary }
}
`;

describeInBrowser('the explorer', () => {
  const api = useApi({ realDice: true });
  const browser = useBrowser();
  let demos;
  beforeAll(async () => {
    execFileSync(process.execPath, ['scripts/copy-explorer.js']);
    demos = await createDemosOnFirstRun(api.server.platform);
  });

  const open = async (address = `${api.server.url}/explorer`) =>
    openExplorer(await browser.newPage({ viewport: { width: 1600, height: 800 } }), address);

  test("under a prefix and offline, it plays a mutation, a query and a subscription by the tours' convention", async () => {
    const host = createServer(express().use('/rules', api.server.router));
    api.server.attach(host, '/rules/graphql');
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const { page, troubles, write, run, shown } = await open(
      `http://127.0.0.1:${host.address().port}/rules/explorer/`,
    );
    await write(STORY);
    expect((await run('MeetRex')).errors[0].message).toMatch('returns gmToken');
    const { gmToken } = (await run('Begin')).data.campaignCreate;
    await run('MeetRex');
    expect(await run('Sheet')).toEqual({ data: { character: { name: 'Rex' } } });

    await run('Follow');
    await new Client(api.server, gmToken).addSeat('<b>Ann</b>');
    const { newestFirst } = await shown('Ann');
    expect(newestFirst.map(({ data }) => data.events.summary)).toEqual([
      '<b>Ann</b> joins as a player.',
      expect.stringContaining('Rex'),
      expect.stringContaining('Dust Bowl'),
    ]);
    expect(troubles).toEqual([]);
    await page.close();
    await new Promise((closed) => host.close(closed));
  });

  test("the user's own header and variable come first", async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const { character } = await gm.do('centuryNpcCreate', { name: 'Mine' }, 'character { id }');
    const { page, write, writeTool, run } = await open();
    await write(STORY);
    await run('Begin');
    await run('MeetRex');
    await writeTool('Headers', JSON.stringify({ Authorization: `Bearer ${gm.token}` }));
    await writeTool('Variables', JSON.stringify({ rexId: character.id }));
    expect(await run('Sheet')).toEqual({ data: { character: { name: 'Mine' } } });
    await page.close();
  });

  test.each(TOURS)(
    '$name plays whole from its comments, with a reload at every step',
    async ({ tab, text }) => {
      const explorer = await open();
      await explorer.switchTo(tab);
      let start = 0;
      for (const { loc, name, operation } of parse(text).definitions) {
        const step = text.slice(start, loc.end);
        const cursor = text.lastIndexOf('\n', loc.start - 2) + 1;
        start = loc.end;
        const result = await explorer.runAt(cursor);
        if (operation === 'subscription') {
          await explorer.shown('campaign.created');
          continue;
        }
        expect([name.value, result]).toEqual([name.value, { data: expect.anything() }]);
        const refused = /# Refused: (.+)/.exec(step)?.[1].split(', ') ?? [];
        if (operation === 'mutation') expect([name.value, codesIn(result)]).toEqual([name.value, refused]);
        expect(explorer.sent.at(-1)).toContain(`${operation} ${name.value}`);

        await explorer.reload();
        expect(await explorer.state()).toEqual({ tabs: 4, text, cursor });
        expect(await explorer.shown()).toEqual(result);
      }
      expect(explorer.troubles).toEqual([]);
      await explorer.page.close();
    },
    240_000,
  );

  test('a subscription hears a roll that is made in another tab, or another tab of the browser', async () => {
    const { page, switchTo, write, run, shown } = await open();
    await write(STORY);
    for (const name of ['Begin', 'MeetRex', 'Follow']) await run(name);
    await page.getByRole('button', { name: 'Add tab' }).click();
    await write(CHECK);
    const summaryOf = ({ data }) => data.centuryCheckRoll.events[0].summary;
    const first = summaryOf(await run('Sneak'));
    await page.getByText(`Follow is listening. Latest: ${first}`).waitFor();
    await switchTo(WELCOME);
    expect((await shown(first)).newestFirst).toHaveLength(3);

    const [popup] = await Promise.all([
      page.context().waitForEvent('page'),
      page.evaluate(() => void window.open('about:blank', '_blank', 'noopener')),
    ]);
    const other = await openExplorer(popup, page.url());
    await other.write(CHECK.replace('AGILE', 'CHARMING'));
    expect((await shown(summaryOf(await other.run('Sneak')))).newestFirst).toHaveLength(4);

    await page.getByRole('button', { name: 'Stop', exact: true }).click();
    expect(await page.getByText('is listening').count()).toBe(0);
    await page.close();
  });

  test('a tour keeps its own campaign and seats, however it is edited, until it is reset', async () => {
    const { page, switchTo, write, run, state } = await open();
    await switchTo(CENTURY);
    await run('CenturyBegin');
    await switchTo(FATE);
    expect((await run('AddSeats')).errors[0].message).toMatch('returns gmToken');
    await run('FateBegin');

    await switchTo(CENTURY);
    const edited = TOURS[0].text.replace('A tour of', 'My tour of').replace('    annToken', '  annToken');
    await write(edited);
    await page.keyboard.press('Shift+Control+P');
    const { text } = await state();
    expect(text).toContain('    annToken');
    expect(text.match(/^#.*/gm)).toEqual(edited.match(/^#.*/gm));
    expect(codesIn(await run('SetTheTable'))).toEqual([]);

    await page.getByRole('button', { name: 'Reset' }).click();
    await page.getByText('A tour of').waitFor();
    expect(await state()).toEqual({ tabs: 4, text: TOURS[0].text, cursor: 0 });
    expect((await run('SetTheTable')).errors[0].message).toMatch('returns gmToken');
    await switchTo(FATE);
    expect(codesIn(await run('AddSeats'))).toEqual([]);

    await page.locator('.graphiql-tab-active .graphiql-tab-close').click();
    await page.getByRole('button', { name: 'Reopen' }).click();
    await page.getByText('A tour of the FATE').waitFor();
    await page.close();
  });

  test('operations with no names, pasted one below another, run one at a time', async () => {
    const { page, write, runAt } = await open();
    const text = `${STORY.replace(/(mutation|query|subscription) \w+/g, '$1').replace('{ name }', '{ ...Named }')}
fragment Named on Character { name }`;
    await write(text);
    await runAt(0);
    await runAt(text.indexOf('# As gm'));
    expect(await runAt(text.indexOf('query'))).toEqual({ data: { character: { name: 'Rex' } } });
    expect((await runAt(text.length)).errors[0].message).toMatch('Click in an operation');
    await page.close();
  });

  test('a slow reply lands in the tab that asked for it', async () => {
    const { page, switchTo, press, shown, resultText } = await open();
    const held = new Promise((hold) =>
      page.route('**/graphql', (route) =>
        route.request().postData().includes('Welcome') ? hold(route) : route.continue(),
      ),
    );
    await press(0);
    const route = await held;
    await switchTo(FATE);
    const [response] = await Promise.all([page.waitForResponse('**/graphql'), route.continue()]);
    await response.finished();
    await page.waitForFunction(() => sessionStorage.getItem('rulekeeper:values'));
    expect(await resultText()).toBe('');
    await switchTo(WELCOME);
    expect(await shown()).toHaveProperty('data.centuryCatalog');
    await page.close();
  });

  test('the last tab reads each demo campaign, with the header as the first tab shows it', async () => {
    const { page, switchTo, state, writeTool, runAt } = await open();
    const [header] = /(?<=^# +)\{.*Authorization.*/m.exec((await state()).text);
    await switchTo(DEMO);
    expect(demos).toHaveLength(2);
    for (const { name, seats } of demos) {
      await writeTool('Headers', header.replace('<token>', seats[0].token));
      expect((await runAt(0)).data.campaign).toMatchObject({ name, viewer: { role: 'GM' } });
    }
    await page.close();
  });

  test("the schema is searched in the players' words", async () => {
    const { page } = await open();
    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    for (const [word, mutation] of [
      ['attack', 'centuryActionDeclare'],
      ['attack', 'fateExchangeRoll'],
      ['buy', 'centuryPurchaseMake'],
      ['compel', 'fateInvocationMake'],
      ['Bid', 'fateSlipSubmit'],
    ]) {
      await page.getByRole('searchbox').fill(word);
      await page.getByRole('link', { name: `Mutation.${mutation}`, exact: true }).waitFor();
    }
    await page.getByRole('link', { name: 'Mutation.fateSlipSubmit' }).click();
    await page.getByRole('link', { name: 'FateSlipSubmitInput' }).waitFor();
    await page.close();
  });

  test('ids and tokens outlast a reload, and serve any other operation', async () => {
    const { page, write, run, reload } = await open();
    await write(STORY);
    await run('Begin');
    await run('MeetRex');
    await reload();
    await write(CHECK);
    expect((await run('Sneak')).data.centuryCheckRoll.events[0].summary).toMatch('Rex');
    if (process.env.SCREENSHOT) {
      await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
      await page.getByRole('link', { name: 'Mutation', exact: true }).click();
      await page.getByRole('link', { name: 'centuryCheckRoll', exact: true }).click();
      await page.screenshot({ path: process.env.SCREENSHOT });
    }
    await page.close();
  });
});
