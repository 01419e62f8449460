import { RulekeeperError } from 'rulekeeper/client';
import { Misunderstood, need, obey } from './dialogue.mjs';

const SEATS = '{ campaign { cursor seats(first: 200) { nodes { id name role externalId } } } }';
const JOIN = 'mutation ($input: SeatCreateInput!) { seatCreate(input: $input) { token } }';
const NEWS = `query ($after: String) { campaign { waitingOn { summary } events(after: $after) {
  nodes { lines caption captionSecret secret bookkeeping type } pageInfo { hasNextPage endCursor } } } }`;

/** Serves one table until the chat ends. `bot` is the client of an INTEGRATION seat. */
export async function serveTable(bot, chat, playUrl) {
  const seats = async () => (await bot.request(SEATS)).campaign.seats.nodes;
  const start = (await bot.request(SEATS)).campaign.cursor;
  const [cursors, dialogues, closing] = [new Map(), new Map(), new AbortController()];
  let [waits, telling] = [[], Promise.resolve()];

  /** Tells a user their secret events. With no user, the bot reads as a spectator, and tells the table. */
  async function tell(user) {
    const after = cursors.get(user) ?? start;
    const { events, waitingOn } = (await (user ? bot.actAs(user) : bot).request(NEWS, { after })).campaign;
    const say = (text) => (user ? chat.whisper(user, text) : chat.post(text));
    for (const { lines, caption, captionSecret, secret, bookkeeping, type } of events.nodes) {
      if (secret !== Boolean(user) || (bookkeeping && type !== 'command.undone')) continue;
      say(lines.join('\n') + (caption && (secret || !captionSecret) ? ` (${caption})` : ''));
    }
    cursors.set(user, events.pageInfo.endCursor ?? after);
    if (events.pageInfo.hasNextPage) return tell(user);
    if (user) return;
    for (const { summary } of waitingOn) if (!waits.includes(summary)) say(summary);
    waits = waitingOn.map(({ summary }) => summary);
    for (const { externalId } of await seats()) if (externalId) await tell(externalId);
  }
  // One at a time, so that nothing is told twice.
  const announce = () =>
    (telling = telling.then(() => tell()).catch(({ message }) => console.error(message)));

  async function* converse({ id, user, name = user }, line) {
    const all = await seats();
    if (!all.some(({ externalId }) => externalId === user)) {
      if (!/^join$/i.test(line)) return 'Take a seat first, with !join.';
      const gm = bot.actAs(all.find(({ role }) => role === 'GM').id);
      const { token } = (await gm.request(JOIN, { input: { name, externalId: user } })).seatCreate;
      return token
        ? `Your own play page: ${playUrl}#${token} Keep it to yourself.`
        : 'No seat could be made.';
    }
    if (!/^(help|join)\b/i.test(line)) return yield* obey(bot.actAs(user), line, id, all);
    const { awaited, actions } = need(await bot.actAs(user).menu({ name: line.slice(4).trim() }));
    return [...new Set([...awaited, ...actions].map(({ label }) => `!${label}`))].join(' · ');
  }

  async function hear(message) {
    const [{ user }, text] = [message, message.text.trim()];
    const line = /^!\s*(\p{L}.*)$/su.exec(text)?.[1];
    if (line) dialogues.set(user, converse(message, line));
    else if (!message.private || !dialogues.has(user)) return;
    const step = await dialogues
      .get(user)
      .next(text)
      .catch((error) => {
        if (error instanceof Misunderstood || error instanceof RulekeeperError)
          return { value: error.message };
        throw error;
      });
    await announce();
    // A question or a result can give a sealed choice away, so it is always private.
    if (step.value) chat.whisper(user, [step.value].flat().join('\n'));
  }

  /** For what happens elsewhere: on the play page, or at a deadline. */
  async function follow(events) {
    while (!(await events.next()).done) await announce();
  }
  async function listen() {
    for await (const message of chat.messages()) await hear(message);
    closing.abort();
  }
  await Promise.all([follow(bot.events({ after: start, signal: closing.signal })), listen()]);
}
