import { readdirSync, readFileSync } from 'node:fs';
import { withMarbles } from '../../marbles/app';
import { startScript } from '../../support/built';
import { Client } from '../../support/client';
import { useApi } from '../../support/server';

const api = useApi({ app: withMarbles });

const [CENTURY, FATE] = [
  ...readFileSync('examples/chat-bot/README.md', 'utf8').matchAll(/```text\n([^`]+)```/g),
].map(([, script]) => script);

let bot;
afterEach(() => bot?.child.kill());

/** Types the lines, and returns all that each audience was told. */
async function chat(lines, env = {}) {
  bot = startScript('examples/chat-bot/main.mjs', { RULEKEEPER_URL: `${api.server.url}/graphql`, ...env });
  bot.child.stdin.end(`${lines.join('\n')}\n`);
  expect(await bot.exited).toBe(0);
  return (audience) =>
    bot
      .output()
      .split('\n')
      .filter((line) => line.startsWith(`[${audience}] `))
      .map((line) => line.slice(audience.length + 3));
}

test('the bot has under 200 lines, and names no command of a game', () => {
  const files = readdirSync('examples/chat-bot').filter((name) => name.endsWith('.mjs'));
  const code = files.map((name) => readFileSync(`examples/chat-bot/${name}`, 'utf8')).join('');
  expect(code.split('\n').length).toBeLessThan(200);
  expect(code).not.toMatch(/\b(century|fate)[A-Z]/);
});

test('an evening of The Twentieth Century', async () => {
  // Rex's check and loose dice; Rex's two pairs and Otto's one; and two more loose rolls.
  api.dice(5, 5, ...[2, 3], ...[4, 4, 1, 1, 1, 1], ...[6, 12], 20);
  const told = await chat([
    CENTURY,
    'gm: !end the fight',
    'gm (private): yes',
    'bob: !join',
    'bob: !roll 1d6+1d12',
    'bob: !Roll 1D20+4',
    'gm: !say Dawn breaks: room # 5 is empty',
    'gm (private): !w bob A shadow follows you',
  ]);
  const table = told('#table').join('\n');
  expect(table).toMatch(
    /Forceful.*\[5, 5\].*\[2, 3\].*6.*\(spotting\).*18.*24.*Dawn breaks: room # 5 is empty/s,
  );
  // Nothing of Rex's choice is told before the round resolves.
  const [beforeReveal, afterwards] = table.split(/Big Otto has yet to declare for round 1/);
  expect([/all.out/i.test(beforeReveal), /all.out/i.test(afterwards)]).toEqual([false, true]);
  expect(table).not.toMatch(/shadow|brother|rk_/);
  expect(told('to ann').join('\n')).toMatch(/Done\..*All-Out/);
  expect(told('to gm').join('\n')).toMatch(/\(yes or no\)\n(.*\n)*Done\. End the fight/);
  expect([told('to ann'), told('to bob')].map((lines) => /shadow/.test(lines.join()))).toEqual([false, true]);

  const [, page, token] = /(http\S+)#(\S+)/.exec(told('to ann')[0]);
  expect(page).toBe(`${api.server.url}/play`);
  const { campaign } = await new Client(api.server, token).query('{ campaign { viewer { externalId } } }');
  expect(campaign.viewer.externalId).toBe('ann');
});

test('a FATE child plans in private, one question at a time', async () => {
  const told = await chat([FATE, 'gm: !next'], { GAME: 'FATE_CHILDREN' });
  expect(told('to sue').join('\n')).toMatch(
    /Age in 1939\?.*Aspect\?.*Type - for: none.*Done\..*Aspect: Bookish/s,
  );
  expect(told('#table').join('\n')).toMatch(/Susan has to plan phase 4/s);
  expect(told('to gm').at(-1)).toMatch(/^Done\. Close planning/);
});

test('a game that it was not written for, with mistakes explained in private', async () => {
  const gm = await api.campaign('MARBLES', { gmExternalId: 'gm' });
  const { token } = await gm.addSeat('Bot', 'INTEGRATION');
  api.dice(6);
  const typed = [
    ['bob: !shoot', /!join/],
    ['bob: !join', /\/play#/],
    ['bob: !make a child Kit O’Dea', /^Done/],
    ['bob: !help', /!Shoot.*!Make a child/],
    ['bob: !shot', /Did you mean Shoot/],
    ['bob: !w nobody psst', /Nobody here is called nobody/],
    ["bob: !kit o'dea: shoot", /^Distance\?\n- Near.*\n- Far/],
    ['bob: near'],
    ['bob (private): middling', /^There is no distance "middling".*\nDistance\?\n.*\n.*/],
    ['bob (private): FAR', /^Stake\?\nType - for: 1/],
    ['bob (private): 9', /^The most is 5\.\nStake\?/],
    ['bob (private): 2', /^Done\. Shoot\. Distance: Far\. Stake: 2\./],
    ['bob (private): 3'],
  ];
  const told = await chat(
    typed.map(([line]) => line),
    { RULEKEEPER_TOKEN: token },
  );
  let rest = told('to bob');
  for (const [line, reply] of typed.filter(([, reply]) => reply)) {
    const lines = reply.source.split('\\n').length;
    expect([line, rest.slice(0, lines).join('\n')]).toEqual([line, expect.stringMatching(reply)]);
    rest = rest.slice(lines);
  }
  expect([rest, told('#table').at(-1)]).toEqual([[], expect.stringMatching(/^Kit O’Dea wins 10 marbles/)]);
  expect((await gm.events('via { name }')).at(-1).via).toEqual({ name: 'Bot' });
});
