import axe from 'axe-core';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/platform/config/version';
import { launchBrowser } from './browser';

// SCREENSHOTS=<folder> keeps a picture of every screen that a test inspects, and of each screen that it ends on.

/** A name for loopback that Chromium treats as plain HTTP, as it would an address on a home network. */
export const HOME_NETWORK = 'table.test';

// Only nets for hangs: an evening at five browsers is long on a slow machine.
const STEP_MS = Number(process.env.BROWSER_STEP_MS ?? 60_000);
const TEST_MS = 900_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** One person at the play page. They find things by role and by the words on them, in the open dialog if any. */
export class Visitor {
  /** Every response and socket message that the page has received. */
  received = [];
  /** Uncaught errors, whatever the content security policy blocked, and what `inspect` found. */
  faults = [];

  constructor(
    readonly page,
    readonly frame = page,
  ) {
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error' && !/Failed to load resource|WebSocket/.test(message.text()))
        this.faults.push(message.text());
    });
    page.on('response', (response) => {
      if (response.url().endsWith('/graphql')) this.received.push(response.text().catch(() => ''));
    });
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => this.received.push(payload)),
    );
  }

  /** A modal dialog makes the rest of the page inert, so nothing outside it counts. */
  get top() {
    return this.frame.locator('body:not(:has(dialog[open])), dialog[open]:not(:has(dialog[open]))');
  }

  /** The card with this title. */
  card(name) {
    return this.top.getByRole('region', { name, exact: true });
  }

  /** Waits until every form shows what its answers lead to, as a person would before going on. */
  settled() {
    return this.frame.locator('body:not(:has(form[aria-busy=true]))').waitFor({ state: 'attached' });
  }

  async click(name, within = this.top) {
    await this.settled();
    await within.getByRole('button', { name, exact: true }).click();
  }

  /** Ticks the radio button or checkbox whose label starts with this. */
  choose(label, within = this.top) {
    const name = new RegExp(`^${label.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);
    return within.getByRole('radio', { name }).or(within.getByRole('checkbox', { name })).check();
  }

  /** The group of choices with this legend. */
  group(name) {
    return this.top.getByRole('group', { name, exact: true });
  }

  fill(label, text, within = this.top) {
    return within.getByLabel(label, { exact: true }).fill(text);
  }

  select(label, option, within = this.top) {
    return within.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  /** Opens a folded part, such as "Why?". */
  unfold(label, within = this.top) {
    return within.locator('summary', { hasText: label }).last().click();
  }

  goTo(tab) {
    return this.click(tab, this.frame.getByRole('navigation'));
  }

  /** Waits until this text is on screen. */
  sees(text, within = this.top) {
    return within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Presses a dialog's button, and waits for the success that closes it. */
  async submit(name) {
    const dialog = await this.frame.locator('dialog[open]').last().elementHandle();
    await this.click(name);
    await dialog.waitForElementState('hidden').catch(async () => {
      throw new Error(`"${name}" left its dialog open: ${await dialog.innerText()}`);
    });
  }

  /** Waits until the tab has this title. */
  titled(title) {
    return this.page.waitForFunction((wanted) => globalThis.document.title === wanted, title);
  }

  async wire() {
    return (await Promise.all(this.received)).join('\n');
  }

  /** Checks this screen in light and dark: nothing serious from axe-core, and nothing wider than the window. */
  async inspect(name) {
    const { page } = this;
    if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
      // Only colours differ between the two.
      const only = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
      const violations = await page.evaluate(
        `axe.run(${JSON.stringify({ ...only, resultTypes: ['violations'] })}).then((found) => found.violations)`,
      );
      const serious = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      this.faults.push(...serious.map((finding) => `${name}, ${colorScheme}: ${finding}`));
    }
    const tooWide = await page
      .locator('html, main, dialog, .log-scroll')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName));
    this.faults.push(...tooWide.map((tag) => `${name}: ${tag} scrolls sideways`));
  }

  /** For a GM: makes a seat and returns its link. */
  async invite(name, role = 'Player') {
    await this.goTo('GM');
    await this.click('Seats');
    await this.fill(/^(Their name|Name)$/, name);
    await this.choose(role);
    await this.click('Make their link');
    const link = await this.top.getByRole('textbox', { name: `${name}’s link` }).inputValue();
    await this.click('Close');
    return link;
  }
}

/** Chromium for a `describeInBrowser` block. Each visitor has storage of their own, and a fault fails the test. */
export function usePlayPage(api) {
  jest.setTimeout(TEST_MS);
  let browser;
  const visitors = [];
  beforeAll(async () => {
    if (!existsSync(join(PACKAGE_ROOT, 'dist', 'web'))) throw new Error('Run `npm run build` first.');
    browser = await launchBrowser([
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`,
    ]);
  });
  afterEach(async () => {
    const test = expect.getState().currentTestName.slice(-40).replace(/\W+/g, '-');
    for (const [index, { page }] of process.env.SCREENSHOTS ? visitors.entries() : [])
      await page
        .screenshot({ path: join(process.env.SCREENSHOTS, `end-${test}-${index}.png`) })
        .catch(() => {});
    const faults = visitors.splice(0).flatMap((visitor) => visitor.faults);
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A visitor with a blank tab. `within` picks the frame that holds the page. */
  async function arrive(device = PHONE, within = (page) => page) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(STEP_MS);
    const page = await context.newPage();
    const visitor = new Visitor(page, within(page));
    visitors.push(visitor);
    return visitor;
  }

  async function visit(url, device = PHONE) {
    const visitor = await arrive(device);
    await visitor.page.goto(url);
    return visitor;
  }

  return {
    arrive,
    visit,
    /** Opens the seat of one of the API tests' clients. */
    sitAs: (client, device = PHONE) => visit(`${client.server.url}/play#${client.token}`, device),
    /** Starts a campaign from the home page, and returns its GM. */
    async startCampaign(game, name, device = DESKTOP) {
      const gm = await visit(api.server.url, device);
      await gm.choose(game);
      await gm.fill('Campaign name', name);
      await gm.click('Start as the GM');
      await gm.page.getByRole('heading', { level: 1, name }).waitFor();
      return gm;
    },
  };
}
