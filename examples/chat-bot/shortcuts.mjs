// All that the bot knows of the games: short words for common commands, and which choices are secret.
import { choose, need } from './words.mjs';

export const GAMES = { TWENTIETH_CENTURY: 'century', FATE_CHILDREN: 'fate' };

/** These count only in a private message, since the table would have read them. */
export const isSealed = ({ mutation, input }) =>
  /(Declare|Submit|StandingOrderSet|SkillsSpend|SkillsDirect)$/.test(mutation) || input?.secretly === true;

function sidesIn(text, { characters }) {
  if (!text) {
    return characters
      .filter(({ knockedOut, job, visibility }) => !knockedOut && !job && visibility === 'OPEN')
      .map(({ id, npc }) => ({ characterId: id, side: npc ? 'Opposition' : 'Players' }));
  }
  return text.split(/\s+(?:vs\.?|versus)\s+/i).flatMap((side, index) => {
    const names = side.split(/[,;]/).filter((name) => name.trim());
    const fighters = names.map((name) => choose(characters, name.trim()));
    return fighters.map(({ id }) => ({ characterId: id, side: `Side ${index + 1}` }));
  });
}

const BOTH = {
  say: (text) => ({ mutation: 'narrationPost', input: { text: need(text, 'Say what?') }, whole: true }),
  episode: (title) => ({ mutation: 'episodeBegin', input: { title }, whole: true }),
  undo: (reason) => ({ mutation: 'commandUndo', input: { reason: reason || 'A slip' }, whole: true }),
};

/** Each gives a mutation and a start on its input. Unless that is `whole`, what was typed holds the other details. */
export const SHORTCUTS = {
  century: {
    ...BOTH,
    new: () => ({ mutation: 'centuryCharacterCreate' }),
    npc: () => ({ mutation: 'centuryNpcCreate' }),
    wake: () => ({ mutation: 'centuryKnockoutSet', input: { minutes: 0 } }),
    fight: (text, table) => ({
      mutation: 'centuryEncounterStart',
      input: { combatants: sidesIn(text, table) },
      whole: true,
    }),
  },
  fate: {
    ...BOTH,
    new: () => ({ mutation: 'fateCharacterCreate' }),
    npc: () => ({ mutation: 'fateNpcCreate' }),
    plan: () => ({ mutation: 'fatePlanSubmit' }),
  },
};
