import { useDiscord } from '../../support/discord';
import { buttonsIn, labelOf, selectsIn } from '../../support/discord/screens';
import { seeded } from '../../support/random';

const api = useDiscord({ dice: seeded('discord').dice });

/** Answers whatever the form still needs with the first thing that it offers, and sends it. */
async function finish(user) {
  for (let turns = 0; turns < 40; turns++) {
    const gap = user.questions.find(({ needed }) => needed);
    if (!gap) break;
    const [select] = selectsIn(gap.parts);
    const typed = gap.parts[0].type === 9;
    await user.answer(
      gap.label,
      typed ? 'Something' : (select?.options[0].label ?? labelOf(buttonsIn(gap.parts)[0])),
    );
  }
  expect(await user.send()).toMatch(/^✅/);
}

/** Does the first thing that the channel's button offers. */
async function takeTurn(user) {
  await user.pressInChannel('Take my turn');
  if (!user.has('Cancel')) await user.press(buttonsIn(user.message.components)[0].label);
  await finish(user);
}

/**
 * For the channel and each player: the lines of the GM's journal that the API does not show them, but Discord did.
 * It also gives those lines, so that a test can tell that there was something to find.
 */
async function leaksAt({ channel, gm, link, told }, players) {
  const linesSeenBy = async (seat) =>
    (await seat.events('lines caption')).flatMap(({ lines, caption }) => [
      ...lines,
      ...(caption ? [caption] : []),
    ]);
  const page = await link(gm);
  const readers = [['the channel', channel, await page.addSeat('Onlooker', 'SPECTATOR')]];
  for (const player of players) readers.push([player.name, player, await link(player)]);
  await told();
  const everything = await linesSeenBy(page);
  const [secrets, leaks] = [{}, []];
  for (const [name, { everSent }, seat] of readers) {
    const known = (await linesSeenBy(seat)).join('\n');
    secrets[name] = everything.filter((line) => !known.includes(line));
    const sent = everSent.replaceAll('\\', '').replaceAll('\u2060', '');
    leaks.push(...secrets[name].filter((line) => sent.includes(line)).map((line) => `${name}: ${line}`));
  }
  return { secrets, leaks };
}

test('a whole FATE childhood is played in Discord, and only the GM learns of a secret gift', async () => {
  const table = await api.table('FATE_CHILDREN', 'The Harts');
  const { channel, gm, ann, bob, told } = table;
  const cat = channel.user('Cat');
  await cat.pressInChannel('Join');
  const players = [ann, bob, cat];
  for (const [player, Name] of [
    [ann, 'Edith'],
    [bob, 'Sam'],
    [cat, 'Tom'],
  ]) {
    await player.act('Add a child', { Name, 'Age in 1939': '8' });
  }
  await gm.act('Start generation');

  const playUntil = async (isThere) => {
    await told();
    for (let rounds = 0; !isThere(); rounds++) {
      expect(rounds).toBeLessThan(20);
      for (const user of [...players, gm]) {
        if (!isThere() && channel.waiting[0].includes(`**${user.name}**`)) await takeTurn(user);
        await told();
      }
    }
  };
  await playUntil(() => /plan phase 5/.test(channel.waiting[0]));
  await ann.act('Plan phase 5', { 'Train with': 'Mummy' });
  await bob.act('Plan phase 5', { 'Train with': 'Mummy' });
  await cat.act('Plan phase 5', { 'Skill purchases': '1' });
  await gm.act('Close planning');
  await ann.act('Bid for Mummy', { 'Your bid for Mummy': '1' });
  await bob.act('Bid for Mummy', { 'Your bid for Mummy': '2' });
  await cat.act('Hand in a slip', {
    'Back someone for Mummy': 'Edith',
    'Points to give': '2',
    'In secret': true,
  });
  await gm.act('Close bidding');
  await playUntil(() => channel.waiting.length === 0);

  expect(channel.cards.join('\n')).toMatch(/Edith wins the contest for Mummy.*generation is over/s);
  const { secrets, leaks } = await leaksAt(table, players);
  for (const name of ['the channel', 'Ann', 'Bob'])
    expect(secrets[name].join('\n')).toContain('Tom secretly gives 2 to Edith.');
  expect(leaks).toEqual([]);
  expect(cat.everSent).toContain('Tom secretly gives 2 to Edith.');
});

test('a Century evening is played in Discord: a called roll and a declaration take three taps, and a mob fight keeps its secrets', async () => {
  const table = await api.table('TWENTIETH_CENTURY', 'The Blue Parrot');
  const { channel, gm, ann, bob, told } = table;
  await ann.act('Take a ready-made character', { Who: /Doughboy/, 'Another name': 'Rex' });
  await bob.act('Take a ready-made character', { Who: /Flapper/, 'Another name': 'Vera' });
  await gm.act('Begin an episode', { Title: 'Trouble at the docks' });
  await gm.act('New NPC', { Name: 'Mr Nobody' });
  await gm.act('Write a note', { Title: 'The plot', Text: 'The harbourmaster did it' });
  await gm.slash('say', { text: 'Vera is a Pinkerton', to: 'Bob' });
  await gm.slash('roll', { what: 'Agile', character: 'Mr Nobody' });

  expect((await ann.suggest('roll', { what: 'agi' }))[0]).toEqual({
    name: expect.stringMatching(/^Agile · .*%/),
    value: 'Agile',
  });
  expect(await ann.slash('roll', { what: 'agile', secret: true })).toMatch(/^🎲 Rolled\..*Rex.*Secret/s);
  expect(await ann.slash('roll', { what: 'agil' })).toContain('[✓ Agile]');

  await gm.act('Call for a roll', { Stat: 'Insightful' });
  await told();
  ann.taps = 0;
  await ann.pressInChannel('Take my turn');
  await ann.press('Roll Insightful');
  expect(await ann.send()).toMatch(/^✅.*Rex/s);
  expect(ann.taps).toBe(3);
  await gm.act('Answer for Vera', {}, 'Vera');

  await gm.act('New NPC', { Name: 'Thug', 'How many': '4', 'What the table knows': 'Open' });
  await gm.act('Start a fight', {
    Villains: ['Thug 1', 'Thug 2', 'Thug 3', 'Thug 4'],
    'Put the NPCs on autopilot': true,
  });
  await told();
  ann.taps = 0;
  await ann.pressInChannel('Take my turn');
  await ann.press(/Careful/);
  expect(await ann.send()).toMatch(/^✅/);
  expect(ann.taps).toBe(3);
  await told();
  for (const sent of [channel.everSent, bob.everSent]) expect(sent).not.toMatch(/careful/i);

  for (let rounds = 0; channel.waiting.length > 0; rounds++) {
    expect(rounds).toBeLessThan(30);
    for (const user of [ann, bob, gm]) {
      if (channel.waiting[0]?.includes(`**${user.name}**`)) await takeTurn(user);
      await told();
    }
  }
  expect(channel.cards.join('\n')).toMatch(/The fight is over/);

  const { secrets, leaks } = await leaksAt(table, [ann, bob]);
  expect(secrets['the channel'].join()).toMatch(/Mr Nobody.*harbourmaster.*Pinkerton.*Rex/s);
  expect(leaks).toEqual([]);
  for (const sent of [channel.everSent, ann.everSent])
    expect(sent).not.toMatch(/Mr Nobody|harbourmaster|Pinkerton/);
  expect(bob.everSent).not.toMatch(/Mr Nobody|harbourmaster/);
  expect(bob.everSent).toContain('Pinkerton');
});
