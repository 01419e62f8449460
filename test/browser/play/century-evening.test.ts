import { describeInBrowser } from '../../support/browser';
import { DESKTOP, PHONE, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

const CAMPAIGN = 'The Affair of the Blue Parrot';
const VILLAIN = 'Doctor Zero';
const FLAPPER = 'Wilhelmina “Billie” Featherstonehaugh-Cholmondeley';

describeInBrowser('a Century evening', () => {
  const api = useApi();
  const { startCampaign, visit } = usePlayPage(api);

  const linesWith = async (text, visitor) =>
    (await visitor.wire()).split('\n').filter((line) => line.includes(text));

  async function expectUnheard(secret, ...visitors) {
    for (const visitor of visitors) expect(await linesWith(secret, visitor)).toEqual([]);
  }

  /** Once everyone shows a later event, their pages have been sent all that came before it. */
  async function narrate(gm, text, ...visitors) {
    await gm.fill('What you say', text);
    await gm.click('Say');
    await Promise.all(visitors.map((visitor) => visitor.sees(text)));
  }

  async function declare(visitor, action, note = '') {
    await visitor.choose(action);
    if (note) {
      await visitor.unfold('More choices');
      await visitor.fill('In your own words', note);
    }
    await visitor.click('Declare in secret');
  }

  test('from the home page to the end of a fight with a hidden villain, by clicks alone', async () => {
    const gm = await startCampaign('The Twentieth Century', CAMPAIGN);
    await gm.inspect('evening-01-gm-new');
    const ann = await visit(await gm.invite('Ann'), PHONE);
    const bob = await visit(await gm.invite('Bob'), PHONE);
    const cy = await visit(await gm.invite('Cy'), DESKTOP);
    const screen = await visit(await gm.invite('The big screen', 'Spectator'), DESKTOP);
    const table = [ann, bob, cy, screen];
    await gm.inspect('evening-02-gm-seats');

    // Everyone makes a character.
    await ann.sees('Flapper');
    await ann.inspect('evening-03-who');
    await ann.choose('Flapper');
    await ann.fill('Name', FLAPPER);
    await ann.choose('+2', ann.group('Charming'));
    await ann.inspect('evening-04-flapper');
    await ann.click('Step into the story');
    await bob.choose('Pugilist');
    await bob.fill('Name', 'Knuckles Malone');
    await bob.choose('+2', bob.group('Forceful'));
    await bob.click('Step into the story');
    await cy.choose('Tycoon');
    await cy.fill('Name', 'Cornelius Vane');
    await cy.choose('A private plane');
    await cy.choose('A private train car');
    await cy.inspect('evening-05-tycoon');
    await cy.click('Step into the story');
    await cy.sees('3 Wallet Points');
    await ann.sees('Belongings');
    await ann.inspect('evening-06-sheet-phone');
    await cy.inspect('evening-07-sheet-desktop');

    // The GM prepares a villain and a clue, and whispers to Bob.
    await gm.goTo('Play');
    await gm.click('New NPC');
    await gm.fill('Name', VILLAIN);
    await gm.inspect('evening-08-npc');
    await gm.submit('Add to the cast');
    await gm.goTo('Notes');
    await gm.click('Write a note');
    await gm.fill('Title', 'The matchbook');
    await gm.fill('Text', 'It smells of chloroform.');
    await gm.choose('Ann');
    await gm.submit('Save the note');
    await ann.page.getByTitle('A new note').click();
    await ann.sees('It smells of chloroform.');
    await ann.inspect('evening-09-notes');
    await ann.goTo('Play');
    expect(await ann.page.getByTitle('A new note').count()).toBe(0);
    await gm.inspect('evening-09-gm-notes');
    await gm.goTo('Play');
    await gm.unfold('As the narrator');
    await gm.choose('Bob');
    await gm.fill('What you say', 'You know that waiter from Sing Sing.');
    await gm.click('Whisper');
    await bob.page.getByTitle('A new whisper').click();
    await bob.sees('You know that waiter from Sing Sing.');
    await bob.inspect('evening-09-whisper');
    await bob.goTo('Play');
    await gm.top.getByRole('checkbox', { name: 'Bob' }).uncheck();
    await gm.unfold('As the narrator');

    // Ann sees the odds, and rolls with her knack.
    await ann.click(/^Roll Charming/);
    await ann.fill('What for', 'Past the doorman');
    await ann.choose('Socializing');
    await ann.sees('66%');
    await ann.inspect('evening-10-odds');
    api.dice(2, 1, 5, 4);
    await ann.click('Roll');
    await ann.top.getByRole('img', { name: /= 11/ }).waitFor();
    await ann.sees(/^Success$/);
    await ann.unfold('Why?');
    await ann.sees('As written.');
    await ann.inspect('evening-11-rolled');
    await ann.click('Close');
    await screen.sees('Past the doorman');

    await narrate(gm, 'The band stops. The lights go out.', ...table);
    await gm.sees(VILLAIN, gm.card('Supporting cast'));
    await gm.inspect('evening-12-gm');
    await screen.inspect('evening-13-spectator');
    expect(await linesWith(VILLAIN, gm)).not.toEqual([]);
    await expectUnheard(VILLAIN, ...table);

    // The villain steps out, and each declares in secret.
    await gm.click('Start a fight');
    await gm.choose(VILLAIN, gm.group('Villains'));
    await gm.sees('Go ahead anyway');
    await gm.choose('Show the table the NPCs');
    await gm.inspect('evening-14-muster');
    await gm.submit('Start the fight');
    await ann.sees('Your turn.');
    await ann.titled(`● Your turn · Ann · ${CAMPAIGN}`);
    await ann.choose('Careful');
    await ann.sees('better');
    await ann.inspect('evening-15-declare');
    await declare(ann, 'Take cover', 'Under the piano!');
    await ann.sees('Sealed');
    await ann.titled(`Ann · ${CAMPAIGN}`);
    await ann.inspect('evening-16-sealed');
    await declare(cy, 'Defend');
    await gm.choose('Careful');
    await gm.choose('Knuckles Malone', gm.group('Against'));
    await gm.inspect('evening-17-gm-fight');
    await declare(gm, 'Careful', 'With a hypodermic');
    await narrate(gm, 'Everyone looks at Knuckles.', ...table);
    await ann.sees(/^Waiting for Bob$/);
    expect(await linesWith('Under the piano!', ann)).not.toEqual([]);
    await expectUnheard('Under the piano!', gm, bob, cy, screen);
    await expectUnheard('With a hypodermic', ...table);

    // Knuckles rolls two pairs for his knack, then Cornelius and the villain one each.
    api.dice(4, 3, 1, 1, 2, 2, 3, 2);
    await declare(bob, 'All-Out');
    for (const visitor of [gm, ...table])
      await visitor.sees('Under the piano!', visitor.card('Round 1 revealed'));
    await bob.sees(`2 hits to ${VILLAIN}.`, bob.card('Round 1 revealed'));
    await bob.inspect('evening-18-revealed-phone');
    await cy.inspect('evening-19-revealed-desktop');
    await screen.inspect('evening-20-spectator-fight');

    // Cy has gone to answer the door, so the GM acts for him.
    await gm.click('Declare for Cornelius Vane');
    await gm.choose('Take cover', gm.page.getByRole('dialog'));
    await gm.submit('Declare in secret');
    await ann.click('On to round 2');
    await declare(ann, 'Take cover');
    await gm.choose('All-Out');
    await gm.choose('Knuckles Malone', gm.group('Against'));
    await gm.click('Declare in secret');
    await bob.click('On to round 2');
    await gm.sees(/^Waiting for Bob$/);
    api.dice(5, 4, 2, 2, 1, 3);
    await declare(bob, 'Careful');
    for (const visitor of [gm, ...table]) await visitor.sees('The fight is over: Heroes won');
    await ann.inspect('evening-21-aftermath');
    await ann.goTo('Log');
    await ann.inspect('evening-22-log');

    await gm.goTo('GM');
    await gm.click('Story');
    const recap = await gm.top.getByRole('textbox', { name: 'The recap' }).inputValue();
    expect(recap).toContain('The lights go out.');
    expect(recap).not.toContain('Sing Sing');
    await gm.inspect('evening-23-recap');

    await expectUnheard('chloroform', bob, cy, screen);
    await expectUnheard('Sing Sing', ann, cy, screen);
    // Each page has its own token from its link, and is sent nobody's.
    await expectUnheard('rk_', ...table);
  });
});
