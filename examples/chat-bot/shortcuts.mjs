// All that the bot knows of the games: short words for common commands, and which choices are secret.
import { choose, need } from './words.mjs';

export const GAMES = { TWENTIETH_CENTURY: 'century', FATE_CHILDREN: 'fate' };

/** These count only in a private message, since the table would have read them. */
export const isSealed = ({ mutation, input }) =>
  /(Declare|Submit|StandingOrderSet|SkillsSpend|SkillsDirect)$/.test(mutation) ||
  Boolean(input?.secret || input?.secretly || input?.seatIds?.length);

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

/** `bob; ann, Someone is behind you` */
function whisperIn(typed, { seats }) {
  const [, names, text] = need(/^(.+?)[,:]\s*(.+)$/s.exec(typed), 'Write it as: !whisper bob, your message');
  return { text, seatIds: names.split(';').map((name) => choose(seats, name.trim()).id) };
}

const BOTH = {
  say: { mutation: 'narrationPost', read: (text) => ({ text: need(text, 'Say what?') }) },
  whisper: { mutation: 'narrationPost', read: whisperIn },
  episode: { mutation: 'episodeBegin', read: (title) => ({ title }) },
  undo: { mutation: 'commandUndo', read: (reason) => ({ reason: reason || 'A slip' }) },
};

/** What follows the word is the mutation's details, unless the shortcut has its own way to `read` it. */
export const SHORTCUTS = {
  century: {
    ...BOTH,
    new: { mutation: 'centuryCharacterCreate' },
    npc: { mutation: 'centuryNpcCreate' },
    wake: { mutation: 'centuryKnockoutSet', input: { minutes: 0 } },
    fight: {
      mutation: 'centuryEncounterStart',
      read: (text, table) => ({ combatants: sidesIn(text, table) }),
    },
  },
  fate: {
    ...BOTH,
    new: { mutation: 'fateCharacterCreate' },
    npc: { mutation: 'fateNpcCreate' },
    plan: { mutation: 'fatePlanSubmit' },
  },
};
