import { describeInBrowser } from '../../support/browser';
import { centuryTable, makeCharacter, makeNpc, sheet } from '../../support/century';
import { startFight } from '../../support/combat';
import { DESKTOP, PHONE, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('the Twentieth Century on the play page', () => {
  const api = useApi();
  const { sitAs, startCampaign, visit } = usePlayPage(api);

  test('a player cons, buys, hides a thing and hands it over', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann, { type: 'DETECTIVE' });
    const betsy = await makeCharacter(table.bob, { name: 'Betsy' });
    const ann = await sitAs(table.ann);
    const bob = await sitAs(table.bob);
    await bob.goTo('Sheets');
    await bob.click('Sam');
    await ann.click('Try a con');
    api.dice(6, 6);
    await ann.click('Try it on');
    await ann.top.getByRole('img', { name: /= 11/ }).waitFor();
    await ann.click('Close');
    await ann.sees('1 windfall');

    await ann.click('Buy');
    await ann.choose('Suit');
    await ann.fill('What it is', 'Locket');
    await ann.choose('Keep it secret');
    await ann.sees('free');
    await ann.inspect('century-buy');
    api.dice(3, 3);
    await ann.click('Buy it');
    await ann.top.getByRole('img', { name: /= 7/ }).waitFor();
    await ann.click('Close');
    await ann.sees('$7.00', ann.card('Sam'));
    await ann.click('Accounts');
    await ann.sees('−$3.00');
    await ann.inspect('century-accounts');
    await ann.click('Close');

    await bob.sees('$7.00', bob.card('Sam'));
    expect(await bob.wire()).not.toContain('Locket');
    await ann.click('Give or hide Locket');
    await ann.inspect('century-item');
    await ann.click('Show it');
    await ann.submit('Show a secret item');
    await bob.sees('Locket', bob.card('Sam'));
    await ann.click('Give or hide Locket');
    await ann.submit('Hand it over');
    expect((await sheet(table.bob, betsy, 'items { name secret weapon { range } }')).items).toEqual([
      { name: 'Locket', secret: false, weapon: null },
    ]);

    await bob.goTo('Play');
    await bob.click('Give or hide Locket');
    await bob.click('Get rid of it');
    await bob.sees('It is taken off the sheet');
    await bob.submit('Get rid of an item');
    await bob.sees('Nothing but the clothes they stand in.');
  });

  test('a Tycoon spends a Wallet Point, and visits the bank', async () => {
    const table = await centuryTable(api);
    await makeCharacter(table.ann, { type: 'TYCOON' });
    const ann = await sitAs(table.ann);
    await ann.click('Buy');
    await ann.fill('Price', '5000');
    await ann.sees('costs a Wallet Point');
    api.dice(8);
    await ann.click('Buy it');
    await ann.top.getByRole('img', { name: /8/ }).waitFor();
    await ann.inspect('century-d12');
    await ann.click('Close');
    await ann.sees('2 Wallet Points', ann.card('Sam'));
    await ann.click('Visit a large bank');
    await ann.sees('3 Wallet Points', ann.card('Sam'));
  });

  test('in a campaign started from the page, a player runs in a chase and enters the next era', async () => {
    const gm = await startCampaign('The Twentieth Century', 'Harbour lights');
    const ann = await visit(await gm.invite('Ann'));
    await ann.choose('Detective');
    await ann.fill('Name', 'Sam');
    await ann.click('Step into the story');
    await gm.goTo('Play');
    await gm.click('New NPC');
    await gm.fill('Name', 'Copper');
    await gm.choose('Open');
    await gm.submit('Add to the cast');
    await gm.click('Start a chase');
    await gm.choose('Sam', gm.group('Running'));
    await gm.inspect('century-new-chase');
    await gm.submit('Start the chase');

    api.dice(6, 6, 6, 6);
    await ann.click('Run!');
    await ann.sees('Leg 2');
    await ann.inspect('century-chase');
    api.dice(6, 6, 1, 1);
    await ann.click('Run!');
    await ann.sees('Sam gets away', ann.card('The chase is over'));
    await ann.inspect('century-chase-over');
    await ann.click('Carry on');

    await gm.click('Next era');
    await gm.choose('The Forties');
    await gm.submit('Turn the years');
    await ann.sees('Your turn.');
    await ann.inspect('century-era');
    await gm.inspect('century-era-gm');
    await ann.click('Evolve');
    await ann.choose('Gumshoe');
    await ann.click('Evolve');
    await ann.submit('Yes, go ahead');
    await ann.sees('Gumshoe', ann.card('Sam'));
  });

  test('a player leaves a standing order and changes a declaration, and later hands on to an heir', async () => {
    const table = await centuryTable(api);
    const sam = await makeCharacter(table.ann);
    const { encounterId } = await startFight(table.gm, sam, await makeNpc(table.gm));
    const ann = await sitAs(table.ann);
    await ann.choose('Take cover');
    await ann.unfold('More choices');
    await ann.click('Make it Take cover');
    await ann.sees('If you miss a round: Take cover');
    await ann.choose('Defend');
    await ann.inspect('century-more-choices');
    await ann.click('Declare in secret');
    await ann.click('Change');
    await ann.choose('Flee');
    await ann.submit('Declare in secret');
    await ann.sees(/Sealed.*Sam: Flee/);

    await table.gm.do('centuryEncounterEnd', { encounterId });
    await table.gm.do('centuryHouseRulesSet', { playersEnterEras: true });
    await table.gm.do('centuryEraBegin', { era: 'FIFTIES' });
    await ann.click('Carry on');
    await ann.click('Hand on to an heir');
    await ann.choose('Reporter');
    await ann.choose('Sneaking', ann.group('Learns from Sam'));
    await ann.fill('Name', 'Sam Junior');
    await ann.inspect('century-heir');
    await ann.click('Step into the story');
    await ann.submit('Yes, go ahead');
    await ann.sees('Sneaking', ann.card('Sam Junior'));
  });

  test('the GM hurts, tends and amends a character, and sets house rules', async () => {
    const table = await centuryTable(api);
    const sam = await makeCharacter(table.ann);
    const gm = await sitAs(table.gm, DESKTOP);
    await gm.goTo('Sheets');
    await gm.click('Hurt or heal');
    await gm.click('Health: less');
    await gm.fill('Why', 'Fell off the train');
    await gm.submit('Apply');
    await gm.click('Have them tended');
    await gm.submit('Have them tended');
    await gm.sees('Under medical care');
    await gm.inspect('century-gm-sheet');
    await gm.click('Amend the sheet');
    await gm.click('Agile: more');
    await gm.fill('Why', 'A slip of the pen');
    await gm.inspect('century-amend');
    await gm.submit('Go ahead anyway');
    expect(await sheet(table.gm, sam, 'health stats { agile }')).toEqual({ health: 2, stats: { agile: 2 } });

    await gm.goTo('Play');
    await gm.click('Sleep');
    await gm.inspect('century-sleep');
    await gm.submit('Lights out');
    await gm.click('Pass time');
    await gm.submit('Let it pass');
    await gm.sees('Day 1 · 08:05');
    await gm.top.getByRole('img', { name: 'Health 4 of 4' }).waitFor();

    await gm.goTo('GM');
    await gm.click('Rules');
    await gm.click('New type');
    await gm.fill('Name', 'Lion Tamer');
    await gm.choose('Players can see');
    await gm.fill('Knack', 'Animals');
    await gm.fill('Knack 2', 'danger');
    await gm.inspect('century-new-type');
    await gm.submit('Add the type');
    await gm.choose('+2');
    await gm.click('Save the house rules');
    await gm.sees(/From now on/, gm.page.getByRole('log'));
    await gm.inspect('century-rules');
    expect(await table.gm.query('{ centuryHouseRules { knackBonus } }')).toEqual({
      centuryHouseRules: { knackBonus: 'PLUS_TWO' },
    });

    const bob = await sitAs(table.bob);
    await bob.choose('Lion Tamer');
    await bob.fill('Name', 'Clyde');
    await bob.click('Step into the story');
    await bob.click('Roll with Danger');
    api.dice(1, 1);
    await bob.sees('partial');
    await bob.inspect('century-knack');
    await bob.click('Roll');
    await bob.sees('Failure', bob.top.getByRole('article'));
    await bob.sees(/Danger.* \+2/);
    await bob.inspect('century-failure');
    await bob.click('Close');
  });

  test('the GM springs a prepared ambush on a full table, stops waiting, and clears it away', async () => {
    const table = await centuryTable(api, {
      name: 'The Extraordinarily Long Affair of the Cholmondeley Emeralds',
    });
    const names = [
      'Wilhelmina Featherstonehaugh-Cholmondeley',
      'Knuckles Malone',
      'Professor Bartholomew Quill',
      'Jo',
      'Sister Agnes',
    ];
    for (const [index, name] of names.entries())
      await makeCharacter(index === 0 ? table.ann : table.bob, { name });
    await makeNpc(table.gm, { name: 'Thug', count: 6, visibility: 'HIDDEN' });
    const [gm, ann] = await Promise.all([sitAs(table.gm, DESKTOP), sitAs(table.ann)]);
    const screen = await sitAs(table.spectator, DESKTOP);
    await gm.click('Prepare a fight');
    for (let count = 1; count <= 6; count++) await gm.choose(`Thug ${count}`, gm.group('Villains'));
    await gm.submit('Keep it for later');
    await gm.sees('Lying in wait');
    await gm.inspect('century-full-gm');
    await gm.click('Spring it');
    await gm.choose('Show the table the NPCs');
    await gm.submit(/Spring it|Go ahead anyway/);
    await gm.click('Deadline');
    await gm.choose('1 hour');
    await gm.choose('Take cover');
    await gm.submit('Set it');
    await gm.click('Edge for Jo');
    await gm.click('Modifier: more');
    await gm.fill('Why', 'High ground');
    await gm.submit('Set it');
    await ann.sees('High ground +1');
    await ann.choose('Careful');
    await ann.sees('better');
    await ann.inspect('century-full-fight-phone');
    await gm.inspect('century-full-fight');
    await gm.click('Stop waiting');
    await gm.submit('Stop waiting');
    await ann.sees('Round 1 revealed');
    await ann.inspect('century-full-round-phone');
    await ann.goTo('Sheets');
    await ann.inspect('century-full-cast');
    await screen.sees('Round 1 revealed');
    await screen.inspect('century-full-spectator');
    await gm.page.setViewportSize(PHONE.viewport);
    await gm.click('On to round 2');
    await gm.inspect('century-full-gm-phone');
    await gm.click('Autopilot for 6 NPCs');
    await gm.sees('Waiting for Ann and Bob');
    await gm.inspect('century-full-tools-phone');
    await gm.click('End the fight');
    await gm.submit('End the fight');
    await gm.click('Clear away the NPCs');
    await gm.submit('Retire the rest');
    expect(await table.ann.query('{ campaign { characters(npc: true) { nodes { id } } } }')).toEqual({
      campaign: { characters: { nodes: [] } },
    });
  });
});
