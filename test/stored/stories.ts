// The campaigns that each format version keeps. `play` takes one as far as it is recorded, and `playOn`
// finishes what was under way, years later. Both run on a server and at an embedded table alike.
import { STATS } from '../support/century';
import { KNIFE, sides } from '../support/combat';
import { raises } from '../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };
const make = async (seat, mutation, input) =>
  (await seat.do(mutation, input, 'character { id }')).character.id;

/** A secret of each kind that both games share. Ann is in on some of them. */
async function plot({ gm, ann }, npcCreate) {
  await gm.do('episodeBegin', { title: 'The Crimson Skull' });
  const vane = await make(gm, npcCreate, { name: 'Dr Vane', visibility: 'HIDDEN' });
  const stranger = await make(gm, npcCreate, { name: 'A stranger', visibility: 'MASKED' });
  await gm.do('characterLend', { characterId: stranger, seatId: ann.id });
  await gm.do('noteCreate', { title: 'Who did it', text: 'Vane.\nFor the money.', characterId: vane });
  await gm.do('noteCreate', { title: 'A clue', text: 'Mud on the sill.', seatIds: [ann.id] });
  await gm.do('narrationPost', { text: 'You hear a step.', seatIds: [ann.id] });
  const blind = { kind: 'D6', count: 2, visibility: 'BLIND' };
  const { events } = await gm.do('diceRoll', blind, '', { caption: 'Does he hear them?' });
  return { vane, blindRollId: events[0].id };
}

/** Format 1 had no plot. */
async function unmask(gm, { vane, blindRollId }) {
  if (!vane) return;
  await gm.do('characterVisibilitySet', { characterId: vane, visibility: 'OPEN' });
  await gm.do('rollReveal', { eventId: blindRollId });
}

export const STORIES = {
  century: {
    game: 'TWENTIETH_CENTURY',
    async play({ gm, ann, bob }) {
      const sam = await make(ann, 'centuryCharacterCreate', {
        name: "Zoë O'Neil",
        type: 'NURSE',
        stats: STATS,
      });
      const rex = await make(bob, 'centuryReadyMadeCreate', { key: 'REX' });
      const thug = await make(gm, 'centuryNpcCreate', { name: 'Thug', maxHealth: 10, weapon: KNIFE });
      await gm.do('centuryHouseRulesSet', { wakeWithHealth: 1 });
      await gm.do('centuryTierDefine', { name: 'Opera', partialCents: 100, failureCents: 200 });
      await gm.do('centuryTypeDefine', { name: 'Juggler', knacks: ['Juggling'] });
      await gm.do('centuryClockAdvance', { minutes: 90 });
      await ann.do('centuryPurchaseMake', { characterId: sam, tier: 'meal' });
      await gm.do('centuryCashAdjust', { characterId: rex, cents: 900, reason: 'A slip of the pen' });
      await gm.do('commandUndo', { reason: 'Wrong sheet' });
      const secrets = await plot({ gm, ann }, 'centuryNpcCreate');
      await gm.do('centuryItemGrant', { characterId: rex, name: 'Forged letter', secret: true });
      await gm.do('centuryEncounterPrepare', { name: 'Ambush', combatants: sides(rex, secrets.vane) });
      await gm.do('diceSeedRotate');
      const started = await gm.do(
        'centuryEncounterStart',
        { combatants: sides(sam, thug) },
        'encounter { id }',
      );
      const encounterId = started.encounter.id;
      const declare = (seat, characterId, action) =>
        seat.do('centuryActionDeclare', { encounterId, characterId, action });
      await declare(ann, sam, 'DEFEND');
      await declare(gm, thug, 'DEFEND');
      await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'DEFEND' });
      await declare(ann, sam, 'ALL_OUT');
      return {
        ids: { sam, thug, encounterId, ...secrets },
        last: ['centuryCashAdjust', { characterId: rex, cents: 25, reason: 'A tip' }],
      };
    },
    async playOn({ gm, ann }, { sam, thug, encounterId, ...secrets }, { imported = false } = {}) {
      await unmask(gm, secrets);
      // No export holds a sealed declaration.
      if (imported)
        await ann.do('centuryActionDeclare', { encounterId, characterId: sam, action: 'ALL_OUT' });
      return gm.do('centuryActionDeclare', { encounterId, characterId: thug, action: 'CAREFUL' });
    },
    /** The event that shows what was sealed. */
    reveals: {
      type: 'century.round.resolved',
      data: { turns: [{ action: 'ALL_OUT', source: 'DECLARATION' }, { action: 'CAREFUL' }] },
    },
  },

  fate: {
    game: 'FATE_CHILDREN',
    async play({ gm, ann, bob }) {
      const kit = await make(ann, 'fateCharacterCreate', { name: "Zoë O'Neil", age: 18 });
      const ralph = await make(bob, 'fateCharacterCreate', { name: 'Ralph', age: 17 });
      const warden = await make(gm, 'fateNpcCreate', { name: 'Warden', aspects: [{ name: 'Fussy' }] });
      await gm.do('fateHouseRulesSet', { potentialPerPhase: 2 });
      await gm.do('fateCheckRoll', { characterId: warden, skill: 'Empathy', difficulty: 1 });
      await gm.do('fateInvocationMake', {
        characterId: warden,
        aspect: 'Fussy',
        demand: 'Check the curtains',
      });
      const secrets = await plot({ gm, ann }, 'fateNpcCreate');
      const aspects = [{ name: 'Informer', level: 1, secret: true }];
      await gm.do('fateCharacterAmend', { characterId: warden, aspects, reason: 'Recruited' });
      await gm.do('diceSeedRotate');
      await gm.do('fateGenerationStart');
      async function plan(input) {
        await ann.do('fatePlanSubmit', { characterId: kit, ...input });
        await bob.do('fatePlanSubmit', { characterId: ralph, ...input });
        await gm.do('fateStageAdvance');
      }
      await plan({});
      await gm.do('fateStageAdvance');
      await gm.do('fateTieAdjust', { characterId: kit, towardId: ralph, change: 1, reason: 'A doll' });
      await gm.do('commandUndo', { reason: 'Wrong child' });
      await plan(MUMMY);
      await bob.do('fateStandingOrderSet', { characterId: ralph, hopes: ['Stealth'] });
      await ann.do('fateSlipSubmit', { characterId: kit, bid: 1 });
      await bob.do('fateSlipSubmit', { characterId: ralph, bid: 3 });
      return {
        ids: { ralph, ...secrets },
        last: ['fatePointsAdjust', { characterId: warden, change: 2, reason: 'Diligence' }],
      };
    },
    async playOn({ gm }, { ralph, ...secrets }) {
      await unmask(gm, secrets);
      await gm.do('fateStageAdvance');
      // Only the winner has four points to be directed.
      return gm.do('fateSkillsDirect', {
        characterId: ralph,
        raises: raises('Domestic', 'Domestic', 'Empathy', 'Classics'),
      });
    },
    reveals: { type: 'fate.bids.counted', data: { standings: [{ total: 1 }, { total: 3 }] } },
  },
};

export const KEY = { idempotencyKey: 'the-last-command' };

/** An embedded table's seat, with the `do` of an API client. */
export const embedded = (seat) => ({
  ...seat,
  do(command, input, _select, options) {
    const payload = seat.run(command, input, options);
    if (payload.refusals.length > 0) throw new Error(`${command}: ${JSON.stringify(payload.refusals)}`);
    return payload;
  },
});
