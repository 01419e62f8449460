import { withMarbles } from '../../marbles/app';
import { marblesTable, useDiscord } from '../../support/discord';
import { rateLimit } from '../../support/discord/stand-in';
import { until } from '../../support/receiver';

const api = useDiscord({ app: withMarbles });

const mentionsIn = (channel) =>
  channel.messages.flatMap(({ allowed_mentions }) => allowed_mentions.users ?? []);

async function choose(user, reach) {
  await user.slash('play');
  await user.press('Settings');
  return user.press(reach);
}

const say = async (seat, text, more = {}) => (await seat.do('narrationPost', { text, ...more })).events[0].id;

describe('the story', () => {
  test('has a card edited when its post is, and its words removed when it is struck', async () => {
    const { channel, ann, link, told } = await marblesTable(api);
    const page = await link(ann);
    const eventId = await say(page, 'The butler did it');
    await told();
    const { id } = channel.messages.at(-1);
    await page.do('narrationEdit', { eventId, text: 'The cook did it' });
    await told();
    expect(channel.messages.at(-1).id).toBe(id);
    expect(channel.cards.at(-1)).toContain('The cook did it');

    await page.do('eventStrike', { eventId });
    await told();
    expect(channel.texts.join()).not.toContain('did it');
  });

  test('never posts words that were struck while they waited their turn', async () => {
    const { channel, ann, link, told } = await marblesTable(api);
    const page = await link(ann);
    await told();
    api.discord.interfere = ({ path }) => (path.includes(channel.id) ? rateLimit(0.05) : undefined);
    await say(page, 'First');
    await page.do('eventStrike', { eventId: await say(page, 'A slip of the tongue') });
    const from = api.discord.requests.length;
    await until(() => api.discord.requests.slice(from).filter(({ status }) => status === 429).length > 1);
    api.discord.interfere = undefined;
    await told();
    expect(channel.everSent).toContain('First');
    expect(channel.everSent).not.toContain('A slip of the tongue');
  });

  test('says when a request is turned down', async () => {
    const { channel, gm, ann, told } = await marblesTable(api);
    await gm.act('Ask for a post', { 'About what': 'Where are you?' });
    await told();
    await ann.pressInChannel('Take my turn');
    await ann.press('Decline');
    await ann.send();
    await told();
    expect(channel.cards.at(-1)).toMatch(/Ann declines/);
  });
});

describe('the message of who is awaited', () => {
  test('is one, stays below the story, gives the deadline, and comes back if it is deleted', async () => {
    const { channel, gm, ann, bob, told } = await marblesTable(api);
    api.setTime('2027-03-01T12:00:00Z');
    await gm.act('Ask for a post', { Deadline: '2 days' });
    await told();
    expect(channel.texts.at(-1)).toMatch(/Waiting on.*\*\*Ann\*\*.*\*\*Bob\*\*.*Due <t:1804075200:R>/s);

    await ann.slash('say', { text: 'Here.' });
    await told();
    expect(channel.waiting).toEqual([channel.texts.at(-1)]);
    expect(channel.waiting[0]).not.toContain('**Ann**');

    api.discord.messages.delete(channel.messages.at(-1).id);
    await gm.slash('say', { text: 'Bob?' });
    await told();
    expect(channel.waiting).toHaveLength(1);
    await bob.slash('say', { text: 'Here too.' });
    await told();
    expect(channel.waiting).toEqual([]);
  });
});

describe('reminders', () => {
  test('mention only those awaited, as the wait begins and again before its deadline', async () => {
    const { channel, gm, ann, bob, told } = await marblesTable(api);
    api.setTime('2027-03-01T12:00:00Z');
    await gm.act('Ask for a post', { Deadline: '2 days' });
    await told();
    await ann.slash('say', { text: 'Here.' });
    await told();
    expect(mentionsIn(channel)).toEqual([ann.id, bob.id]);

    api.setTime('2027-03-03T11:30:00Z');
    await until(() => channel.texts.includes(`<@${bob.id}> Time is running out.`));
    await until(() => channel.texts.at(-1).includes('[Take my turn]'));
    expect(mentionsIn(channel)).toEqual([ann.id, bob.id, bob.id]);
    await bob.slash('say', { text: 'Just in time.' });
  });

  test('go by DM, or not at all, as each user chooses', async () => {
    const { channel, gm, ann, bob, told } = await marblesTable(api);
    await choose(ann, 'DM me');
    await choose(bob, 'Silence');
    await gm.act('Ask for a post', { 'About what': 'Where are you?' });
    await told();
    expect(mentionsIn(channel)).toEqual([]);
    expect(ann.dms.slice(1)).toEqual([
      expect.stringMatching(/waiting for you.*Where are you\?.*\[Go to the table\]/s),
    ]);
    expect(bob.dms).toEqual([]);
  });

  test('fall back to a mention when a DM is closed, and say how to mend it', async () => {
    const { channel, gm, ann, told } = await marblesTable(api);
    await choose(ann, 'DM me');
    api.discord.closedDms.add(ann.id);
    await gm.act('Ask for a post');
    await told();
    expect(mentionsIn(channel)).toContain(ann.id);
    expect(await ann.slash('play')).toContain('Discord will not let the bot DM you');
    expect(await choose(ann, 'DM me')).toContain('would not deliver a DM');

    api.discord.closedDms.delete(ann.id);
    await choose(ann, 'DM me');
    expect(await ann.slash('play')).not.toContain('⚠️');
  });
});

describe('a secret', () => {
  test('leaves no trace in the channel: not a whisper, a clue, a private wait, nor a closed DM', async () => {
    const { channel, gm, ann, bob, link, told } = await marblesTable(api);
    await choose(ann, 'DM me');
    await choose(bob, 'DM me');
    api.discord.closedDms.add(bob.id);
    const [page, { id: annsSeat }] = [await link(gm), await link(ann)];
    await told();
    const before = channel.everSent;

    await gm.slash('say', { text: 'The key is under the mat', to: 'Ann' });
    await gm.slash('say', { text: 'You are followed', to: 'Bob' });
    await page.do('noteCreate', { title: 'A matchbook', text: 'From the Blue Parrot', seatIds: [annsSeat] });
    await gm.act('Ask for a post', { 'Ask privately': true, 'About what': 'Whom do you suspect?' });
    await told();
    expect(channel.everSent).toBe(before);
    expect(ann.dms.join()).toMatch(/under the mat.*Blue Parrot.*Whom do you suspect/s);
    expect(ann.everSent).not.toContain('followed');
    expect(bob.everSent).not.toMatch(/under the mat|Blue Parrot/);
    expect(await bob.slash('play')).toMatch(/For your eyes only.*You are followed/s);
  });

  test('is shown at once to a reader who is at the table, and waits in /play for one who is not', async () => {
    const { channel, gm, bob, told } = await marblesTable(api);
    const cat = channel.user('Cat');
    await gm.slash('table join', { player: cat });
    await gm.slash('say', { text: 'For Bob', to: 'Bob' });
    await gm.slash('say', { text: `For Cat. ${'And more. '.repeat(200)}The last word.`, to: 'Cat' });
    await told();
    expect(bob.privately.at(-1)).toContain('whispers to Bob: For Bob');
    expect([...bob.dms, ...cat.dms, ...cat.privately]).toEqual([]);

    expect(await cat.slash('play')).toMatch(/For your eyes only.*For Cat\..*more under \*\*Private/s);
    expect(await cat.slash('play')).not.toContain('For Cat');
    expect(await cat.press('Private')).toContain('The last word.');
  });

  test('that is struck is taken out of the DM, and off the screen, that showed it', async () => {
    const { gm, ann, bob, link, told } = await marblesTable(api);
    await choose(ann, 'DM me');
    const page = await link(gm);
    const seatIds = [(await link(ann)).id, (await link(bob)).id];
    const eventId = await say(page, 'The wrong window', { seatIds });
    await told();
    for (const shown of [ann.dms, bob.privately]) expect(shown.join()).toContain('The wrong window');
    await page.do('eventStrike', { eventId });
    await told();
    expect([...ann.dms, ...bob.privately, await bob.slash('play')].join()).not.toContain('The wrong window');
  });
});
