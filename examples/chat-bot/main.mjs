import { createClient } from 'rulekeeper/client';
import { serveTable } from './bot.mjs';
import { CAMPAIGN_CREATE, SEAT_CREATE } from './operations.mjs';
import { GAMES } from './shortcuts.mjs';
import { terminalChat } from './terminal.mjs';

const {
  RULEKEEPER_URL: url = 'http://127.0.0.1:4000/graphql',
  RULEKEEPER_TOKEN,
  OPERATOR_KEY,
  GAME = 'century',
  PLAY_URL = url.replace(/\/graphql\/?$/, '/play'),
} = process.env;

/** Makes a campaign whose GM is the chat user `gm`, and returns the token of the bot's seat in it. */
async function newTable() {
  const game = Object.keys(GAMES).find((key) => GAMES[key] === GAME.trim().toLowerCase());
  if (!game) throw new Error(`GAME must be ${Object.values(GAMES).join(' or ')}, not "${GAME}".`);
  const { campaignCreate } = await createClient({ url, token: OPERATOR_KEY }).request(CAMPAIGN_CREATE, {
    game,
  });
  const { result } = await createClient({ url, token: campaignCreate.token }).request(SEAT_CREATE, {
    input: { name: 'Chat bot', role: 'INTEGRATION' },
  });
  console.log(`A new table. To come back to it, set RULEKEEPER_TOKEN=${result.token}`);
  return result.token;
}

const token = RULEKEEPER_TOKEN ?? (await newTable());
console.log('Type as anyone, such as "ann: !join" or "gm: !help".');
await serveTable(createClient({ url, token }), terminalChat, PLAY_URL);
