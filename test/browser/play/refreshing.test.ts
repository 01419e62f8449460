import { describeInBrowser } from '../../support/browser';
import { crowdedTable } from '../../support/crowd';
import { DESKTOP, PHONE, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';
import { meterTraffic } from '../../support/traffic';

describeInBrowser('the play page among 500 NPCs and 2,000 notes', () => {
  const api = useApi({ realDice: true });
  const { arrive } = usePlayPage(api);
  let table;
  beforeAll(async () => void (table = await crowdedTable(api.server)), 300_000);

  async function sit(seat, device) {
    const visitor = await arrive(device);
    const traffic = meterTraffic(visitor.page);
    await visitor.page.goto(`${api.server.url}/play#${seat.token}`);
    await visitor.sees(/^Sam$/);
    return { visitor, traffic };
  }

  test.each([
    ['ann', PHONE],
    ['gm', DESKTOP],
  ])(
    '%s loads under 300 kB, and a roll costs one request and under 20 kB on any screen',
    async (seat, device) => {
      const { visitor, traffic } = await sit(table[seat], device);
      expect((await traffic()).bytes).toBeLessThan(300_000);
      for (const tab of ['Notes', 'Sheets', 'Play']) {
        await visitor.goTo(tab);
        expect((await traffic()).bytes).toBeLessThan(100_000);
        const caption = `${seat} looks at ${tab}`;
        await table.ann.do('centuryCheckRoll', { characterId: table.sam, stat: 'AGILE' }, '', { caption });
        const { requests, bytes } = await traffic();
        expect(await visitor.wire()).toContain(caption);
        expect(requests).toBeLessThanOrEqual(1);
        expect(bytes).toBeLessThan(20_000);
      }
    },
  );

  test('a command of twenty events costs one request, and no button waits for it', async () => {
    const { visitor: ann, traffic } = await sit(table.ann, PHONE);
    await traffic();
    const { events } = await table.gm.do('centuryNpcCreate', {
      name: 'Docker',
      count: 20,
      visibility: 'OPEN',
    });
    expect([events.length, (await traffic()).requests]).toEqual([20, 1]);

    const held = ann.page.waitForRequest((request) => request.postData()?.includes('query Screen'));
    await ann.page.route(
      '**/graphql',
      (route) => route.request().postData().includes('query Screen') || route.continue(),
    );
    await table.gm.do('narrationPost', { text: 'Fog rolls in.' });
    await held;
    await ann.top.getByRole('button', { name: /^Roll Agile/ }).click();
    await ann.top.locator('button[type=submit]').click();
    await ann.page.getByRole('dialog').getByRole('img', { name: /=/ }).waitFor();
  });
});
