import { createClient } from 'rulekeeper/client';
import { serveTable } from './bot.mjs';
import { terminalChat } from './terminal.mjs';

const { RULEKEEPER_URL: url = 'http://127.0.0.1:4000/graphql', OPERATOR_KEY } = process.env;
const { GAME = 'TWENTIETH_CENTURY', PLAY_URL = url.replace(/\/graphql\/?$/, '/play') } = process.env;

const CAMPAIGN = `mutation ($game: Game!) {
  campaignCreate(input: { name: "The chat table", game: $game, gmExternalId: "gm" }) { token } }`;
const SEAT = 'mutation { seatCreate(input: { name: "Chat bot", role: INTEGRATION }) { token } }';

/** Makes a campaign whose GM is the chat user `gm`, and returns the token of the bot's seat in it. */
async function newTable() {
  const { campaignCreate } = await createClient({ url, token: OPERATOR_KEY }).request(CAMPAIGN, {
    game: GAME,
  });
  const { token } = (await createClient({ url, token: campaignCreate.token }).request(SEAT)).seatCreate;
  console.log(`A new table. To come back to it, set RULEKEEPER_TOKEN=${token}`);
  return token;
}

const token = process.env.RULEKEEPER_TOKEN ?? (await newTable());
console.log('Type as anyone, such as "ann: !join" or "gm: !help".');
await serveTable(createClient({ url, token }), terminalChat, PLAY_URL);
