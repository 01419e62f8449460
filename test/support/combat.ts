import { century } from '../../src/games/century/game';
import { scriptedDice } from '../../src/kernel/dice/stream';
import { Table } from '../../src/kernel/table/table';
import { centuryTable, makeCharacter, makeNpc, STATS } from './century';
import { ROLL } from './client';

/** The options that go ahead in spite of a warning. */
export const ANYWAY = { strict: false };

export const KNIFE = { name: 'Knife' };
export const PISTOL = { name: 'Pistol', range: 'RANGED' };

export const ENCOUNTER = `{
  id round over ending winningSide deadline roundSeconds defaultAction
  droppedWeapons { item { id name } droppedBy { id } }
  combatants {
    character { id name health knockedOut armed } side status insultBonus hasDeclared commitment
    declaration { action range targetId disarm faces } hasStandingOrder standingOrder { action range targetId }
  }
  lastRound { number cause turns {
    character { id } source action roll ${ROLL} insultRoll ${ROLL} modeRoll ${ROLL} hitsTaken
    blows { target { id } hits explanation rules { id } } commitment salt contents
  } }
}`;

export const sides = (...teams) =>
  teams.flatMap((ids, index) =>
    [ids].flat().map((characterId) => ({ characterId, side: `Side ${index + 1}` })),
  );

/** Starts a fight through the API. Each team is an id or a list of them. */
export async function startFight(gm, ...teams) {
  const started = await gm.do('centuryEncounterStart', { combatants: sides(...teams) }, 'encounter { id }');
  const encounterId = started.encounter.id;
  return {
    encounterId,
    declare: (seat, characterId, action, more = {}) =>
      seat.do(
        'centuryActionDeclare',
        { encounterId, characterId, action, ...more },
        `encounter ${ENCOUNTER}`,
      ),
    view: async (seat) =>
      (await seat.query(`query ($id: ID!) { centuryEncounter(id: $id) ${ENCOUNTER} }`, { id: encounterId }))
        .centuryEncounter,
  };
}

/** Ann's Sam (Forceful +2, Agile +1) against the GM's Thug. */
export async function duel(api, npc = {}) {
  const table = await centuryTable(api);
  const sam = await makeCharacter(table.ann);
  const thug = await makeNpc(table.gm, npc);
  return { ...table, sam, thug, ...(await startFight(table.gm, sam, thug)) };
}

export function accepted(payload) {
  if (payload.refusals.length > 0) throw new Error(`Refused: ${JSON.stringify(payload.refusals)}`);
  return payload;
}

export const codesOf = ({ refusals }) => refusals.map(({ code }) => code);

/** A campaign in memory, with one player. Its dice are scripted unless `options` says otherwise. */
export function ring(options = {}) {
  const faces = [];
  const table = Table.create(century, { name: 'The ring' }, { dice: scriptedDice(faces), ...options });
  const { gm } = table;
  const run = (command, input, options = {}) => accepted(gm.run(command, input, options));
  const ann = table.as(run('seatCreate', { name: 'Ann' }).seat.id);
  return {
    table,
    gm,
    ann,
    run,
    faces,
    dice: (...next) => void faces.push(...next),
    sheet: (id) => gm.query('character', { id }),
    npc: (input = {}) => run('centuryNpcCreate', { name: 'Thug', maxHealth: 10, ...input }).character.id,
    pc: (input = {}) =>
      accepted(ann.run('centuryCharacterCreate', { name: 'Sam', type: 'HOBO', stats: STATS, ...input }))
        .character.id,
    fight(...teams) {
      const encounterId = run('centuryEncounterStart', { combatants: sides(...teams) }).encounter.id;
      const declare = (characterId, action, more = {}, seat = gm, options = {}) =>
        seat.run('centuryActionDeclare', { encounterId, characterId, action, ...more }, options);
      return {
        encounterId,
        declare,
        view: (seat = gm) => seat.query('centuryEncounter', { id: encounterId }),
        /** Makes each declaration, and returns the turns of the round that they resolve. */
        round(...declarations) {
          const { events } = declarations.map((declaration) => accepted(declare(...declaration))).at(-1);
          return events.find(({ type }) => type === 'century.round.resolved').turns;
        },
      };
    },
  };
}
