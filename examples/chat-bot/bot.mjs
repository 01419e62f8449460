import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { RulekeeperError } from 'rulekeeper/client';
import { createAnnouncer } from './announcer.mjs';
import { interpret } from './commands.mjs';
import * as operations from './operations.mjs';
import { isSealed } from './shortcuts.mjs';
import { Misunderstood, need } from './words.mjs';

const messagesOf = (notes) => notes.map(({ message }) => message).join(' ');

/** Strict unless the line insists, so that a mistyped skill or knack is refused before a die is rolled. */
function withOptions(text) {
  const isSpeech = /^([^:,]+:\s*)?(say|whisper)\s/i.test(text);
  if (isSpeech) return { command: text };
  const meant = text.replace(/,\s*anyway$/i, '');
  const [command, caption] = meant.split(/\s+#\s+(.+)/s);
  return { command, caption, strict: meant === text };
}

/** The campaign as one seat sees it. */
async function readTable(sender) {
  const characters = [];
  let campaign;
  do {
    ({ campaign } = await sender.request(operations.TABLE, {
      after: campaign?.characters.pageInfo.endCursor,
    }));
    characters.push(...campaign.characters.nodes);
  } while (campaign.characters.pageInfo.hasNextPage);
  return {
    ...campaign,
    characters,
    seats: campaign.seats.nodes,
    readActions: async (id) => (await sender.request(operations.ACTIONS, { id })).character?.actions ?? [],
    readSheet: async (id) => (await sender.request(operations.SHEET, { id })).characterSheet?.trim(),
  };
}

/** Serves one table until the chat ends. `bot` is the client of an INTEGRATION seat. */
export async function serveTable(bot, chat, playUrl) {
  const schema = buildClientSchema(await bot.request(getIntrospectionQuery()));
  const { campaign } = await bot.request(operations.START);
  const { ladder } = (await bot.request(operations.LADDER)).fateCatalog;
  const announce = createAnnouncer(bot, chat, campaign.cursor);

  function linkIn({ result: { refusals, token } }) {
    need(refusals.length === 0, messagesOf(refusals));
    // A repeated message gets no token, since a token is shown once.
    return token && `Your own play page: ${playUrl}#${token} Keep it to yourself. !link replaces it.`;
  }

  async function obey(message, text) {
    const { user, name = user } = message;
    // A chat service may deliver a message twice. With its id as the key, it is still obeyed once.
    const once = { idempotencyKey: message.id };
    const seats = (await bot.request(operations.START)).campaign.seats.nodes;
    const seat = seats.find(({ externalId }) => externalId === user);
    if (/^join$/i.test(text)) {
      need(!seat, 'You already have a seat.');
      const gm = bot.actAs(seats.find(({ role }) => role === 'GM').id);
      return linkIn(await gm.request(operations.SEAT_CREATE, { input: { name, externalId: user } }, once));
    }
    const sender = bot.actAs(need(seat, 'Take a seat first, with !join.').id);
    if (/^link$/i.test(text)) return linkIn(await sender.request(operations.LINK, { seatId: seat.id }, once));

    const { command, caption, strict } = withOptions(text);
    const order = await interpret(command, schema, { ...(await readTable(sender)), ladder });
    if (!order.mutation) return order.reply;
    const sealed = isSealed(order);
    need(
      message.private || !sealed,
      'The whole table saw that, so it does not count. Send it by private message.',
    );
    const { refusals, warnings } = await sender.perform(order, { ...once, caption, strict });
    need(refusals.length === 0, messagesOf(refusals));
    const receipt = message.private && [order.done, sealed ? 'Sealed.' : 'Done.'];
    return [...(receipt || []), messagesOf(warnings)].filter(Boolean).join(' ');
  }

  const closing = new AbortController();

  /** For what happens elsewhere: on the play page, or at a deadline. */
  async function follow() {
    const events = bot.events({ after: campaign.cursor, signal: closing.signal });
    while (!(await events.next()).done) await announce();
  }

  async function listen() {
    for await (const message of chat.messages()) {
      const text = /^!\s*(\p{L}.*)$/su.exec(message.text.trim())?.[1];
      if (!text) continue;
      const reply = await obey(message, text).catch((error) => {
        if (error instanceof Misunderstood || error instanceof RulekeeperError) return error.message;
        throw error;
      });
      await announce();
      // A reply can quote a declaration or hold a link, so it is always private.
      if (reply) chat.whisper(message.user, reply);
    }
    closing.abort();
  }

  await Promise.all([follow(), listen()]);
}
