import { describeInBrowser, useBrowser } from '../support/browser';
import { startScript } from '../support/built';

describeInBrowser('the rules embedded in a page', () => {
  const browser = useBrowser();
  let files;
  let address;
  beforeAll(async () => {
    files = startScript('examples/browser/serve.mjs', { PORT: '0' });
    [address] = await files.prints(/http\S+(?=\n)/);
  });
  afterAll(() => files?.child.kill());

  test('a character is made, rolls, is refused, and is still there after a reload', async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    await page.goto(address);
    const latest = () => page.locator('#journal li').first().textContent();
    const make = async (name) => {
      await page.getByLabel('Name').fill(name);
      await page.getByRole('button', { name: 'Make a character' }).click();
    };

    await make(' ');
    expect(await page.getByRole('alert').textContent()).toMatch(/Name.*blank/);
    await page.getByLabel('Type').selectOption('HOBO');
    await make('<b>Zoë</b>');
    await page.getByRole('button', { name: 'Roll agile' }).click();
    const rolled = await latest();
    expect(rolled).toMatch(/^<b>Zoë<\/b> rolls Agile: \[[1-6], [1-6]\] \+1 Agile = \d+/);

    await page.reload();
    expect(await latest()).toBe(rolled);
    await page.getByRole('button', { name: 'Undo' }).click();
    expect(await page.locator('#journal li').allTextContents()).not.toContain(rolled);
    expect(faults).toEqual([]);
  });

  async function make(page, type) {
    await page.getByLabel('Type').selectOption(type);
    await page.getByRole('button', { name: 'Make a character' }).click();
  }

  test("a Tycoon can be made, and a Flapper's odds count her knack", async () => {
    const page = await browser.newPage();
    await page.goto(address);
    await make(page, 'TYCOON');
    expect(await page.locator('#character').textContent()).toBe('Rex Carraway, Tycoon');
    await make(page, 'FLAPPER');
    expect(await page.getByRole('button', { name: 'Roll charming' }).textContent()).toContain('23/144');
  });

  test("two tabs keep each other's rolls", async () => {
    const one = await browser.newPage();
    await one.goto(address);
    await make(one, 'HOBO');
    const [other] = await Promise.all([one.waitForEvent('popup'), one.evaluate('void open(location.href)')]);
    for (const [index, page] of [one, other, one].entries()) {
      await page.getByRole('button', { name: 'Roll agile' }).click();
      for (const tab of [one, other]) await tab.getByText('rolls Agile').nth(index).waitFor();
    }
    await other.reload();
    expect(await other.getByText('rolls Agile').count()).toBe(3);
  });

  test('a damaged save is explained, and kept until it is discarded', async () => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.evaluate(`localStorage.setItem('rulekeeper-example', '{"format":')`);
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toMatch(/cannot be opened.*not JSON/);
    await page.getByRole('button', { name: 'Discard it' }).click();
    await make(page, 'HOBO');
    expect(await page.locator('#character').textContent()).toBe('Rex Carraway, Hobo');
  });

  test('the FATE bundle plays there too', async () => {
    const page = await browser.newPage();
    await page.goto(address);
    const age = await page.evaluate(`import('/dist/browser/fate.mjs').then(({ createTable }) =>
      createTable({ name: 'Family' }).gm.run('fateCharacterCreate', { name: 'Edith', age: 17 }).character.age)`);
    expect(age).toBe(17);
  });
});
