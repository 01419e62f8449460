import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter } from '../../support/century';
import { eventually } from '../../support/outage';
import { DESKTOP, usePlayPage, Visitor } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('the log', () => {
  const api = useApi();
  const { sitAs } = usePlayPage(api);

  const boxOf = (visitor) => visitor.page.getByLabel('What you say');
  const entryOf = (visitor, hasText) =>
    visitor.page.getByRole('log').getByRole('article').filter({ hasText });

  async function postsHeardBy(seat) {
    const { campaign } = await seat.query(
      '{ campaign { events(types: ["narration.posted"]) { nodes { ... on NarrationPostedEvent { text } } } } }',
    );
    return campaign.events.nodes.map(({ text }) => text);
  }

  test('/w whispers, /r rolls, any other /word asks first, and quick lines all go in order', async () => {
    const table = await centuryTable(api);
    const ann = await sitAs(table.ann, DESKTOP);
    await boxOf(ann).waitFor();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await ann.page.route('**/graphql', (route) => held.then(() => route.continue()));
    api.dice(3, 4);
    await boxOf(ann).pressSequentially('One\n/w GM I keep the ring\nTwo\n/r 2d6+1 spotting\n/shrug\n');
    release();
    await ann.page.getByRole('log').getByRole('img', { name: /= 8/ }).waitFor();
    await ann.sees('There is no /shrug');
    expect(await postsHeardBy(table.gm)).toEqual(['One', 'I keep the ring', 'Two']);
    await ann.click('Go ahead anyway');
    await entryOf(ann, '/shrug').waitFor();
    expect(await postsHeardBy(table.bob)).toEqual(['One', 'Two', '/shrug']);
  });

  test('on a phone Enter makes a new line, and a /w on it is not posted unasked', async () => {
    const table = await centuryTable(api);
    const ann = await sitAs(table.ann);
    await ann.goTo('Log');
    await boxOf(ann).pressSequentially('Hello\n/w GM I lied');
    await ann.click('Say');
    await ann.sees('only at the start of a post');
    await boxOf(ann).fill('');
    await boxOf(ann).pressSequentially('Hello\nagain');
    await ann.click('Say');
    await entryOf(ann, 'again').waitFor();
    expect(await postsHeardBy(table.bob)).toEqual(['Hello\nagain']);
    await ann.inspect('log-phone');
  });

  test('a whisper is one tab’s own, and stays a whisper when its hearer leaves', async () => {
    const table = await centuryTable(api);
    const cy = await table.gm.addSeat('Cy');
    const first = await sitAs(table.ann, DESKTOP);
    await first.unfold('to everyone');
    await first.choose('Bob');
    await boxOf(first).fill('The butler did it');

    const second = new Visitor(await first.page.context().newPage());
    await second.page.goto(`${api.server.url}/play#${table.ann.token}`);
    await second.sees('to everyone');
    expect(await boxOf(second).inputValue()).toBe('');
    await first.click('Whisper');
    await eventually(async () => (await postsHeardBy(table.bob)).length);

    const { campaign } = await table.bob.query('{ campaign { viewer { id } } }');
    await table.gm.do('seatRevoke', { seatId: campaign.viewer.id });
    await first.sees('whispering to the GM');
    await boxOf(first).pressSequentially('With the candlestick\n');
    await entryOf(first, 'candlestick').waitFor();
    expect(await postsHeardBy(cy)).toEqual([]);
  });

  test('a writer edits a post, talks out of character, and finds an old line that others cannot', async () => {
    const table = await centuryTable(api);
    await table.gm.do('narrationPost', { text: 'The café is a front.', seatIds: [table.ann.id] });
    await table.gm.do('narrationPost', { text: 'The café is mined.', seatIds: [table.bob.id] });
    await table.ann.do('narrationPost', { text: 'I open teh door.' });
    for (let line = 0; line < 55; line++) await table.bob.do('narrationPost', { text: `Chat ${line}` });
    const ann = await sitAs(table.ann);
    await ann.goTo('Log');
    await ann.fill('Search the log', 'CAFE');
    await ann.sees('The café is a front.');
    expect(await ann.page.getByRole('log').getByRole('article').count()).toBe(1);
    await ann.fill('Search the log', 'door');
    await ann.click('Edit', entryOf(ann, 'teh door'));
    await ann.fill('Text', 'I open the door.');
    await ann.submit('Edit a post');
    await ann.sees('Edited', entryOf(ann, 'the door'));

    await ann.fill('Search the log', '');
    await ann.unfold('to everyone');
    await ann.choose('Out of character');
    await boxOf(ann).fill('Away until Thursday');
    await ann.click('Say');
    await ann.sees('(out of character)', entryOf(ann, 'Thursday'));
    await ann.inspect('log-voice');
  });

  test('a writer strikes a slip from every open page, and the GM undoes an old command from its entry', async () => {
    const table = await centuryTable(api);
    const characterId = await makeCharacter(table.ann);
    await table.gm.do('centuryCashAdjust', { characterId, cents: 1234, reason: 'Found it' });
    for (let line = 0; line < 41; line++) await table.bob.do('narrationPost', { text: `Chat ${line}` });
    await table.ann.do('narrationPost', { text: 'I am the murderer' });
    const [gm, ann] = await Promise.all([sitAs(table.gm, DESKTOP), sitAs(table.ann, DESKTOP)]);
    await entryOf(ann, 'murderer').waitFor();
    expect(await entryOf(ann, 'Chat 40').getByRole('button').count()).toBe(0);
    const bob = await sitAs(table.bob);
    await bob.sees('I am the murderer');
    await ann.click('Strike', entryOf(ann, 'murderer'));
    await ann.submit('Strike from the record');
    await bob.page.getByText('I am the murderer').waitFor({ state: 'detached' });
    await ann.sees('Struck', entryOf(ann, 'murderer'));

    await gm.click('Show earlier events');
    await gm.click('Undo', entryOf(gm, '12.34').first());
    await gm.top.getByRole('textbox').fill('Wrong pocket');
    await gm.submit('Undo');
    await ann.sees('$0.00', ann.card('Sam'));
    await gm.inspect('gm-log');
    expect(await gm.top.innerText()).not.toMatch(/revision|token/i);
  });
});
