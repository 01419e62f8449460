/* global game */

export const MODULE = 'rulekeeper';

/**
 * Client settings are shared by every world and user in one browser, so each gets keys of its own.
 * @param {string} key
 */
const mine = (key) => `${key}-${game.world.id}-${game.userId}`;

/** @param {() => void} onChange */
export function registerSettings(onChange) {
  const shown = { config: true, type: String, default: '', onChange };
  game.settings.register(MODULE, 'url', {
    ...shown,
    name: 'Server address',
    hint: "Where everyone's browser reaches Rulekeeper, such as https://rules.example.",
    scope: 'world',
    default: game.modules.get(MODULE)?.flags.rulekeeper?.url ?? '',
  });
  // Every player's browser receives world and user settings. Only client scope stays private.
  game.settings.register(MODULE, mine('token'), {
    ...shown,
    name: 'Your seat token',
    hint: "The token or your seat's link. It is kept in this browser only.",
    scope: 'client',
  });
  game.settings.register(MODULE, mine('actAs'), {
    ...shown,
    name: 'Act as',
    hint: "Only with an integration's token: the id or external id of the seat to play.",
    scope: 'client',
  });
  game.settings.register(MODULE, 'storyOnly', {
    name: 'Story only',
    hint: 'Leaves bookkeeping out of chat, such as who has declared.',
    scope: 'world',
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(MODULE, 'place', {
    name: 'Last event posted',
    scope: 'world',
    config: false,
    type: String,
    default: '',
  });
}

const read = (/** @type {string} */ key) => game.settings.get(MODULE, key).trim();

/** It may have been pasted as a header, or as the seat's link. */
export const seatToken = () => read(mine('token')).replace(/^Bearer\s+|^.*#/i, '');

/** It throws until the settings say where the server is, and who this user is there. */
function account() {
  const base = read('url').replace(/\/*(\/graphql\/*)?$/, '');
  const token = seatToken();
  const actAs = read(mine('actAs'));
  if (!/^https?:\/\//i.test(base))
    throw new Error('Give the server address, with its http:// or https://, in the module settings.');
  if (!token) throw new Error('Paste your seat token into the module settings.');
  return { base, token, actAs };
}

export function playLink() {
  const { base, token, actAs } = account();
  return `${base}/play#${token}${actAs && `&as=${encodeURIComponent(actAs)}`}`;
}

/** Where to call and as whom. */
export function connection() {
  const { base, token, actAs } = account();
  return {
    url: `${base}/graphql`,
    token,
    actAs,
    headers: { authorization: `Bearer ${token}`, ...(actAs && { 'x-act-as': encodeURIComponent(actAs) }) },
  };
}

/**
 * The cursor of the last event posted, which belongs to the world so that any GM can carry on from it.
 * @param {string} campaignId
 */
export function savedCursor(campaignId) {
  const [campaign, cursor] = game.settings.get(MODULE, 'place').split(' ');
  return campaign === campaignId ? cursor : undefined;
}

/**
 * @param {string} campaignId
 * @param {string} cursor
 */
export const saveCursor = (campaignId, cursor) =>
  game.settings.set(MODULE, 'place', `${campaignId} ${cursor}`);
