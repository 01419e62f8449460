import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort } from '../../scripts/postgres';
import { eventually } from './outage';

const isOnPath = (name) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));

/** Skips where Debian's webkit2gtk-driver or xvfb is missing, except in CI, where that must fail. */
export const describeInWebKit =
  (isOnPath('WebKitWebDriver') && isOnPath('xvfb-run')) || process.env.CI ? describe : describe.skip;

/** The name under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
/** Only a net for hangs. */
const STEP_MS = 60_000;

/** Opens WebKitGTK, over plain WebDriver. Things are found by XPath, and waited for. */
export async function openWebKit() {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const exited = once(driver, 'exit');

  async function send(method, path, body = undefined) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with ${driver.exitCode}.`);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${JSON.stringify(body)} ${value.message}`);
    return value;
  }

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
  }

  let session;
  try {
    const isUp = () => send('GET', '/status').catch(() => driver.exitCode !== null);
    await eventually(isUp);
    const capabilities = { alwaysMatch: { timeouts: { implicit: STEP_MS } } };
    session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }

  const find = async (value) =>
    `${session}/element/${(await send('POST', `${session}/element`, { using: 'xpath', value }))[ELEMENT]}`;
  return {
    goTo: (url) => send('POST', `${session}/url`, { url }),
    find,
    click: async (xpath) => send('POST', `${await find(xpath)}/click`, {}),
    type: async (xpath, text) => send('POST', `${await find(xpath)}/value`, { text }),
    evaluate: (script) => send('POST', `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    close: () => send('DELETE', session).finally(stop),
  };
}
