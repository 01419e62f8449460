import express from 'express';
import { unzipSync } from 'fflate';
import { setTimeout as pause } from 'node:timers/promises';
import request from 'supertest';
import { foundryRouter } from '../../src/platform/http/foundry';
import { describeInBrowser, useBrowser } from '../support/browser';
import { centuryTable, makeCharacter } from '../support/century';
import { relay, RELAY } from '../support/chat-stand-ins';
import { duel } from '../support/combat';
import { brawl, contestedPhase } from '../support/evenings';
import { addWebhook, caughtUp, LOOPBACK, useReceivers } from '../support/receiver';
import { useApi } from '../support/server';
import { World } from './foundry/world';

const world = new World();
const env: Record<string, string> = { ...LOOPBACK };
beforeAll(async () => {
  await world.start();
  env.CORS_ORIGINS = world.origin;
});
afterAll(() => world.stop());
const api = useApi({ env });

async function until(read) {
  for (let tries = 0; tries < 1200; tries++) {
    const value = await read();
    if (value) return value;
    await pause(25);
  }
  throw new Error(`Gave up waiting for ${read}. Chat has ${JSON.stringify(world.state.messages)}`);
}

test('the manifest names the server that it was asked of, and the zip holds all that it lists', async () => {
  const { url } = api.server;
  const { body: manifest } = await request(url).get('/foundry/module.json');
  expect(manifest).toMatchObject({
    id: 'rulekeeper',
    manifest: `${url}/foundry/module.json`,
    download: `${url}/foundry/module.zip`,
  });
  const files = unzipSync(new Uint8Array(await (await fetch(manifest.download)).arrayBuffer()));
  expect(JSON.parse(Buffer.from(files['module.json']).toString())).toEqual(manifest);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...manifest.esmodules, 'LICENSES.txt']));
});

test('PUBLIC_URL takes the place of the request', async () => {
  const settings = { ...api.server.platform.settings, PUBLIC_URL: 'https://rules.example/keeper/' };
  const app = express().use('/foundry', foundryRouter({ ...api.server.platform, settings }));
  const { body } = await request(app).get('/foundry/module.json');
  expect(body.download).toBe('https://rules.example/keeper/foundry/module.zip');
});

describeInBrowser('the Foundry module', () => {
  const browser = useBrowser();
  const listen = useReceivers(api);
  const pages = [];
  const faults = [];
  beforeAll(() => world.install(`${api.server.url}/foundry/module.json`));
  beforeEach(() => world.reset());
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  /** A user's browser, with their token pasted in. */
  async function logIn(user, seat) {
    const page = await browser.newPage();
    pages.push(page);
    page.on('pageerror', (error) => faults.push(error.message));
    const act = (method, ...args) =>
      page.evaluate(([name, given]) => globalThis.user[name](...given), [method, args]);
    const open = async (worldId = 'speakeasy') => {
      await page.goto(`${world.origin}/game?world=${worldId}&user=${user}`);
      await page.waitForFunction(() => globalThis.user);
    };
    const notice = (text) =>
      until(async () =>
        (await page.locator('ul li').allTextContents()).find((shown) => shown.includes(text)),
      );
    await open();
    if (seat) await act('configure', 'Your seat token', ` ${seat.token} `);
    if (seat && world.state.gms.includes(user)) await until(() => world.state.settings['rulekeeper.place']);
    return { page, act, open, notice, type: (message, speaker = {}) => act('type', message, speaker) };
  }

  const posted = (count) => until(() => world.state.messages.length >= count && world.state.messages);
  const faces = ({ rolls }) => rolls[0].terms[0].results.map(({ result }) => result);

  /** Waits for the journal's last public event, and then expects each since the module started, once and in order. */
  async function expectEachOnce(spectator, sinceRevision) {
    const ids = (await spectator.events('id revision'))
      .filter(({ revision }) => revision > sinceRevision)
      .map(({ id }) => id);
    const inChat = () => world.state.messages.map(({ flags }) => flags?.rulekeeper.eventId);
    await until(() => inChat().includes(ids.at(-1)));
    expect(inChat()).toEqual(ids);
  }

  test('a roll typed in either version of Foundry comes back with our dice, and names stay text', async () => {
    const { gm, ann } = await centuryTable(api);
    const name = '<img src=x onerror="throw 1"> & [[1d6]] @Macro[x]';
    await makeCharacter(ann, { name });
    const host = await logIn('gm', gm);
    const player = await logIn('ann', ann);

    api.dice(6, 1, 4, 4, 2, 3);
    await player.type('/rk roll Agile  sneaking');
    await posted(1);
    await player.type('<p>/rk &lt;IMG:&nbsp;roll charming</p>');
    const [first, second] = await posted(2);

    const evaluated = { options: {}, evaluated: true };
    const dropped = { active: false, discarded: true };
    expect(first.rolls).toEqual([
      {
        class: 'Roll',
        ...evaluated,
        dice: [],
        formula: '4d6 + 1',
        total: 9,
        terms: [
          {
            class: 'Die',
            ...evaluated,
            number: 4,
            faces: 6,
            modifiers: [],
            results: [
              { result: 6, ...dropped },
              { result: 1, ...dropped },
              { result: 4, active: true },
              { result: 4, active: true },
            ],
          },
          { class: 'OperatorTerm', ...evaluated, operator: '+' },
          { class: 'NumericTerm', ...evaluated, number: 1 },
        ],
      },
    ]);
    expect([second.rolls[0].formula, second.rolls[0].total, second.author]).toEqual(['2d6 - 1', 4, 'gm']);
    const shown = await until(async () => (await host.page.locator('ol li').allTextContents())[0]);
    expect(shown.replaceAll('\u2060', '')).toContain(`${name} partly succeeds — rolls Agile`);
    expect(shown).not.toMatch(/\[\[|@Macro\[/);
    expect(await host.page.locator('ol img').count()).toBe(0);
    for (const { token } of [gm, ann]) expect(JSON.stringify(world.state)).not.toContain(token);
  });

  test.each([brawl, contestedPhase])('%p is told in the same cards that a webhook posts', async (evening) => {
    const { gm, play } = await evening(api);
    const receiver = await listen(relay);
    const settings = { format: 'FOUNDRY_RELAY', relay: RELAY, storyOnly: true };
    const webhook = await addWebhook(gm, { url: receiver.origin }, settings);
    world.state.settings['rulekeeper.storyOnly'] = true;
    await logIn('gm', gm);
    await play();
    await gm.do('commandUndo', { reason: 'A cocked die' });
    await caughtUp(gm, webhook);
    const cards = receiver.taken().map(({ json }) => json.content);
    expect((await posted(cards.length)).map(({ content }) => content)).toEqual(cards);
    expect(cards.at(-1)).toContain('Taken back');
    expect(cards.join()).not.toContain('A cocked die');
  });

  test('words that are taken back leave the chat, and never reach it if the GM was away', async () => {
    const { gm, ann, spectator } = await centuryTable(api);
    const since = await gm.revision();
    const host = await logIn('gm', gm);
    const inChat = () => JSON.stringify(world.state.messages).match(/butler \w+|innocent/g);
    async function letSlip() {
      const { events } = await ann.do('narrationPost', { text: 'butler struck' });
      const { note } = await gm.do(
        'noteCreate',
        { title: 'A', text: 'butler noted', public: true },
        'note { id }',
      );
      await ann.do('narrationPost', { text: 'butler undone' });
      return async () => {
        await gm.do('commandUndo', { reason: 'Oops' });
        await gm.do('eventStrike', { eventId: events[0].id });
        await gm.do('noteUpdate', { noteId: note.id, public: false });
      };
    }
    const innocent = await ann.do('narrationPost', { text: 'innocent' });
    const takeBack = await letSlip();
    await expectEachOnce(spectator, since);
    expect(inChat()).toEqual(['innocent', 'butler struck', 'butler noted', 'butler undone']);
    world.failNext = 'update';
    await takeBack();
    await until(() => inChat().length === 1);
    expect(inChat()).toEqual(['innocent']);

    await host.page.goto('about:blank');
    await (
      await letSlip()
    )();
    const created = jest.spyOn(world.state.messages, 'push');
    await host.open();
    await ann.do('narrationEdit', { eventId: innocent.events[0].id, text: 'blameless' });
    await until(() => JSON.stringify(world.state.messages).includes('blameless'));
    expect(created).toHaveBeenCalled();
    expect([inChat(), JSON.stringify(created.mock.calls).match(/butler/)]).toEqual([null, null]);
  });

  test('each event is posted once, through a reload, failed writes, a lost socket and a change of GM', async () => {
    const { gm, ann, spectator } = await centuryTable(api);
    const deputy = await gm.addSeat('Deputy', 'GM');
    const characterId = await makeCharacter(ann);
    const since = await gm.revision();
    const roll = () => gm.do('centuryCheckRoll', { characterId, stat: 'AGILE', faces: [3, 4] });
    const host = await logIn('gm', gm);
    const second = await logIn('deputy', deputy);

    await host.page.goto('about:blank');
    await roll();
    await roll();
    const sockets = [];
    await host.page.routeWebSocket(
      /graphql/,
      (socket) => void sockets.push([socket, socket.connectToServer()]),
    );
    await host.open();
    await expectEachOnce(spectator, since);

    for (const write of ['create', 'set']) {
      await until(async () =>
        world.state.settings['rulekeeper.place'].endsWith((await gm.events('cursor')).at(-1).cursor),
      );
      world.failNext = write;
      await roll();
      await until(() => !world.failNext);
      await roll();
      await expectEachOnce(spectator, since);
    }

    await Promise.all(sockets.at(-1).map((end) => end.close({ code: 1001 })));
    await roll();
    await expectEachOnce(spectator, since);

    world.state.connected = ['deputy'];
    await host.act('noticeOthers');
    await roll();
    await second.act('noticeOthers');
    await roll();
    await expectEachOnce(spectator, since);
    expect(world.state.messages.slice(-3).map(({ author }) => author)).toEqual(['gm', 'deputy', 'deputy']);
  });

  test('a GM with a token does the posting when the active GM has none, or one that has been revoked', async () => {
    const { gm, ann, spectator } = await centuryTable(api);
    const characterId = await makeCharacter(ann);
    const other = await gm.addSeat('Other', 'GM');
    const since = await gm.revision();
    const host = await logIn('gm', null);
    const deputy = await logIn('deputy', { token: `${api.server.url}/play#${gm.token}` });
    const authorOfARoll = async () => {
      for (const user of [host, deputy]) await user.act('noticeOthers');
      await gm.do('centuryCheckRoll', { characterId, stat: 'AGILE', faces: [3, 4] });
      await expectEachOnce(spectator, since);
      await until(async () =>
        world.state.settings['rulekeeper.place'].endsWith((await gm.events('cursor')).at(-1).cursor),
      );
      return world.state.messages.at(-1).author;
    };
    expect(await authorOfARoll()).toBe('deputy');

    await host.act('configure', 'Your seat token', other.token);
    await until(() => world.state.flags['gm.rulekeeper.hasToken']);
    expect(await authorOfARoll()).toBe('gm');

    await gm.do('seatRevoke', { seatId: other.id });
    await until(() => !world.state.flags['gm.rulekeeper.hasToken']);
    expect(await authorOfARoll()).toBe('deputy');
  });

  test('the GM is warned when requests get through and sockets never do', async () => {
    const { gm } = await centuryTable(api);
    const host = await logIn('gm', gm);
    await host.page.routeWebSocket(/graphql/, (socket) => socket.close({ code: 1006 }));
    await host.open();
    expect(await host.notice('WebSocket keeps failing')).toContain('proxy');
  });

  test('names match as the server matches them, a slip rolls nothing, and what is missing is asked', async () => {
    const { gm, ann } = await centuryTable(api);
    await makeCharacter(ann, { name: 'The Great O’Malley' });
    await makeCharacter(ann, { name: 'Zoë' });
    await logIn('gm', gm);
    const player = await logIn('ann', ann);

    await player.type('/rk Zoey: roll agile');
    await player.notice('Did you mean Zoë?');
    await player.type('/rk zoe: roll agile sneakng');
    await player.notice('sneakng');
    await player.type("/rk o'malley: roll a stat # up the drainpipe");
    await player.notice('Stat?');
    api.dice(3, 4);
    await player.type('/rk answer agile');
    const messages = await posted(1);
    expect(messages.map(({ content }) => content)).toEqual([
      expect.stringMatching(/The Great O’Malley.*<em>up the drainpipe</),
    ]);
  });

  test("a declaration stays out of chat until the round resolves, even the GM's own", async () => {
    const { gm, ann, spectator, view } = await duel(api);
    const since = await gm.revision();
    const host = await logIn('gm', gm);
    const player = await logIn('ann', ann);

    await player.type('<p>/rk declare all-outt at Thug</p>');
    await player.notice('Did you mean All-Out?');
    await player.type('/rk declare careful ranged at thug');
    await player.notice('"ranged');
    await host.type('/rk declare All out at Sam');
    await host.notice('Done.');
    await expectEachOnce(spectator, since);
    expect((await view(gm)).combatants[1].declaration.action).toBe('ALL_OUT');
    expect(JSON.stringify(world.state)).not.toMatch(/all.out|careful/i);

    api.dice(1, 2, 3, 4);
    await player.type('/rk declare careful at thug');
    await player.notice('Done.');
    await expectEachOnce(spectator, since);
    expect(world.state.messages.flatMap(({ rolls = [] }) => rolls)).toHaveLength(2);
  });

  test("Fudge dice are Foundry's own, and an aspect invoked secretly is not named", async () => {
    const gm = await api.campaign('FATE_CHILDREN');
    const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
    await gm.do('fateNpcCreate', { name: 'Cook' });
    await gm.do('fateNpcCreate', {
      name: 'Warden',
      externalId: 'actor1',
      aspects: [{ name: 'Fussy' }],
      fatePoints: 1,
    });
    const since = await gm.revision();
    const host = await logIn('gm', gm);

    await host.type('/rk roll Examine');
    await host.notice('Say who does it');
    api.dice(-1, 0, 1, 1);
    await host.type('/rk roll Examine vs Superb, age matters', { actor: 'actor1' });
    const [message] = await posted(1);
    expect([message.rolls[0].formula, message.rolls[0].terms[0].class, faces(message)]).toEqual([
      '4df + 2',
      'FateDie',
      [-1, 0, 1, 1],
    ]);
    expect(message.content).toContain('rolling Great where Superb was needed');

    await host.type('/rk Warden: invoke aspect fussy, turn, keep from the table');
    await posted(2);
    await host.type('/rk Warden: spend a fate point');
    await posted(3);
    await expectEachOnce(spectator, since);
    expect(await gm.events('secret')).toContainEqual({ secret: true });
    expect(JSON.stringify(world.state)).not.toContain('Fussy');
  });

  test("bids and gifts go in sealed, though the GM's browser, which posts, can read them", async () => {
    const gm = await api.campaign('FATE_CHILDREN');
    const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
    const family = await gm.addSeat('Family');
    const ids = [];
    for (const name of ['Peter', 'Susan', 'Edmund']) {
      ids.push((await family.do('fateCharacterCreate', { name, age: 7 }, 'character { id }')).character.id);
    }
    await gm.do('fateGenerationStart');
    for (const characterId of ids) await family.do('fatePlanSubmit', { characterId });
    await gm.do('fateStageAdvance');
    await gm.do('fateStageAdvance');
    for (const [index, characterId] of ids.entries()) {
      await family.do('fatePlanSubmit', {
        characterId,
        ...(index < 2 ? { training: { parent: 'MUMMY' } } : { skillPurchases: 1 }),
      });
    }
    await gm.do('fateStageAdvance');
    const since = await gm.revision();
    await logIn('gm', gm);
    const player = await logIn('family', family);

    await player.type('/rk Peter: bid 4');
    await player.notice('"4"');
    for (const [name, slip] of [
      ['Peter', '2'],
      ['Susan', '1'],
      ['Edmund', 'susan 2 secret'],
    ]) {
      await player.type(`/rk ${name}: next ${slip}`);
      await until(
        async () =>
          (await player.page.getByText('Done.').count()) > ['Peter', 'Susan', 'Edmund'].indexOf(name),
      );
    }
    const { generation } = await gm.do('fateStageAdvance', {}, 'generation { contests { winner { name } } }');
    expect(generation.contests).toEqual([{ winner: { name: 'Susan' } }]);
    await expectEachOnce(spectator, since);
    expect(
      (await gm.events('secret revision')).some(({ secret, revision }) => secret && revision > since),
    ).toBe(true);
  });

  test('the play page opens in a window, signed in as whoever the settings name', async () => {
    const { gm, ann } = await centuryTable(api);
    await gm.do('seatUpdate', { seatId: ann.id, externalId: 'ann & zoë' });
    await logIn('gm', gm);
    const player = await logIn('ann', null);
    await player.act('pressTool', 'Rulekeeper');
    await player.notice('Paste your seat token');

    const frame = player.page.frameLocator('#rulekeeper-play iframe');
    const speak = async (text) => {
      await frame.getByRole('navigation').getByRole('button', { name: 'Log' }).click();
      await frame.getByRole('textbox').fill(text);
      await frame.getByRole('button', { name: 'Say', exact: true }).click();
      await until(() => world.state.messages.some(({ content }) => content.includes(text)));
      return (await gm.events('actor { id } via { name }')).at(-1);
    };
    await player.act('configure', 'Your seat token', ann.token);
    await player.type('/rk open');
    expect(await speak('Who goes there?')).toEqual({ actor: { id: ann.id }, via: null });

    const opened = await player.page.locator('iframe').elementHandle();
    await player.act('pressTool', 'Rulekeeper');
    expect(await opened.evaluate(({ isConnected }) => isConnected)).toBe(true);

    const bot = await gm.addSeat('Bot', 'INTEGRATION');
    await player.act('configure', 'Your seat token', bot.token);
    await player.act('configure', 'Act as', 'ann & zoë');
    await player.act('pressTool', 'Rulekeeper');
    expect(await speak('Only me.')).toEqual({ actor: { id: ann.id }, via: { name: 'Bot' } });
    for (const { token } of [ann, bot]) expect(JSON.stringify(world.state)).not.toContain(token);
  });

  test('what is wrong with the set-up is said, and other chat is left alone', async () => {
    const { gm, ann } = await centuryTable(api);
    await makeCharacter(ann);
    const bot = await gm.addSeat('Bot', 'INTEGRATION');
    world.state.settings['rulekeeper.place'] = `${gm.campaignId} 1.unknown`;
    const host = await logIn('gm', bot);
    await host.notice('posting starts again from now');
    await until(() => !world.state.settings['rulekeeper.place'].endsWith('unknown'));
    await host.act('configure', 'Server address', `${api.server.url}/graphql/`);
    await host.act('configure', 'Act as', ann.id);
    api.dice(5, 5);
    await host.type('/rk roll agile');
    expect(faces((await posted(1))[0])).toEqual([5, 5]);

    await host.type('/rkx is not ours');
    await host.type('/rk');
    expect((await posted(3)).slice(1)).toMatchObject([
      { content: '/rkx is not ours' },
      { whisper: ['gm'], content: expect.stringContaining('/rk next') },
    ]);

    await host.open('another-world');
    await host.notice('Paste your seat token');
    await host.act('configure', 'Your seat token', 'wrong');
    await host.notice('Events are not being posted. The token');
    await host.act('configure', 'Server address', world.origin);
    await host.notice(`CORS_ORIGINS has ${world.origin}`);
  });
});
