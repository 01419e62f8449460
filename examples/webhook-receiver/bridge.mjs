// Passes a STANDARD webhook's public events on to a tabletop's chat.
//   WEBHOOK_SECRET=whsec_... CHAT_URL=https://tabletop.example/chat node bridge.mjs
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const { WEBHOOK_SECRET, CHAT_URL, PORT = 4100 } = process.env;
if (!WEBHOOK_SECRET || !CHAT_URL) {
  console.error(
    "Set WEBHOOK_SECRET to the secret that webhookCreate returned, and CHAT_URL to the chat's address.",
  );
  process.exit(1);
}
const verifier = new Webhook(WEBHOOK_SECRET);

/** A chat may roll `[2d6]` or run `{{ }}`, so every ASCII punctuation mark becomes an HTML entity. */
const asText = (line) =>
  line.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\r?\n/g, '<br>');

/** Put your tabletop's own call here. It must throw if the message was not taken. */
async function say(html) {
  const reply = await fetch(CHAT_URL, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ html }),
    signal: AbortSignal.timeout(10_000),
  });
  if (!reply.ok) throw new Error(`The chat answered ${reply.status}.`);
}

// Events come in order, so a retry can only repeat the latest one.
let lastId;

async function statusFor(request) {
  let event;
  try {
    event = verifier.verify(await buffer(request), request.headers).data;
  } catch {
    return 401;
  }
  if (!event.secret && event.id !== lastId) await say(event.lines.map(asText).join('<br>'));
  lastId = event.id;
  return 204;
}

const server = createServer(async (request, response) => {
  // Any status but a 2xx has Rulekeeper send the event again, with later ones waiting behind it.
  const status = await statusFor(request).catch((error) => {
    console.error(error.message);
    return 502;
  });
  response.writeHead(status).end();
});

server.listen(PORT, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}`));
