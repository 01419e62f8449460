import { readFileSync } from 'node:fs';
import { startScript } from '../../support/built';
import { Client } from '../../support/client';
import { useApi } from '../../support/server';

const api = useApi();

const [CENTURY, FATE] = [
  ...readFileSync('examples/chat-bot/README.md', 'utf8').matchAll(/```text\n([^`]+)```/g),
].map(([, script]) => script);

let bot;
afterEach(() => bot.child.kill());

/** Types the lines, and returns all that each audience was told. */
async function chat(lines, env = {}) {
  bot = startScript('examples/chat-bot/main.mjs', { RULEKEEPER_URL: `${api.server.url}/graphql`, ...env });
  bot.child.stdin.end(`${lines.join('\n')}\n`);
  expect(await bot.exited).toBe(0);
  if (process.env.SHOW) console.log(bot.output());
  return (audience) =>
    bot
      .output()
      .split('\n')
      .filter((line) => line.startsWith(`[${audience}] `))
      .map((line) => line.slice(audience.length + 3));
}

test('an evening of The Twentieth Century', async () => {
  // Rex's check; Otto's mode, Rex's two pairs and Otto's one; and Rex's check on waking.
  api.dice(5, 5, 1, 1, ...[1, 4, 4, 1, 1, 1, 1], ...[3, 3]);
  const told = await chat([
    CENTURY,
    'gm: !end encounter',
    'gm: !health adjust rex, -9, “a piano, falling”',
    'ann: !roll forceful',
    'gm: !wake REX',
    'ann: !roll agile with mellee',
    'ann: !  Roll   AGILE with mellee, anyway',
    'gm: !say Dawn breaks, and it rains: hard.',
    'gm (private): !whisper bob, A shadow follows you, closely',
  ]);
  const table = told('#table').join('\n');
  expect(table).toMatch(/Mrs\. Vane, Tycoon/);
  expect(table).toMatch(/\[5, 5\].*Melee knack/);
  expect(table).toMatch(
    /knocked out: a piano, falling.*comes round.*\[3, 3\].*Dawn breaks, and it rains: hard/s,
  );
  // Nothing of Rex's choice is told before the round resolves.
  expect(table.slice(0, table.indexOf('Big Otto has yet to declare'))).not.toMatch(/all.out/i);
  expect(table).toMatch(/all.out/i);
  expect(table).not.toMatch(/shadow|rk_/);

  expect(told('to ann')).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/All-Out attack on Big Otto\. Sealed/),
      'Rex Carraway is knocked out.',
      expect.stringMatching(/mellee.*Melee/),
    ]),
  );
  expect([told('to ann'), told('to bob')].map((lines) => /shadow/.test(lines.join()))).toEqual([false, true]);

  const [, page, token] = /(http\S+)#(\S+)/.exec(told('to ann')[0]);
  expect(page).toBe(`${api.server.url}/play`);
  const { campaign } = await new Client(api.server, token).query('{ campaign { viewer { externalId } } }');
  expect(campaign.viewer.externalId).toBe('ann');
});

test('a FATE child grows up, and then rolls', async () => {
  api.dice(1, 1, 0, -1);
  const told = await chat(
    [
      FATE,
      'sue: !save potential',
      'sue (private): !plan',
      'gm: !next',
      'gm: !next',
      'gm: !npc Warden',
      'sue: !check roll Stelth',
      'sue: !roll stealth, difficulty 1',
      'sue: !sheet',
    ],
    { GAME: 'fate' },
  );
  expect(told('#table').join('\n')).toMatch(/Susan has to plan phase 5.*Bookish.*Susan.*Stealth/s);
  expect(told('to sue').join('\n')).toMatch(/does not count.*Stelth.*Stealth.*Athletics/s);
});

test('each user is only their own seat, and mistakes are explained in private', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY', { gmExternalId: 'gm' });
  const { token } = await gm.addSeat('Bot', 'INTEGRATION');
  const typed = [
    ['!roll agile', /!join/],
    ['!join', /\/play#/],
    ['!link', /\/play#/],
    ['!npc Thug', /Only the GM/],
    ['!new Bo, hobbo, 2 1 -1 0', /hobo/i],
    ['!new Bo, hobo, 2 1 -1', /Add: charming/],
    ['!new Bo, tycoon, 2 1 -1 0, residence castle', /mansion · penthouse/],
    ['!campaign delete', /no command/],
    ['!new Kit O’Dea, hobo, +2 +1 −1 0'],
    ['!roll agil3', /Roll Agile/],
    ["!kit o'dea: dance", /no such action/],
    ['gm: !npc Thug, count 2'],
    ['gm: !fight'],
    ['bob (private): !careful', /Which one\?.*Thug 1.*Thug 2/],
    ['!careful thug 2', /private message/],
  ];
  const told = await chat(
    typed.map(([line]) => (line.startsWith('!') ? `bob: ${line}` : line)),
    { RULEKEEPER_TOKEN: token },
  );
  expect(told('to bob')).toEqual(typed.flatMap(([, reply]) => (reply ? expect.stringMatching(reply) : [])));
  expect((await gm.events('via { name }')).at(-1).via).toEqual({ name: 'Bot' });
});
