// Finds which of a character's `actions` was meant. The server writes the list, so the bot needs no rules.
import { fieldsOf, typeNameOf } from './inputs.mjs';
import { choose, listed, mentions, need, spoken, wordsIn } from './words.mjs';

/** The characters that the sender owns or has been lent. The GM plays those who have no player. */
export const playedBy = ({ characters, viewer }) =>
  characters.filter(({ owner, lentTo }) => {
    const player = lentTo ?? owner;
    return player ? player.id === viewer.id : viewer.role === 'GM';
  });

/** Whoever was named, or else the sender's one character who is awaited, or else the only one that they play. */
export function findSubject({ characters, viewer, waitingOn }, named) {
  if (named) return choose(characters, named);
  const awaited = characters.filter(({ id }) =>
    waitingOn.some(({ seat, character }) => seat?.id === viewer.id && character?.id === id),
  );
  return [awaited, playedBy({ characters, viewer })].find(({ length }) => length === 1)?.[0];
}

/** An action answers to its label, to its mutation's name, and to the fixed choices in its input, such as RANDOM. */
function textOf({ label, mutation, input }) {
  const choices = Object.values(input).filter((value) => /^[A-Z_]+$/.test(value));
  return [label, spoken(mutation), ...choices].join(' ');
}

export const actionsMentioning = (actions, typed) =>
  actions.filter((action) => mentions(textOf(action), typed));

/** Of those that fit: one that the table is waiting for, then one that is open, and then the plainest. */
export function findAction(actions, typed, awaitedMutations) {
  const ranked = actionsMentioning(actions, typed)
    .map((action) => ({
      action,
      rank: [
        wordsIn(action.label).join() !== wordsIn(typed).join(),
        !awaitedMutations.includes(action.mutation),
        !action.open,
      ].reduce((rank, worse) => rank * 2 + Number(worse), 0),
    }))
    .sort((a, b) => a.rank - b.rank);
  const best = ranked.filter(({ rank }) => rank === ranked[0].rank).map(({ action }) => action);
  // "Roll Agile" is plainer than "Roll Agile with Sneaking". Attacks on two opponents are equals, so it must ask.
  const plainest = best.filter(({ label }) => best.every((other) => mentions(other.label, label)));
  need(best.length === 0 || plainest.length === 1, `Which one? ${listed(best.map(({ label }) => label))}`);
  return plainest[0];
}

/** The name of an action's one free text field, such as a check's knack. */
export function freeTextOf(type, input) {
  const free = fieldsOf(type).filter((field) => typeNameOf(field) === 'String' && !(field.name in input));
  return free.length === 1 ? free[0].name : undefined;
}
