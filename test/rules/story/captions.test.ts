import { accepted, fateFamily } from '../../support/fate';
import { behindTheScreen } from '../../support/screen';
import { playTable } from '../fate/play/table';

const latestCaption = (seat) => seat.query('events', { last: 1 }).nodes[0].caption;

test('a hidden NPC who wakes as the clock moves does not take its caption from the table', () => {
  const { gm, ann, vane } = behindTheScreen();
  accepted(gm.run('centuryHealthAdjust', { characterId: vane, change: -9, reason: 'A fall' }));
  const { events } = accepted(gm.run('centuryClockAdvance', { minutes: 60 }, { caption: 'Night falls' }));
  expect(events.map(({ secret }) => secret)).toEqual([false, true]);
  expect(latestCaption(ann)).toBe('Night falls');
});

test('the caption of a command that names a hidden NPC stays behind the screen', () => {
  const { gm, ann, sam, vane } = behindTheScreen();
  const night = { characterIds: [sam, vane], minutes: 480 };
  accepted(gm.run('centurySleepTake', night, { caption: 'Vane sleeps next door' }));
  expect([gm, ann].map(latestCaption)).toEqual(['Vane sleeps next door', null]);
});

test("a player's dealing with a masked NPC keeps its caption", () => {
  const { gm, ann, bob, sam, vane, show } = behindTheScreen();
  show('MASKED');
  accepted(gm.run('centuryCashAdjust', { characterId: sam, cents: 50, reason: 'Found' }));
  const bribe = { characterId: sam, recipientId: vane, cents: 50 };
  const { events } = accepted(ann.run('centuryCashTransfer', bribe, { caption: 'A bribe' }));
  expect(events).toMatchObject([{ captionSecret: false }]);
  expect(latestCaption(bob)).toBe('A bribe');
});

test("a player's answer to a masked opponent keeps its caption, and the GM's blind roll does not", () => {
  const { gm, bob, onlooker, lucyId, roll } = playTable();
  const characterId = gm.do('fateNpcCreate', { name: 'Thug', visibility: 'MASKED' }).character.id;
  roll(0, 0);
  const attack = { characterId, skill: 'Brawling', opponent: { characterId: lucyId } };
  const { check } = gm.run('fateExchangeRoll', attack, { caption: 'He only pretends' });
  expect(latestCaption(onlooker)).toBeNull();
  bob.run('fateCheckAnswer', { checkId: check.id, skill: 'Athletics' }, { caption: 'Lucy ducks' });
  expect(latestCaption(onlooker)).toBe('Lucy ducks');
});

test('the captions of the stages do not tell whether a gift was secret', () => {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  const { gm, ann, bob, cat, spectator } = family;
  const mummy = { training: { parent: 'MUMMY' } };
  family.plan({ Ann: mummy, Bob: mummy, Cat: { skillPurchases: 1 } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1, secret: true }] }));
  accepted(gm.run('fateStageAdvance', {}, { caption: 'Mummy decides' }));
  expect(latestCaption(spectator)).toBe('Mummy decides');
  family.place();
  accepted(gm.run('fateStageAdvance', {}, { caption: 'Three years pass' }));
  expect(latestCaption(spectator)).toBe('Three years pass');
});
