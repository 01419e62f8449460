import { centuryTable, makeCharacter, makeNpc } from './century';
import { KNIFE, sides, startFight } from './combat';
import { raises, sidesOf } from './fate';

// Campaigns stopped at the moments that give each operation something to do. Ann plays whoever is acted on.

/** No name under .invalid resolves, and the server does not look one up. */
export const HOOK_URL = 'https://hooks.invalid/table';
export const MUMMY = { training: { parent: 'MUMMY' } };

async function town(api) {
  const table = await centuryTable(api);
  const { gm, ann } = table;
  const sam = await makeCharacter(ann);
  const thug = await makeNpc(gm);
  return { ...table, sam, thug, nurse: await makeCharacter(ann, { name: 'Rosie', type: 'NURSE' }) };
}

async function family(api, age) {
  const gm = await api.campaign('FATE_CHILDREN');
  const [ann, bob] = [await gm.addSeat('Ann'), await gm.addSeat('Bob')];
  const child = async (seat, name) =>
    (await seat.do('fateCharacterCreate', { name, age }, 'character { id }')).character.id;
  const [kit, twin, rival] = [await child(ann, 'Kit'), await child(ann, 'Tess'), await child(bob, 'Ralph')];
  const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
  async function plan(kits = {}, twins = {}, rivals = {}) {
    await ann.do('fatePlanSubmit', { characterId: kit, ...kits });
    await ann.do('fatePlanSubmit', { characterId: twin, ...twins });
    await bob.do('fatePlanSubmit', { characterId: rival, ...rivals });
  }
  return { gm, ann, bob, spectator, kit, twin, rival, plan };
}

/** A family that has lived the phase of its birth. */
async function born(api, age) {
  const scene = await family(api, age);
  await scene.gm.do('fateGenerationStart');
  await scene.plan();
  await scene.gm.do('fateStageAdvance');
  await scene.gm.do('fateStageAdvance');
  return scene;
}

export const SCENES = {
  async town(api) {
    const scene = await town(api);
    const { gm, ann, sam, thug } = scene;
    const gambler = await makeCharacter(ann, { name: 'Lou', type: 'GAMBLER' });
    const tycoon = await makeCharacter(ann, { name: 'Vera', type: 'TYCOON' });
    const orphan = await makeCharacter(ann, { name: 'Jim', type: 'ORPHAN' });
    const floored = await makeNpc(gm, { name: 'Drunk' });
    await gm.do('centuryCheckRoll', { characterId: gambler, stat: 'AGILE', luck: 'LUCKY' });
    await gm.do('centuryPurchaseMake', { characterId: tycoon, priceCents: 5_000, faces: [8] });
    await gm.do('centuryCashAdjust', { characterId: sam, cents: 500, reason: 'Wages' });
    await gm.do('centuryHealthAdjust', { characterId: sam, change: -1, reason: 'A fall' });
    await gm.do('centuryHealthAdjust', { characterId: floored, change: -3, reason: 'Gin' });
    await gm.do('centuryWindfallGrant', { characterId: sam, reason: 'A tip' });
    await gm.do('centuryWindfallGrant', { characterId: sam, reason: 'A find' });
    await gm.do('centuryWindfallStash', { characterId: sam, count: 1 });
    await gm.do('centuryPatientAdmit', { characterId: gambler });
    await gm.do('centuryTierDefine', { name: 'Opera', partialCents: 100, failureCents: 200 });
    await gm.do('centuryTypeDefine', { name: 'Juggler' });
    const { item } = await gm.do('centuryItemGrant', { characterId: sam, name: 'Watch' }, 'item { id }');
    const { webhook } = await gm.do('webhookCreate', { url: HOOK_URL, seatId: ann.id }, 'webhook { id }');
    await gm.do('webhookUpdate', { webhookId: webhook.id, enabled: false });
    await ann.do('webhookConsentGive', { webhookId: webhook.id, url: HOOK_URL });
    const { campaignExport } = await (await api.campaign('TWENTIETH_CENTURY')).query('{ campaignExport }');
    const [lent, retired] = [await makeNpc(gm, { name: 'Porter' }), await makeNpc(gm, { name: 'Ghost' })];
    await gm.do('characterLend', { characterId: lent, seatId: ann.id });
    await gm.do('centuryCharacterRetire', { characterId: retired });
    const blind = await gm.do('diceRoll', { kind: 'D6', count: 1, visibility: 'BLIND' });
    const { note } = await ann.do('noteCreate', { title: 'Suspects', text: 'The porter?' }, 'note { id }');
    const luck = { name: 'Luck', characterId: sam, visibility: 'PRIVATE', playersAdjust: true };
    const { tally } = await gm.do('tallySet', luck, 'tally { id }');
    const post = await ann.do('narrationPost', { text: 'A cold night.' });
    const letter = await gm.do(
      'centuryItemGrant',
      { characterId: sam, name: 'Letter', secret: true },
      'item { id }',
    );
    const ambush = await gm.do(
      'centuryEncounterPrepare',
      { combatants: sides(sam, thug) },
      'prepared { id }',
    );
    const ask = async (seat) =>
      (
        await seat.do('centuryCheckRoll', { characterId: sam, stat: 'AGILE' }, 'requests { id }', {
          request: {},
        })
      ).requests[0].id;
    const { character } = await ann.query(`{ character(id: "${sam}") { actions { key name } } }`);
    const asking = {
      callId: await ask(gm),
      askingId: await ask(ann),
      actionKey: character.actions.find(({ name }) => name === 'characterRename').key,
    };
    const secrets = { secretItemId: letter.item.id, preparedId: ambush.prepared.id };
    const cast = {
      ...secrets,
      ...asking,
      gambler,
      tycoon,
      orphan,
      floored,
      thug,
      lent,
      retired,
      blindRollId: blind.events[0].id,
      postId: post.events[0].id,
      tally: tally.id,
    };
    return { ...scene, ...cast, itemId: item.id, note: note.id, webhookId: webhook.id, campaignExport };
  },

  async fight(api) {
    const scene = await town(api);
    const { gm, ann, bob, sam, thug } = scene;
    const runner = await makeCharacter(bob, { name: 'Pip' });
    const cop = await makeNpc(gm, { name: 'Cop', weapon: KNIFE });
    const { encounterId: pastFightId } = await startFight(gm, sam, await makeNpc(gm, { name: 'Heckler' }));
    await gm.do('centuryEncounterEnd', { encounterId: pastFightId });
    const { encounterId, declare } = await startFight(gm, sam, thug);
    await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'DEFEND' });
    await declare(gm, thug, 'ALL_OUT');
    const chasing = { runnerIds: [runner], pursuerIds: [cop] };
    const { chase } = await gm.do('centuryChaseStart', chasing, 'chase { id }');
    return { ...scene, encounterId, pastFightId, runner, chaseId: chase.id };
  },

  async forties(api) {
    const scene = await town(api);
    await scene.gm.do('centuryEraBegin', { era: 'FORTIES' });
    return scene;
  },

  cradle: (api) => family(api, 18),

  async planning(api) {
    const scene = await born(api, 18);
    await scene.plan({ skillPurchases: 1 });
    await scene.ann.do('fateStandingOrderSet', { characterId: scene.kit });
    return scene;
  },

  async bidding(api) {
    const scene = await born(api, 18);
    await scene.plan({ skillPurchases: 1 }, MUMMY, MUMMY);
    await scene.gm.do('fateStageAdvance');
    await scene.bob.do('fateSlipSubmit', { characterId: scene.rival, bid: 2 });
    return scene;
  },

  async spending(api) {
    const scene = await born(api, 18);
    const { gm, ann, kit, twin } = scene;
    await scene.plan({ skillPurchases: 1 }, MUMMY);
    await gm.do('fateStageAdvance');
    await ann.do('fateSkillsSpend', { characterId: kit, raises: raises('Stealth', 'Empathy', 'Brawling') });
    await gm.do('fateSkillsDirect', { characterId: twin, raises: raises('Domestic') });
    return scene;
  },

  async grown(api) {
    const scene = await born(api, 6);
    const { gm, ann, kit, twin } = scene;
    await scene.plan();
    await gm.do('fateStageAdvance');
    await gm.do('fateStageAdvance');
    await gm.do('fateCharacterAmend', {
      characterId: kit,
      reason: 'A past',
      aspects: [{ name: 'Coward', secret: true }],
    });
    await ann.do('fateAdvancementSubmit', { characterId: kit, aspects: ['Shy'], raises: raises('Empathy') });
    await ann.do('fateAdvancementSubmit', { characterId: twin, trainer: 'Miss Prism', raises: [] });
    return scene;
  },

  async play(api) {
    const scene = await born(api, 6);
    const { gm, ann, bob, kit, twin, rival } = scene;
    const npc = { name: 'Warden', aspects: [{ name: 'Fussy' }] };
    const warden = (await gm.do('fateNpcCreate', npc, 'character { id }')).character.id;
    await gm.do('fatePointsAdjust', { characterId: kit, change: 2, reason: 'Pluck' });
    await gm.do('fateWoundInflict', { characterId: kit, wound: 'HURT' });
    await gm.do('fateInvocationMake', { characterId: kit, aspect: 'Family', demand: 'Go home' });
    const roll = async (seat, input) =>
      (await seat.do('fateCheckRoll', { skill: 'Stealth', ...input }, 'check { id }')).check.id;
    const checkId = await roll(ann, { characterId: kit, difficulty: 1 });
    const challengeId = await roll(bob, { characterId: rival, opponent: { characterId: twin } });
    await gm.do('fatePlayDeadlineSet', { answerSeconds: 86_400 });
    const grant = async (name, secret) =>
      (await gm.do('fateItemGrant', { characterId: kit, name, secret }, 'item { id }')).item.id;
    const items = { itemId: await grant('Penknife', false), secretItemId: await grant('Diary', true) };
    return { ...scene, ...items, warden, checkId, challengeId };
  },

  async brawl(api) {
    const scene = await born(api, 6);
    const { gm, kit } = scene;
    const bully = (await gm.do('fateNpcCreate', { name: 'Bully' }, 'character { id }')).character.id;
    const { fight } = await gm.do('fateFightStart', { sides: sidesOf(kit, bully) }, 'fight { id }');
    return { ...scene, bully, fightId: fight.id };
  },
};
