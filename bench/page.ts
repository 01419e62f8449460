import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../test/support/browser';
import { crowdedTable } from '../test/support/crowd';
import { meterTraffic } from '../test/support/traffic';
import type { BenchTable } from './campaigns';
import { median, percentile, report } from './measure';

const ROLLS = 20;

async function sit(browser: Browser, url: string, viewport: { width: number; height: number }) {
  const page = await browser.newPage({ viewport });
  const traffic = meterTraffic(page) as () => Promise<{ requests: number; bytes: number }>;
  await page.goto(url);
  await page.getByText('Sam', { exact: true }).first().waitFor();
  return { page, traffic };
}

/** When the next thing happens on a page, by the clock that all pages of one machine share. */
const nextClick = (page: Page) =>
  page.evaluate<number>(
    'new Promise((done) => addEventListener("click", () => done(Date.now()), { once: true, capture: true }))',
  );

const nextInLog = (page: Page) =>
  page.evaluate<number>(`new Promise((done) =>
    new MutationObserver(() => requestAnimationFrame(() => done(Date.now())))
      .observe(document.querySelector('[role=log]'), { childList: true, subtree: true }))`);

/** The play page in Chromium, in a campaign of 500 NPCs and 2,000 notes. */
export async function benchPage({ server }: BenchTable): Promise<void> {
  const table = await crowdedTable(server);
  const browser = await launchBrowser(['--no-proxy-server']);
  try {
    const ann = await sit(browser, `${server.url}/play#${table.ann.token}`, { width: 360, height: 740 });
    const gm = await sit(browser, `${server.url}/play#${table.gm.token}`, { width: 1280, height: 800 });
    const seats = Object.entries({ 'a player': ann, 'the GM': gm });
    async function reportTraffic(what: string, times = 1): Promise<void> {
      for (const [who, { traffic }] of seats) {
        const { bytes, requests } = await traffic();
        report(`${what}, for ${who}`, bytes / times / 1000, `kB in ${requests / times} requests`);
      }
    }
    await reportTraffic('The first load');

    for (const tab of ['Notes', 'Play']) {
      for (const [, { page, traffic }] of seats) {
        await page.getByRole('navigation').getByRole('button', { name: tab }).click();
        await traffic();
      }
      await table.ann.do('centuryCheckRoll', { characterId: table.sam, stat: 'AGILE' });
      await reportTraffic(`A roll, with ${tab} open`);
    }

    const delays: number[] = [];
    for (let count = 0; count < ROLLS; count++) {
      await ann.page.getByRole('button', { name: /^Roll Agile/ }).click();
      await ann.traffic();
      const moments = Promise.all([nextClick(ann.page), nextInLog(gm.page)]);
      await ann.page.getByRole('dialog').locator('button[type=submit]').click();
      const [tapped, shown] = await moments;
      delays.push(shown - tapped);
      await ann.page.getByRole('button', { name: 'Close' }).click();
    }
    report("From a tap to the roll on another seat's page, median", median(delays), 'ms');
    report('The same, slowest', percentile(delays, 1), 'ms');
  } finally {
    await browser.close();
  }
}
