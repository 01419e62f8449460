import { makeNpc } from './century';
import { KNIFE, sides } from './combat';

// Campaigns at their limits. One of each thing is made through the API, and SQL copies it, which is far quicker.
// `run(text)` sends a statement to the server's database.

/** Adds copies of a document. A character's ledger is copied too, so that an export of them can be imported. */
export function copyDocument(run, { campaignId }, id, count) {
  return run(
    `WITH copies AS (SELECT gen_random_uuid() AS copy, n FROM generate_series(1, ${count}) n),
     ledgers AS (
       INSERT INTO ledger_entry SELECT made.* FROM ledger_entry e, copies,
         jsonb_populate_record(e, jsonb_build_object('character_id', copy)) made
       WHERE e.campaign_id = '${campaignId}' AND e.character_id = '${id}')
     INSERT INTO document SELECT made.* FROM document d, copies,
       jsonb_populate_record(d, jsonb_build_object('id', copy, 'position', d.position + n,
         'data', d.data || jsonb_build_object('id', copy))) made
     WHERE d.campaign_id = '${campaignId}' AND d.id = '${id}'`,
  );
}

/** Repeats the latest command in the journal, and its entries in the ledgers. */
export async function repeatLastCommand(run, gm, count) {
  const last = await gm.revision();
  for (const table of ['journal', 'event_index', 'ledger_entry']) {
    await run(
      `INSERT INTO ${table} SELECT made.* FROM ${table} t, generate_series(${last + 1}, ${last + count}) n,
         jsonb_populate_record(t, jsonb_build_object('revision', n)) made
       WHERE t.campaign_id = '${gm.campaignId}' AND t.revision = ${last}`,
    );
  }
  await run(
    `UPDATE campaign SET revision = ${last + count}, head = head || '{"revision": ${last + count}}'
     WHERE id = '${gm.campaignId}'`,
  );
}

/** Fifty armed NPCs on two sides, after this many rounds. It needs real dice. */
export async function brawl(run, gm, rounds) {
  const fighters = [];
  for (let count = 1; count <= 50; count++)
    fighters.push(await makeNpc(gm, { name: `Brawler ${count}`, weapon: KNIFE, maxHealth: 12 }));
  const combatants = sides(fighters.slice(0, 25), fighters.slice(25));
  const encounterId = (await gm.do('centuryEncounterStart', { combatants }, 'encounter { id }')).encounter.id;
  for (const [place, characterId] of fighters.entries()) {
    const targetId = fighters[(place + 25) % 50];
    await gm.do('centuryActionDeclare', { encounterId, characterId, action: 'CAREFUL', targetId });
  }
  const firstRound = await gm.revision();
  await repeatLastCommand(run, gm, rounds - 1);
  return { encounterId, fighters, firstRound };
}

/** An NPC who carries as much as one can. */
export async function makeHoarder(gm) {
  const characterId = await makeNpc(gm, { name: 'Hoarder' });
  for (let count = 0; count < 100; count++)
    await gm.do('centuryItemGrant', { characterId, name: `${count} `.padEnd(200, 'Ω') });
  return characterId;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
