/** The explorer in a browser's page. `troubles` lists script errors and calls to other sites; `sent`, each operation posted. */
export async function openExplorer(page, address) {
  const [troubles, sent] = [[], []];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && troubles.push(line.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(new URL(address).origin) && !url.startsWith('data:')) troubles.push(url);
    const query = request.postDataJSON()?.query;
    if (query && !query.includes('IntrospectionQuery')) sent.push(query);
  });

  const editor = (selector) => page.locator(`${selector} .CodeMirror`);
  const [queryEditor, result] = [editor('.graphiql-query-editor'), editor('.result-window')];
  const resultText = () => result.evaluate((node) => node.CodeMirror.getValue());
  const write = (locator, text) =>
    locator.evaluate((node, value) => {
      node.CodeMirror.setValue(value);
      node.CodeMirror.focus();
    }, text);
  const ready = () =>
    page.waitForFunction(() =>
      document.querySelector('.graphiql-query-editor .CodeMirror')?.CodeMirror.getOption('lineWrapping'),
    );

  /** Waits until the result pane holds this text, and returns all of it. */
  async function shown(text = '{') {
    const holds = (wanted) =>
      document.querySelector('.result-window .CodeMirror')?.CodeMirror.getValue().includes(wanted);
    await page.waitForFunction(holds, text);
    return JSON.parse(await resultText());
  }

  /** Ctrl-Enter, with the cursor at this place in the text. */
  async function press(index) {
    await write(result, '');
    await queryEditor.evaluate(({ CodeMirror: codeMirror }, at) => {
      codeMirror.focus();
      codeMirror.setCursor(codeMirror.posFromIndex(at));
    }, index);
    await page.keyboard.press('Control+Enter');
  }

  await page.goto(address);
  await ready();
  return {
    page,
    troubles,
    sent,
    shown,
    resultText,
    press,
    runAt: (index) => press(index).then(() => shown()),
    write: (text) => write(queryEditor, text),
    reload: () => page.reload().then(ready),
    switchTo: (index) => page.locator('.graphiql-tab-button').nth(index).click(),
    state: async () => ({
      tabs: await page.locator('.graphiql-tab-button').count(),
      ...(await queryEditor.evaluate(({ CodeMirror: codeMirror }) => ({
        text: codeMirror.getValue(),
        cursor: codeMirror.indexFromPos(codeMirror.getCursor()),
      }))),
    }),
    async writeTool(name, text) {
      await page.getByRole('button', { name, exact: true }).click();
      await write(editor('.graphiql-editor-tool').nth(name === 'Variables' ? 0 : 1), text);
    },
    /** Picks an operation from the run button's menu. */
    async run(name) {
      await write(result, '');
      await page.locator('.graphiql-execute-button[aria-haspopup]').click();
      await page.getByRole('menuitem', { name, exact: true }).click();
      return shown();
    },
  };
}
