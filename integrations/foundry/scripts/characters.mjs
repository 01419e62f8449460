import { describeMiss, nameWords, sameName } from '../../../src/kernel/text/names.ts';
import { ask, askAll } from './api.mjs';

/**
 * @typedef {{ id: string, name: string }} Named
 * @typedef {Named & { externalId: string | null, owner: { id: string } | null, lentTo: { id: string } | null }} Character
 * @typedef {{ game: string, viewer: { id: string, role: string }, characters: Character[] }} Campaign
 * @typedef {{ id: string, round: number, combatants: { character: Named }[] }} Fight
 */

/**
 * @template Node
 * @typedef {{ nodes: Node[], pageInfo: { hasNextPage: boolean, endCursor: string | null } }} Page
 */

const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

/** @returns {Promise<Campaign>} */
export async function readCampaign() {
  const [{ campaign }, characters] = await Promise.all([
    /** @type {Promise<{ campaign: Omit<Campaign, 'characters'> }>} */ (
      ask('{ campaign { game viewer { id role } } }')
    ),
    askAll(
      `query ($after: String) { campaign { characters(first: 200, after: $after) { nodes { id name externalId owner { id } lentTo { id } } ${PAGE_INFO} } } }`,
      (/** @type {{ campaign: { characters: Page<Character> } }} */ data) => data.campaign.characters,
    ),
  ]);
  return { ...campaign, characters };
}

/** @param {Named} fighter */
export async function findFight({ id, name }) {
  const fights = await askAll(
    `query ($after: String) { centuryEncounters(first: 10, after: $after) { nodes { id round combatants { character { id name } } } ${PAGE_INFO} } }`,
    (/** @type {{ centuryEncounters: Page<Fight> }} */ data) => data.centuryEncounters,
  );
  // Someone who fled one fight may have joined a later one.
  const fight = fights.findLast(({ combatants }) => combatants.some(({ character }) => character.id === id));
  if (!fight) throw new Error(`${name} is not in a fight.`);
  return fight;
}

/**
 * By id, by whole name, or by the start of any word in a name.
 * @template {Named} Found
 * @param {Found[]} characters
 * @param {string} typed
 */
export function findNamed(characters, typed) {
  const exact = characters.filter(({ id, name }) => id === typed || sameName(name, typed));
  const begun = characters.filter(({ name }) =>
    ` ${nameWords(name).join(' ')}`.includes(` ${nameWords(typed).join(' ')}`),
  );
  const found = exact.length > 0 ? exact : begun;
  const [only, another] = found;
  if (!only)
    throw new Error(
      describeMiss(
        'character',
        typed,
        characters.map(({ name }) => name),
      ),
    );
  if (another) {
    throw new Error(
      `"${typed}" could be ${found.map(({ id, name }) => `${name} (${id})`).join(' or ')}. Give more of the name, or the id.`,
    );
  }
  return only;
}

/**
 * Whoever was named; or the speaking actor's character; or the only one that the seat plays.
 * @param {Campaign} campaign
 * @param {string | undefined} named
 * @param {string | null | undefined} actorId
 */
export function chooseCharacter({ characters, viewer }, named, actorId) {
  if (named) return findNamed(characters, named);
  const speaker = actorId && characters.find(({ externalId }) => externalId === actorId);
  if (speaker) return speaker;
  const [only, another] = characters.filter(({ owner, lentTo }) => {
    const player = lentTo ?? owner;
    return player ? player.id === viewer.id : viewer.role === 'GM';
  });
  if (!only || another) throw new Error('Say who does it, as in: /rk Rex: roll agile');
  return only;
}
