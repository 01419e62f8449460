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
    'gm: !end fight',
    'gm: !health adjust rex, -9, “a piano, falling”',
    'ann: !roll forceful',
    'gm: !wake REX',
    'ann: !roll agile with mellee',
    'ann: !  Roll   AGILE with mellee # groggily, anyway',
    'gm: !say Dawn breaks, and it rains: hard.',
    'gm (private): !whisper bob, A shadow follows you, closely',
  ]);
  const table = told('#table').join('\n');
  expect(table).toMatch(/Mrs\. Vane, Tycoon/);
  expect(table).toMatch(/\[5, 5\].*Melee knack/);
  expect(table).toMatch(
    /knocked out: a piano, falling.*comes round.*\[3, 3\].*\(groggily\).*Dawn breaks, and it rains: hard/s,
  );
  // Nothing of Rex's choice is told before the round resolves.
  expect(table.slice(0, table.indexOf('Big Otto has yet to declare'))).not.toMatch(/all.out/i);
  expect(table).toMatch(/all.out/i);
  expect(table).not.toMatch(/shadow|brother|rk_/);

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

test('errands, loose dice and a chase, with secrets told only to those who may know', async () => {
  // A private check, a lunch and two loose dice.
  api.dice(6, 6, ...[1, 1], ...[2, 3]);
  const told = await chat([
    'ann: !join',
    'ann: !new Rex, doughboy, 2 1 -1 0',
    'bob: !join',
    'bob: !new Salt and Pepper, hobo, 0 2 1 -1',
    'gm (private): !npc Crimson Skull, hiden',
    'gm (private): !npc Crimson Skull, hidden',
    'ann (private): !roll insightful, private # is that Crimson?',
    'ann: !pay salt, 5',
    'bob: !pay rex, 5',
    'ann: !buy lunch',
    'gm: !roll 2d6 + 1 # the weather',
    'gm: !undo wrong table',
    'gm: !npc Otto',
    'gm: !chase start runners Salt and Pepper, pursuers Otto and Rex',
  ]);
  const table = told('#table').join('\n');
  expect(table).toMatch(
    /Rex.*5 cents.*Salt and Pepper.*5 cents.*Meal.*\[2, 3\].*6.*\(the weather\).*wrong table/s,
  );
  expect(table).toMatch(/Otto and Rex.*Salt and Pepper|Salt and Pepper.*Otto and Rex/);
  expect(table + told('to bob').join()).not.toMatch(/Crimson|\[6, 6\]/);
  expect(told('to ann').join()).toMatch(/\[6, 6\].*is that Crimson/);
  expect(told('to gm').join()).toMatch(/"hiden" is not a detail.*Crimson Skull.*\[6, 6\]/);
});

test('a Tycoon buys by the price', async () => {
  api.dice(12, 12);
  const told = await chat([
    'bob: !join',
    'bob: !new Mrs. Vane, tycoon, -1 0 1 2, residence mansion, perks plane and boats',
    'bob: !buy 5000, item Tiara',
    'bob: !buy price cents 7500, item Mink coat',
  ]);
  expect(told('#table').join('\n')).toMatch(/Tiara.*Mink coat/s);
  expect(told('to bob')).toHaveLength(1);
});

test('FATE siblings bid in secret, and then scuffle', async () => {
  api.dice(1, 1, 0, 0, ...[0, 0, 0, 1], ...[-1, 0, 0, 0]);
  const children = { sue: 'Susan', pete: 'Peter', ed: 'Edmund' };
  const told = await chat(
    [
      ...Object.entries(children).flatMap(([user, name]) => [`${user}: !join`, `${user}: !new ${name}, 7`]),
      'gm: !next',
      ...Object.keys(children).map((user) => `${user} (private): !save`),
      'gm: !next',
      'gm: !next',
      'sue (private): !train with mummy',
      'pete (private): !plan training Mummy',
      'ed (private): !make 1 skill purchase',
      'gm: !next',
      'sue (private): !bid 1 # out of spite',
      'pete (private): !bid 2',
      'ed (private): !bid gifts Susan 2 secret',
      'gm: !next',
      'ed: !roll stealth vs Fair',
      'ed: !stand',
      'pete: !fight edmund',
      'ed: !dodge',
      'pete: !stand',
      'ed: !stand',
    ],
    { GAME: 'fate' },
  );
  const table = told('#table').join('\n');
  expect(table).toMatch(
    /Mummy has time for Susan.*against Fair.*\[1, 1, 0, 0\].*\[0, 0, 0, 1\].*\[-1, 0, 0, 0\].*Peter wins/s,
  );
  expect(table + told('to pete').join()).not.toMatch(/spite|gives|gift/);
});

test('a FATE child grows up, and then rolls', async () => {
  api.dice(1, 1, 0, -1, ...[0, 0, 1, 1]);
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
      'sue: !stand',
      'sue: !roll stealth vs warden',
      'sue: !say Room # 5 is empty, anyway',
      'sue: !sheet',
    ],
    { GAME: 'fate' },
  );
  expect(told('#table').join('\n')).toMatch(
    /Susan has to plan phase 5.*Bookish.*Susan.*Stealth.*Warden.*Room # 5 is empty, anyway/s,
  );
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
