import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { DESKTOP, usePlayPage } from '../../support/play-page';
import { seeded } from '../../support/random';
import { useApi } from '../../support/server';

const SEED = process.env.SEED ?? '1939';
const VISITS = Number(process.env.WALK_VISITS ?? 14);

const FORM = `query ($key: String!, $answers: JSON) {
  action(key: $key, answers: $answers) { input options fields { name label kind value choices { value label } } }
}`;

/** Runs in the page: each control of the open dialog, as a person would read it out. */
function readControls(dialog) {
  const read = (field) => {
    const ticks = [...field.querySelectorAll('.choice input')];
    if (ticks.length > 0)
      return ticks
        .filter(({ checked }) => checked)
        .map((tick) => tick.labels[0].querySelector('b').textContent);
    const control = field.querySelector('input, textarea, select');
    if (control.type === 'checkbox') return control.checked;
    return control.tagName === 'SELECT' ? [control.selectedOptions[0].text] : control.value;
  };
  return [...dialog.querySelectorAll('.field')].map((field) => ({
    label: field.querySelector('legend, label').textContent,
    shown: read(field),
    folded: field.closest('details') !== null,
  }));
}

describeInBrowser('a random walk over the forms', () => {
  const api = useApi({ realDice: true });
  const { sitAs } = usePlayPage(api);

  /** What the controls stand for, asked of the server afresh. The dialog's title says whatever has no control. */
  async function commandShown(seat, key, controls, title) {
    const answers = {};
    for (;;) {
      const form = (await seat.query(FORM, { key, answers })).action;
      const field = form.fields.find(({ name }) => !(name in answers));
      if (!field) return { input: form.input, caption: form.options.caption };
      const shown =
        controls.find(({ label }) => label === field.label)?.shown ??
        field.choices.map(({ label }) => label).filter((label) => title.includes(label));
      const chosen = () =>
        field.choices.filter(({ label }) => shown.includes(label)).map(({ value }) => value);
      if (field.kind === 'CHOICES') answers[field.name] = chosen();
      else answers[field.name] = field.kind === 'CHOICE' ? (chosen()[0] ?? null) : shown;
    }
  }

  test.each([
    ['ann', /^(Roll |Buy|Try a con|Give cash)/],
    ['gm', /^(Roll Agile|Buy|Give cash|Give an item|Hurt or heal|Grant or take cash|Grant a windfall|Amend)/],
  ])(
    `%s sends only what the form shows, and a closed form keeps no choice (seed ${SEED})`,
    async (who, buttons) => {
      const table = await centuryTable(api, { playersEnterDice: true });
      const sam = await makeCharacter(table.ann, { type: 'GAMBLER' });
      await makeCharacter(table.bob, { name: 'Betsy' });
      await makeNpc(table.gm, { visibility: 'OPEN' });
      await table.gm.do('centuryCashAdjust', { characterId: sam, cents: 50_000, reason: 'For the walk' });
      await table.gm.do('centuryWindfallGrant', { characterId: sam, reason: 'For the walk' });
      const visitor = await sitAs(table[who], DESKTOP);
      const { page } = visitor;
      const { below, pick, chance } = seeded(`${SEED}:${who}`);
      const dialog = page.locator('dialog[open]');
      const controls = async () => (await visitor.settled(), dialog.evaluate(readControls));

      let key;
      let sent;
      await page.route('**/graphql', (route) => {
        const { query, variables } = route.request().postDataJSON();
        key = variables?.key ?? key;
        if (!query.startsWith('mutation')) return route.continue();
        // Nothing is carried out, so that the server can be asked about the same form afterwards.
        sent = { input: variables.input, caption: variables.options.caption };
        const performed = {
          refusals: [{ message: 'Held back by the test.' }],
          onlyWarned: false,
          events: [],
        };
        return route.fulfill({ json: { data: { performed } } });
      });

      async function open(button) {
        await button.click();
        await dialog.locator('button[type=submit]').waitFor();
        for (const fold of await dialog.locator('summary').all()) await fold.click();
      }

      async function edit() {
        await visitor.settled();
        const field = pick(await dialog.locator('.field:visible').all());
        const control = pick(await field.locator('input, textarea, .stepper button').all());
        if (!control) return;
        const label = await field.locator('legend, label').first().textContent();
        if (!(await control.evaluate((one) => one.matches('[type=text], textarea')))) return control.click();
        const isDice = /dice/i.test(label);
        await control.fill(isDice ? pick(['3 4', '']) : pick(['1', '2', '']));
      }

      await visitor.goTo('Sheets');
      await visitor.click('Sam');
      await visitor.top.getByRole('button', { name: /^Roll Agile/ }).waitFor();
      const openers = await page.locator('main').getByRole('button', { name: buttons }).all();
      let checked = 0;
      for (let visit = 0; visit < VISITS; visit++) {
        const button = pick(openers);
        await open(button);
        const discard = dialog.getByRole('button', { name: 'Discard the draft' });
        if (await discard.isVisible()) await discard.click();
        const fresh = await controls();
        for (let edits = 1 + below(4); edits > 0; edits--) await edit();

        if (chance(35)) {
          await visitor.settled();
          if (chance(30)) await page.reload();
          await visitor.click('Close', dialog);
          await open(button);
          if (await discard.isVisible()) await discard.click();
          expect(await controls()).toEqual(fresh);
          await edit();
        }
        for (const empty of await dialog
          .locator('.field > input[type=text]:not([placeholder=Optional])')
          .all())
          if ((await empty.inputValue()) === '') await empty.fill('1');

        const shown = await controls();
        const fold = (await dialog.locator('summary').allTextContents()).join();
        for (const { label, shown: value } of shown.filter(({ folded }) => folded)) {
          const before = fresh.find((control) => control.label === label)?.shown;
          if (value === true || (before === '' && value !== '')) expect(fold).toContain(label);
        }
        sent = undefined;
        await visitor.click(/./, dialog.locator('.submit'));
        await dialog.getByRole('alert').first().waitFor();
        await page.waitForTimeout(150);
        if (sent) {
          const title = await dialog.getByRole('heading', { level: 2 }).textContent();
          expect(sent).toEqual(await commandShown(table[who], key, shown, title));
          checked++;
        }
        await visitor.click('Close', dialog);
      }
      expect(checked).toBeGreaterThan(VISITS / 3);
    },
  );
});
