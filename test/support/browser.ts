import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const executablePath =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Skips where there is no Chromium, except in CI, where that must fail. */
export const describeInBrowser = (name, tests) =>
  (executablePath || process.env.CI ? describe : describe.skip)(name, tests);

export function launchBrowser(args = []) {
  if (!executablePath) throw new Error('There is no Chromium on PATH. Install it, or name it in CHROMIUM.');
  return chromium.launch({ executablePath, args });
}

/** One headless Chromium for a `describeInBrowser` block. Each page has storage of its own. */
export function useBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  return { newPage: (options = {}) => browser.newPage(options) };
}
