import * as operations from './operations.mjs';

const textOf = ({ lines, caption, captionSecret, secret }) =>
  [...lines, ...(caption && (secret || !captionSecret) ? [`(${caption})`] : [])].join('\n');

/** Returns the function that tells the table, and each user in private, what has happened since it last did. */
export function createAnnouncer(bot, chat, cursor) {
  let posted = cursor;
  let announced = [];
  const whispered = new Map();

  /** Tells each event after a cursor, and returns the campaign as it stood at the last. */
  async function readOn(client, after, tell) {
    for (;;) {
      const { campaign } = await client.request(operations.NEWS, { after });
      campaign.events.nodes.filter(({ bookkeeping }) => !bookkeeping).forEach(tell);
      if (!campaign.events.pageInfo.hasNextPage) return campaign;
      after = campaign.events.pageInfo.endCursor;
    }
  }

  async function catchUp() {
    const before = posted;
    // As itself the bot sees only what a spectator sees, so it cannot post a secret by mistake.
    const campaign = await readOn(bot, posted, (event) => event.secret || chat.post(textOf(event)));
    if (campaign.cursor === before) return;
    posted = campaign.cursor;

    for (const { id, externalId, role } of campaign.seats.nodes) {
      if (!externalId || (role !== 'GM' && role !== 'PLAYER')) continue;
      const tell = (event) => event.secret && chat.whisper(externalId, textOf(event));
      whispered.set(id, (await readOn(bot.actAs(id), whispered.get(id) ?? before, tell)).cursor);
    }

    const waits = campaign.waitingOn.map(({ summary }) => summary);
    const begun = waits.filter((summary) => !announced.includes(summary));
    announced = waits;
    if (begun.length > 0) chat.post(begun.join('\n'));
  }

  // One at a time, so that nothing is told twice. After a failure the next one starts from the same place.
  let latest = Promise.resolve();
  return () => (latest = latest.then(catchUp).catch((error) => console.error(error.message)));
}
