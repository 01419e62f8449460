import { describeInBrowser } from '../../support/browser';
import { Client } from '../../support/client';
import { DESKTOP, usePlayPage } from '../../support/play-page';
import { until } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi();

describeInBrowser('a FATE family, by clicks alone', () => {
  const site = usePlayPage(api);
  let gm, edith, tom, peg, onlooker;

  const everyone = (act) => Promise.all([edith, tom, peg].map(act));

  async function seal(player, button) {
    await player.click(button);
    await player.sees('You may, until the GM moves on.');
  }

  async function addPoints(visitor, ...skills) {
    for (const skill of skills) {
      await visitor.click(skill, visitor.group('Add a point to'));
      await visitor.top.getByRole('button', { name: `Raise ${skill}` }).waitFor();
    }
  }

  async function close(button, next) {
    await gm.click(button);
    await everyone((player) => player.sees(next));
  }

  async function gather() {
    gm = await site.startCampaign('FATE children', 'The Harcourts');
    await gm.inspect('fate-empty');
    const players = [];
    for (const [name, child, age] of [
      ['Ann', 'Edith', 18],
      ['Ben', 'Tom', 17],
      ['Cy', 'Peg', 16],
    ] as const) {
      const player = await site.visit(await gm.invite(name));
      await player.fill('Name', child);
      await player.choose(String(age));
      await player.sees(`Born in ${1939 - age}`);
      if (child === 'Peg') await player.inspect('fate-new-child');
      await player.click('Join the family');
      await player.sees('Childhood begins when the GM says so.');
      players.push(player);
    }
    [edith, tom, peg] = players;
    onlooker = await site.visit(await gm.invite('The wall', 'Spectator'), DESKTOP);
    await gm.goTo('Play');
    await gm.sees('Born 1923');
    await gm.inspect('fate-gathering');
    await close('Begin their childhood', 'Phase 1, 1921–23: Planning');
  }

  async function infancy() {
    await edith.fill('Aspect', 'Mummy');
    await edith.sees('is earned in the story');
    expect(await edith.top.getByLabel('Skill purchases').count()).toBe(0);
    expect(await edith.top.getByLabel('Aspect', { exact: true }).inputValue()).toBe('Mummy');

    await edith.fill('Aspect', 'Light-fingered');
    await edith.page.reload();
    await seal(edith, 'Seal the plan');
    await edith.sees('Grows “Light-fingered”.');
    await edith.inspect('fate-sealed');
    await edith.click('Change it');
    await edith.fill('Aspect', 'Bookworm');
    await edith.submit('Seal the plan');
    for (const player of [tom, peg]) await seal(player, 'Seal the plan');
    await close('Close planning', 'No skill points to place');
    await close('End the phase', 'Phase 2, 1924–26: Planning');
  }

  async function contest() {
    for (const player of [edith, tom]) await player.choose('Mummy');
    await tom.sees('It costs 1 of 2 Potential');
    await tom.inspect('fate-plan');
    await peg.click('Skill purchases: more');
    await everyone((player) => seal(player, 'Seal the plan'));
    await close('Close planning', 'Mummy has time for one');

    await edith.sees('So does Tom.');
    await edith.choose('2', edith.group('Your bid for Mummy'));
    await edith.inspect('fate-bid');
    await peg.choose('Tom');
    await peg.click('Points to give: more');
    await peg.choose('In secret');
    await peg.inspect('fate-gift');
    await everyone((player) => seal(player, 'Seal the slip'));
    await gm.sees('Secretly gives Tom 2 points.');
    await gm.sees('Bid 1, given 2');
    await gm.inspect('fate-gm-bidding');
    await close('Close bidding', 'Phase 2, 1924–26: Spending');
    await edith.sees(/^Tom\s*Wins$/, edith.card('Mummy has time for one'));
  }

  async function lessons() {
    await gm.sees('Lessons for Edith');
    await addPoints(gm, 'Stealth');
    await gm.click('Raise Stealth');
    await gm.sees(/With a point on Stealth, Fair is 2 short/);
    await addPoints(gm, 'Classics');
    await gm.inspect('fate-gm-lessons');
    await gm.click('Set the lessons');
    await gm.sees('Lessons for Tom');
    await addPoints(gm, 'Brawling', 'Athletics');
    await gm.click('Set the lessons');

    await tom.sees('The GM chose: Brawling +1 and Athletics +1.');
    await tom.click('Raise Brawling');
    await tom.sees('needed');
    await tom.click('Hand it in');
    await tom.sees('1 point to place');
    await tom.inspect('fate-pyramid');
    await addPoints(tom, 'Presence');
    await tom.sees('the pyramid stands');
    await seal(tom, 'Hand it in');
    await addPoints(peg, 'Empathy');
    await seal(peg, 'Hand it in');

    await edith.fill('A skill of your own', 'x'.repeat(201));
    await edith.page.keyboard.press('Enter');
    await edith.sees('1 character too long', edith.top.getByRole('alert'));
    await edith.click(/^Take a point back/);
    await edith.fill('A skill of your own', 'Poaching');
    await edith.page.keyboard.press('Enter');
    await seal(edith, 'Hand it in');
    await gm.sees('Chooses Poaching +1.');
    await gm.click('Send it back', gm.group('Edith'));
    await gm.fill('What is wrong with it', 'Not at five years old');
    await gm.submit('Send it back');
    await edith.sees('Sent back by the GM: “Not at five years old”');
    await edith.click('Take a point back from Poaching +1');
    await edith.sees('1 point to place');
    await addPoints(edith, 'Examine');
    await seal(edith, 'Hand it in');
    await gm.sees('Good at Brawling', gm.card('If the phase ended now'));
    await gm.inspect('fate-gm-preview');
    await close('End the phase', 'Phase 3, 1927–29: Planning');
  }

  async function sharedPursuit() {
    await everyone(async (player) => {
      await player.click('Skill purchases: more');
      if (player !== edith) await player.fill('A pursuit', 'Conkers');
      await seal(player, 'Seal the plan');
    });
    await close('Close planning', '3 points to place');
    await tom.choose('Alliance', tom.group('Thrown together with Peg'));
    await everyone(async (player) => {
      await player.click('Finish it for me');
      await player.sees('The pyramid stands.');
      await seal(player, 'Hand it in');
    });
    await close('End the phase', 'Phase 4,');
  }

  /** Three more phases would show nothing new, so they go by over the API. */
  async function quietYears() {
    const token = await gm.page.evaluate('history.state.seat.token');
    const seat = new Client(api.server, token);
    const { campaign } = await seat.query('{ campaign { characters { nodes { id } } } }');
    for (let phase = 4; phase <= 6; phase++) {
      for (const { id } of campaign.characters.nodes) await seat.do('fatePlanSubmit', { characterId: id });
      await seat.do('fateStageAdvance');
      await seat.do('fateStageAdvance');
    }
    await everyone((player) => player.sees('Britain, 1939'));
  }

  async function scuffle() {
    await gm.click('New NPC');
    await gm.fill('Name', 'Alf Grubb');
    await gm.fill('Skill', 'Knuckledusting');
    await gm.inspect('fate-new-npc');
    await gm.submit('New NPC');
    await gm.sees('Hidden', gm.card('Who is here'));
    for (const player of [edith, tom, peg, onlooker]) expect(await player.wire()).not.toContain('Alf Grubb');
    await gm.click('Bring on, masked');
    await gm.sees('Everyone will read the name');
    await gm.submit('Reveal or hide');

    await tom.sees('A stranger');
    await tom.click('Fight');
    await tom.select('Skill', 'Fencing');
    await tom.choose('Alf Grubb');
    await tom.sees('You know too little of Alf Grubb to tell the odds.');
    api.dice(0, -1, 0, 0);
    await tom.submit('Have at them');
    await tom.sees('Alf Grubb has yet to answer.');
    await gm.select('Skill', 'Knuckledusting');
    api.dice(1, 0, 0, 0);
    await gm.click('Answer for Alf Grubb');
    await tom.sees('Alf Grubb rolls behind the screen');
    await gm.sees('Alf Grubb leads by 3. Tom stands to be hurt.');
    await gm.sees('Unseen by the table');

    await tom.click('Invoke an aspect');
    await tom.choose('Alliance with Peg');
    await tom.inspect('fate-fight');
    await gm.inspect('fate-gm-fight');
    await tom.choose('Turn');
    await tom.submit('Invoke an aspect');
    await tom.top.getByRole('img', { name: 'Dice: 0, 1, 0, 0' }).waitFor();
    await onlooker.top.getByRole('img', { name: 'Dice: 0, 1, 0, 0' }).waitFor();
    await tom.click('Stand on the roll');
    await gm.click('Stand on the roll');
    await gm.sees('Alf Grubb wins by 1. Tom is clipped.');
    await tom.sees('−1 to the next roll');
    await onlooker.inspect('fate-stage');

    await gm.click('End the scene');
    await gm.submit('End the scene');
    await tom.top.getByRole('img', { name: 'Clipped: 0 of 2 ticked' }).waitFor();
  }

  test('grows up through six phases and a contested bid, then scuffles, and keeps its secrets', async () => {
    await gather();
    await infancy();
    await contest();
    await lessons();
    await sharedPursuit();
    await quietYears();

    await peg.goTo('Sheets');
    await peg.sees('Secretly gives Tom 2 points.', peg.card('The life of Peg'));
    await peg.inspect('fate-sheet');
    await peg.click('Copy to post');
    await peg.choose('BBCode');
    const readPost = () => peg.top.getByRole('textbox').inputValue();
    await until(async () => (await readPost()).includes('[b]'));
    const post = await readPost();
    expect(post).toContain('Peg is born');
    expect(post).not.toMatch(/secret/i);
    await peg.click('Close');
    await peg.goTo('Play');
    for (const player of [edith, tom]) {
      await player.goTo('Sheets');
      await player.click('Peg');
      await player.sees('The life of Peg');
      await player.sees('Only their player and the GM know.', player.card('Peg'));
      await player.goTo('Play');
    }
    await scuffle();

    // Each secret's keeper and the GM must have had it, or its absence elsewhere would prove nothing.
    const secrets = [
      ['a plan that was changed', /Light-fingered/, ['gm', 'edith']],
      ['a spending that was sent back', /Poaching/, ['gm', 'edith']],
      ['the GM’s note on it', /Not at five years old/, ['gm', 'edith']],
      ['the losing slip', /"slip":\{"bid":2/, ['gm', 'edith']],
      ['the winning slip', /"slip":\{"bid":1/, ['gm', 'tom']],
      ['the losing bid, in the log', /Edith bids 2/, ['gm', 'edith']],
      ['the secret gift', /"gifts":\[\{"points"/, ['gm', 'peg']],
      ['the secret gift, in the log', /Peg secretly/, ['gm', 'peg']],
      ['what the gift made Peg feel', /"secret":true,"character":\{"id":"[^"]+","name":"Peg"/, ['gm', 'peg']],
      ['the totals', /"standings":\[/, ['gm']],
      ['a masked NPC’s skill', /Knuckledusting/, ['gm']],
    ] as const;
    const wires = await Promise.all(
      Object.entries({ gm, edith, tom, peg, onlooker }).map(async ([name, one]) => [name, await one.wire()]),
    );
    const toldOf = (pattern) => wires.filter(([, wire]) => pattern.test(wire)).map(([name]) => name);
    expect(secrets.map(([secret, pattern]) => [secret, toldOf(pattern)])).toEqual(
      secrets.map(([secret, , keepers]) => [secret, keepers]),
    );
  });
});
