// All that the bot knows of the games: short words for common commands, and which choices are secret.
import { NUMBER } from './inputs.mjs';
import { chooseEach, need } from './words.mjs';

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
    return chooseEach(characters, side).map(({ id }) => ({ characterId: id, side: `Side ${index + 1}` }));
  });
}

/** `bob and ann, Someone is behind you` */
function whisperIn(typed, { seats }) {
  const [, names, text] = need(/^(.+?)[,:]\s*(.+)$/s.exec(typed), 'Write it as: !whisper bob, your message');
  return { text, seatIds: chooseEach(seats, names).map(({ id }) => id) };
}

/** `2d6+1`, `d12` or `4dF`, which is rolled under no rule. */
export function freeRollIn(typed) {
  const [, count, sides, modifier = '0'] = /^(\d*)d(6|12|f)([+-]\d+)?$/i.exec(typed.replace(/\s/g, '')) ?? [];
  if (!sides) return undefined;
  const kind = /f/i.test(sides) ? 'FUDGE' : `D${sides}`;
  return { mutation: 'diceRoll', input: { kind, count: Number(count || 1), modifier: Number(modifier) } };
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
    buy: {
      mutation: 'centuryPurchaseMake',
      first: (detail) => (NUMBER.test(detail) ? 'priceCents' : 'tier'),
    },
    pay: { mutation: 'centuryCashTransfer' },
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
    bid: { mutation: 'fateSlipSubmit', first: () => 'bid' },
  },
};
