import express from 'express';
import { once } from 'node:events';
import { describeInBrowser } from '../support/browser';
import { centuryTable, makeCharacter } from '../support/century';
import { DESKTOP, usePlayPage } from '../support/play-page';
import { until } from '../support/receiver';
import { useApi } from '../support/server';

const env: Record<string, string> = {};
const hosts = [];

/** A stand-in for Owlbear on loopback. As `localhost` it is another site than the server, as Owlbear is. */
async function startHost() {
  const server = express()
    .get(
      '/room',
      (_request, response) => void response.send('<body><script type="module" src="host.js"></script>'),
    )
    .use(express.static(`${__dirname}/owlbear`))
    .listen(0, '127.0.0.1');
  hosts.push(server);
  await once(server, 'listening');
  return `http://localhost:${server.address().port}`;
}

let listed, sameSite, unlisted;
beforeAll(async () => {
  [listed, unlisted] = [await startHost(), await startHost()];
  sameSite = listed.replace('localhost', '127.0.0.1');
  env.CORS_ORIGINS = `${listed},${sameSite}`;
});
afterAll(() => hosts.forEach((server) => server.close()));
const api = useApi({ env });

const roomAt = (origin) => `${origin}/room?manifest=${api.server.url}/owlbear/manifest.json`;

test('any origin may read the manifest, and all that it names is served', async () => {
  const response = await fetch(`${api.server.url}/owlbear/manifest.json`, { headers: { origin: unlisted } });
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  const manifest = await response.json();
  expect(manifest).toMatchObject({ manifest_version: 1, action: { popover: `${api.server.url}/play` } });
  for (const icon of [manifest.icon, manifest.action.icon]) {
    const { headers } = await fetch(icon, { headers: { origin: unlisted } });
    expect([headers.get('content-type'), headers.get('access-control-allow-origin')]).toEqual([
      'image/svg+xml',
      '*',
    ]);
  }
});

test.each(['/', '/play', '/play?obrref=x'])(
  '%s names only Owlbear and CORS_ORIGINS as its framers',
  async (path) => {
    const { headers } = await fetch(api.server.url + path, { headers: { accept: 'text/html' } });
    expect(/frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))[1].split(' ')).toEqual([
      'https://www.owlbear.rodeo',
      listed,
      sameSite,
    ]);
  },
);

describeInBrowser('the Owlbear extension', () => {
  const { arrive } = usePlayPage(api);

  async function enter(origin) {
    const visitor = await arrive(DESKTOP, (page) => page.frameLocator('iframe'));
    await visitor.page.goto(roomAt(origin));
    return visitor;
  }

  async function sitDown(seat, origin) {
    const visitor = await enter(origin);
    await visitor.fill('The link from your GM', `${api.server.url}/play#${seat.token}`);
    await visitor.click('Take my seat');
    await visitor.goTo('Log');
    return visitor;
  }

  const heard = ({ page }, count) =>
    until(() => page.evaluate((least) => globalThis.heard.length >= least && globalThis.heard, count));
  const notice = (text) => ({
    id: 'OBR_NOTIFICATION_SHOW',
    data: { message: expect.stringContaining(text), variant: 'DEFAULT' },
  });

  test('tells Owlbear of public results and nothing else, even from a seat that sees secrets', async () => {
    const { gm, ann } = await centuryTable(api);
    const characterId = await makeCharacter(ann);
    const visitor = await sitDown(gm, listed);
    await visitor.sees('Sam');

    const roll = (stat, input = {}) => ann.do('centuryCheckRoll', { characterId, stat, ...input });
    api.dice(1, 1, 5, 6);
    await roll('CHARMING', { visibility: 'PRIVATE' });
    await gm.addSeat('Latecomer');
    await roll('AGILE');
    await gm.do('narrationPost', { text: 'Rain. '.repeat(200) });
    await visitor.sees(/Charming/);

    const all = await heard(visitor, 2);
    expect(all).toEqual([notice('[5, 6]'), notice('Rain.')]);
    expect(all[1].data.message.length).toBeLessThanOrEqual(240);
  });

  test('keeps the seat when the room is opened again, and repeats nothing', async () => {
    const { gm, ann } = await centuryTable(api);
    // A test's browser is a private window, which gives another site's frame no storage.
    const visitor = await sitDown(ann, sameSite);
    await gm.do('narrationPost', { text: 'Dusk.' });
    await visitor.sees('Dusk.');

    await visitor.page.goto(roomAt(sameSite));
    await visitor.goTo('Log');
    await visitor.sees('Dusk.');
    await gm.do('narrationPost', { text: 'Dawn.' });
    expect(await heard(visitor, 1)).toEqual([notice('Dawn.')]);
  });

  test('cannot be framed by an origin that is not listed', async () => {
    const visitor = await enter(unlisted);
    await until(() => visitor.faults.length > 0);
    expect(visitor.faults.splice(0)).toEqual([expect.stringContaining('frame-ancestors')]);
    expect(visitor.page.frames().map((frame) => frame.url())).not.toContainEqual(
      expect.stringMatching(`^${api.server.url}`),
    );
  });
});
