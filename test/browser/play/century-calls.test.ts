import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc, sheet } from '../../support/century';
import { usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('a Century evening on phones, at which one player falls silent', () => {
  const api = useApi();
  const { sitAs } = usePlayPage(api);

  test('the GM calls for rolls, rules on what is asked, and runs a fight with a masked villain', async () => {
    const table = await centuryTable(api, { name: 'The Blue Parrot' });
    const billie = await makeCharacter(table.ann, { name: 'Billie Fontaine', type: 'FLAPPER' });
    const sam = await makeCharacter(table.bob, { name: 'Sam Marlowe', type: 'DETECTIVE' });
    await makeCharacter(await table.gm.addSeat('Cy'), { name: 'Dusty' });
    await makeNpc(table.gm, { name: 'Doctor Zero', visibility: 'MASKED', maxHealth: 7 });
    const [gm, ann, bob] = [await sitAs(table.gm), await sitAs(table.ann), await sitAs(table.bob)];
    await ann.sees('Belongings');
    await ann.inspect('calls-01-sheet');
    await gm.sees('Supporting cast');
    await gm.inspect('calls-02-gm');

    // Everyone is called to roll. Two answer in a tap, and the GM answers for Cy.
    await gm.click('Call for a roll');
    await gm.choose('Insightful');
    await gm.click('Modifier: less');
    await gm.fill('What is happening', 'Something glints behind the bar');
    await gm.click('In 1 hour');
    await gm.sees(/^That is /);
    await gm.inspect('calls-03-call');
    await gm.submit('Call for a roll');
    await ann.sees('Your turn.');
    await ann.sees('Roll Insightful at');
    await ann.inspect('calls-04-called');
    api.dice(6, 5);
    await ann.click(/^Roll Insightful at/);
    await ann.sees(/^Success$/, ann.card('The GM calls'));
    api.dice(1, 2);
    await bob.click(/^Roll Insightful at/);
    await gm.sees(/^Waiting for Cy:$/);
    await gm.inspect('calls-05-answers');
    await gm.click('Answer for Dusty');
    api.dice(4, 4);
    await gm.submit('Answer for Dusty');
    for (const outcome of [/^Success$/, /^Failure$/, /^Partial success$/])
      await bob.sees(outcome, bob.card('The GM calls'));
    await bob.inspect('calls-06-group');
    for (const visitor of [gm, ann, bob]) await visitor.click('Carry on');

    // Ann asks for a gun and is turned down. Bob asks for what he found, and the GM changes it.
    await ann.click('Buy');
    await ann.fill('What it is', 'Tommy gun');
    await ann.choose('Ranged, two-handed');
    await ann.fill('A word to the GM', 'My uncle has one.');
    await ann.inspect('calls-07-ask');
    await ann.click('Ask the GM');
    await ann.sees('Waiting', ann.card('Asked of the GM'));
    await gm.sees('My uncle has one.');
    await gm.inspect('calls-08-asked');
    await gm.click('Decline');
    await gm.fill('Why not', 'Not for the price of a meal.');
    await gm.submit('Decline');
    await ann.sees('Not for the price of a meal.', ann.card('Asked of the GM'));
    await ann.click('Carry on');
    await bob.click('Pick something up');
    await bob.fill('What it is', 'Diamond');
    await bob.submit('Ask the GM');
    await gm.fill('What it is', 'Paste diamond');
    await gm.click('Allow');
    await bob.sees('Paste diamond', bob.card('Sam Marlowe'));

    // An arm-wrestle for fifty cents.
    await bob.click('Roll against someone');
    await bob.choose('Billie Fontaine');
    await bob.choose('Forceful', bob.group('Stat'));
    await bob.fill('Stake', '50c');
    await bob.inspect('calls-09-contest');
    await bob.submit('Ask the GM');
    await gm.sees(/against Billie Fontaine/);
    api.dice(1, 1, 6, 6);
    await gm.click('Allow');
    await ann.sees('$1.25', ann.card('Billie Fontaine'));
    await bob.inspect('calls-10-contested');

    // The villain fights masked. Cy says nothing, so the GM stops waiting.
    await gm.click('Start a fight');
    await gm.inspect('calls-11-muster');
    await gm.submit('Start the fight');
    await ann.choose('Careful');
    await ann.sees('Health unknown');
    await ann.inspect('calls-12-declare');
    await ann.click('Declare in secret');
    await bob.choose('Take cover');
    await bob.click('Declare in secret');
    await gm.choose('Careful');
    await gm.choose('Billie Fontaine', gm.group('Against'));
    await gm.click('Declare in secret');
    await gm.sees(/^Waiting for Cy$/);
    await gm.inspect('calls-13-waiting');
    await gm.click('Stop waiting');
    api.dice(2, 2, 3, 3, 5, 5);
    await gm.submit('Stop waiting');
    await ann.sees(/Rolls 1\d/, ann.card('Round 1 revealed'));
    await ann.inspect('calls-14-revealed');
    expect((await sheet(table.gm, billie, 'health')).health).toBe(3);

    // The GM forgot the darkness, so the round is taken back and played again as it was declared.
    await gm.click('Undo round 1');
    await gm.inspect('calls-15-undo');
    await gm.submit('Undo');
    await ann.sees(/Sealed.*Billie Fontaine: Careful/);
    await gm.click('Edge for Doctor Zero');
    await gm.fill('Modifier', '-2');
    await gm.submit('Set it');
    api.dice(5, 5, 3, 3, 2, 2);
    await gm.click('Stop waiting', gm.card('Your turn'));
    await ann.sees('2 hits to Doctor Zero.', ann.card('Round 1 revealed'));
    expect([
      (await sheet(table.gm, billie, 'health')).health,
      (await sheet(table.gm, sam, 'health')).health,
    ]).toEqual([4, 4]);
    expect(await ann.wire()).not.toMatch(/"maxHealth":7/);
  });
});
