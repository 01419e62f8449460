import { withMarbles } from '../../marbles/app';
import { marblesTable, useDiscord } from '../../support/discord';
import { textOf } from '../../support/discord/screens';

const api = useDiscord({ app: withMarbles });

const NASTY =
  '@everyone <@123456789012345678> **bold** ||spoiler|| [link](https://evil.example) <t:1:R> `code`';

test('a game that the app has never heard of is played from start to finish, and keeps its secret', async () => {
  const { channel, gm, ann, bob, told } = await marblesTable(api);
  api.dice(6);
  expect(await ann.act('Shoot', { Distance: 'Far', Stake: '2' })).toContain('Tom wins 10 marbles');
  await ann.act('Hide marbles', { Marbles: '3' });
  await told();
  expect(channel.waiting).toEqual([expect.stringContaining('**Bob** · Ivy has yet to call odd or even.')]);
  expect(await ann.pressInChannel('Take my turn')).toContain('Nothing is waiting on you.');
  for (const sent of [channel.everSent, bob.everSent]) expect(sent).not.toMatch(/3 marbles/);

  bob.taps = 0;
  await bob.pressInChannel('Take my turn');
  await bob.answer('Odd or even', 'Odd');
  expect(await bob.send()).toContain('The fist holds 3 marbles, which Ivy takes.');
  expect(bob.taps).toBe(3);
  await told();
  expect(channel.waiting).toEqual([]);
  expect(await gm.slash('sheet', { character: 'ivy' })).toContain('**Marbles:** 13');
});

test('the GM acts for a player who is away', async () => {
  const { gm, ann } = await marblesTable(api);
  await ann.act('Hide marbles', { Marbles: '2' });
  expect(await gm.slash('play')).toContain('The table is waiting on 1 other character.');
  expect(await gm.choose('Ivy')).toContain('**For Bob** · Ivy has yet to call odd or even.');
  await gm.press('Guess');
  await gm.answer('Odd or even', 'Odd');
  expect(await gm.send()).toContain('which Tom takes');
});

describe('a button', () => {
  test('acts once, whether pressed twice at once or again later', async () => {
    const { channel, ann, told } = await marblesTable(api);
    await ann.open('Shoot');
    await ann.answer('Distance', 'Near');
    const form = structuredClone(ann.message);
    api.dice(5);
    const [first, second] = [ann.tap('Shoot'), ann.tap('Shoot')];
    expect(await ann.read(first)).toContain('✅ Done.\nTom wins 1 marble');
    expect(second.callback).toEqual({ type: 6 });
    expect(await ann.press('Shoot', form)).toContain('already done, and only once.\nTom wins 1 marble');
    expect(await ann.press('Far', form)).toContain('already done');
    await told();
    expect(channel.cards.filter((card) => card.includes('Tom wins'))).toHaveLength(1);
  });

  test('acts once even if the record of having acted is lost', async () => {
    const { ann } = await marblesTable(api);
    await ann.open('Shoot');
    await ann.answer('Distance', 'Near');
    const form = structuredClone(ann.message);
    const { source } = api.server.platform.database;
    const [draft] = await source.query(
      'SELECT id, contents FROM discord_draft ORDER BY touched_at DESC LIMIT 1',
    );
    const forget = () =>
      source.query('UPDATE discord_draft SET contents = $2 WHERE id = $1', [draft.id, draft.contents]);
    api.dice(5);
    await ann.send();
    await forget();
    expect(await ann.press('Shoot', form)).toContain('Tom wins 1 marble');
    await forget();
    await ann.press('Far', form);
    expect(await ann.send()).toContain('already done');
  });

  test('works only for its own seat', async () => {
    const { ann, bob } = await marblesTable(api);
    await ann.open('Shoot');
    await ann.answer('Distance', 'Near');
    const before = ann.screen;
    const interaction = bob.dispatch(
      3,
      { component_type: 2, custom_id: ann.sendButton.custom_id },
      bob.message,
    );
    expect(await bob.read(interaction)).toBe(
      'That button belongs to another seat. Use `/play` for your own.',
    );
    expect(ann.screen).toBe(before);
  });

  test('that is stale says so, sends nothing, and offers the present form', async () => {
    const { gm, ann, bob } = await marblesTable(api);
    await ann.act('Hide marbles', { Marbles: '2' });
    await bob.slash('play');
    const menu = structuredClone(bob.message);
    await bob.press('Guess');
    await bob.answer('Odd or even', 'Even');
    await gm.act('Guess', { 'Odd or even': 'Odd' }, 'Ivy');
    await ann.act('Hide marbles', { Marbles: '1' });

    expect(await bob.send()).toMatch(/\*\*Odd or even\*\* · needed.*out of date.*form as it stands now/s);
    await api.server.platform.database.source.query('DELETE FROM discord_draft');
    expect(await bob.press('Guess', menu)).toMatch(/^⏳ That is out of date.*Your turn.*\[Guess\]/s);
  });

  test('does not send what the screen did not show', async () => {
    const { gm, ann, link } = await marblesTable(api);
    const page = await link(ann);
    await gm.slash('play');
    expect(await gm.open('Undo')).toContain('Ivy joins');
    await page.do('marblesChildCreate', { name: 'Newcomer' });
    expect(await gm.send()).toMatch(/Newcomer joins.*The game has moved on/s);
  });
});

describe('a form', () => {
  test('keeps the other answers when one is refused, and says which on its field', async () => {
    const { gm } = await marblesTable(api);
    await gm.slash('play');
    await gm.open('Ask for a post');
    await gm.answer('About what', 'What do you do?');
    expect(await gm.answer('Deadline', 'soonish')).toMatch(/> What do you do\?.*> soonish.*⚠️/s);
    expect(await gm.send()).toContain('Not sent yet. First answer: Deadline.');
    expect(await gm.answer('Deadline', '2 days')).toMatch(/> <t:\d+:f>/);
    expect(await gm.send()).toContain('✅');
  });

  test('pages and searches a long list, and keeps what was chosen on its other pages', async () => {
    const { gm, link } = await api.table('MARBLES');
    const page = await link(gm);
    for (let number = 1; number <= 30; number++) await page.do('seatCreate', { name: `Guest ${number}` });
    await gm.slash('play');
    await gm.open('Post');
    await gm.answer('Who hears it', 'Some players');
    await gm.choose(['Ann', 'Guest 2']);
    await gm.press('More ›');
    expect(await gm.choose('Guest 30')).toContain('Ann, Guest 2 and Guest 30');
    await gm.press('Search');
    expect(await gm.type({ 'Part of its name': 'nobody' })).toContain('Nothing matches that search.');
    await gm.press(/^Search/);
    expect(await gm.type({ 'Part of its name': 'bo' })).toContain('{Bob}');
    await gm.choose('Bob');
    await gm.answer('Text', 'Psst');
    expect(await gm.send()).toContain('whispers to Ann, Guest 2, Guest 30 and Bob: Psst');
  });

  test('asks again before what cannot be taken back', async () => {
    const { ann } = await marblesTable(api);
    await ann.slash('say', { text: 'Oops' });
    await ann.slash('play');
    await ann.open('Strike from the record');
    expect(await ann.press('Strike from the record')).toContain('This cannot be undone. Go on?');
    await ann.press('No, go back');
    expect(await ann.slash('recap')).toContain('Oops');
  });

  test('shows a warning, and goes ahead only when told to', async () => {
    const { gm } = await marblesTable(api);
    await gm.slash('play');
    await gm.open('Change a seat');
    await gm.answer('Who', 'Ann');
    expect(await gm.answer('Role', /Spectator/)).toContain('⚠️ As a spectator, Ann cannot play Tom.');
    expect(await gm.press('Go ahead anyway')).toContain('Ann is now a spectator.');
  });

  test('does not overwrite a note that changed while it was being edited', async () => {
    const { gm, link } = await api.table('MARBLES');
    const page = await link(gm);
    const { note } = await page.do('noteCreate', { title: 'Plot', text: 'First' }, 'note { id }');
    await gm.slash('play');
    await gm.open('Edit or share a note');
    await gm.press('Change');
    await page.do('noteUpdate', { noteId: note.id, text: 'From the page' });
    await gm.type({ Text: 'From Discord' });
    expect(await gm.send()).toContain('Not sent yet');
    expect((await page.query(`{ note(id: "${note.id}") { text } }`)).note.text).toBe('From the page');
  });

  test('hands back what was typed into one that has gone', async () => {
    const { ann } = await marblesTable(api);
    await ann.open('Post');
    await ann.press('Write');
    await api.server.platform.database.source.query('DELETE FROM discord_draft');
    expect(await ann.type({ Text: 'A long speech' })).toMatch(/out of date.*> A long speech/s);
  });
});

describe('the short commands', () => {
  test('/roll takes dice as people type them, in the open or in secret', async () => {
    const { channel, ann, told } = await marblesTable(api);
    api.dice(3, 4, 17);
    expect(await ann.slash('roll', { what: '2D6 + 1 for luck' })).toMatch(/\[3, 4\] \+1.* = 8.*for luck/s);
    expect(await ann.slash('roll', { what: 'd20 my secret', secret: true })).toContain('[17]');
    expect(await ann.slash('roll', { what: '2d7' })).toContain('There is no d7.');
    expect(await ann.slash('roll', { what: 'juggling' })).toContain('Tom has no roll called juggling');
    expect(await ann.suggest('roll', { what: '3d6' })).toEqual([{ name: '3d6', value: '3d6' }]);
    await told();
    expect(channel.everSent).toContain('for luck');
    expect(channel.everSent).not.toMatch(/my secret|\[17\]/);
  });

  test('/say speaks as your character, and never sends a whisper to the wrong readers', async () => {
    const { channel, ann, bob, told } = await marblesTable(api);
    expect(await ann.slash('say', { text: 'Mine!' })).toContain('Tom: Mine!');
    await ann.slash('say', { text: 'Back in five', as: 'ooc' });
    expect(await ann.slash('say', { text: 'I cheat', as: 'Ivy' })).toContain('You play nobody called Ivy.');
    expect(await ann.slash('say', { text: `/w <@${bob.id}> hush one` })).toContain(
      'Tom whispers to Bob: hush one',
    );
    expect(await ann.slash('say', { text: 'hush two', to: 'Bo' })).toMatch(/Nothing was sent.*> hush two/s);
    expect(await ann.slash('say', { text: '/whsiper bob hush three' })).toContain('Nothing was sent');
    expect((await ann.suggest('say', { text: 'x', to: '' })).map(({ name }) => name)).toEqual([
      'The GM alone',
      'Bob',
    ]);
    await told();
    expect(channel.cards.slice(-2)).toEqual([
      expect.stringContaining('Tom: Mine!'),
      expect.stringContaining('Back in five'),
    ]);
    expect(channel.everSent).not.toContain('hush');
  });

  test('/recap pages through a long story, and finds an episode by its title', async () => {
    const { gm, ann, link } = await api.table('MARBLES');
    const page = await link(gm);
    await page.do('episodeBegin', { title: 'The long night' });
    await page.do('narrationPost', { text: `${'Rain *falls*. '.repeat(400)}The end.` });
    for (let number = 1; number <= 26; number++) await page.do('narrationPost', { text: `Hour ${number}.` });

    expect(await ann.slash('recap')).toContain('Hour 26.');
    expect(await ann.press('Earlier')).toMatch(/The end\..*Hour 1\./s);
    expect(await ann.press(/Previous/)).toContain('Rain *falls*.');
    expect(await ann.suggest('recap', { episode: 'night' })).toEqual([
      { name: '1. The long night', value: '1' },
    ]);
    expect(await ann.slash('recap', { episode: 'long night' })).toContain('Rain *falls*.');
    expect(await ann.slash('recap', { episode: '9' })).toContain('There is no episode 9.');
  });
});

test("users' text stays text in every message, and pings nobody", async () => {
  const { discord } = api;
  const from = discord.requests.length;
  const { channel, gm, ann, bob, told } = await api.table('MARBLES', NASTY);
  await ann.act('Make a child', { Name: NASTY });
  await bob.act('Make a child', { Name: `# ${NASTY}` });
  await ann.act('Hide marbles', { Marbles: '1' });
  await ann.act('Post', { Text: `# ${NASTY}\n> ${NASTY}\0` });
  await ann.slash('say', { text: NASTY });
  await ann.slash('say', { text: NASTY, to: 'Bob' });
  await ann.slash('sheet');
  await ann.slash('recap');
  await ann.slash('sheet', { character: `nobody ${NASTY}` });
  await bob.slash('play');
  await bob.press('Private');
  await gm.slash('play');
  await told();
  expect(textOf(channel.messages[0])).toContain(NASTY);

  const messages = discord.requests.slice(from).map(({ body }) => body?.data ?? body);
  const markdownIn = (value, key = '') =>
    typeof value === 'string'
      ? ['content', 'title', 'description', 'value'].includes(key)
        ? [value]
        : []
      : Object.entries(value ?? {}).flatMap(([name, inner]) =>
          name === 'options' ? [] : markdownIn(inner, name),
        );
  for (const message of messages.filter(
    (each) => each && !each.custom_id && (each.components || each.embeds || each.content),
  )) {
    const { parse, users = [] } = message.allowed_mentions;
    expect({ parse, users: users.filter((id) => id !== bob.id) }).toEqual({ parse: [], users: [] });
    const live = markdownIn(message).join('\n').replace(/\\./g, '¤').replace(`<@${bob.id}>`, '');
    expect(live).not.toMatch(/@everyone|<@|\*\*bold|\|\||\]\(|<t:1:|`code|^# |(?<!<)https:\/\/evil/m);
  }
});
