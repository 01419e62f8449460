/* global game */
import { MODULE } from './settings.mjs';

// Only one browser may post. A token is private to its browser, so each GM says in a flag whether they have one.

/** @param {User} user */
const hasToken = (user) => user.getFlag(MODULE, 'hasToken') === true;

/** @param {boolean} has */
export async function sayHasToken(has) {
  if (game.user.isGM && hasToken(game.user) !== has) await game.user.setFlag(MODULE, 'hasToken', has);
}

/** Every browser comes to the same answer. If no GM has a token it is the active GM, who is then told so. */
export function isPoster() {
  const { activeGM } = game.users;
  const able = game.users.filter((user) => user.active && user.isGM && hasToken(user)).map(({ id }) => id);
  const chosen = able.find((id) => id === activeGM?.id) ?? able.sort()[0] ?? activeGM?.id;
  return chosen === game.userId;
}
