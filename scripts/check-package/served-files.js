// The pages and files that an installed server must serve from the package itself.
const assert = require('node:assert/strict');
const { unzipSync } = require('fflate');

async function download(url) {
  const response = await fetch(url, { headers: { accept: 'text/html, */*' } });
  assert.equal(response.status, 200, `${url} answered with ${response.status}.`);
  return response;
}

async function checkFiles(origin) {
  assert.match(await (await download(`${origin}/graphql`)).text(), /embeddable-sandbox/);

  for (const path of ['/explorer', '/play']) {
    const page = await download(`${origin}${path}`);
    const links = [...(await page.text()).matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)];
    assert(links.length > 0, `${path} links to no files.`);
    for (const [, link] of links) {
      const url = new URL(link, page.url);
      assert.equal(url.origin, origin, `${path} needs ${url}, which is not served from the package.`);
      await download(url);
    }
  }

  const manifest = await (await download(`${origin}/foundry/module.json`)).json();
  const zipped = unzipSync(
    await (await download(new URL(new URL(manifest.download).pathname, origin))).bytes(),
  );
  for (const file of ['module.json', ...manifest.esmodules]) {
    assert(
      Object.keys(zipped).some((name) => name.endsWith(file)),
      `The Foundry zip has no ${file}.`,
    );
  }
}

module.exports = { checkFiles };
